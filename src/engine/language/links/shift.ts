import type { MappedRange, TextEdit } from '../../support/span.ts';

/** Ranges for a source that has been edited since they were made. Those from an edited stretch are left out. */
export function shiftOrigins(ranges: readonly MappedRange[], sortedEdits: readonly TextEdit[]): MappedRange[] {
  let total = 0;
  const shifts = sortedEdits.map(({ span, text }) => (total += text.length - (span.end - span.start)));
  return ranges.flatMap(({ output, origin }) => {
    const last = sortedEdits.findLastIndex(({ span }) => span.start < origin.end);
    if (last < 0) return { output, origin };
    if (sortedEdits[last].span.end > origin.start) return [];
    return { output, origin: { start: origin.start + shifts[last], end: origin.end + shifts[last] } };
  });
}
