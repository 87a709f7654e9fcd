// Colour bands: each line of the source has a colour, and so has everything that it became.
import * as monaco from 'monaco-editor/editor';
import type { Band, DocumentId, Span } from '../../../worker/protocol.ts';
import { askEngine } from '../../conversion/conversion.ts';
import { store, useStore } from '../../store/store.ts';
import { modelOf, rangeOf } from './documents.ts';
import { documentsOnView, editorsShowing, Layer, onViewChange } from './on-view.ts';

/** As many as editor.css has. */
const COLORS = 6;
/** Above and below the view, so that scrolling finds them painted. */
const MARGIN_LINES = 80;

const layer = new Layer();

export function startBands(): void {
  monaco.editor.onDidCreateEditor((editor) => editor.onDidScrollChange(() => store().showsBands && void refresh()));
  onViewChange(() => void refresh());
  useStore.subscribe((state, previous) => state.showsBands !== previous.showsBands && void refresh());
}

async function refresh(): Promise<void> {
  if (!store().showsBands) return layer.replace(new Map());
  if (store().converting) return;
  const ids = documentsOnView();
  const bands = await askEngine(
    'bands',
    ids.map((id) => ({ id, span: spanOnView(id) })),
  );
  if (!bands || store().converting || !store().showsBands) return;
  layer.replace(new Map(ids.map((id) => [id, bands[id]?.map((band) => decorationFor(id, band)) ?? []])));
}

function spanOnView(id: DocumentId): Span {
  const model = modelOf(id);
  const ranges = editorsShowing(id).flatMap((editor) => editor.getVisibleRanges());
  if (ranges.length === 0) return { start: 0, end: 0 };
  const { startLineNumber, endLineNumber } = ranges.reduce((all, range) => all.plusRange(range));
  const offsetOf = (lineNumber: number): number => model.getOffsetAt({ lineNumber, column: 1 });
  return { start: offsetOf(startLineNumber - MARGIN_LINES), end: offsetOf(endLineNumber + MARGIN_LINES) };
}

function decorationFor(id: DocumentId, { span, line, isInline }: Band): monaco.editor.IModelDeltaDecoration {
  const className = `${isInline ? 'band-inline' : 'band'} band-${line % COLORS}`;
  return {
    range: rangeOf(modelOf(id), span),
    options: { className, isWholeLine: !isInline, zIndex: isInline ? 0 : -1 },
  };
}
