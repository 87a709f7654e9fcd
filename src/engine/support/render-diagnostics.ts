import type { Diagnostic } from './diagnostics.ts';
import { LineIndex } from './line-index.ts';
import type { SourceFile, Span } from './span.ts';

/** Of a longer line, only the part around the fault is shown. */
const LONGEST_SHOWN_LINE = 200;

/** As compilers print them: `FILE:LINE:COLUMN: error: MESSAGE`, the source line, and a caret. `linked` are the files that a span may name. */
export function renderDiagnostics(
  diagnostics: readonly Diagnostic[],
  text: string,
  fileName: string,
  firstLine: number = 1,
  linked: readonly SourceFile[] = [],
): string {
  if (diagnostics.length === 0) return '';
  const own = { name: fileName, text, lines: new LineIndex(text), firstLine };
  const others = linked.map((file) => ({ ...file, lines: new LineIndex(file.text), firstLine: 1 }));
  const fileOf = ({ file }: Span): typeof own | undefined =>
    file === undefined ? own : others.find(({ name }) => name === file);
  const heading = (span: Span, label: string, message: string): string => {
    const file = fileOf(span);
    if (!file) return `${span.file}: ${label}: ${printable(message)}\n`;
    const { line, column } = file.lines.position(span.start);
    return `${file.name}:${file.firstLine + line - 1}:${column}: ${label}: ${printable(message)}\n`;
  };
  const excerpt = (span: Span): string => {
    const file = fileOf(span);
    if (!file) return '';
    const { lines } = file;
    const whole = lines.lineSpan(lines.position(span.start).line);
    const start =
      whole.end - whole.start > LONGEST_SHOWN_LINE
        ? Math.max(whole.start, span.start - LONGEST_SHOWN_LINE / 2)
        : whole.start;
    const end = Math.min(whole.end, start + LONGEST_SHOWN_LINE);
    const margin = file.text.slice(start, span.start).replace(/[^\t]/g, ' ');
    return `${printable(file.text.slice(start, end))}\n${margin}^${'~'.repeat(Math.max(0, Math.min(span.end, end) - span.start - 1))}\n`;
  };
  return diagnostics
    .map(({ severity, span, message, notes }) => {
      const hasPlace = span.end > 0;
      const explained = notes.map(
        (note) => heading(note.span ?? span, 'note', note.message) + (note.span ? excerpt(note.span) : ''),
      );
      return heading(span, severity, message) + (hasPlace ? excerpt(span) : '') + explained.join('');
    })
    .join('');
}

/** A control character from the input could otherwise give orders to a terminal. */
function printable(text: string): string {
  return text.replace(/(?!\t)\p{Cc}/gu, '\uFFFD');
}
