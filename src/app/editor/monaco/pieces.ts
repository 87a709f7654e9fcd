// Where the source holds several modules, the others are dimmed, and the cursor chooses the one that it enters.
import * as monaco from 'monaco-editor/editor';
import { store, useStore } from '../../store/store.ts';
import { documentOf, modelOf, rangeOf } from './documents.ts';
import { Layer } from './on-view.ts';

const { CursorChangeReason } = monaco.editor;

const layer = new Layer();

export function startPieces(): void {
  dimOthers();
  useStore.subscribe(({ result }, previous) => result !== previous.result && dimOthers());
  monaco.editor.onDidCreateEditor((editor) => {
    editor.onDidChangeCursorSelection(({ selection, reason, source }) => {
      const model = editor.getModel();
      const { result, workspace } = store();
      const isByHand = reason === CursorChangeReason.Explicit && (source === 'mouse' || source === 'keyboard');
      if (!isByHand || !selection.isEmpty() || !model || documentOf(model) !== workspace.language) return;
      if (result?.request.text !== workspace.text) return;
      const line = selection.startLineNumber;
      const piece = result.pieces.findIndex(({ firstLine, lastLine }) => firstLine <= line && line <= lastLine);
      if (piece >= 0 && piece !== workspace.piece) store().update({ piece });
    });
  });
}

function dimOthers(): void {
  const { result } = store();
  if (!result || result.pieces.length < 2) return layer.replace(new Map());
  const { language, text } = result.request;
  const { start, end } = result.pieces[result.piece].span;
  const others = [
    { start: 0, end: start },
    { start: end, end: text.length },
  ].map((span) => ({
    range: rangeOf(modelOf(language), span),
    options: {
      inlineClassName: 'other-piece',
      stickiness: monaco.editor.TrackedRangeStickiness.NeverGrowsWhenTypingAtEdges,
    },
  }));
  layer.replace(new Map([[language, others]]));
}
