// How the operations of `math` fold. As upstream, the functions of C's library fold for f32 and f64 only.
import { remarkOnDeparture } from '../../ir/departures.ts';
import { folder } from '../../ir/folding.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import { abs, copysign, roundToIntegral } from '../../support/float/arithmetic.ts';
import { classify, isNaN, isZero, nan, quiet, type FloatClass } from '../../support/float/classify.ts';
import { floatFromNumber, floatToNumber } from '../../support/float/convert.ts';
import * as elementary from '../../support/float/elementary.ts';
import type { Rounding } from '../../support/float/exact.ts';
import { FLOAT_FORMATS, type FloatFormat } from '../../support/float/formats.ts';
import { countLeadingZeros, countOnes, countTrailingZeros, toUnsigned } from '../../support/integers.ts';
import type { FloatUnaryOp, UnaryOp } from '../arith/families.ts';
import { foldFloats, foldIntegers, foldLanes, laneFormat, lanesAttr, laneWidth, splatOf } from '../arith/lanes.ts';
import * as math from './operations.ts';
import type { FloatTestOp } from './operations.ts';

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

const NOT_NEGATIVE: Domain = { excludes: (operand) => operand < 0 || Object.is(operand, -0) };
const UNIT_INTERVAL: Domain = { hasPositiveNaN: true };

function foldFunction(root: FloatUnaryOp, compute: RealFunction, domain: Domain = {}): Model {
  return folder(root, ({ operation }) =>
    foldFloats(operation, (format, bits) => evaluate(compute, domain, format, bits)),
  );
}

const FUNCTION_FOLDERS = [
  foldFunction(math.Sin, elementary.sin),
  foldFunction(math.Cos, elementary.cos),
  foldFunction(math.Tan, elementary.tan),
  foldFunction(math.Asin, elementary.asin, UNIT_INTERVAL),
  foldFunction(math.Acos, elementary.acos, UNIT_INTERVAL),
  foldFunction(math.Atan, elementary.atan),
  foldFunction(math.Sinh, Math.sinh),
  foldFunction(math.Cosh, Math.cosh),
  foldFunction(math.Tanh, Math.tanh),
  foldFunction(math.Asinh, Math.asinh),
  foldFunction(math.Acosh, Math.acosh),
  foldFunction(math.Atanh, Math.atanh),
  foldFunction(math.Exp, elementary.exp),
  foldFunction(math.Exp2, (power) => elementary.pow(2, power)),
  foldFunction(math.ExpM1, Math.expm1),
  foldFunction(math.Log, elementary.log, NOT_NEGATIVE),
  foldFunction(math.Log2, elementary.log2, NOT_NEGATIVE),
  foldFunction(math.Log10, Math.log10, NOT_NEGATIVE),
  foldFunction(math.Log1p, Math.log1p, { excludes: (operand) => operand < -1 }),
  foldFunction(math.Sqrt, Math.sqrt, NOT_NEGATIVE),
  foldFunction(math.Erf, elementary.erf),
  foldFunction(math.Erfc, elementary.erfc),
  folder(math.Atan2, ({ operation }) =>
    foldFloats(operation, (format, y, x) => {
      if (isZero(format, y) && isZero(format, x))
        remarkOnDeparture(operation, 'atan2-of-zeros', 'folds it to NaN where both operands are zero');
      return evaluate(elementary.atan2, {}, format, y, x);
    }),
  ),
  folder(math.PowF, ({ operation }) =>
    foldFloats(operation, (format, base, power) => evaluate(elementary.pow, {}, format, base, power)),
  ),
];

function foldRounding(root: FloatUnaryOp, rounding: Rounding): Model {
  // Upstream leaves these modes to C's library, which has them for two types.
  const foldsAnyType = rounding !== 'toward-zero' && rounding !== 'nearest-away';
  return folder(root, ({ operation }) =>
    foldFloats(operation, (format, bits) =>
      foldsAnyType || format.width === 32 || format.width === 64 ? roundToIntegral(format, bits, rounding) : undefined,
    ),
  );
}

function foldTest(root: FloatTestOp, ...classes: FloatClass[]): Model {
  return folder(root, ({ context, operand, result }) => {
    const bits = splatOf(operand);
    if (bits === undefined) return undefined;
    return lanesAttr(context, result.type, [BigInt(classes.includes(classify(laneFormat(operand), bits)))]);
  });
}

function foldInteger(root: UnaryOp, compute: (value: bigint, width: number) => number | bigint): Model {
  return folder(root, ({ operation, operand }) =>
    foldLanes(operation, (lane) => BigInt(compute(lane, laneWidth(operand)))),
  );
}

function power(base: bigint, exponent: bigint, width: number): bigint | undefined {
  if (exponent < 0n) {
    if (base === 0n) return undefined;
    return base * base === 1n ? base ** (exponent & 1n) : 0n;
  }
  let result = 1n;
  for (const bit of exponent.toString(2)) result = toUnsigned(result * result * (bit === '1' ? base : 1n), width);
  return result;
}

export const MATH_FOLDERS: readonly Model[] = [
  ...FUNCTION_FOLDERS,
  folder(math.AbsF, ({ operation }) => foldFloats(operation, abs)),
  folder(math.CopySign, ({ operation }) => foldFloats(operation, copysign)),
  foldRounding(math.Ceil, 'upward'),
  foldRounding(math.Floor, 'downward'),
  foldRounding(math.Trunc, 'toward-zero'),
  foldRounding(math.Round, 'nearest-away'),
  foldRounding(math.RoundEven, 'nearest-even'),
  foldTest(math.IsFinite, 'zero', 'subnormal', 'normal'),
  foldTest(math.IsInf, 'infinity'),
  foldTest(math.IsNaN, 'nan'),
  foldTest(math.IsNormal, 'normal'),
  foldInteger(math.AbsI, (value) => (value < 0n ? -value : value)),
  foldInteger(math.CtLz, countLeadingZeros),
  foldInteger(math.CtTz, countTrailingZeros),
  foldInteger(math.CtPop, countOnes),
  folder(math.IPowI, ({ operation }) => foldIntegers(operation, power)),
];
