// The functions of C's math library. As upstream, they are folded for f32 and f64 only.
import { isNaN, isZero, nan, quiet } from '../../support/float/classify.ts';
import { floatFromNumber, floatToNumber } from '../../support/float/convert.ts';
import * as elementary from '../../support/float/elementary.ts';
import { FLOAT_FORMATS, type FloatFormat } from '../../support/float/formats.ts';
import { floatBinaryOp, floatUnaryOp, type FloatUnaryOp } from '../arith/families.ts';
import { foldFloats } from '../arith/lanes.ts';

type RealFunction = (...operands: number[]) => number;

interface Domain {
  /** Nothing is folded where this holds. */
  readonly excludes?: (operand: number) => boolean;
  /** An operand outside the domain gives a NaN with its sign bit set, unless this says otherwise. */
  readonly hasPositiveNaN?: boolean;
}

function evaluate(compute: RealFunction, domain: Domain, format: FloatFormat, ...lanes: bigint[]): bigint | undefined {
  if (format !== FLOAT_FORMATS.f32 && format !== FLOAT_FORMATS.f64) return undefined;
  const operands = lanes.map((bits) => floatToNumber(format, bits));
  if (domain.excludes?.(operands[0])) return undefined;
  const result = compute(...operands);
  if (!Number.isNaN(result)) return floatFromNumber(format, result);
  const given = lanes.find((bits) => isNaN(format, bits));
  return given === undefined ? nan(format, !domain.hasPositiveNaN) : quiet(format, given);
}

function unary(mnemonic: string, summary: string, compute: RealFunction, domain: Domain = {}): FloatUnaryOp {
  return floatUnaryOp({
    name: `math.${mnemonic}`,
    summary,
    fold: ({ operation }) => foldFloats(operation, (format, bits) => evaluate(compute, domain, format, bits)),
  });
}

const NOT_NEGATIVE: Domain = { excludes: (operand) => operand < 0 || Object.is(operand, -0) };
const UNIT_INTERVAL: Domain = { hasPositiveNaN: true };

export const Sin = unary('sin', 'The sine of an angle in radians.', elementary.sin);
export const Cos = unary('cos', 'The cosine of an angle in radians.', elementary.cos);
export const Tan = unary('tan', 'The tangent of an angle in radians.', elementary.tan);
export const Asin = unary('asin', 'The angle in radians that has this sine.', elementary.asin, UNIT_INTERVAL);
export const Acos = unary('acos', 'The angle in radians that has this cosine.', elementary.acos, UNIT_INTERVAL);
export const Atan = unary('atan', 'The angle in radians that has this tangent.', elementary.atan);
export const Sinh = unary('sinh', 'The hyperbolic sine.', Math.sinh);
export const Cosh = unary('cosh', 'The hyperbolic cosine.', Math.cosh);
export const Tanh = unary('tanh', 'The hyperbolic tangent.', Math.tanh);
export const Asinh = unary('asinh', 'The inverse of the hyperbolic sine.', Math.asinh);
export const Acosh = unary('acosh', 'The inverse of the hyperbolic cosine.', Math.acosh);
export const Atanh = unary('atanh', 'The inverse of the hyperbolic tangent.', Math.atanh);
export const Exp = unary('exp', 'Raises e to this power.', elementary.exp);
export const Exp2 = unary('exp2', 'Raises two to this power.', (power) => elementary.pow(2, power));
export const ExpM1 = unary('expm1', 'Raises e to this power and subtracts one, accurately also near zero.', Math.expm1);
export const Log = unary('log', 'The natural logarithm.', elementary.log, NOT_NEGATIVE);
export const Log2 = unary('log2', 'The logarithm to base two.', elementary.log2, NOT_NEGATIVE);
export const Log10 = unary('log10', 'The logarithm to base ten.', Math.log10, NOT_NEGATIVE);
export const Log1p = unary(
  'log1p',
  'The natural logarithm of one more than this, accurate also near zero.',
  Math.log1p,
  {
    excludes: (operand) => operand < -1,
  },
);
export const Sqrt = unary('sqrt', 'The square root.', Math.sqrt, NOT_NEGATIVE);
export const Erf = unary('erf', 'The error function.', elementary.erf);
export const Erfc = unary('erfc', 'One minus the error function, accurate also where that is tiny.', elementary.erfc);

export const Atan2 = floatBinaryOp({
  name: 'math.atan2',
  summary: 'The angle in radians of the point whose y is the first operand and whose x is the second.',
  fold: ({ operation }) =>
    foldFloats(operation, (format, y, x) =>
      isZero(format, y) && isZero(format, x) ? nan(format) : evaluate(elementary.atan2, {}, format, y, x),
    ),
});

export const PowF = floatBinaryOp({
  name: 'math.powf',
  summary: 'Raises the first float to the power of the second.',
  fold: ({ operation }) =>
    foldFloats(operation, (format, base, power) => evaluate(elementary.pow, {}, format, base, power)),
});

export const Cbrt = floatUnaryOp({ name: 'math.cbrt', summary: 'The cube root.' });
export const Rsqrt = floatUnaryOp({ name: 'math.rsqrt', summary: 'One divided by the square root.' });
