// A diff in one column draws the removed lines as plain HTML, so only the page hears of a selection in them.
import type * as monaco from 'monaco-editor/editor';
import { store } from '../../store/store.ts';

type DiffEditor = monaco.editor.IStandaloneDiffEditor;

/** Gives the way to stop. */
export function trackRemovedLines(editor: DiffEditor): () => void {
  const track = (): void => {
    const selected = getSelection();
    if (!selected || selected.isCollapsed) return;
    const lines = removedLinesIn(selected.getRangeAt(0), editor);
    if (lines.length === 0) return;
    store().update({ selection: { pane: 'mlir', before: true, firstLine: lines[0], lastLine: lines.at(-1)! } });
  };
  document.addEventListener('selectionchange', track);
  return () => document.removeEventListener('selectionchange', track);
}

/** Their numbers in the older text. */
function removedLinesIn(range: Range, editor: DiffEditor): number[] {
  const removals = editor.getLineChanges()?.filter(({ originalEndLineNumber }) => originalEndLineNumber > 0) ?? [];
  const blocks = editor.getContainerDomNode().querySelectorAll('.view-lines.line-delete');
  return removals.flatMap(({ originalStartLineNumber: first, originalEndLineNumber: last }, at) => {
    const rows = [...(blocks[at]?.querySelectorAll('.view-line') ?? [])];
    const selected = rows.flatMap((row, offset) => (range.intersectsNode(row) ? first + offset : []));
    // Where lines wrap, a row no longer says which line it is part of.
    return selected.length > 0 && rows.length !== last - first + 1 ? [first, last] : selected;
  });
}
