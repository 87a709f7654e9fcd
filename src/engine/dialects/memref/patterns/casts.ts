// Seeing through a `memref.cast`.
import type { Operation } from '../../../ir/operation.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { stridesOf } from '../../../ir/types/strides.ts';
import type { MemRefType } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { extentOf, type Extent } from '../layouts.ts';
import { Cast } from '../operations.ts';

/** What `value` was before a cast that only forgot sizes, strides or the offset. */
export function beforeForgetfulCast(value: Value): (Value & { readonly type: MemRefType }) | undefined {
  const cast = Cast.match(value.definingOp);
  if (!cast?.source.type.isRanked || !cast.result.type.isRanked) return undefined;
  const [before, after] = [cast.source.type, cast.result.type].map(extentsOf);
  const onlyForgets = before && after?.every((extent, i) => extent === undefined || extent === before[i]);
  return onlyForgets ? cast.source : undefined;
}

function extentsOf(type: MemRefType): Extent[] | undefined {
  const layout = stridesOf(type);
  return layout && [layout.offset, ...type.shape.map(extentOf), ...layout.strides];
}

/** Replaces `op` with the same buffer under another type, cast back to the type that its users expect. */
export function replaceWithCast(op: Operation, source: Value, rewriter: Rewriter): true {
  if (source.type === op.results[0].type) rewriter.replace(op, [source]);
  else rewriter.replaceWith(op, Cast, { source });
  return true;
}
