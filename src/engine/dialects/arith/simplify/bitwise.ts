// How the operations on single bits simplify, shifts among them.
import { TRUE } from '../../../ir/attributes/builtin-attributes.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { constantOf, folder, type Folded } from '../../../ir/folding.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import type { Value } from '../../../ir/value.ts';
import { pattern } from '../../../rewrite/pattern.ts';
import { toUnsigned } from '../../../support/integers.ts';
import type { BinaryOp } from '../families.ts';
import { computeLanes, foldLanes, isSplatOf, lanesAttr, laneWidth } from '../lanes.ts';
import { AndI, CmpI, OrI, ShLI, ShRSI, ShRUI, XOrI } from '../operations.ts';
import { NEGATED } from '../predicates.ts';
import { beforeExtension } from './integer-casts.ts';

export const BITWISE_FOLDERS = [
  folder(AndI, ({ operation, context, lhs, rhs }) => {
    if (isSplatOf(rhs, 0n)) return rhs;
    if (isSplatOf(rhs, -1n)) return lhs;
    if (complementOf(rhs) === lhs || complementOf(lhs) === rhs) return lanesAttr(context, lhs.type, [0n]);
    if (otherOperand(AndI, lhs, rhs)) return lhs;
    if (otherOperand(AndI, rhs, lhs)) return rhs;
    return foldLanes(operation, (left, right) => left & right) ?? (lhs === rhs ? lhs : undefined);
  }),
  folder(OrI, ({ operation, lhs, rhs }) => {
    if (isSplatOf(rhs, 0n)) return lhs;
    if (isSplatOf(rhs, -1n)) return constantOf(rhs);
    if (complementOf(rhs) === lhs) return otherOperand(XOrI, rhs, lhs);
    if (complementOf(lhs) === rhs) return otherOperand(XOrI, lhs, rhs);
    return foldLanes(operation, (left, right) => left | right) ?? (lhs === rhs ? lhs : undefined);
  }),
  folder(XOrI, ({ operation, context, lhs, rhs }) => {
    if (isSplatOf(rhs, 0n)) return lhs;
    if (lhs === rhs) return lanesAttr(context, lhs.type, [0n]);
    const uncovered = otherOperand(XOrI, lhs, rhs) ?? otherOperand(XOrI, rhs, lhs);
    return uncovered ?? foldLanes(operation, (left, right) => left ^ right);
  }),
  folder(ShLI, (op) => foldShift(op, (value, amount) => value << amount)),
  folder(ShRUI, (op) => foldShift(op, (value, amount, width) => toUnsigned(value, width) >> amount)),
  folder(ShRSI, (op) => foldShift(op, (value, amount) => value >> amount)),
];

export const BITWISE_PATTERNS = [
  pattern(XOrI, 'negate-comparison', (op, rewriter) => {
    const comparison = constantOf(op.rhs) === TRUE ? CmpI.match(op.lhs.definingOp) : undefined;
    if (!comparison) return false;
    const { predicate, lhs, rhs } = comparison;
    rewriter.replaceWith(op.operation, CmpI, { predicate: NEGATED[predicate], lhs, rhs });
    return true;
  }),
  ...[AndI, OrI, XOrI].map((root) =>
    pattern(root, 'extend-afterwards', (op, rewriter) => extendAfterwards(root, op, rewriter)),
  ),
];

/** The `a` of a value that is `a ^ -1`. */
export function complementOf(value: Value): Value | undefined {
  const op = XOrI.match(value.definingOp);
  return op && isSplatOf(op.rhs, -1n) ? op.lhs : undefined;
}

/** What `known` was combined with to give `value`, if that was by this operation. */
function otherOperand(definition: BinaryOp, value: Value, known: Value): Value | undefined {
  const op = definition.match(value.definingOp);
  if (op?.rhs === known) return op.lhs;
  return op?.lhs === known ? op.rhs : undefined;
}

function extendAfterwards(definition: BinaryOp, op: ViewOf<BinaryOp>, rewriter: Rewriter): boolean {
  const narrow = beforeExtension(op.lhs, op.rhs);
  if (!narrow) return false;
  const input = rewriter.value(definition, { lhs: narrow.lhs, rhs: narrow.rhs });
  rewriter.replaceWith(op.operation, narrow.extension, { input });
  return true;
}

type Shift = (value: bigint, amount: bigint, width: number) => bigint;

/** A shift by the width or more is poison. Upstream declines to fold for that in the last lane only. */
function foldShift({ operation, lhs, rhs }: ViewOf<BinaryOp>, shift: Shift): Folded {
  if (isSplatOf(rhs, 0n)) return lhs;
  const width = laneWidth(lhs);
  let isInRange = false;
  const folded = computeLanes(operation, (value, signedAmount) => {
    const amount = toUnsigned(signedAmount, width);
    isInRange = amount < width;
    return shift(value, isInRange ? amount : BigInt(width), width);
  });
  return isInRange ? folded : undefined;
}
