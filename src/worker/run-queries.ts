// Runs and checks. The page asks for them of a second worker, a slice of time at a go.
import {
  CompareJob,
  entryPoints,
  linkedLines,
  linkedMain,
  PaneRun,
  signatureAt,
  StageCheck,
  StageComparison,
  type Call,
  type CheckedStage,
  type Comparison,
  type EntryPoint,
  type Inspection,
  type Language,
  type LinkedText,
  type Motion,
  type PaneRunOptions,
  type RunState,
  type RunValue,
  environmentOf,
} from '../engine/index.ts';
import type { DocumentId } from './render.ts';
import { runOptionsFor } from './request.ts';
import type { Session } from './session.ts';

export type LinesByDocument = Partial<Record<DocumentId, readonly number[]>>;

export interface RunSlice {
  /** Present in the first slice of a run. */
  readonly start: PaneRunOptions | undefined;
  readonly motion: Motion;
  readonly document: DocumentId;
  /** The one on view. */
  readonly stage: number;
  readonly stageLanguage: Language;
  readonly breakpoints: LinesByDocument;
}

export interface Breakpoint {
  readonly document: DocumentId;
  readonly line: number;
}

export interface RunProgress extends RunState {
  /** Those at which the text that runs has nothing to stop at. */
  readonly idleBreakpoints: readonly Breakpoint[];
}

export const SLICE_MS = 60;

let run: PaneRun | undefined;
let check: StageCheck | StageComparison | undefined;
let comparing: CompareJob | undefined;

/** Nothing while the source has errors. */
function functionsToRun({ conversion, request }: Session, _input: undefined): EntryPoint[] | undefined {
  const module = conversion.module(0);
  if (!module) return undefined;
  const own = entryPoints(module, request.language);
  if (own.some(({ name }) => name === 'main')) return own;
  return [...own, ...linkedMain(conversion.environment, runOptionsFor(request.sideFiles).link)];
}

function advanceRun(
  session: Session,
  { start, motion, document, stage, stageLanguage, breakpoints }: RunSlice,
): RunProgress {
  if (start) {
    const isSource = document === session.request.language;
    const signature = isSource
      ? undefined
      : signatureAt(session.conversion, document === 'llvm' ? 'export' : stage, start);
    run = new PaneRun(
      { ...start, ...runOptionsFor(session.request.sideFiles), pane: session.isolate(start.pane) },
      signature,
      isSource && session.pieces.length > 0 ? session.conversion : undefined,
    );
  }
  const stopsFor = ({ document: from, line }: Breakpoint): number[] => {
    const lines = from === document ? [line] : link(session, { from, to: document, stage, stageLanguage, line });
    // What one line of another text became is a single place to stop.
    return lines.filter((first, index) => lines[index - 1] !== first - 1 && run!.canStopAt(first));
  };
  const marked = Object.entries(breakpoints).flatMap(([id, lines]) =>
    lines.map((line) => ({ document: id as DocumentId, line })),
  );
  const stops = marked.map(stopsFor);
  const state = run!.advance(motion, SLICE_MS, stops.flat());
  // One that has failed can still be looked into.
  if (state.status === 'finished') run = undefined;
  return { ...state, idleBreakpoints: marked.filter((_, index) => stops[index].length === 0) };
}

function inspectValue(
  _session: Session,
  { level, ...value }: Pick<RunValue, 'name' | 'line'> & { level: number },
): Inspection | undefined {
  return run?.inspect(level, value);
}

/** `start` is present in the first slice. */
function advanceCheck({ conversion, request }: Session, start: Call | undefined): CheckedStage[] {
  if (start) check = new StageCheck(conversion, { ...start, ...runOptionsFor(request.sideFiles) });
  return check!.advance(SLICE_MS);
}

function advanceStageComparison({ conversion, request }: Session, entry: string | undefined): CheckedStage[] {
  if (entry !== undefined) check = new StageComparison(conversion, entry, runOptionsFor(request.sideFiles).link);
  return check!.advance(SLICE_MS);
}

/** Of the source's `@src` and `@tgt`. */
function advanceComparison(
  { conversion, request }: Session,
  isFirst: boolean,
): { comparison: Comparison; isDone: boolean } {
  const { text, language, version } = conversion.request;
  const { link } = runOptionsFor(request.sideFiles);
  if (isFirst)
    comparing = new CompareJob(text, {
      ...environmentOf(request),
      from: language,
      version,
      link,
      allowUnregistered: true,
    });
  const isDone = comparing!.advance(SLICE_MS);
  return { comparison: comparing!.result.comparison, isDone };
}

function link(
  session: Session,
  {
    from,
    to,
    stage,
    stageLanguage,
    line,
  }: { from: DocumentId; to: DocumentId; line: number } & Pick<RunSlice, 'stage' | 'stageLanguage'>,
): number[] {
  const textOf = (id: DocumentId): LinkedText | undefined => {
    if (id === session.request.language) return 'source';
    // A later stage that is out of view keeps its breakpoints, but its lines are not those of the source.
    if (id === 'stage' && stage === 0) return undefined;
    return id === 'llvm' ? session.conversion.llvm() : session.printed(stage, id === 'stage' ? stageLanguage : 'mlir');
  };
  const [fromText, toText] = [textOf(from), textOf(to)];
  return fromText && toText ? linkedLines(session.request.text, fromText, toText, line) : [];
}

export const runQueries = {
  functionsToRun,
  advanceRun,
  inspectValue,
  advanceCheck,
  advanceStageComparison,
  advanceComparison,
  linkRunLine: link,
};
