// Writes why a pass changed a line into the text from before the pass, so that every form of a diff shows it.
import type { ChangeReason } from '../ir/reasons.ts';
import { groupBy } from '../support/group-by.ts';
import { LineIndex } from '../support/line-index.ts';
import { NO_SPAN, type MappedRange, type PrintedText, type Span } from '../support/span.ts';
import type { Language } from './request.ts';

/** Each line of `before` keeps its number, and gains a comment where a reason is about something on it. */
export function withReasons(
  before: PrintedText,
  after: PrintedText,
  language: Language,
  reasons: readonly ChangeReason[],
): PrintedText {
  if (reasons.length === 0) return before;
  const { text, ranges } = before;
  const index = new LineIndex(text);
  const [older, newer] = [new Outputs(before), new Outputs(after)];

  const comments = new Map<number, Set<string>>();
  for (const reason of reasons) {
    // The constants that an operation uses can have its origin, and come before it.
    const output = older.of(reason.span).at(-1);
    if (!output) continue;
    const { line } = index.position(output.start);
    comments.set(line, (comments.get(line) ?? new Set<string>()).add(wordsOf(reason, older, newer)));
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

/** A pass knows a value by its name in the module, which need not be the one in the text. */
function wordsOf({ text, related }: ChangeReason, older: Outputs, newer: Outputs): string {
  const words = text.replace(/\p{Cc}/gu, ' ');
  if (!related || !text.startsWith('same as ')) return words;
  const [oldName] = older.namesOf(related);
  const names = newer.namesOf(related);
  // Such as the phis of one slot.
  if (names.length > 1) return oldName ? `same as a value made from ${oldName}` : words;
  const name = names.at(0) ?? oldName;
  return name ? `same as ${name}` : words;
}

/** The places in a printed text that come from a span of the source. */
class Outputs {
  private readonly text: string;
  private readonly byStart: ReadonlyMap<number, readonly MappedRange[]>;
  private readonly names = new Map<Span, string[]>();

  constructor({ text, ranges }: PrintedText) {
    this.text = text;
    this.byStart = groupBy(ranges, ({ origin }) => origin.start);
  }

  of(span: Span): Span[] {
    const ranges = span === NO_SPAN ? undefined : this.byStart.get(span.start);
    return ranges?.filter(({ origin }) => origin.end === span.end).map(({ output }) => output) ?? [];
  }

  /** Of the values that are defined there. */
  namesOf(span: Span): string[] {
    if (!this.names.has(span)) {
      const names = this.of(span).flatMap(
        ({ start, end }) => /^%[\w.$-]+/.exec(this.text.slice(start, end))?.[0] ?? [],
      );
      this.names.set(span, [...new Set(names)]);
    }
    return this.names.get(span)!;
  }
}
