// Runs and checks. The page asks for them of a second worker, a slice of time at a go.
import {
  type Call,
  type CheckedStage,
  type EntryPoint,
  entryPoints,
  linkedLines,
  type LinkedText,
  type Motion,
  PaneRun,
  type PaneRunOptions,
  type RunState,
  StageCheck,
} from '../engine/index.ts';
import type { DocumentId } from './render.ts';
import type { Session } from './session.ts';

export type LinesByDocument = Partial<Record<DocumentId, readonly number[]>>;

export interface RunSlice {
  /** Present in the first slice of a run. */
  readonly start: PaneRunOptions | undefined;
  readonly motion: Motion;
  readonly document: DocumentId;
  /** The one on view. */
  readonly stage: number;
  readonly breakpoints: LinesByDocument;
}

const SLICE_MS = 60;

let run: PaneRun | undefined;
let check: StageCheck | undefined;

/** Nothing while the source has errors. */
function functionsToRun({ conversion, request }: Session, _input: undefined): EntryPoint[] | undefined {
  const module = conversion.module(0);
  return module && entryPoints(module, request.language);
}

function advanceRun(session: Session, { start, motion, document, stage, breakpoints }: RunSlice): RunState {
  if (start)
    run = new PaneRun(
      { ...start, pane: session.isolate(start.pane) },
      document === session.request.language ? undefined : session.conversion.module(0),
    );
  const lines = Object.entries(breakpoints).flatMap(([from, marked]) => {
    if (from === document) return marked;
    // What one line of another text became is a single place to stop.
    const linked = (line: number): number[] => link(session, { from: from as DocumentId, to: document, stage, line });
    return marked.flatMap((line) => linked(line).filter((first, index, all) => all[index - 1] !== first - 1));
  });
  const state = run!.advance(motion, SLICE_MS, lines);
  if (state.status === 'finished' || state.status === 'failed') run = undefined;
  return state;
}

/** `start` is present in the first slice. */
function advanceCheck({ conversion }: Session, start: Call | undefined): CheckedStage[] {
  if (start) {
    const { stages, version } = conversion.summary;
    const text = conversion.llvm()?.text;
    const exported =
      text === undefined ? undefined : ({ text, language: 'llvm', version: stages.length > 1 ? 22 : version } as const);
    check = new StageCheck({ stages, module: (stage) => conversion.module(stage), exported }, start);
  }
  return check!.advance(SLICE_MS);
}

function link(
  session: Session,
  { from, to, stage, line }: { from: DocumentId; to: DocumentId; stage: number; line: number },
): number[] {
  const textOf = (id: DocumentId): LinkedText | undefined => {
    if (id === session.request.language) return 'source';
    return id === 'llvm' ? session.conversion.llvm() : session.printed(stage);
  };
  const [fromText, toText] = [textOf(from), textOf(to)];
  return fromText && toText ? linkedLines(session.request.text, fromText, toText, line) : [];
}

export const runQueries = { functionsToRun, advanceRun, advanceCheck, linkRunLine: link };
