// What is known of masks, and how they are made anew after a slice, a transposition or a cast.
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { remarkOnDeparture } from '../../../ir/departures.ts';
import { constantIntegerOf, folder, type Folded } from '../../../ir/folding.ts';
import { integerRangeOf } from '../../../ir/interfaces/integer-range.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { INDEX } from '../../../ir/types/builtin-types.ts';
import { INDEX_WIDTH } from '../../../ir/types/queries.ts';
import type { Value } from '../../../ir/value.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
import { signedMin } from '../../../support/integers.ts';
import { isSameList } from '../../../support/lists.ts';
import { createConstant } from '../../arith/constant.ts';
import { lanesAttr, splatOf } from '../../arith/lanes.ts';
import { MaxSI, MulI, SubI } from '../../arith/operations.ts';
import { ConstantMask, CreateMask, ExtractStridedSlice, ShapeCast, Transpose, VScale } from '../operations.ts';
import { upTo, vectorShapeOf } from '../positions.ts';

/** The bit that every lane of a mask has, where that is known. */
export function uniformBit(mask: Value): boolean | undefined {
  const lane = splatOf(mask);
  if (lane !== undefined) return lane !== 0n;
  const known = ConstantMask.match(mask.definingOp);
  if (known) return uniformBitOf(known);
  const counts = CreateMask.match(mask.definingOp)?.counts;
  return counts?.some((count) => (constantIntegerOf(count) ?? 1n) <= 0n) ? false : undefined;
}

function uniformBitOf({ mask_dim_sizes: counts, result }: ViewOf<typeof ConstantMask>): boolean | undefined {
  if (counts.includes(0)) return false;
  return counts.every((count, i) => count === (result.type.shape[i] ?? 1)) ? true : undefined;
}

function foldConstantMask(op: ViewOf<typeof ConstantMask>): Folded {
  const bit = uniformBitOf(op);
  return bit === undefined ? undefined : lanesAttr(op.context, op.result.type, [BigInt(bit)]);
}

function replaceWithConstantMask(op: Operation, counts: readonly number[], rewriter: Rewriter): boolean {
  const [isEmpty, shape] = [counts.some((count) => count <= 0), vectorShapeOf(op.results[0])];
  const mask_dim_sizes = counts.map((count, i) => (isEmpty ? 0 : Math.min(count, shape[i] ?? 1)));
  return Boolean(rewriter.replaceWith(op, ConstantMask, { mask_dim_sizes }));
}

/** The `n` of `n * vector.vscale`. */
function multipleOfVScale({ definingOp }: Value): bigint | undefined {
  if (VScale.match(definingOp)) return 1n;
  const product = MulI.match(definingOp);
  return product && VScale.match(product.lhs.definingOp) && constantIntegerOf(product.rhs);
}

export const createKnownMask = pattern(
  CreateMask,
  'known-counts',
  ({ operation, counts, result: { type } }, rewriter) => {
    const known = counts.map((count, i) => {
      const constant = constantIntegerOf(count);
      if (!type.scalable[i] || (constant !== undefined && constant <= 0n)) return constant;
      return (multipleOfVScale(count) ?? 0n) >= type.shape[i] ? type.shape[i] : undefined;
    });
    return !known.includes(undefined) && replaceWithConstantMask(operation, known.map(Number), rewriter);
  },
);

export const sliceConstantMask = pattern(
  ExtractStridedSlice,
  'of-constant-mask',
  ({ operation, source, offsets }, rewriter) => {
    const counts = ConstantMask.match(source.definingOp)?.mask_dim_sizes.map((count, i) => count - (offsets[i] ?? 0));
    return counts !== undefined && replaceWithConstantMask(operation, counts, rewriter);
  },
);

function sliceCreatedMask(
  { operation, source, offsets }: ViewOf<typeof ExtractStridedSlice>,
  rewriter: Rewriter,
): boolean {
  const whole = CreateMask.match(source.definingOp)?.counts;
  if (!whole) return false;
  const counts = whole.map((count, i) => {
    if (i >= offsets.length) return count;
    const offset = createConstant(rewriter, INDEX, offsets[i]);
    if (integerRangeOf(count).least - BigInt(offsets[i]) >= signedMin(INDEX_WIDTH))
      return rewriter.value(SubI, { lhs: count, rhs: offset });
    remarkOnDeparture(
      operation,
      'sliced-mask-count',
      'takes the offset from the count as it is, and so sets every lane for the least index',
    );
    return rewriter.value(SubI, { lhs: rewriter.value(MaxSI, { lhs: count, rhs: offset }), rhs: offset });
  });
  return Boolean(rewriter.replaceWith(operation, CreateMask, { counts }));
}

/** Replaces `op`, which takes a mask, by a mask with these of its counts. */
function replaceWithCountsAt(op: Operation, dimensions: readonly number[], rewriter: Rewriter): boolean {
  const { definingOp } = op.operands[0];
  const counts = CreateMask.match(definingOp)?.counts;
  if (counts) return Boolean(rewriter.replaceWith(op, CreateMask, { counts: dimensions.map((i) => counts[i]) }));
  const known = ConstantMask.match(definingOp)?.mask_dim_sizes;
  return (
    known !== undefined &&
    replaceWithConstantMask(
      op,
      dimensions.map((i) => known[i]),
      rewriter,
    )
  );
}

/** Where the cast drops last dimensions of one lane, which is set. */
function reshapeMask({ operation, source, result: { type } }: ViewOf<typeof ShapeCast>, rewriter: Rewriter): boolean {
  const [{ shape, scalable }, rank] = [source.type, type.shape.length];
  const counts =
    CreateMask.match(source.definingOp)?.counts.map(constantIntegerOf) ??
    ConstantMask.match(source.definingOp)?.mask_dim_sizes;
  const keptRank = Math.max(1, shape.findLastIndex((size, i) => size > 1 || scalable[i]) + 1);
  if (
    !counts ||
    rank !== keptRank ||
    !isSameList(shape.slice(0, rank), type.shape) ||
    !isSameList(scalable.slice(0, rank), type.scalable)
  )
    return false;
  return (
    counts.slice(rank).every((count) => Number(count) === 1) && replaceWithCountsAt(operation, upTo(rank), rewriter)
  );
}

export const MASK_FOLDERS: readonly Model[] = [folder(ConstantMask, foldConstantMask)];

export const MASK_PATTERNS: readonly Pattern[] = [
  createKnownMask,
  pattern(ExtractStridedSlice, 'of-create-mask', sliceCreatedMask),
  sliceConstantMask,
  pattern(ShapeCast, 'of-mask', reshapeMask),
  pattern(Transpose, 'of-mask', ({ operation, permutation }, rewriter) =>
    replaceWithCountsAt(operation, permutation, rewriter),
  ),
];
