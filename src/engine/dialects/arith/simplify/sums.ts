// How integer addition, subtraction and multiplication simplify.
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { folder } from '../../../ir/folding.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import type { Value } from '../../../ir/value.ts';
import { pattern } from '../../../rewrite/pattern.ts';
import { createConstant } from '../constant.ts';
import type { OverflowingOp } from '../families.ts';
import { foldLanes, isSplatOf, lanesAttr } from '../lanes.ts';
import { AddI, MulI, SubI } from '../operations.ts';
import { mergeConstants } from './merge-constants.ts';

type View = ViewOf<OverflowingOp>;

export const SUM_FOLDERS = [
  folder(AddI, ({ operation, lhs, rhs }) => {
    if (isSplatOf(rhs, 0n)) return lhs;
    return minuendOf(lhs, rhs) ?? minuendOf(rhs, lhs) ?? foldLanes(operation, (left, right) => left + right);
  }),
  folder(SubI, ({ operation, context, lhs, rhs }) => {
    if (lhs === rhs) return lanesAttr(context, lhs.type, [0n]);
    if (isSplatOf(rhs, 0n)) return lhs;
    const sum = AddI.match(lhs.definingOp);
    if (sum?.rhs === rhs) return sum.lhs;
    if (sum?.lhs === rhs) return sum.rhs;
    return foldLanes(operation, (left, right) => left - right);
  }),
  folder(MulI, ({ operation, lhs, rhs }) => {
    if (isSplatOf(rhs, 0n)) return rhs;
    return isSplatOf(rhs, 1n) ? lhs : foldLanes(operation, (left, right) => left * right);
  }),
];

export const SUM_PATTERNS = [
  ...[AddI, SubI, MulI].map((root) => pattern(root, 'merge-constants', mergeConstants)),
  pattern(
    AddI,
    'subtract-negated',
    (op, rewriter) => subtractNegated(op, op.lhs, op.rhs, rewriter) || subtractNegated(op, op.rhs, op.lhs, rewriter),
  ),
  pattern(SubI, 'cancel-minuend', cancelMinuend),
];

/** The `a` of a difference that is `a - subtrahend`. */
function minuendOf(difference: Value, subtrahend: Value): Value | undefined {
  const op = SubI.match(difference.definingOp);
  return op?.rhs === subtrahend ? op.lhs : undefined;
}

/** `(a - b) - a` is `0 - b`. */
function cancelMinuend({ operation, context, lhs, rhs, overflowFlags }: View, rewriter: Rewriter): boolean {
  const inner = SubI.match(lhs.definingOp);
  if (inner?.lhs !== rhs || !lanesAttr(context, lhs.type, [0n])) return false;
  rewriter.replaceWith(operation, SubI, {
    lhs: createConstant(rewriter, lhs.type, 0),
    rhs: inner.rhs,
    overflowFlags: overflowFlags & inner.overflowFlags,
  });
  return true;
}

/** `a + b * -1` is `a - b`. */
function subtractNegated(op: View, kept: Value, negated: Value, rewriter: Rewriter): boolean {
  const product = MulI.match(negated.definingOp);
  if (!product || !isSplatOf(product.rhs, -1n)) return false;
  rewriter.replaceWith(op.operation, SubI, { lhs: kept, rhs: product.lhs });
  return true;
}
