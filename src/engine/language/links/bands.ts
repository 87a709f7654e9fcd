import { LineIndex } from '../../support/line-index.ts';
import type { MappedRange, Span } from '../../support/span.ts';
import type { LinkedText } from './links.ts';

export interface Band {
  readonly span: Span;
  /** The source line that it is or comes from. Its colour goes by this. */
  readonly line: number;
  /** Whether it shares its line with others, as a block's argument does. */
  readonly isInline: boolean;
}

let lines: { readonly text: string; readonly index: LineIndex } | undefined;

/** For the stretch of `shown` that is on view. `printed` holds the ranges of each printed text beside it. */
export function bands(source: string, shown: LinkedText, view: Span, printed: readonly (readonly MappedRange[])[]): Band[] {
  if (lines?.text !== source) lines = { text: source, index: new LineIndex(source) };
  const { index } = lines;
  const lineOf = ({ start }: Span): number => index.position(start).line;
  const isOnView = ({ start, end }: Span): boolean => start <= view.end && view.start <= end;

  if (!shown.ranges) {
    const origins = printed.flatMap((ranges) => ranges.map(({ origin }) => origin).filter(isOnView));
    const widest = new Map(origins.sort((a, b) => a.end - b.end).map((span) => [lineOf(span), span]));
    return Array.from(widest, ([line, span]) => ({ span, line, isInline: false }));
  }
  // Of several origins, the first is the statement's own.
  const firsts = shown.ranges.filter(({ output }, at, all) => isOnView(output) && output.start !== all[at - 1]?.output.start);
  return firsts.map(({ output, origin }, at) => ({
    span: output,
    line: lineOf(origin),
    isInline: at > 0 && !shown.text.slice(firsts[at - 1].output.end, output.start).includes('\n'),
  }));
}
