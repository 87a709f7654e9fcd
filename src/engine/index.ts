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
