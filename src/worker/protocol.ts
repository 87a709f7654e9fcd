// The messages between the page and the worker, and the engine's data types that the page may name.
import type { ConversionRequest } from '../engine/index.ts';
import type { queries } from './queries.ts';

export type {
  ConversionRequest,
  DumpStep,
  Fix,
  Language,
  MlirVersion,
  PassInfo,
  Severity,
  Span,
  Stage,
  TextEdit,
  VersionChoice,
  View,
} from '../engine/index.ts';
export type {
  ByteMap,
  ByteRun,
  FloatFacts,
  FloatValue,
  Measures,
  Placement,
  TreeRow,
  TypeAnswer,
  TypeReport,
} from '../engine/index.ts';
export type {
  AnalysedGraph,
  AnalysisName,
  AnalysisStep,
  DataflowGraph,
  Fact,
  Findings,
  FlowGraph,
  GraphAnswer,
  GraphBlock,
  GraphEdge,
  GraphLine,
  PaneText,
} from '../engine/index.ts';
export type {
  Call,
  CheckedStage,
  Comparison,
  Counterexample,
  EntryPoint,
  Grid,
  Inspection,
  Motion,
  RunFrame,
  RunNote,
  RunState,
  RunValue,
} from '../engine/index.ts';
export type { Band, BufferUse, Completion, Hover, Mark, NameKind, OutlineItem, PastedPiece } from '../engine/index.ts';
export type { AccessKind, Counts, DEFAULT_CACHE_BYTES, DrawnBuffer, Profile, Tally } from '../engine/index.ts';
export type { RewriteView, RuleAnswers, RulePlace, RuleReport, RuleRow } from '../engine/index.ts';
export type { ByDocument } from './link-queries.ts';
export type { Breakpoint, LinesByDocument, RunProgress } from './run-queries.ts';
export type { FileRange, Problem, TextRange } from './problems.ts';
export type { DocumentId, DocumentUpdate, Rendering } from './render.ts';
export type { Verdict } from './tasks.ts';

export type QueryName = keyof typeof queries;
export type QueryInput<Name extends QueryName> = Parameters<(typeof queries)[Name]>[1];
export type QueryOutput<Name extends QueryName> = Awaited<ReturnType<(typeof queries)[Name]>>;

export interface Question {
  readonly id: number;
  readonly name: QueryName;
  readonly input: unknown;
  /** Absent where it is the same as the last one that this worker was sent. */
  readonly request: ConversionRequest | undefined;
}

export type Reply =
  | { readonly kind: 'ready' }
  /** The question waits for the rest of the packages. `ready` or `not-loaded` follows. */
  | { readonly kind: 'loading' }
  | { readonly kind: 'not-loaded' }
  | { readonly kind: 'answer'; readonly id: number; readonly output: unknown }
  | { readonly kind: 'failure'; readonly id: number; readonly message: string };
