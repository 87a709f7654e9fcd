import { bitLength } from '../integers.ts';
import { isFinite } from './classify.ts';
import { decode, encode, type Exact } from './exact.ts';
import { FLOAT_FORMATS, type FloatFormat } from './formats.ts';
import { parseDecimalFloat, parseThroughDouble } from './parse.ts';

/** The magnitude d.ddd × 10^exponent, with no trailing zeros in its digits. */
interface Decimal {
  readonly digits: string;
  readonly exponent: number;
}

const SHORT_DIGITS = 6;

/** Plain notation may put this many zeros between the digits and the point. */
const MOST_PADDING = 3;

/** LLVM's estimate of log2(10) is this fraction, and its last digits depend on that. */
const BITS = 196;
const PER_DIGITS = 59;

/**
 * At most `count` digits, as LLVM finds them: it truncates to about that many, and then rounds half up on whatever
 * digit is left over, if any is. This is not always the nearest decimal, so `toPrecision` cannot stand in.
 */
function toDecimal({ significand, exponent }: Exact, count: number): Decimal {
  if (significand === 0n) return { digits: '0', exponent: 0 };
  const trailingZeros = bitLength(significand & -significand) - 1;
  const odd = significand >> BigInt(trailingZeros);
  const twos = exponent + trailingZeros;
  const whole = twos >= 0 ? odd << BigInt(twos) : odd * 5n ** BigInt(-twos);

  const spareBits = Math.max(0, bitLength(whole) - Math.ceil((count * BITS) / PER_DIGITS));
  const cut = Math.floor((spareBits * PER_DIGITS) / BITS);
  let digits = String(whole / 10n ** BigInt(cut));
  let tens = Math.min(twos, 0) + cut;
  if (digits.length > count) {
    tens += digits.length - count;
    digits = String(BigInt(digits.slice(0, count)) + (digits.charAt(count) >= '5' ? 1n : 0n));
  }
  return { digits: digits.replace(/0+$/, ''), exponent: tens + digits.length - 1 };
}

export function exponentText(exponent: number, leastDigits: number): string {
  return (exponent < 0 ? '-' : '+') + String(Math.abs(exponent)).padStart(leastDigits, '0');
}

/** Six significant digits of a finite value, in the shape of `%e`: `1.250000e+00`. */
function scientificText(format: FloatFormat, bits: bigint): string {
  const value = decode(format, bits);
  const { digits, exponent } = toDecimal(value, SHORT_DIGITS);
  const fraction = digits.slice(1).padEnd(SHORT_DIGITS, '0');
  return `${value.negative ? '-' : ''}${digits.charAt(0)}.${fraction}e${exponentText(exponent, 2)}`;
}

/** Enough digits to tell a finite value from its neighbours: `0.30000000000000004`, `1.2345678E+30`, `16777216`. */
export function fullPrecisionText(format: FloatFormat, bits: bigint): string {
  const value = decode(format, bits);
  const count = 2 + Math.floor((format.precision * PER_DIGITS) / BITS);
  const { digits, exponent } = toDecimal(value, count);
  const sign = value.negative ? '-' : '';
  const wholeDigits = exponent + 1;
  if (exponent < -MOST_PADDING || wholeDigits > Math.min(count, digits.length + MOST_PADDING)) {
    return `${sign}${digits.charAt(0)}.${digits.slice(1) || '0'}E${exponentText(exponent, 1)}`;
  }
  if (wholeDigits >= digits.length) return sign + digits.padEnd(wholeDigits, '0');
  if (wholeDigits > 0) return `${sign}${digits.slice(0, wholeDigits)}.${digits.slice(wholeDigits)}`;
  return `${sign}0.${'0'.repeat(-wholeDigits)}${digits}`;
}

/** The decimal that MLIR prints, if it prints one and the stock parser would read the same bits from it. */
function mlirDecimalText(format: FloatFormat, bits: bigint): string | undefined {
  if (!isFinite(format, bits)) return undefined;
  let text = scientificText(format, bits);
  if (parseDecimalFloat(format, text) !== bits) text = fullPrecisionText(format, bits);
  const survives = text.includes('.') && (format.width <= 64 || parseThroughDouble(format, text) === bits);
  return survives ? text : undefined;
}

/** The value of a float attribute, without its type. */
export function mlirFloatText(format: FloatFormat, bits: bigint): string {
  return mlirDecimalText(format, bits) ?? `0x${bits.toString(16).toUpperCase()}`;
}

/** The decimal that LLVM IR prints for a `float` or `double`, if it prints one: it must be exact as a double. */
export function llvmDecimalText(format: FloatFormat, bits: bigint): string | undefined {
  if (!isFinite(format, bits)) return undefined;
  const text = scientificText(format, bits);
  const { f64 } = FLOAT_FORMATS;
  return parseDecimalFloat(f64, text) === encode(f64, decode(format, bits)).bits ? text : undefined;
}
