import { type Diagnostic, LineIndex, type Span } from '../engine/index.ts';

/** Lines and columns count from 1. The fields are named as Monaco names them. */
export interface TextRange {
  readonly startLineNumber: number;
  readonly startColumn: number;
  readonly endLineNumber: number;
  readonly endColumn: number;
}

/** A diagnostic with its places worked out. */
export interface Problem extends Omit<Diagnostic, 'notes'> {
  readonly range: TextRange;
  readonly notes: readonly { readonly message: string; readonly range: TextRange | undefined }[];
}

/** Nobody reads more, and drawing more would stall the page. */
const MAX_PROBLEMS = 200;
const SEVERITY_ORDER = { error: 0, warning: 1, remark: 2 };

export function rangeOf(lines: LineIndex, span: Span): TextRange {
  const start = lines.position(span.start);
  const end = lines.position(span.end);
  return { startLineNumber: start.line, startColumn: start.column, endLineNumber: end.line, endColumn: end.column };
}

/** The gravest first, and otherwise in the order of the text. */
export function locateProblems(text: string, diagnostics: readonly Diagnostic[]): Problem[] {
  if (diagnostics.length === 0) return [];
  const lines = new LineIndex(text);
  return diagnostics
    .toSorted((a, b) => SEVERITY_ORDER[a.severity] - SEVERITY_ORDER[b.severity])
    .slice(0, MAX_PROBLEMS)
    .map((diagnostic) => ({
      ...diagnostic,
      range: rangeOf(lines, diagnostic.span),
      notes: diagnostic.notes.map(({ message, span }) => ({ message, range: span && rangeOf(lines, span) })),
    }));
}
