// Signs, rounding and classification of floats, and the operations with a shape of their own.
import { FloatLike, SignlessIntegerLike, type ValueConstraint } from '../../ir/definition/constraints.ts';
import { defineOp, type DefinitionOf } from '../../ir/definition/op-definition.ts';
import { haveCompatibleShapes } from '../../ir/types/queries.ts';
import { abs, copysign, roundToIntegral } from '../../support/float/arithmetic.ts';
import { classify, type FloatClass } from '../../support/float/classify.ts';
import type { Rounding } from '../../support/float/exact.ts';
import { FASTMATH_FORMAT } from '../arith/attributes.ts';
import {
  FLOAT_RESULT,
  SAME_LANES,
  floatBinaryOp,
  floatUnaryOp,
  verdictOn,
  type FloatUnaryOp,
} from '../arith/families.ts';
import { foldFloats, laneFormat, lanesAttr, splatOf } from '../arith/lanes.ts';

export const AbsF = floatUnaryOp({
  name: 'math.absf',
  summary: 'Clears the sign of a float.',
  fold: ({ operation }) => foldFloats(operation, abs),
});

export const CopySign = floatBinaryOp({
  name: 'math.copysign',
  summary: 'The first float, with the sign of the second.',
  fold: ({ operation }) => foldFloats(operation, copysign),
});

function rounder(mnemonic: string, direction: string, rounding: Rounding): FloatUnaryOp {
  // Upstream leaves these modes to C's library, which has them for two types.
  const foldsAnyType = rounding !== 'toward-zero' && rounding !== 'nearest-away';
  return floatUnaryOp({
    name: `math.${mnemonic}`,
    summary: `Rounds a float to a whole number, ${direction}.`,
    fold: ({ operation }) =>
      foldFloats(operation, (format, bits) =>
        foldsAnyType || format.width === 32 || format.width === 64
          ? roundToIntegral(format, bits, rounding)
          : undefined,
      ),
  });
}

export const Ceil = rounder('ceil', 'toward positive infinity', 'upward');
export const Floor = rounder('floor', 'toward negative infinity', 'downward');
export const Trunc = rounder('trunc', 'toward zero', 'toward-zero');
export const Round = rounder('round', 'the nearest one, and away from zero in a tie', 'nearest-away');
export const RoundEven = rounder('roundeven', 'the nearest one, and the even one in a tie', 'nearest-even');

export type FloatTestOp = DefinitionOf<
  { operand: ValueConstraint },
  { result: ValueConstraint },
  typeof FLOAT_RESULT.properties
>;

function test(mnemonic: string, question: string, classes: readonly FloatClass[]): FloatTestOp {
  return defineOp({
    name: `math.${mnemonic}`,
    summary: `Tells whether a float is ${question}.`,
    operands: { operand: FloatLike },
    ...verdictOn('operand'),
    properties: FLOAT_RESULT.properties,
    traits: ['pure', 'elementwise'],
    format: `$operand attr-dict ':' type($operand)`,
    fold({ context, operand, result }) {
      const bits = splatOf(operand);
      if (bits === undefined) return undefined;
      return lanesAttr(context, result.type, [BigInt(classes.includes(classify(laneFormat(operand), bits)))]);
    },
  });
}

export const IsFinite = test('isfinite', 'neither infinite nor NaN', ['zero', 'subnormal', 'normal']);
export const IsInf = test('isinf', 'infinite', ['infinity']);
export const IsNaN = test('isnan', 'NaN', ['nan']);
export const IsNormal = test('isnormal', 'normal: not zero, subnormal, infinite or NaN', ['normal']);

export const Fma = defineOp({
  name: 'math.fma',
  summary: 'Multiplies two floats and adds a third, rounding only once.',
  operands: { lhs: FloatLike, rhs: FloatLike, addend: FloatLike },
  ...FLOAT_RESULT,
  traits: SAME_LANES,
  format: `$lhs ',' $rhs ',' $addend ${FASTMATH_FORMAT} attr-dict ':' type($result)`,
});

export const ClampF = defineOp({
  name: 'math.clampf',
  summary: 'Brings a float into the range between two others.',
  operands: { value: FloatLike, min: FloatLike, max: FloatLike },
  ...FLOAT_RESULT,
  traits: SAME_LANES,
  format: `$value 'to' ' ' '[' $min ',' $max ']' ${FASTMATH_FORMAT} attr-dict ':' type($result)`,
});

export const FPowI = defineOp({
  name: 'math.fpowi',
  summary: 'Raises a float to the power of a signed integer.',
  operands: { lhs: FloatLike, rhs: SignlessIntegerLike },
  ...FLOAT_RESULT,
  traits: ['pure', 'elementwise'],
  sameType: [['lhs', 'result']],
  format: `$lhs ',' $rhs ${FASTMATH_FORMAT} attr-dict ':' type($lhs) ',' type($rhs)`,
  verify: ({ lhs, rhs }) =>
    haveCompatibleShapes(lhs.type, rhs.type) ? undefined : 'requires the same shape for all operands and results',
});

export const SinCos = defineOp({
  name: 'math.sincos',
  summary: 'The sine and the cosine of an angle in radians, at once.',
  operands: { operand: FloatLike },
  results: { sin: FloatLike, cos: FloatLike },
  properties: FLOAT_RESULT.properties,
  traits: ['pure', 'elementwise'],
  sameType: [['operand', 'sin', 'cos']],
  format: `$operand ${FASTMATH_FORMAT} attr-dict ':' type($operand)`,
  resultNames: () => ['sin', 'cos'],
});
