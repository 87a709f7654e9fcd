import type { Context } from '../ir/context.ts';
import { groupBy } from '../support/group-by.ts';
import type { PrintedText, Span } from '../support/span.ts';

/** What a pass has merged into another operation has no range of its own. It gets those of the one that is left. */
export function withMergedOrigins(printed: PrintedText, { mergedSpans }: Context): PrintedText {
  if (mergedSpans.size === 0) return printed;
  const present = new Set(printed.ranges.map(({ origin }) => origin));
  const survivors = new Map<Span, Span | undefined>();
  for (const start of mergedSpans.keys()) {
    const chain: Span[] = [];
    let span: Span | undefined = start;
    for (; span && !present.has(span) && !survivors.has(span); span = mergedSpans.get(span)) {
      // Marked at once, as merges can go round in a circle.
      survivors.set(span, undefined);
      chain.push(span);
    }
    const survivor = span && (present.has(span) ? span : survivors.get(span));
    for (const merged of chain) survivors.set(merged, survivor);
  }
  const absorbed = groupBy(survivors.keys(), (span) => survivors.get(span));
  const ranges = printed.ranges.flatMap((range) => {
    const others = absorbed.get(range.origin);
    return others ? [range, ...others.map((origin) => ({ output: range.output, origin }))] : range;
  });
  return { text: printed.text, ranges };
}
