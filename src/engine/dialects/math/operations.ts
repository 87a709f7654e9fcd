import { FloatLike, SignlessIntegerLike, type ValueConstraint } from '../../ir/definition/constraints.ts';
import { defineOp, type DefinitionOf } from '../../ir/definition/op-definition.ts';
import { haveCompatibleShapes } from '../../ir/types/queries.ts';
import { FASTMATH_FORMAT } from '../arith/attributes.ts';
import {
  FLOAT_RESULT,
  floatBinaryOp,
  floatUnaryOp,
  integerBinaryOp,
  integerUnaryOp,
  SAME_LANES,
  verdictOn,
  type FloatUnaryOp,
  type UnaryOp,
} from '../arith/families.ts';

function integerUnary(mnemonic: string, summary: string): UnaryOp {
  return integerUnaryOp({ name: `math.${mnemonic}`, summary });
}

export const AbsI = integerUnary('absi', 'The magnitude of a signed integer.');
export const CtLz = integerUnary('ctlz', 'Counts the zeros above the highest set bit.');
export const CtTz = integerUnary('cttz', 'Counts the zeros below the lowest set bit.');
export const CtPop = integerUnary('ctpop', 'Counts the bits that are set.');

export const IPowI = integerBinaryOp({
  name: 'math.ipowi',
  summary: 'Raises a signed integer to the power of another.',
});

function unary(mnemonic: string, summary: string): FloatUnaryOp {
  return floatUnaryOp({ name: `math.${mnemonic}`, summary });
}

export const Sin = unary('sin', 'The sine of an angle in radians.');
export const Cos = unary('cos', 'The cosine of an angle in radians.');
export const Tan = unary('tan', 'The tangent of an angle in radians.');
export const Asin = unary('asin', 'The angle in radians that has this sine.');
export const Acos = unary('acos', 'The angle in radians that has this cosine.');
export const Atan = unary('atan', 'The angle in radians that has this tangent.');
export const Sinh = unary('sinh', 'The hyperbolic sine.');
export const Cosh = unary('cosh', 'The hyperbolic cosine.');
export const Tanh = unary('tanh', 'The hyperbolic tangent.');
export const Asinh = unary('asinh', 'The inverse of the hyperbolic sine.');
export const Acosh = unary('acosh', 'The inverse of the hyperbolic cosine.');
export const Atanh = unary('atanh', 'The inverse of the hyperbolic tangent.');
export const Exp = unary('exp', 'Raises e to this power.');
export const Exp2 = unary('exp2', 'Raises two to this power.');
export const ExpM1 = unary('expm1', 'Raises e to this power and subtracts one, accurately also near zero.');
export const Log = unary('log', 'The natural logarithm.');
export const Log2 = unary('log2', 'The logarithm to base two.');
export const Log10 = unary('log10', 'The logarithm to base ten.');
export const Log1p = unary('log1p', 'The natural logarithm of one more than this, accurate also near zero.');
export const Sqrt = unary('sqrt', 'The square root.');
export const Erf = unary('erf', 'The error function.');
export const Erfc = unary('erfc', 'One minus the error function, accurate also where that is tiny.');
export const Cbrt = unary('cbrt', 'The cube root.');
export const Rsqrt = unary('rsqrt', 'One divided by the square root.');

export const Atan2 = floatBinaryOp({
  name: 'math.atan2',
  summary: 'The angle in radians of the point whose y is the first operand and whose x is the second.',
});

export const PowF = floatBinaryOp({
  name: 'math.powf',
  summary: 'Raises the first float to the power of the second.',
});

export const AbsF = floatUnaryOp({
  name: 'math.absf',
  summary: 'Clears the sign of a float.',
});

export const CopySign = floatBinaryOp({
  name: 'math.copysign',
  summary: 'The first float, with the sign of the second.',
});

function rounder(mnemonic: string, direction: string): FloatUnaryOp {
  return floatUnaryOp({
    name: `math.${mnemonic}`,
    summary: `Rounds a float to a whole number, ${direction}.`,
  });
}

export const Ceil = rounder('ceil', 'toward positive infinity');
export const Floor = rounder('floor', 'toward negative infinity');
export const Trunc = rounder('trunc', 'toward zero');
export const Round = rounder('round', 'the nearest one, and away from zero in a tie');
export const RoundEven = rounder('roundeven', 'the nearest one, and the even one in a tie');

export type FloatTestOp = DefinitionOf<
  { operand: ValueConstraint },
  { result: ValueConstraint },
  typeof FLOAT_RESULT.properties
>;

function test(mnemonic: string, question: string): FloatTestOp {
  return defineOp({
    name: `math.${mnemonic}`,
    summary: `Tells whether a float is ${question}.`,
    operands: { operand: FloatLike },
    ...verdictOn('operand'),
    properties: FLOAT_RESULT.properties,
    traits: ['pure', 'elementwise'],
    format: `$operand attr-dict ':' type($operand)`,
  });
}

export const IsFinite = test('isfinite', 'neither infinite nor NaN');
export const IsInf = test('isinf', 'infinite');
export const IsNaN = test('isnan', 'NaN');
export const IsNormal = test('isnormal', 'normal: not zero, subnormal, infinite or NaN');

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
