// How float arithmetic simplifies. Constants are folded with rounding to nearest even.
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { folder } from '../../../ir/folding.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { pattern } from '../../../rewrite/pattern.ts';
import { add, divide, fmod, multiply, negate, subtract } from '../../../support/float/arithmetic.ts';
import { isNegative, isZero } from '../../../support/float/classify.ts';
import { floatFromNumber } from '../../../support/float/convert.ts';
import type { FloatFormat } from '../../../support/float/formats.ts';
import { FastMath } from '../attributes.ts';
import type { FloatBinaryOp } from '../families.ts';
import { foldFloats, isFloatSplat } from '../lanes.ts';
import { AddF, DivF, MulF, NegF, RemF, SubF } from '../operations.ts';

const isOne = (format: FloatFormat, bits: bigint): boolean => bits === floatFromNumber(format, 1);
const isMinusZero = (format: FloatFormat, bits: bigint): boolean => isZero(format, bits) && isNegative(format, bits);
const isPlusZero = (format: FloatFormat, bits: bigint): boolean => isZero(format, bits) && !isNegative(format, bits);

const ZERO_ABSORBS = FastMath.bits.nnan | FastMath.bits.nsz;

function cancelNegations(definition: FloatBinaryOp, op: ViewOf<FloatBinaryOp>, rewriter: Rewriter): boolean {
  const [lhs, rhs] = [op.lhs, op.rhs].map((operand) => NegF.match(operand.definingOp)?.operand);
  if (!lhs || !rhs) return false;
  rewriter.replaceWith(op.operation, definition, { lhs, rhs, fastmath: op.fastmath });
  return true;
}

export const FLOAT_FOLDERS = [
  folder(NegF, ({ operation, operand }) => NegF.match(operand.definingOp)?.operand ?? foldFloats(operation, negate)),
  folder(AddF, ({ operation, lhs, rhs }) => (isFloatSplat(rhs, isMinusZero) ? lhs : foldFloats(operation, add))),
  folder(SubF, ({ operation, lhs, rhs }) => (isFloatSplat(rhs, isPlusZero) ? lhs : foldFloats(operation, subtract))),
  folder(MulF, ({ operation, lhs, rhs, fastmath }) => {
    if (isFloatSplat(rhs, isOne)) return lhs;
    if ((fastmath & ZERO_ABSORBS) === ZERO_ABSORBS && isFloatSplat(rhs, isZero)) return rhs;
    return foldFloats(operation, multiply);
  }),
  folder(DivF, ({ operation, lhs, rhs }) => (isFloatSplat(rhs, isOne) ? lhs : foldFloats(operation, divide))),
  folder(RemF, ({ operation }) => foldFloats(operation, fmod)),
];

export const FLOAT_PATTERNS = [MulF, DivF].map((root) =>
  pattern(root, 'cancel-negations', (op, rewriter) => cancelNegations(root, op, rewriter)),
);
