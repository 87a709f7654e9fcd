// Integer quotients and remainders. What would be undefined behaviour is never folded.
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import type { Folded } from '../../ir/definition/op-spec.ts';
import type { Value } from '../../ir/value.ts';
import { ceilDivide, fitsSigned, floorDivide, signedMin } from '../../support/integers.ts';
import { Overflow } from './attributes.ts';
import { exactOp, integerBinaryOp, type BinaryOp } from './families.ts';
import { foldIntegers, isSplatOf, lanesAttr, splatOf, unsigned, type IntegerFunction } from './lanes.ts';
import { MulI } from './sums.ts';

type View = ViewOf<BinaryOp>;
type Division = (dividend: bigint, divisor: bigint) => bigint;

export const truncatedDivide: Division = (dividend, divisor) => dividend / divisor;
export const remainder: IntegerFunction = (dividend, divisor) => (divisor === 0n ? undefined : dividend % divisor);

function unsignedQuotient(divide: Division): IntegerFunction {
  return unsigned((dividend, divisor) => (divisor === 0n ? undefined : divide(dividend, divisor)));
}

function signedQuotient(divide: Division): IntegerFunction {
  return (dividend, divisor, width) => {
    const quotient = divisor === 0n ? undefined : divide(dividend, divisor);
    return quotient !== undefined && fitsSigned(quotient, width) ? quotient : undefined;
  };
}

function foldQuotient({ operation, lhs, rhs }: View, compute: IntegerFunction): Folded {
  return isSplatOf(rhs, 1n) ? lhs : foldIntegers(operation, compute);
}

function foldRemainder({ operation, context, result, rhs }: View, compute: IntegerFunction): Folded {
  return isSplatOf(rhs, 1n) ? lanesAttr(context, result.type, [0n]) : foldIntegers(operation, compute);
}

/** `(a * b) / b` is `a`, where the product is promised not to wrap. */
function otherFactor({ lhs, rhs }: View, promise: number): Value | undefined {
  const product = MulI.match(lhs.definingOp);
  if (!product || !(product.overflowFlags & promise) || isSplatOf(rhs, 1n)) return undefined;
  if (product.lhs === rhs) return product.rhs;
  return product.rhs === rhs ? product.lhs : undefined;
}

const hasSafeUnsignedDivisor = ({ rhs }: View): boolean => (splatOf(rhs) ?? 0n) !== 0n;
const hasSafeSignedDivisor = (op: View): boolean => hasSafeUnsignedDivisor(op) && !isSplatOf(op.rhs, -1n);

export const DivUI = exactOp({
  name: 'arith.divui',
  summary: 'Divides unsigned integers, rounding down. Dividing by zero is undefined behaviour.',
  isSpeculatable: hasSafeUnsignedDivisor,
  fold: (op) => otherFactor(op, Overflow.bits.nuw) ?? foldQuotient(op, unsignedQuotient(truncatedDivide)),
});

export const DivSI = exactOp({
  name: 'arith.divsi',
  summary: 'Divides signed integers, rounding toward zero. Dividing by zero, or the least value by -1, is undefined.',
  isSpeculatable: hasSafeSignedDivisor,
  fold: (op) => otherFactor(op, Overflow.bits.nsw) ?? foldQuotient(op, signedQuotient(truncatedDivide)),
});

export const CeilDivUI = integerBinaryOp({
  name: 'arith.ceildivui',
  summary: 'Divides unsigned integers, rounding up.',
  isSpeculatable: hasSafeUnsignedDivisor,
  fold: (op) => foldQuotient(op, unsignedQuotient(ceilDivide)),
});

export const CeilDivSI = integerBinaryOp({
  name: 'arith.ceildivsi',
  summary: 'Divides signed integers, rounding toward positive infinity.',
  isSpeculatable: hasSafeSignedDivisor,
  fold: (op) =>
    foldQuotient(op, (dividend, divisor, width) => {
      // Upstream divides magnitudes, and gives up where one does not fit.
      const isTooLarge = dividend !== 0n && [dividend, divisor].includes(signedMin(width));
      return isTooLarge ? undefined : signedQuotient(ceilDivide)(dividend, divisor, width);
    }),
});

export const FloorDivSI = integerBinaryOp({
  name: 'arith.floordivsi',
  summary: 'Divides signed integers, rounding toward negative infinity.',
  fold: (op) => foldQuotient(op, signedQuotient(floorDivide)),
});

export const RemUI = integerBinaryOp({
  name: 'arith.remui',
  summary: 'The remainder of an unsigned division.',
  fold: (op) => foldRemainder(op, unsigned(remainder)),
});

export const RemSI = integerBinaryOp({
  name: 'arith.remsi',
  summary: 'The remainder of a signed division. It has the sign of the dividend.',
  fold: (op) => foldRemainder(op, remainder),
});
