// Access to the two editors for code that must not wait for Monaco to load.
import type { editor } from 'monaco-editor/editor';
import { create } from 'zustand';
import type { SideFileKind } from '../../link/index.ts';
import type { Language } from '../../worker/protocol.ts';

export type CodeEditor = editor.IStandaloneCodeEditor;

/** Each pane's editor, for as long as it is mounted. */
export const useEditors = create<Partial<Record<Language, CodeEditor>>>()(() => ({}));

/** The editor of the side file on view. */
export const useSideEditors = create<Partial<Record<SideFileKind, CodeEditor>>>()(() => ({}));

/** The size of code, which an editor's placeholder shares. */
export const CODE_FONT = { fontFamily: "'JetBrains Mono', ui-monospace, monospace", fontSize: 13, lineHeight: 20 };
