import { bitLength } from '../integers.ts';
import {
  classify,
  fieldsOf,
  infinity,
  isFinite,
  isInfinite,
  isNaN,
  isNegative,
  isSignalingNaN,
  isZero,
  nan,
  quiet,
  zero,
} from './classify.ts';
import { floatFromNumber, floatToNumber } from './convert.ts';
import { decode, encode, quotientFor, roundToUnits, type Exact, type Rounding } from './exact.ts';
import { FLOAT_FORMATS, type FloatFormat } from './formats.ts';

// NaNs follow LLVM's folder: the first one among the operands is the result, quieted, and a new one is positive.

export type Ordering = 'less' | 'equal' | 'greater' | 'unordered';

type BinaryOperation = (format: FloatFormat, left: bigint, right: bigint, rounding?: Rounding) => bigint;

function firstNaN(format: FloatFormat, left: bigint, right: bigint): bigint | undefined {
  if (isNaN(format, left)) return quiet(format, left);
  return isNaN(format, right) ? quiet(format, right) : undefined;
}

/** Joins an operation on native numbers to its exact form, which need not look out for NaN operands. */
function binary(native: (left: number, right: number) => number, exact: BinaryOperation): BinaryOperation {
  return (format, left, right, rounding = 'nearest-even') => {
    // A double has over twice the precision of f32, so rounding through it gives the same bits.
    if (rounding === 'nearest-even' && (format === FLOAT_FORMATS.f64 || format === FLOAT_FORMATS.f32)) {
      const result = native(floatToNumber(format, left), floatToNumber(format, right));
      if (!Number.isNaN(result)) return floatFromNumber(format, result);
    }
    return firstNaN(format, left, right) ?? exact(format, left, right, rounding);
  };
}

/** A value as a signed count of units of 2^exponent, which must be no greater than its own. */
function unitsOf(value: Exact, exponent: number): bigint {
  return (value.negative ? -value.significand : value.significand) << BigInt(value.exponent - exponent);
}

function fromUnits(units: bigint, exponent: number, zeroIsNegative: boolean): Exact {
  return { negative: units === 0n ? zeroIsNegative : units < 0n, significand: units < 0n ? -units : units, exponent };
}

function exactSum(left: Exact, right: Exact, rounding?: Rounding): Exact {
  const exponent = Math.min(left.exponent, right.exponent);
  const zeroIsNegative = left.negative === right.negative ? left.negative : rounding === 'downward';
  return fromUnits(unitsOf(left, exponent) + unitsOf(right, exponent), exponent, zeroIsNegative);
}

function exactProduct(left: Exact, right: Exact): Exact {
  return {
    negative: left.negative !== right.negative,
    significand: left.significand * right.significand,
    exponent: left.exponent + right.exponent,
  };
}

function signsDiffer(format: FloatFormat, left: bigint, right: bigint): boolean {
  return isNegative(format, left ^ right);
}

function sumOfNumbers(format: FloatFormat, left: bigint, right: bigint, rounding?: Rounding): bigint {
  if (isInfinite(format, right)) return left === negate(format, right) ? nan(format) : right;
  if (isInfinite(format, left)) return left;
  return encode(format, exactSum(decode(format, left), decode(format, right), rounding), rounding).bits;
}

export const add: BinaryOperation = binary((left, right) => left + right, sumOfNumbers);

export const subtract: BinaryOperation = binary(
  (left, right) => left - right,
  (format, left, right, rounding) => {
    if (isInfinite(format, left) || isInfinite(format, right)) return sumOfNumbers(format, left, negate(format, right));
    const subtrahend = decode(format, right);
    const difference = exactSum(decode(format, left), { ...subtrahend, negative: !subtrahend.negative }, rounding);
    return encode(format, difference, rounding).bits;
  },
);

export const multiply: BinaryOperation = binary(
  (left, right) => left * right,
  (format, left, right, rounding) => {
    if (isInfinite(format, left) || isInfinite(format, right)) {
      if (isZero(format, left) || isZero(format, right)) return nan(format);
      return infinity(format, signsDiffer(format, left, right));
    }
    return encode(format, exactProduct(decode(format, left), decode(format, right)), rounding).bits;
  },
);

export const divide: BinaryOperation = binary(
  (left, right) => left / right,
  (format, left, right, rounding) => {
    const negative = signsDiffer(format, left, right);
    if (isInfinite(format, right)) return isInfinite(format, left) ? nan(format) : zero(format, negative);
    if (isZero(format, right)) return isZero(format, left) ? nan(format) : infinity(format, negative);
    if (isInfinite(format, left)) return infinity(format, negative);
    return encode(format, quotientFor(format, decode(format, left), decode(format, right)), rounding).bits;
  },
);

function remainderOfNumbers(format: FloatFormat, left: bigint, right: bigint, toNearest: boolean): bigint {
  if (isInfinite(format, left) || isZero(format, right)) return nan(format);
  if (isInfinite(format, right)) return left;
  const dividend = decode(format, left);
  const divisor = decode(format, right);
  const exponent = Math.min(dividend.exponent, divisor.exponent);
  const whole = dividend.significand << BigInt(dividend.exponent - exponent);
  const step = divisor.significand << BigInt(divisor.exponent - exponent);
  let rest = whole % step;
  // Adding the quotient's last bit sends a tie to the even multiple.
  if (toNearest && 2n * rest + ((whole / step) & 1n) > step) rest -= step;
  return encode(format, fromUnits(dividend.negative ? -rest : rest, exponent, dividend.negative)).bits;
}

/** C's fmod and LLVM's frem: the quotient is truncated. */
export const fmod: BinaryOperation = binary(
  (left, right) => left % right,
  (format, left, right) => remainderOfNumbers(format, left, right, false),
);

/** IEEE's remainder: the quotient is rounded to nearest even. */
export function remainder(format: FloatFormat, left: bigint, right: bigint): bigint {
  return firstNaN(format, left, right) ?? remainderOfNumbers(format, left, right, true);
}

/** left × right + addend, rounded once. */
export function fma(format: FloatFormat, left: bigint, right: bigint, addend: bigint, rounding?: Rounding): bigint {
  if (!isFinite(format, left) || !isFinite(format, right)) return add(format, multiply(format, left, right), addend);
  if (!isFinite(format, addend)) return isNaN(format, addend) ? quiet(format, addend) : addend;
  const product = exactProduct(decode(format, left), decode(format, right));
  return encode(format, exactSum(product, decode(format, addend), rounding), rounding).bits;
}

function integerSquareRoot(value: bigint): bigint {
  let root = 1n << BigInt(Math.ceil(bitLength(value) / 2));
  while (root * root > value) root = (root + value / root) >> 1n;
  return root;
}

export function sqrt(format: FloatFormat, bits: bigint, rounding?: Rounding): bigint {
  const kind = classify(format, bits);
  if (kind === 'nan') return quiet(format, bits);
  if (kind === 'zero') return bits;
  if (isNegative(format, bits)) return nan(format);
  if (kind === 'infinity') return bits;
  const { significand, exponent } = decode(format, bits);
  const shift = 2 * (format.precision + 2) + (exponent & 1);
  const scaled = significand << BigInt(shift);
  const root = integerSquareRoot(scaled);
  const marked = (root << 1n) | (root * root === scaled ? 0n : 1n);
  return encode(format, { negative: false, significand: marked, exponent: (exponent - shift) / 2 - 1 }, rounding).bits;
}

export function negate(format: FloatFormat, bits: bigint): bigint {
  const { sign } = fieldsOf(format);
  // Where NaN takes the place of negative zero, neither it nor zero has a sign to change.
  return format.specials === 'nan-negative-zero' && (bits & ~sign) === 0n ? bits : bits ^ sign;
}

export function abs(format: FloatFormat, bits: bigint): bigint {
  return copysign(format, bits, 0n);
}

export function copysign(format: FloatFormat, magnitude: bigint, sign: bigint): bigint {
  return signsDiffer(format, magnitude, sign) ? negate(format, magnitude) : magnitude;
}

/** An integer that sorts as the number does, with negative zero below zero. */
function rank(format: FloatFormat, bits: bigint): bigint {
  return isNegative(format, bits) ? ~abs(format, bits) : bits;
}

export function compare(format: FloatFormat, left: bigint, right: bigint): Ordering {
  if (isNaN(format, left) || isNaN(format, right)) return 'unordered';
  if (left === right || (isZero(format, left) && isZero(format, right))) return 'equal';
  return rank(format, left) < rank(format, right) ? 'less' : 'greater';
}

/** NaN if either operand is. */
export function minimum(format: FloatFormat, left: bigint, right: bigint): bigint {
  return firstNaN(format, left, right) ?? (rank(format, right) < rank(format, left) ? right : left);
}

export function maximum(format: FloatFormat, left: bigint, right: bigint): bigint {
  return firstNaN(format, left, right) ?? (rank(format, right) > rank(format, left) ? right : left);
}

function ignoringNaN(choose: BinaryOperation): BinaryOperation {
  return (format, left, right) => {
    if (isNaN(format, left)) return choose(format, right, right);
    return choose(format, left, isNaN(format, right) ? left : right);
  };
}

function ignoringQuietNaN(choose: BinaryOperation): BinaryOperation {
  const chooseNumber = ignoringNaN(choose);
  return (format, left, right) => {
    if (isSignalingNaN(format, left)) return quiet(format, left);
    return isSignalingNaN(format, right) ? quiet(format, right) : chooseNumber(format, left, right);
  };
}

export const minimumnum: BinaryOperation = ignoringNaN(minimum);
export const maximumnum: BinaryOperation = ignoringNaN(maximum);
export const minnum: BinaryOperation = ignoringQuietNaN(minimum);
export const maxnum: BinaryOperation = ignoringQuietNaN(maximum);

/** By its mode: roundeven, round, trunc, ceil or floor. */
export function roundToIntegral(format: FloatFormat, bits: bigint, rounding: Rounding): bigint {
  if (!isFinite(format, bits)) return isNaN(format, bits) ? quiet(format, bits) : bits;
  const value = decode(format, bits);
  if (value.exponent >= 0) return bits;
  const { units } = roundToUnits(value, 0, rounding);
  return encode(format, { negative: value.negative, significand: units, exponent: 0 }).bits;
}
