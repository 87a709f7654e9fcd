// What makes the ranges of printed texts link up through a pipeline.
import type { Context } from '../ir/context.ts';
import type { Operation } from '../ir/operation.ts';
import { groupBy } from '../support/group-by.ts';
import { MAX_INPUT_LENGTH } from '../support/limits.ts';
import { NO_SPAN, type PrintedText, type Span } from '../support/span.ts';

/**
 * Gives each operation and argument a span object of its own, at the same place. Then the very object tells which
 * instruction of the export is which operation, where lowering has made many from one line.
 */
export function separateOrigins(module: Operation): void {
  const separate = (origin: { span: Span }): void => {
    if (origin.span !== NO_SPAN) origin.span = { start: origin.span.start, end: origin.span.end };
  };
  module.walk((op) => {
    separate(op);
    for (const region of op.regions) for (const block of region.blocks()) block.arguments.forEach(separate);
  });
}

/** The same for spans at the same place. */
export function placeKey({ start, end }: Span): number {
  return start * (MAX_INPUT_LENGTH + 1) + end;
}

/** What a pass has merged into another operation has no range of its own. It gets those of the one that is left. */
export function withMergedOrigins(printed: PrintedText, { mergedSpans }: Context): PrintedText {
  if (mergedSpans.size === 0) return printed;
  const present = new Set(printed.ranges.map(({ origin }) => placeKey(origin)));
  const survivors = new Map<Span, number | undefined>();
  for (const start of mergedSpans.keys()) {
    const chain: Span[] = [];
    let span: Span | undefined = start;
    for (; span && !present.has(placeKey(span)) && !survivors.has(span); span = mergedSpans.get(span)) {
      // Marked at once, as merges can form a cycle.
      survivors.set(span, undefined);
      chain.push(span);
    }
    const survivor = span && (survivors.has(span) ? survivors.get(span) : placeKey(span));
    for (const merged of chain) if (merged !== NO_SPAN) survivors.set(merged, survivor);
  }
  const absorbed = groupBy(survivors.keys(), (span) => survivors.get(span));
  const ranges = printed.ranges.flatMap((range) => {
    const others = absorbed.get(placeKey(range.origin));
    return others ? [range, ...others.map((origin) => ({ output: range.output, origin }))] : range;
  });
  return { text: printed.text, ranges };
}
