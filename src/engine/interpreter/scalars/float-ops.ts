// Floating-point arithmetic: on numbers where they give the same bits, and otherwise through the soft float.
import { quotedType, typeText } from '../../ir/text/style.ts';
import { floatType } from '../../ir/types/builtin-types.ts';
import type { Type } from '../../ir/types/types.ts';
import * as soft from '../../support/float/arithmetic.ts';
import { classify, classPosition, type FloatClass } from '../../support/float/classify.ts';
import { convertFloat, floatFromInteger, floatToInteger } from '../../support/float/convert.ts';
import type { Rounding } from '../../support/float/exact.ts';
import { FLOAT_FORMATS, type FloatFormat } from '../../support/float/formats.ts';
import { orderingSatisfies } from '../../support/float/predicates.ts';
import { unsupported } from '../stops.ts';
import type { Lane, Scalar } from '../values/datum.ts';
import { FALSE, TRUE, Width } from '../values/integers.ts';
import { isNative, realFromBits, realFromNumber, realToBits, realToNumber } from '../values/reals.ts';
import { scalarWidth } from '../values/typed.ts';
import { withFastMath } from './fast-math.ts';
import type { Reading } from './integer-ops.ts';
import type { ScalarFunction, ScalarOp, Site } from './scalar-op.ts';
import { spreading } from './spreading.ts';

export function formatOf(type: Type): FloatFormat {
  if (type.kind !== 'float') throw unsupported(`arithmetic on ${quotedType(type)}`);
  return type.format;
}

type Soft = (format: FloatFormat, first: bigint, second: bigint) => bigint;

function throughBits(format: FloatFormat, compute: Soft): ScalarFunction {
  return (first, second = 0n) =>
    realFromBits(format, compute(format, realToBits(format, first), realToBits(format, second)));
}

/** `native` must be correctly rounded as a double. Rounding that again to `f32` gives the right bits too. */
export function exact(compute: Soft, native?: (left: number, right: number) => number): ScalarOp {
  return ({ type }) => {
    const format = formatOf(type);
    const general = throughBits(format, compute);
    if (!native || !isNative(format)) return general;
    const isSingle = format === FLOAT_FORMATS.f32;
    return (left, right) => {
      const result = typeof left === 'number' && typeof right !== 'bigint' ? native(left, right) : NaN;
      // A NaN has a sign and a payload, which numbers do not keep.
      if (Number.isNaN(result)) return general(left, right);
      return isSingle ? Math.fround(result) : result;
    };
  };
}

export const add = exact(soft.add, (a, b) => a + b);
export const subtract = exact(soft.subtract, (a, b) => a - b);
export const multiply = exact(soft.multiply, (a, b) => a * b);
export const divide = exact(soft.divide, (a, b) => a / b);
export const remainder = exact(soft.fmod, (a, b) => a % b);
export const negate = exact(soft.negate, (a) => -a);
export const minimum = exact(soft.minimum, Math.min);
export const maximum = exact(soft.maximum, Math.max);
export const minimumNumber = exact(soft.minimumnum, Math.min);
export const maximumNumber = exact(soft.maximumnum, Math.max);

/** With two roundings, which is what processors without the instruction do. */
export const multiplyAdd: ScalarOp = (site) => {
  const [times, plus] = [multiply(site), add(site)];
  return (a, b, c) => plus(times(a, b) as Scalar, c);
};

/** By repeated squaring, as compiled code does it. */
export const integerPower: ScalarOp = (site) => {
  const [times, over] = [multiply(site), divide(site)];
  const one = realFromNumber(formatOf(site.type), 1);
  return (base, exponent) => {
    let result = one;
    for (let rest = BigInt(exponent < 0 ? -exponent : exponent); rest > 0n; rest >>= 1n) {
      if (rest & 1n) result = times(result, base) as Scalar;
      base = times(base, base) as Scalar;
    }
    return exponent < 0 ? over(one, result) : result;
  };
};

export const compare: ScalarOp = (site) => {
  const format = formatOf(site.type);
  const predicate = (site.property('predicate') as string).replace('_', '');
  const [less, equal, greater, unordered] = (['less', 'equal', 'greater', 'unordered'] as const).map((ordering) =>
    orderingSatisfies(predicate, ordering) ? TRUE : FALSE,
  );
  const answers = { less, equal, greater, unordered };
  return (left, right) => {
    if (typeof left === 'number' && typeof right === 'number')
      return left < right ? less : left > right ? greater : equal;
    return answers[soft.compare(format, realToBits(format, left), realToBits(format, right))];
  };
};

export function isOfClass(...classes: FloatClass[]): ScalarOp {
  return ({ type }) => {
    const format = formatOf(type);
    return (value) => (classes.includes(classify(format, realToBits(format, value))) ? TRUE : FALSE);
  };
}

export function classBitOf(format: FloatFormat, value: Scalar): number {
  return 1 << classPosition(format, realToBits(format, value));
}

export const isInClassMask: ScalarOp = (site) => {
  const [format, mask] = [formatOf(site.type), Number(site.property('bit'))];
  return (value) => (classBitOf(format, value) & mask ? TRUE : FALSE);
};

const ROUNDING_MODES: Readonly<Record<string, Rounding>> = {
  // In LLVM's spelling, then in MLIR's.
  towardzero: 'toward-zero',
  tonearestaway: 'nearest-away',
  downward: 'downward',
  upward: 'upward',
  toward_zero: 'toward-zero',
  to_nearest_away: 'nearest-away',
};

export const convert: ScalarOp = (site) => {
  const [from, to] = [formatOf(site.type), formatOf(site.resultType)];
  const mode = ROUNDING_MODES[site.property('roundingmode') as string];
  return (value) => {
    if (typeof value === 'number' && !mode) return realFromNumber(to, value);
    return realFromBits(to, convertFloat(from, to, realToBits(from, value), mode).bits);
  };
};

export function fromInteger(reading: Reading): ScalarOp {
  return (site) => {
    const [width, format] = [new Width(scalarWidth(site.type)), formatOf(site.resultType)];
    return (operand) => {
      const value = reading === 'signed' ? operand : width.unsigned(operand);
      const bits =
        typeof value === 'number'
          ? realFromNumber(format, value)
          : realFromBits(format, floatFromInteger(format, value).bits);
      return operand < 0 && site.property('nonNeg')
        ? site.poison(bits, `${operand} is negative, which 'nneg' rules out`)
        : bits;
    };
  };
}

export function toInteger(
  reading: Reading,
  outOfRange: 'poison' | 'saturate',
  mode: Rounding = 'toward-zero',
): ScalarOp {
  return (site: Site) => {
    const [format, width] = [formatOf(site.type), new Width(scalarWidth(site.resultType))];
    const least = reading === 'signed' ? width.least : 0;
    const most = reading === 'signed' ? width.most : Math.min(2 ** width.bits - 1, Number.MAX_SAFE_INTEGER);
    return (real) => {
      if (typeof real === 'number' && mode === 'toward-zero' && real >= least && real <= most)
        return width.wrap(Math.trunc(real) + 0);
      const { value, isValid } = floatToInteger(
        format,
        realToBits(format, real),
        width.bits,
        reading === 'signed',
        mode,
      );
      if (isValid || outOfRange === 'saturate') return width.wrap(value);
      return site.poison(
        width.wrap(value),
        `${realToNumber(format, real)} does not fit ${typeText(site.resultType)} as ${reading}`,
      );
    };
  };
}

/** Applies a scale, of which only the power of two counts, in the operand's type or in the result's. */
export function scaledBy(apply: ScalarOp, working: 'type' | 'resultType'): (scaleType: Type) => ScalarOp {
  return (scaleType) => (site) => {
    const wide = site[working];
    // The flags hold for each step, and the rounding mode for the last.
    const step = (op: ScalarOp, type: Type, resultType: Type): ((...lanes: Lane[]) => Lane) => {
      const property: Site['property'] = (name) => (type === wide ? site.property(name) : undefined);
      const own = { ...site, type, resultType, operandTypes: [], property };
      const compute = spreading(withFastMath(op(own), own), own);
      return (...lanes) => compute(lanes);
    };
    const exponentOnly = floatType(FLOAT_FORMATS.f8E8M0FNU);
    const [operand, result] = [step(convert, site.type, wide), step(convert, wide, site.resultType)];
    const widenScale = step(convert, exponentOnly, wide);
    const combine = step(apply, wide, wide);
    const scaleFormat = formatOf(scaleType);
    return (value, scale) => {
      const power = convertFloat(
        scaleFormat,
        exponentOnly.format,
        soft.abs(scaleFormat, realToBits(scaleFormat, scale)),
        'toward-zero',
      );
      return result(combine(operand(value), widenScale(power.bits)));
    };
  };
}
