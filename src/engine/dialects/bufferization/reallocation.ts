// Gives a buffer another type: by a cast where that is sure to hold, and otherwise by a copy.
import type { Builder } from '../../ir/builder.ts';
import { INDEX } from '../../ir/types/builtin-types.ts';
import { stridesOf } from '../../ir/types/strides.ts';
import { DYNAMIC, type MemRefType, type ShapedType } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import { createConstant } from '../arith/constant.ts';
import * as memref from '../memref/operations.ts';

/** Nothing where it would take a copy of a buffer of unknown rank. */
export function castOrCopy(builder: Builder, buffer: Value, type: MemRefType, alignment?: number): Value | undefined {
  const from = buffer.type as MemRefType;
  if (from === type) return buffer;
  if (memref.areCastCompatible(from, type) && (!type.isRanked || (from.isRanked && claimsNothingNew(from, type))))
    return builder.value(memref.Cast, { source: buffer }, type);
  if (!from.isRanked || !type.isRanked) return undefined;
  const dynamicSizes = dynamicSizesOf(builder, buffer, type);
  const target = builder.value(memref.Alloc, { dynamicSizes, alignment }, type);
  builder.create(memref.Copy, { source: buffer, target });
  return target;
}

/** The sizes of `buffer` in the dimensions that `type` leaves open. */
export function dynamicSizesOf(builder: Builder, buffer: Value, { shape }: ShapedType): Value[] {
  return shape.flatMap((size, dimension) =>
    size === DYNAMIC
      ? builder.value(memref.Dim, { source: buffer, index: createConstant(builder, INDEX, dimension) })
      : [],
  );
}

function claimsNothingNew(from: MemRefType, to: MemRefType): boolean {
  const [known, claimed] = [from, to].map(stridesOf);
  if (!known || !claimed) return false;
  const extents = [known.offset, ...known.strides];
  return [claimed.offset, ...claimed.strides].every((extent, i) => extent === undefined || extents[i] !== undefined);
}
