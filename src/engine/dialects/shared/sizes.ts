// The sizes of tensors and memrefs, of which a type may leave some open.
import { constantIntegerOf } from '../../ir/folding.ts';
import { DYNAMIC, type ShapedType } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';

export function sizeText(size: number): string {
  return size === DYNAMIC ? '?' : `${size}`;
}

/** Whether a `dim` is known to ask for a dimension that its source has. */
export function asksWithinRank({ source, index }: { source: { type: ShapedType }; index: Value }): boolean {
  const position = constantIntegerOf(index);
  return position !== undefined && position >= 0n && position < source.type.shape.length;
}
