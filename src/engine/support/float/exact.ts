import { bitLength } from '../integers.ts';
import { fieldsOf, infinity, largest, nan, withSign, zero } from './classify.ts';
import type { FloatFormat } from './formats.ts';

export type Rounding = 'nearest-even' | 'nearest-away' | 'toward-zero' | 'upward' | 'downward';

/** The finite number ±significand × 2^exponent, at any precision. */
export interface Exact {
  readonly negative: boolean;
  readonly significand: bigint;
  readonly exponent: number;
}

export interface Rounded {
  readonly bits: bigint;
  readonly isExact: boolean;
}

/** The exponent field of the least normal value. E8M0 has no subnormals to keep 0 for. */
function leastNormalField(format: FloatFormat): number {
  return format.hasSign ? 1 : 0;
}

/** The number that finite bits stand for. */
export function decode(format: FloatFormat, bits: bigint): Exact {
  const { sign, exponentShift, topExponent, leadingBit } = fieldsOf(format);
  const field = Number((bits >> exponentShift) & topExponent);
  const stored = bits & ((1n << exponentShift) - 1n);
  const leastField = leastNormalField(format);
  return {
    negative: (bits & sign) !== 0n,
    significand: field >= leastField ? stored | leadingBit : stored,
    exponent: Math.max(field, leastField) - format.bias - (format.precision - 1),
  };
}

/** Whether a rounding mode can increase the magnitude of a value of this sign. */
function mayGrow(rounding: Rounding, negative: boolean): boolean {
  return rounding !== 'toward-zero' && rounding !== (negative ? 'upward' : 'downward');
}

/** Rounds a magnitude to a whole number of units of 2^unitExponent. */
export function roundToUnits(
  value: Exact,
  unitExponent: number,
  rounding: Rounding,
): { units: bigint; isExact: boolean } {
  const shift = BigInt(unitExponent - value.exponent);
  const units = value.significand >> shift;
  if (shift <= 0n) return { units, isExact: true };
  const dropped = value.significand - (units << shift);
  if (dropped === 0n) return { units, isExact: true };
  const half = 1n << (shift - 1n);
  let grows = mayGrow(rounding, value.negative);
  if (rounding === 'nearest-even') grows = dropped > half || (dropped === half && (units & 1n) === 1n);
  else if (rounding === 'nearest-away') grows = dropped >= half;
  return { units: grows ? units + 1n : units, isExact: false };
}

/** Rounds a number into a format. Every operation ends here, so each rounds once. */
export function encode(format: FloatFormat, value: Exact, rounding: Rounding = 'nearest-even'): Rounded {
  const { negative, significand, exponent } = value;
  if (significand === 0n) return { bits: zero(format, negative), isExact: format.hasSign };
  if (negative && !format.hasSign) return { bits: nan(format), isExact: false };

  const fields = fieldsOf(format);
  let field = Math.max(exponent + bitLength(significand) - 1 + format.bias, leastNormalField(format));
  const { units, isExact } = roundToUnits(value, field - format.bias - (format.precision - 1), rounding);
  if (units === 0n) return { bits: zero(format, negative), isExact };
  const hasCarried = units === fields.leadingBit << 1n;
  if (hasCarried) field++;
  else if (units < fields.leadingBit) field = 0;

  const rounded = hasCarried ? fields.leadingBit : units;
  const stored = format.storesLeadingBit ? rounded : rounded & ~fields.leadingBit;
  const magnitude = (BigInt(field) << fields.exponentShift) | stored;
  if (magnitude <= fields.largest) return { bits: withSign(format, magnitude, negative), isExact };
  return { bits: mayGrow(rounding, negative) ? infinity(format, negative) : largest(format, negative), isExact: false };
}

/** A quotient with bits to spare for the format, whose last bit is set if the division left a remainder. */
export function quotientFor(format: FloatFormat, dividend: Exact, divisor: Exact): Exact {
  const shift = Math.max(0, format.precision + 2 + bitLength(divisor.significand) - bitLength(dividend.significand));
  const scaled = dividend.significand << BigInt(shift);
  const quotient = scaled / divisor.significand;
  return {
    negative: dividend.negative !== divisor.negative,
    significand: (quotient << 1n) | (quotient * divisor.significand === scaled ? 0n : 1n),
    exponent: dividend.exponent - divisor.exponent - shift - 1,
  };
}

/** Of `significand × 2^exponent`, which always has a finite one. */
export function exactDecimal(significand: bigint, exponent: number): string {
  if (exponent >= 0) return String(significand << BigInt(exponent));
  const digits = String(significand * 5n ** BigInt(-exponent)).padStart(1 - exponent, '0');
  return `${digits.slice(0, exponent)}.${digits.slice(exponent)}`.replace(/\.?0*$/, '');
}
