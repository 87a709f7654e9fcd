// The engine's one door, for the worker, the command line and programs that import the package.
export { convert, type Conversion } from './driver/conversion.ts';
export { detectLanguage } from './driver/detect-language.ts';
export { execute, type ExecuteOptions, type ExecuteResult } from './driver/execute.ts';
export { splitAtMarkers, type Piece } from './driver/pieces.ts';
export { listPasses, parsePipeline } from './driver/pipeline.ts';
export type * from './driver/request.ts';
export { transform, type TransformOptions, type TransformResult } from './driver/transform.ts';
export type { Diagnostic, Fix, Note, Severity } from './support/diagnostics.ts';
export { checkInputLength } from './support/limits.ts';
export { LineIndex, type Position } from './support/line-index.ts';
export { renderDiagnostics } from './support/render-diagnostics.ts';
export { applyEdits, type MappedRange, type PrintedText, type Span, type TextEdit } from './support/span.ts';
export { entryPoints, type EntryPoint } from './interpreter/entry-points.ts';
export type { Motion } from './interpreter/execution.ts';
export {
  flowGraph,
  type FlowGraph,
  type GraphAnswer,
  type GraphBlock,
  type GraphEdge,
  type GraphLine,
} from './language/graph/flow-graph.ts';
export type { PaneText } from './language/parsed-text.ts';
export { linkedLines, type LinkedText } from './language/run/linked-lines.ts';
export {
  PaneRun,
  type PaneRunOptions,
  type RunFrame,
  type RunNote,
  type RunProblem,
  type RunState,
} from './language/run/pane-run.ts';
export type { Call } from './language/run/programs.ts';
export { StageCheck, type CheckedStage } from './language/run/stage-check.ts';
export { inspectType, typeAt, type TypeAnswer, type TypeQuestion } from './language/types/inspect-type.ts';
export type * from './language/types/report.ts';
