// Writes why a pass changed a line into the text from before the pass, so that every form of a diff shows it.
import type { ChangeReason } from '../ir/reasons.ts';
import { groupBy } from '../support/group-by.ts';
import { LineIndex } from '../support/line-index.ts';
import { NO_SPAN, type PrintedText, type Span } from '../support/span.ts';
import type { Language } from './request.ts';

/** Each line keeps its number, and gains a comment where a reason is about something on it. */
export function withReasons(printed: PrintedText, language: Language, reasons: readonly ChangeReason[]): PrintedText {
  if (reasons.length === 0) return printed;
  const { text, ranges } = printed;
  const index = new LineIndex(text);
  const byOrigin = groupBy(ranges, ({ origin }) => origin.start);
  /** The last of several, since the constants that an operation uses can have its origin, and come before it. */
  const outputOf = (span: Span): Span | undefined =>
    span === NO_SPAN ? undefined : byOrigin.get(span.start)?.findLast(({ origin }) => origin.end === span.end)?.output;

  const comments = new Map<number, Set<string>>();
  for (const { span, text: words, related } of reasons) {
    const output = outputOf(span);
    if (!output) continue;
    // The pass knows a value by its name in the module, which need not be the one in this text.
    const other = related && outputOf(related);
    const name = other && /^%[\w.$-]+/.exec(text.slice(other.start, other.end))?.[0];
    const { line } = index.position(output.start);
    const reason = name && words.startsWith('same as ') ? `same as ${name}` : words.replace(/\p{Cc}/gu, ' ');
    comments.set(line, (comments.get(line) ?? new Set<string>()).add(reason));
  }

  const shifts = [0];
  const lines = text.split('\n').map((line, at) => {
    const found = comments.get(at + 1);
    const comment = found ? `  ${language === 'llvm' ? ';' : '//'} ${[...found].join('; ')}` : '';
    shifts.push(shifts[at] + comment.length);
    return line + comment;
  });
  const shifted = (offset: number): number => offset + shifts[index.position(offset).line - 1];
  return {
    text: lines.join('\n'),
    ranges: ranges.map(({ output, origin }) => ({
      output: { start: shifted(output.start), end: shifted(output.end) },
      origin,
    })),
  };
}
