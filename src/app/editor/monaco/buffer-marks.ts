// Marks each tensor operand of the source as in place or copied. A copy points at the write and the read that force it.
import * as monaco from 'monaco-editor/editor';
import type { BufferUse, Span } from '../../../worker/protocol.ts';
import { askEngine } from '../../conversion/conversion.ts';
import { store } from '../../store/store.ts';
import { escaped } from '../hover-markdown.ts';
import { modelOf, rangeOf } from './documents.ts';
import { Layer, onViewChange } from './on-view.ts';

type Decoration = monaco.editor.IModelDeltaDecoration;

/** Long enough for the next key press to come first. */
const PAUSE_MS = 150;
const LABELS = { copied: 'copied', 'new-buffer': 'new buffer' };
const HEADINGS = { 'in-place': 'In place.', copied: 'Copied.', 'new-buffer': 'In a new buffer.' };
const CAUSES = {
  definition: 'defined',
  write: 'written',
  read: 'still read',
  'read-only': 'read-only',
  loop: 'carried',
};
const IN_PLACE = 'After bufferization, the operation works on the buffer that this tensor already has.';
const { NeverGrowsWhenTypingAtEdges } = monaco.editor.TrackedRangeStickiness;

const [operands, causes] = [new Layer(), new Layer()];
let uses: readonly BufferUse[] = [];
/** The use whose causes are on show. */
let explained: BufferUse | undefined;

export function startBufferMarks(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const refreshSoon = (): void => {
    clearTimeout(timer);
    timer = setTimeout(() => void refresh(), PAUSE_MS);
  };
  refreshSoon();
  onViewChange(refreshSoon);
  modelOf('mlir').onDidChangeContent(() => {
    // The marks move with the text until the engine has answered, but their spans do not.
    uses = [];
    explain(undefined);
  });
  monaco.editor.onDidCreateEditor((editor) => {
    const useAt = (position: monaco.Position | null): BufferUse | undefined => {
      if (!position || editor.getModel() !== modelOf('mlir')) return undefined;
      const offset = modelOf('mlir').getOffsetAt(position);
      return uses.find(({ span, causes }) => causes.length > 0 && span.start <= offset && offset <= span.end);
    };
    editor.onMouseMove(({ target }) => explain(useAt(target.position) ?? useAt(editor.getPosition())));
    editor.onDidChangeCursorPosition(({ position }) => explain(useAt(position)));
  });
}

async function refresh(): Promise<void> {
  const { converting, result, workspace } = store();
  if (converting) return;
  const hasTensors = workspace.language === 'mlir' && workspace.text.includes('tensor');
  const answer = hasTensors ? await askEngine('bufferUses', undefined) : [];
  if (!answer || store().converting || store().result !== result) return;
  uses = answer;
  operands.replace(new Map([['mlir', uses.map(operandMark)]]));
  explain(undefined);
}

function explain(use: BufferUse | undefined): void {
  if (use === explained) return;
  explained = use;
  causes.replace(new Map([['mlir', use?.causes.flatMap(causeMarks) ?? []]]));
}

function operandMark({ span, outcome, reason = IN_PLACE, causes }: BufferUse): Decoration {
  const places = causes.map((cause) => `- Line ${rangeIn(cause.span).startLineNumber}: ${escaped(cause.message)}`);
  return {
    range: rangeIn(span),
    options: {
      className: `buffer-use ${outcome}`,
      after: outcome === 'in-place' ? undefined : label(LABELS[outcome], outcome),
      hoverMessage: { value: [`**${HEADINGS[outcome]}** ${escaped(reason)}`, ...places].join('\n') },
      stickiness: NeverGrowsWhenTypingAtEdges,
    },
  };
}

/** Its label stands at the end of the line, where it moves nothing from under the pointer. */
function causeMarks({ role, span }: BufferUse['causes'][number]): Decoration[] {
  const range = rangeIn(span);
  const line = range.startLineNumber;
  const end = modelOf('mlir').getLineMaxColumn(line);
  return [
    { range, options: { className: 'buffer-cause' } },
    {
      range: new monaco.Range(line, end, line, end),
      options: { after: label(CAUSES[role], 'cause'), showIfCollapsed: true },
    },
  ];
}

function label(content: string, kind: string): monaco.editor.InjectedTextOptions {
  return {
    content,
    inlineClassName: `buffer-label ${kind}`,
    inlineClassNameAffectsLetterSpacing: true,
    cursorStops: monaco.editor.InjectedTextCursorStops.None,
  };
}

function rangeIn(span: Span): monaco.Range {
  return rangeOf(modelOf('mlir'), span);
}
