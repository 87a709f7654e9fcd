// Where the source holds several modules, the others are dimmed, and the cursor chooses the one that it enters.
import * as monaco from 'monaco-editor/editor';
import { store, useStore } from '../../store/store.ts';
import { documentOf, modelOf, rangeOf } from './documents.ts';
import { Layer } from './on-view.ts';

const { CursorChangeReason } = monaco.editor;

const layer = new Layer();

/** The line to which the person has moved the cursor, until the engine has said which module that is in. */
let enteredLine: number | undefined;

export function startPieces(): void {
  dimOthers();
  useStore.subscribe(({ result }, previous) => {
    if (result === previous.result) return;
    dimOthers();
    followCursor();
  });
  monaco.editor.onDidCreateEditor((editor) => {
    editor.onDidChangeCursorSelection(({ selection, reason, source }) => {
      const model = editor.getModel();
      if (!model || documentOf(model) !== store().workspace.language) return;
      // A paste leaves the cursor in its last module, but the first is the one to start with.
      const isByHand = (source === 'mouse' || source === 'keyboard') && reason !== CursorChangeReason.Paste;
      enteredLine = isByHand && selection.isEmpty() ? selection.startLineNumber : undefined;
      followCursor();
    });
  });
}

function followCursor(): void {
  const { result, workspace } = store();
  const line = enteredLine;
  if (line === undefined || result?.request.text !== workspace.text) return;
  enteredLine = undefined;
  const piece = result.pieces.findIndex(({ firstLine, lastLine }) => firstLine <= line && line <= lastLine);
  if (piece >= 0 && piece !== workspace.piece) store().update({ piece });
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
