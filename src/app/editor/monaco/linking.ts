// The cursor lights up what corresponds to it in the other texts.
import * as monaco from 'monaco-editor/editor';
import type { ByDocument, DocumentId, Mark } from '../../../worker/protocol.ts';
import { askEngine } from '../../conversion/conversion.ts';
import { onScrollKey } from '../../present/scrolling.ts';
import { store } from '../../store/store.ts';
import { documentOf, modelOf, rangeOf } from './documents.ts';
import { documentsOnView, editorsShowing, Layer, onViewChange } from './on-view.ts';

type Editor = monaco.editor.ICodeEditor;

/** The overview ruler is a canvas, which cannot read the page's colours. This one shows on both backgrounds. */
const RULER_COLOR = '#4f8fe8b0';

/** Long enough for the next key press to come first. */
const PAUSE_MS = 120;

const layer = new Layer();
/** Where the person last put the cursor. It stays the subject while they step through the pipeline. */
let leader: Editor | undefined;
let wantsScrolling = false;

export function startLinking(): void {
  monaco.editor.onDidCreateEditor((editor) => {
    const lead = (): void => {
      if (!editor.hasTextFocus()) return;
      leader = editor;
      wantsScrolling = true;
      void refresh();
    };
    editor.onDidChangeCursorPosition(({ source }) => source !== 'model' && source !== 'modelChange' && lead());
    editor.onDidFocusEditorText(lead);
    // Another stage, or another text altogether, has nothing to do with where the cursor happens to lie in it.
    const resign = (): void => {
      if (leader === editor && !editor.hasTextFocus()) leader = undefined;
    };
    editor.onDidChangeModel(resign);
    editor.onDidChangeModelContent(resign);
    editor.onDidDispose(() => leader === editor && (leader = undefined));
  });
  let timer: ReturnType<typeof setTimeout> | undefined;
  onViewChange(() => {
    wantsScrolling = true;
    clearTimeout(timer);
    timer = setTimeout(() => void refresh(), PAUSE_MS);
  });
  // An answer that is still on its way must not undo the presenter's scrolling.
  onScrollKey(() => (wantsScrolling = false));
}

async function refresh(): Promise<void> {
  if (store().converting) return;
  const model = leader?.getModel();
  const position = leader?.getPosition();
  const here = model && documentOf(model);
  const onView = documentsOnView();
  if (!here || !position || !onView.includes(here)) return layer.replace(new Map());

  const ids = [here, ...onView.filter((id) => id !== here)];
  const marks = await askEngine('links', { ids, offset: model.getOffsetAt(position) });
  if (!marks || store().converting) return;
  layer.replace(new Map(ids.map((id) => [id, marks[id]?.map((mark) => decorationFor(id, mark)) ?? []])));
  if (wantsScrolling) for (const id of ids.slice(1)) scrollTo(id, marks);
  wantsScrolling = false;
}

function decorationFor(id: DocumentId, { span, role }: Mark): monaco.editor.IModelDeltaDecoration {
  return {
    range: rangeOf(modelOf(id), span),
    options: {
      className: `link-${role}`,
      zIndex: role === 'related' ? 1 : 2,
      stickiness: monaco.editor.TrackedRangeStickiness.NeverGrowsWhenTypingAtEdges,
      overviewRuler: role === 'main' ? { color: RULER_COLOR, position: monaco.editor.OverviewRulerLane.Left } : null,
    },
  };
}

/** Only if none of the counterpart is on view already. */
function scrollTo(id: DocumentId, marks: ByDocument<Mark>): void {
  const main = marks[id]?.filter(({ role }) => role === 'main') ?? [];
  const lines = (main.length > 0 ? main : (marks[id] ?? [])).map(
    ({ span }) => modelOf(id).getPositionAt(span.start).lineNumber,
  );
  if (lines.length === 0) return;
  for (const editor of editorsShowing(id)) {
    // The two halves of a diff scroll as one.
    if (
      editor
        .getContainerDomNode()
        .closest('.monaco-diff-editor')
        ?.contains(leader?.getContainerDomNode() ?? null)
    )
      continue;
    const isOnView = (line: number): boolean =>
      editor
        .getVisibleRanges()
        .some(({ startLineNumber, endLineNumber }) => startLineNumber <= line && line <= endLineNumber);
    if (!lines.some(isOnView)) editor.revealLineInCenter(Math.min(...lines), monaco.editor.ScrollType.Immediate);
  }
}
