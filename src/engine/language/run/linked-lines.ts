// Which lines of one text stand for a line of another, by way of the source that both came from.
import { LineIndex } from '../../support/line-index.ts';
import type { PrintedText } from '../../support/span.ts';

/** A text that was printed from the source, or the source itself. */
export type LinkedText = PrintedText | 'source';

/** A line counts as the operation that starts on it, and not as the operands that it mentions. */
export function linkedLines(source: string, from: LinkedText, to: LinkedText, line: number): number[] {
  const linesOf = (side: LinkedText): LineIndex => new LineIndex(side === 'source' ? source : side.text);
  const { start, end } = linesOf(from).lineSpan(line);
  const range =
    from === 'source' ? undefined : from.ranges.find(({ output }) => start <= output.start && output.start < end);
  // What the source leaves unwritten, such as the count of an `alloca`, has an empty origin.
  if (from !== 'source' && (!range || range.origin.start === range.origin.end)) return [];
  const origin = range?.origin.start ?? start + source.slice(start, end).search(/\S|$/);
  const starts =
    to === 'source'
      ? [origin]
      : to.ranges.filter((range) => range.origin.start === origin).map(({ output }) => output.start);
  const lines = linesOf(to);
  return [...new Set(starts.map((offset) => lines.position(offset).line))].sort((left, right) => left - right);
}
