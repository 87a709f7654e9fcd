import { type Diagnostic, LineIndex, type Span } from '../engine/index.ts';
import type { SideFileKind, SideFiles } from '../link/index.ts';

/** Lines and columns count from 1. The fields are named as Monaco names them. */
export interface TextRange {
  readonly startLineNumber: number;
  readonly startColumn: number;
  readonly endLineNumber: number;
  readonly endColumn: number;
}

export interface FileRange extends TextRange {
  /** Absent in the source. */
  readonly file?: SideFileKind;
}

/** A diagnostic with its places worked out. */
export interface Problem extends Omit<Diagnostic, 'notes'> {
  readonly range: FileRange;
  readonly notes: readonly { readonly message: string; readonly range: FileRange | undefined }[];
}

/** Nobody reads more, and drawing more would stall the page. */
const MAX_PROBLEMS = 200;
const SEVERITY_ORDER = { error: 0, warning: 1, remark: 2 };

function rangeOf(lines: LineIndex, span: Span): TextRange {
  const start = lines.position(span.start);
  const end = lines.position(span.end);
  return { startLineNumber: start.line, startColumn: start.column, endLineNumber: end.line, endColumn: end.column };
}

/** The gravest first, and otherwise in the order of the text. */
export function locateProblems(text: string, diagnostics: readonly Diagnostic[], sideFiles: SideFiles = {}): Problem[] {
  if (diagnostics.length === 0) return [];
  const indexes = new Map<string | undefined, LineIndex>();
  const locate = (span: Span): FileRange => {
    const file = span.file as SideFileKind | undefined;
    if (!indexes.has(file)) indexes.set(file, new LineIndex(file ? (sideFiles[file] ?? '') : text));
    return { ...rangeOf(indexes.get(file)!, span), ...(file && { file }) };
  };
  return diagnostics
    .toSorted((a, b) => SEVERITY_ORDER[a.severity] - SEVERITY_ORDER[b.severity])
    .slice(0, MAX_PROBLEMS)
    .map((diagnostic) => ({
      ...diagnostic,
      range: locate(diagnostic.span),
      notes: diagnostic.notes.map(({ message, span }) => ({ message, range: span && locate(span) })),
    }));
}
