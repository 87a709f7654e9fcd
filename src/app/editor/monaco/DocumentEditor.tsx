import './setup.ts';
import { Editor } from '@monaco-editor/react';
import type { editor as monaco } from 'monaco-editor/editor';
import { type ReactNode, useEffect, useMemo, useRef } from 'react';
import type { DocumentId } from '../../../worker/protocol.ts';
import { useCodeLook } from '../../present/use-code-look.ts';
import type { CodeFileKind } from '../../side-files/side-files.ts';
import { useStore } from '../../store/store.ts';
import { useTheme } from '../../theme/theme.ts';
import type { CodeEditor } from '../editors.ts';
import { pathOf } from './documents.ts';
import { acceptOnEnterOnceChosen, letTabLeaveAfterEscape } from './editing.ts';
import { CONTAINER_CLASS, EDITOR_OPTIONS } from './options.ts';
import { forgetPlaceInEarlierWork } from './scrolling.ts';
import { themeName } from './themes.ts';

interface Props {
  readonly id: DocumentId | CodeFileKind;
  readonly name: string;
  /** Each new object is sent to the editor. */
  readonly options: monaco.IEditorOptions;
  readonly loading?: ReactNode;
  readonly onMount: (editor: CodeEditor) => void;
}

/** What the editors of panes and of side files have in common. */
export function DocumentEditor({ id, name, options, loading = null, onMount }: Props): ReactNode {
  const isPresenting = useStore((state) => state.isPresenting);
  const theme = themeName(useTheme(), isPresenting);
  const look = useCodeLook();
  const allOptions = useMemo(
    () => ({
      ...EDITOR_OPTIONS,
      ...look,
      ariaLabel: `${name} editor. Press Escape and then Tab to leave it.`,
      ...options,
    }),
    [name, look, options],
  );
  const mounted = useRef<CodeEditor>(undefined);
  useEffect(() => mounted.current && forgetPlaceInEarlierWork(mounted.current), [id]);
  const adopt = (editor: CodeEditor): void => {
    mounted.current = editor;
    forgetPlaceInEarlierWork(editor);
    letTabLeaveAfterEscape(editor);
    acceptOnEnterOnceChosen(editor);
    onMount(editor);
  };

  return (
    <Editor
      className={CONTAINER_CLASS}
      path={pathOf(id)}
      keepCurrentModel
      theme={theme}
      options={allOptions}
      loading={loading}
      onMount={adopt}
    />
  );
}
