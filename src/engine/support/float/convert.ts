import { classify, fieldsOf, infinity, isFinite, isNegative, isSignalingNaN, nan } from './classify.ts';
import { decode, encode, roundToUnits, type Rounded, type Rounding } from './exact.ts';
import { FLOAT_FORMATS, type FloatFormat } from './formats.ts';

const { f32, f64 } = FLOAT_FORMATS;
const scratch = new DataView(new ArrayBuffer(8));

/** The nearest value of the format. Any NaN becomes the positive quiet one, as engines differ on its bits. */
export function floatFromNumber(format: FloatFormat, value: number): bigint {
  if (Number.isNaN(value)) return nan(format);
  if (format === f32) {
    scratch.setFloat32(0, value);
    return BigInt(scratch.getUint32(0));
  }
  scratch.setFloat64(0, value);
  return convertFloat(f64, format, scratch.getBigUint64(0)).bits;
}

/** The nearest double, which is exact for all but f80 and f128. */
export function floatToNumber(format: FloatFormat, bits: bigint): number {
  if (format === f32) {
    scratch.setUint32(0, Number(bits));
    return scratch.getFloat32(0);
  }
  scratch.setBigUint64(0, convertFloat(format, f64, bits).bits);
  return scratch.getFloat64(0);
}

/** Converts between formats. Quieting a signaling NaN, or cutting its payload, counts as inexact. */
export function convertFloat(from: FloatFormat, to: FloatFormat, bits: bigint, rounding?: Rounding): Rounded {
  if (from === to) return { bits, isExact: true };
  const kind = classify(from, bits);
  const negative = isNegative(from, bits);
  if (kind === 'nan') return convertNaN(from, to, bits);
  if (kind === 'infinity') return { bits: infinity(to, negative), isExact: to.specials === 'ieee' };
  if (kind === 'zero' && negative && to.specials === 'nan-negative-zero') return { bits: 0n, isExact: false };
  return encode(to, decode(from, bits), rounding);
}

function convertNaN(from: FloatFormat, to: FloatFormat, bits: bigint): Rounded {
  const plain = nan(to, isNegative(from, bits) && from.specials !== 'nan-negative-zero');
  if (to.specials !== 'ieee') return { bits: plain, isExact: from.specials !== 'ieee' && to.specials !== 'finite' };
  const payload = bits & (fieldsOf(from).leadingBit - 1n);
  const shift = BigInt(to.precision - from.precision);
  const moved = payload << shift;
  return { bits: plain | moved, isExact: moved >> shift === payload && !isSignalingNaN(from, bits) };
}

/** Converts a mathematical integer: the caller has settled whether its bits were signed. */
export function floatFromInteger(format: FloatFormat, value: bigint, rounding?: Rounding): Rounded {
  const negative = value < 0n;
  return encode(format, { negative, significand: negative ? -value : value, exponent: 0 }, rounding);
}

export interface IntegerConversion {
  /** The mathematical value. When invalid it is saturated, and 0 for NaN. */
  readonly value: bigint;
  /** False for NaN and for what lies outside the integer type. */
  readonly isValid: boolean;
  readonly isExact: boolean;
}

export function floatToInteger(
  format: FloatFormat,
  bits: bigint,
  width: number,
  isSigned: boolean,
  rounding: Rounding = 'toward-zero',
): IntegerConversion {
  const end = 1n << BigInt(isSigned ? width - 1 : width);
  const least = isSigned ? -end : 0n;
  const negative = isNegative(format, bits);
  if (isFinite(format, bits)) {
    const { units, isExact } = roundToUnits(decode(format, bits), 0, rounding);
    const value = negative ? -units : units;
    // No integer is negative zero, so that conversion is inexact too.
    if (value >= least && value < end) return { value, isValid: true, isExact: isExact && !(negative && units === 0n) };
  }
  const saturated = negative ? least : end - 1n;
  return { value: classify(format, bits) === 'nan' ? 0n : saturated, isValid: false, isExact: false };
}
