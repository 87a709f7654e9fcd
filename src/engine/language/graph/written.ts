// How the parts of a parsed MLIR module stand in its text.
import type { Operation } from '../../ir/operation.ts';
import type { Value } from '../../ir/value.ts';

/** Of a value that was parsed from this MLIR text. */
export function writtenName(text: string, value: Value): string {
  const { span, definingOp } = value;
  const group = definingOp?.results.filter((result) => result.span === span) ?? [];
  return text.slice(span.start, span.end) + (group.length > 1 ? `#${group.indexOf(value)}` : '');
}

/** A terminator that the syntax implies is not in the text. */
export function isImplied(op: Operation): boolean {
  return op.span.start === op.block!.region!.span.end - 1;
}
