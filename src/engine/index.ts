// The engine's one door, for the worker, the command line and programs that import the package.
export type { CompareOptions, CompareResult } from './driver/compare.ts';
export { convert, type Conversion } from './driver/conversion.ts';
export { IncrementalConverter } from './driver/incremental/converter.ts';
export type { LazyConversion } from './driver/incremental/lazy-conversion.ts';
export { around, aroundWithNames } from './language/around.ts';
export type { Cost, CountOptions, CountResult, LineCounts } from './driver/count.ts';
export type { Counts } from './interpreter/cost/counts.ts';
export { detectLanguage } from './driver/detect-language.ts';
export { convertCompletedDump } from './driver/dumps/completed-dump.ts';
export { type DumpComparison, type DumpStep, type PassDump, readPassDump } from './driver/dumps/pass-dump.ts';
export { environmentOf, type EnvironmentRequest } from './driver/environment.ts';
export { execute, type ExecuteOptions, type ExecuteResult } from './driver/execute.ts';
export { verifyDiagnostics } from './driver/expected-diagnostics.ts';
export {
  completeFragment,
  type CompletedFragment,
  type FragmentOptions,
} from './driver/fragments/complete-fragment.ts';
export { guessedStructs } from './driver/fragments/struct-guesses.ts';
export { blankOut, findPieces, isolatePiece, splitAtMarkers, type PastedPiece, type Piece } from './driver/pieces.ts';
export { listPasses, parsePipeline } from './driver/pipeline.ts';
export { togglesFor, type Toggle } from './driver/toggles.ts';
export type * from './driver/request.ts';
export { stockPipeline, type StockPipeline } from './driver/stock-pipeline.ts';
export { transform, type TransformOptions, type TransformResult } from './driver/transform.ts';
export type { PassMoment } from './driver/watch-passes.ts';
export type { ChangeReason } from './ir/reasons.ts';
export { isToolFlag } from './passes/command-line.ts';
export { offerRunLines } from './language/run-lines.ts';
export {
  isAboutModuleName,
  withOrigins,
  type Diagnostic,
  type Fix,
  type Note,
  type Severity,
} from './support/diagnostics.ts';
export type { AccessKind } from './interpreter/cost/reel.ts';
export { checkInputLength, DEFAULT_CACHE_BYTES } from './support/limits.ts';
export { LineIndex, type Position } from './support/line-index.ts';
export { renderDiagnostics } from './support/render-diagnostics.ts';
export { applyEdits, inFile, type MappedRange, type PrintedText, type Span, type TextEdit } from './support/span.ts';
export { entryPoints, type EntryPoint } from './interpreter/entry-points.ts';
export type { Comparison, Counterexample } from './interpreter/refinement/verdict.ts';
export type { Grid } from './interpreter/grid.ts';
export type { Motion } from './interpreter/execution.ts';
export { bufferUses, type BufferUse, type BufferUses } from './language/buffer-uses.ts';
export { remarkOnLeak, type Leak } from './interpreter/leaks.ts';
export { dataflowGraph, type DataflowGraph, type DataflowQuestion } from './language/graph/dataflow-graph.ts';
export {
  flowGraph,
  type FlowGraph,
  type GraphAnswer,
  type GraphBlock,
  type GraphEdge,
  type GraphLine,
} from './language/graph/flow-graph.ts';
export type { PaneText } from './language/parsed-text.ts';
export { compare, CompareJob } from './driver/compare.ts';
export { count } from './driver/count.ts';
export { PaneCost } from './language/run/pane-cost.ts';
export { countIfAlike, StageCosts } from './language/run/stage-cost.ts';
export { StageComparison } from './language/run/stage-comparison.ts';
export { linkedLines, type LinkedText } from './language/run/linked-lines.ts';
export {
  type Inspection,
  PaneRun,
  type PaneRunOptions,
  type RunFrame,
  type RunNote,
  type RunProblem,
  type RunState,
  type RunValue,
} from './language/run/pane-run.ts';
export { signatureAt, type Call } from './language/run/programs.ts';
export type { DrawnBuffer, Profile } from './language/run/pane-cost.ts';
export type { CountedCall, Tally } from './language/run/stage-cost.ts';
export { StageCheck, type CheckedStage } from './language/run/stage-check.ts';
export { inspectType, typeAt, type TypeAnswer, type TypeQuestion } from './language/types/inspect-type.ts';
export type * from './language/types/report.ts';
export { complete, type Completion, type Completions } from './language/editing/completion.ts';
export { folds, type Fold } from './language/editing/folding.ts';
export { format } from './language/editing/format.ts';
export { outline, type OutlineItem } from './language/editing/outline.ts';
export { errorsIn } from './language/errors-in.ts';
export { offerDefinitions } from './language/fixes/define-dialect.ts';
export { completeFixes } from './language/fixes/fixes.ts';
export type { Hover } from './language/hover/explanation.ts';
export { hover } from './language/hover/hover.ts';
export { bands, type Band } from './language/links/bands.ts';
export { followOffset, type MappedText, type Mark } from './language/links/links.ts';
export { shiftOrigins } from './language/links/shift.ts';
export { findMisplaced } from './language/misplaced.ts';
export { hasChain, parameterTypes } from './language/module-facts.ts';
export type { NameKind } from './language/names/definition.ts';
export { referencesAt, type References } from './language/names/names.ts';
export { prepareRename, rename } from './language/names/rename.ts';
export { withReasons } from './driver/annotate-reasons.ts';
export type { AnalysedGraph } from './language/analyses/analysed-graph.ts';
export type { AnalysisName, AnalysisStep, Fact, Findings } from './language/analyses/findings.ts';
export type { InputSource } from './interpreter/machine/input.ts';
export type { SourceFile } from './support/span.ts';
export { linkedMain } from './language/run/programs.ts';
export type { MadeRule } from './language/pdll/rule-from-lines.ts';
export type {
  RewriteView,
  RuleAnswers,
  RulePlace,
  RuleReport,
  RuleRow,
  RuleTrace,
} from './language/rules/rule-trace.ts';
