import { LineIndex } from '../../support/line-index.ts';
import type { MappedRange, Span } from '../../support/span.ts';
import type { MappedText } from './links.ts';

export interface Band {
  readonly span: Span;
  /** The source line that it is or comes from. Its colour goes by this. */
  readonly line: number;
  /** Whether it shares its line with others, as a block's argument does. */
  readonly isInline: boolean;
}

let lines: { readonly text: string; readonly index: LineIndex } | undefined;

/** For the stretch of `shown` that is on view. `printed` holds the ranges of each printed text beside it. */
export function bands(
  source: string,
  shown: MappedText,
  view: Span,
  printed: readonly (readonly MappedRange[])[],
): Band[] {
  if (lines?.text !== source) lines = { text: source, index: new LineIndex(source) };
  const { index } = lines;
  const lineOf = ({ start }: Span): number => index.position(start).line;
  const isOnView = ({ start, end }: Span): boolean => start <= view.end && view.start <= end;

  if (!shown.ranges) {
    const found: Band[] = [];
    for (const ranges of printed) {
      let first = ranges[0];
      for (const range of ranges) {
        if (range.output.start !== first.output.start) first = range;
        if (isOnView(range.origin)) found.push({ span: range.origin, line: lineOf(first.origin), isInline: false });
      }
    }
    // Each line keeps its widest span, which is the statement and not one of its operands.
    found.sort((a, b) => a.span.end - a.span.start - (b.span.end - b.span.start));
    return [...new Map(found.map((band) => [lineOf(band.span), band])).values()];
  }
  // Of several origins, the first is the statement's own.
  const firsts = shown.ranges.filter(
    ({ output }, at, all) => isOnView(output) && output.start !== all[at - 1]?.output.start,
  );
  return firsts.map(({ output, origin }, at) => ({
    span: output,
    line: lineOf(origin),
    isInline: at > 0 && !shown.text.slice(firsts[at - 1].output.end, output.start).includes('\n'),
  }));
}
