// `--verify-diagnostics`: a test's `// expected-error @+1 {{text}}` comments, held against what was reported.
import type { Diagnostic, Severity } from '../support/diagnostics.ts';
import { groupBy } from '../support/group-by.ts';
import { LineIndex } from '../support/line-index.ts';
import type { Span } from '../support/span.ts';

interface Expectation {
  readonly kind: Severity | 'note';
  readonly span: Span;
  /** Absent for `@unknown`, which stands for a diagnostic that has no place. */
  readonly line: number | undefined;
  readonly text: string;
  readonly isPattern: boolean;
}

const EXPECTATION = /expected-(error|warning|remark|note)(-re)? *(?:@([+-]\d+|above|below|unknown) *)?\{\{(.*)\}\}/g;

/**
 * Gives what is left to report: the diagnostics that no comment expects, and an error for each comment that is not met.
 * Lowerdeck adds notes, remarks and warnings of its own, so of the unexpected only an error fails the test.
 */
export function verifyDiagnostics(text: string, diagnostics: readonly Diagnostic[]): Diagnostic[] {
  const lines = new LineIndex(text);
  const unmet = new Set(expectationsIn(text, lines));
  const onLine = groupBy([...unmet], ({ line }) => line);
  const meet = (kind: Expectation['kind'], span: Span, message: string): boolean => {
    if (span.file !== undefined) return false;
    const line = span.end > 0 ? lines.position(span.start).line : undefined;
    const matching = onLine.get(line)?.filter((item) => item.kind === kind && isMetBy(item, message)) ?? [];
    for (const item of matching) unmet.delete(item);
    return matching.length > 0;
  };
  const unexpected = diagnostics.filter(({ severity, span, message, notes }) => {
    for (const note of notes) meet('note', note.span ?? span, note.message);
    return !meet(severity, span, message);
  });
  return [
    ...unexpected.map((item) =>
      item.severity === 'error' ? { ...item, message: `unexpected error: ${item.message}` } : item,
    ),
    ...[...unmet].map(notProduced),
  ];
}

function expectationsIn(text: string, lines: LineIndex): Expectation[] {
  const matches = [...text.matchAll(EXPECTATION)].map((match) => ({ match, own: lines.position(match.index).line }));
  const designators = new Set(matches.map(({ own }) => own));
  const pastDesignators = (line: number, step: number): number => {
    while (designators.has(line)) line += step;
    return line;
  };
  return matches.map(({ match, own }) => {
    const [whole, kind, isPattern, place = '+0', expected] = match;
    const step = place === 'above' ? -1 : place === 'below' ? 1 : 0;
    return {
      kind: kind as Expectation['kind'],
      span: { start: match.index, end: match.index + whole.length },
      line: place === 'unknown' ? undefined : step === 0 ? own + Number(place) : pastDesignators(own, step),
      text: expected,
      isPattern: isPattern !== undefined,
    };
  });
}

/** In a pattern, what stands between `{{` and `}}` is a regular expression. One that is malformed meets nothing. */
function isMetBy({ text, isPattern }: Expectation, message: string): boolean {
  if (!isPattern) return message.includes(text);
  const parts = text.split(/\{\{(.*?)\}\}/).map((part, i) => (i % 2 ? `(?:${part})` : part.replace(/\W/g, '\\$&')));
  try {
    return new RegExp(parts.join('')).test(message);
  } catch {
    return false;
  }
}

function notProduced({ kind, span, text }: Expectation): Diagnostic {
  const message = `expected ${kind} "${text}" was not produced`;
  return { code: 'unmet-expectation', severity: 'error', span, message, notes: [], fixes: [] };
}
