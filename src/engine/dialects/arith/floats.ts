// Float arithmetic. Constants are folded with rounding to nearest even.
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import type { Rewriter } from '../../ir/rewriter.ts';
import { add, divide, fmod, multiply, negate, subtract } from '../../support/float/arithmetic.ts';
import { isNegative, isZero } from '../../support/float/classify.ts';
import { floatFromNumber } from '../../support/float/convert.ts';
import type { FloatFormat } from '../../support/float/formats.ts';
import { FastMath } from './attributes.ts';
import { floatBinaryOp, floatUnaryOp, type FloatBinaryOp, type FloatUnaryOp } from './families.ts';
import { foldFloats, isFloatSplat } from './lanes.ts';

const isOne = (format: FloatFormat, bits: bigint): boolean => bits === floatFromNumber(format, 1);
const isMinusZero = (format: FloatFormat, bits: bigint): boolean => isZero(format, bits) && isNegative(format, bits);
const isPlusZero = (format: FloatFormat, bits: bigint): boolean => isZero(format, bits) && !isNegative(format, bits);

export const NegF: FloatUnaryOp = floatUnaryOp({
  name: 'arith.negf',
  summary: 'Flips the sign of a float, also that of a zero or a NaN.',
  fold: ({ operation, operand }) => NegF.match(operand.definingOp)?.operand ?? foldFloats(operation, negate),
});

export const AddF = floatBinaryOp({
  name: 'arith.addf',
  summary: 'Adds two floats.',
  traits: ['commutative'],
  fold: ({ operation, lhs, rhs }) => (isFloatSplat(rhs, isMinusZero) ? lhs : foldFloats(operation, add)),
});

export const SubF = floatBinaryOp({
  name: 'arith.subf',
  summary: 'Subtracts the second float from the first.',
  fold: ({ operation, lhs, rhs }) => (isFloatSplat(rhs, isPlusZero) ? lhs : foldFloats(operation, subtract)),
});

const ZERO_ABSORBS = FastMath.bits.nnan | FastMath.bits.nsz;

export const MulF: FloatBinaryOp = floatBinaryOp({
  name: 'arith.mulf',
  summary: 'Multiplies two floats.',
  traits: ['commutative'],
  fold({ operation, lhs, rhs, fastmath }) {
    if (isFloatSplat(rhs, isOne)) return lhs;
    if ((fastmath & ZERO_ABSORBS) === ZERO_ABSORBS && isFloatSplat(rhs, isZero)) return rhs;
    return foldFloats(operation, multiply);
  },
  canonicalize: (op, rewriter) => cancelNegations(MulF, op, rewriter),
});

export const DivF: FloatBinaryOp = floatBinaryOp({
  name: 'arith.divf',
  summary: 'Divides the first float by the second.',
  fold: ({ operation, lhs, rhs }) => (isFloatSplat(rhs, isOne) ? lhs : foldFloats(operation, divide)),
  canonicalize: (op, rewriter) => cancelNegations(DivF, op, rewriter),
});

export const RemF = floatBinaryOp({
  name: 'arith.remf',
  summary: "The remainder of a float division, as C's fmod: it has the sign of the dividend.",
  fold: ({ operation }) => foldFloats(operation, fmod),
});

function cancelNegations(definition: FloatBinaryOp, op: ViewOf<FloatBinaryOp>, rewriter: Rewriter): boolean {
  const [lhs, rhs] = [op.lhs, op.rhs].map((operand) => NegF.match(operand.definingOp)?.operand);
  if (!lhs || !rhs) return false;
  rewriter.replaceWith(op.operation, definition, { lhs, rhs, fastmath: op.fastmath });
  return true;
}
