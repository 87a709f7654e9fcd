// How integer quotients and remainders fold. What would be undefined behaviour is never folded.
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { folder, type Folded } from '../../../ir/folding.ts';
import type { Value } from '../../../ir/value.ts';
import { ceilDivide, fitsSigned, floorDivide, signedMin } from '../../../support/integers.ts';
import { Overflow } from '../attributes.ts';
import type { BinaryOp } from '../families.ts';
import { foldIntegers, isSplatOf, lanesAttr, unsigned, type IntegerFunction } from '../lanes.ts';
import * as arith from '../operations.ts';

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
  const product = arith.MulI.match(lhs.definingOp);
  if (!product || !(product.overflowFlags & promise) || isSplatOf(rhs, 1n)) return undefined;
  if (product.lhs === rhs) return product.rhs;
  return product.rhs === rhs ? product.lhs : undefined;
}

export const DIVISION_FOLDERS = [
  folder(
    arith.DivUI,
    (op) => otherFactor(op, Overflow.bits.nuw) ?? foldQuotient(op, unsignedQuotient(truncatedDivide)),
  ),
  folder(arith.DivSI, (op) => otherFactor(op, Overflow.bits.nsw) ?? foldQuotient(op, signedQuotient(truncatedDivide))),
  folder(arith.CeilDivUI, (op) => foldQuotient(op, unsignedQuotient(ceilDivide))),
  folder(arith.CeilDivSI, (op) =>
    foldQuotient(op, (dividend, divisor, width) => {
      // Upstream divides magnitudes, and gives up where one does not fit.
      const isTooLarge = dividend !== 0n && [dividend, divisor].includes(signedMin(width));
      return isTooLarge ? undefined : signedQuotient(ceilDivide)(dividend, divisor, width);
    }),
  ),
  folder(arith.FloorDivSI, (op) => foldQuotient(op, signedQuotient(floorDivide))),
  folder(arith.RemUI, (op) => foldRemainder(op, unsigned(remainder))),
  folder(arith.RemSI, (op) => foldRemainder(op, remainder)),
];
