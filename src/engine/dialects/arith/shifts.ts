import type { ViewOf } from '../../ir/definition/op-definition.ts';
import type { Folded } from '../../ir/definition/op-spec.ts';
import { toUnsigned } from '../../support/integers.ts';
import { exactOp, overflowingOp, type BinaryOp } from './families.ts';
import { computeLanes, isSplatOf, laneWidth } from './lanes.ts';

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

export const ShLI = overflowingOp({
  name: 'arith.shli',
  summary: 'Shifts left, filling with zeros. Shifting by the width or more gives poison.',
  fold: (op) => foldShift(op, (value, amount) => value << amount),
});

export const ShRUI = exactOp({
  name: 'arith.shrui',
  summary: 'Shifts right, filling with zeros. Shifting by the width or more gives poison.',
  fold: (op) => foldShift(op, (value, amount, width) => toUnsigned(value, width) >> amount),
});

export const ShRSI = exactOp({
  name: 'arith.shrsi',
  summary: 'Shifts right, filling with copies of the sign bit. Shifting by the width or more gives poison.',
  fold: (op) => foldShift(op, (value, amount) => value >> amount),
});
