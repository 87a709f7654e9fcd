// Where an editor scrolls to, other than by the person's own hand in it.
import * as monaco from 'monaco-editor/editor';
import { onScrollKey } from '../../present/scrolling.ts';
import { documentIn, isOtherWork } from '../../store/selectors.ts';
import { store, useStore } from '../../store/store.ts';
import type { Language } from '../../../worker/protocol.ts';
import { type CodeEditor, useEditors } from '../editors.ts';
import { unfoldAll } from './folding.ts';

const TOP = { scrollTop: 0, scrollLeft: 0 };

export function followScrollKeys(): void {
  onScrollKey((_, down) => {
    // All are read first, since each half of a diff drags the other along.
    const tops = monaco.editor.getEditors().map((editor) => [editor, editor.getScrollTop()] as const);
    for (const [editor, top] of tops) editor.setScrollTop(top + down);
  });
}

/** The texts that were out of view when other work was opened. */
const replacedUnseen = new Set<monaco.editor.ITextModel>();

export function followOpenedWork(): void {
  useStore.subscribe((state, previous) => {
    if (!isOtherWork(state, previous)) return;
    for (const model of monaco.editor.getModels()) if (!model.isAttachedToEditor()) replacedUnseen.add(model);
  });
}

/** An editor returns to the place where it left a text, even if that has been replaced since. */
export function forgetPlaceInEarlierWork(editor: CodeEditor): void {
  if (!replacedUnseen.delete(editor.getModel()!)) return;
  editor.setPosition({ lineNumber: 1, column: 1 });
  editor.setScrollPosition(TOP);
}

/** Otherwise an opened file keeps the last one's scroll position, and a pasted module shows its closing metadata. */
export function showNewSourcesFromTheTop(editor: CodeEditor, pane: Language): void {
  editor.onDidChangeModelContent(({ isFlush }) => {
    const isSource = documentIn(store(), pane) === store().workspace.language;
    // A result is empty until the engine has answered, and Monaco would scroll back down as it fills.
    if (isFlush && (isSource || editor.getModel()!.getValueLength() === 0)) editor.setScrollPosition(TOP);
  });
  editor.onDidPaste(({ range }) => {
    const model = editor.getModel()!;
    const isMostOfText = model.getValueLengthInRange(range) > model.getValueLength() * 0.9;
    if (!isMostOfText) return;
    // A fold of the old text would otherwise hide whatever now starts on its line.
    void unfoldAll(editor);
    // Monaco puts off its sideways scroll to the cursor until it paints, and that would come after this one.
    editor.render();
    for (const each of Object.values(useEditors.getState())) each?.setScrollPosition(TOP);
  });
}
