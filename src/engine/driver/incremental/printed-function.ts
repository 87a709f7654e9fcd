// Where a function of the source stands in a printed module.
import type { MappedRange, PrintedText, Span } from '../../support/span.ts';
import { closingLine, type FunctionItem, nextLine } from './layout.ts';

export interface PrintedFunction {
  /** Whole lines of the printed module. */
  readonly span: Span;
  readonly text: string;
  /** The module without it. */
  readonly rest: string;
  readonly ranges: readonly MappedRange[];
  readonly otherRanges: readonly MappedRange[];
}

export function findPrinted({ text, ranges }: PrintedText, { span, body }: FunctionItem): PrintedFunction | undefined {
  const header = ranges.find(
    ({ origin, output }) =>
      span.start <= origin.start && origin.start < body.start && text[nextLine(text, output.start) - 2] === '{',
  );
  if (!header) return undefined;
  const start = text.lastIndexOf('\n', header.output.start) + 1;
  const closing = closingLine(text, start, nextLine(text, start));
  if (closing < 0) return undefined;
  const end = nextLine(text, closing);
  const isInside = ({ output }: MappedRange): boolean => start <= output.start && output.start < end;
  return {
    span: { start, end },
    text: text.slice(start, end),
    get rest() {
      return text.slice(0, start) + text.slice(end);
    },
    get ranges() {
      return ranges.filter(isInside);
    },
    get otherRanges() {
      return ranges.filter((range) => !isInside(range));
    },
  };
}
