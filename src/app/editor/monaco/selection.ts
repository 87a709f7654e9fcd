// The selected lines go into links, and a link or the Problems list can ask for a place to be shown.
import { useEffect } from 'react';
import type { Language } from '../../../worker/protocol.ts';
import { documentIn, textOf } from '../../store/selectors.ts';
import { store, useStore } from '../../store/store.ts';
import { type CodeEditor, useEditors } from '../editors.ts';

export function trackSelection(editor: CodeEditor, pane: Language): void {
  editor.onDidChangeCursorSelection(({ selection }) => {
    if (!editor.hasTextFocus() || store().revealing) return;
    const { startLineNumber: firstLine, endLineNumber, endColumn } = selection;
    // Selecting whole lines leaves the cursor at the start of the next.
    const lastLine = endColumn === 1 ? endLineNumber - 1 : endLineNumber;
    if (!selection.isEmpty()) store().update({ selection: { pane, firstLine, lastLine } });
    else if (store().workspace.selection) store().update({ selection: undefined });
  });
}

export function useReveal(pane: Language): void {
  const editor = useEditors((editors) => editors[pane]);
  // A pane that follows the source has nothing to select until the engine has answered.
  const wanted = useStore((state) =>
    state.revealing?.pane === pane && (!state.converting || textOf(state, documentIn(state, pane)) !== '')
      ? state.revealing
      : undefined,
  );

  useEffect(() => {
    const model = editor?.getModel();
    if (!wanted || !editor || !model) return;
    const range = model.validateRange(
      'range' in wanted
        ? wanted.range
        : {
            startLineNumber: wanted.lines.firstLine,
            startColumn: 1,
            endLineNumber: wanted.lines.lastLine,
            endColumn: Infinity,
          },
    );
    editor.setSelection(range);
    editor.revealRangeInCenterIfOutsideViewport(range);
    if ('range' in wanted) editor.focus();
    useStore.setState({ revealing: undefined });
  }, [editor, wanted]);
}
