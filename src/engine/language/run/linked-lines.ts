// Which lines of one text stand for some lines of another, by way of the source that both came from.
import { LineIndex } from '../../support/line-index.ts';
import type { PrintedText } from '../../support/span.ts';

/** A text that was printed from the source, or the source itself. */
export type LinkedText = PrintedText | 'source';

/** A line counts as the operation that starts on it, and not as the operands that it mentions. */
export function linkedLines(source: string, from: LinkedText, to: LinkedText, lines: readonly number[]): number[] {
  const textOf = (side: LinkedText): string => (side === 'source' ? source : side.text);
  const fromLines = new LineIndex(textOf(from));
  const origins = new Set(
    lines.flatMap((line) => {
      const { start, end } = fromLines.lineSpan(line);
      if (from === 'source') return start + source.slice(start, end).search(/\S/);
      return from.ranges.find(({ output }) => start <= output.start && output.start < end)?.origin.start ?? [];
    }),
  );
  const starts =
    to === 'source'
      ? [...origins]
      : to.ranges.filter(({ origin }) => origins.has(origin.start)).map(({ output }) => output.start);
  const toLines = new LineIndex(textOf(to));
  return [...new Set(starts.map((start) => toLines.position(start).line))].sort((left, right) => left - right);
}
