// C's `%f`, `%e`, `%g` and `%a`, from the exact value, rounding half to even as glibc does.
import { exponentText } from '../../support/float/print.ts';
import { bitLength } from '../../support/integers.ts';
import { roundToUnits, type Exact } from '../../support/float/exact.ts';

/** The magnitude times 10^`scale`, rounded to a whole number. */
function scaled({ significand, exponent }: Exact, scale: number): bigint {
  const power = 10n ** BigInt(Math.abs(scale));
  const numerator = (scale > 0 ? significand * power : significand) << BigInt(Math.max(exponent, 0));
  const denominator = (scale < 0 ? power : 1n) << BigInt(Math.max(-exponent, 0));
  const quotient = numerator / denominator;
  const twiceRest = 2n * (numerator % denominator);
  return twiceRest > denominator || (twiceRest === denominator && quotient % 2n === 1n) ? quotient + 1n : quotient;
}

function withPoint(whole: string, fraction: string, keepsPoint: boolean): string {
  return fraction || keepsPoint ? `${whole}.${fraction}` : whole;
}

/** `count` significant digits, and the power of ten of the first. */
function significantDigits(value: Exact, count: number): { digits: string; power: number } {
  if (value.significand === 0n) return { digits: '0'.repeat(count), power: 0 };
  // The estimate is never too high, and rounding up can add a digit.
  for (let power = Math.floor((bitLength(value.significand) - 1 + value.exponent) * Math.log10(2)); ; power++) {
    const digits = scaled(value, count - 1 - power).toString();
    if (digits.length <= count) return { digits, power };
  }
}

/** Each of these leaves the sign to its caller. `keepsPoint` is the `#` flag. */
export function fixedText(value: Exact, precision: number = 6, keepsPoint: boolean = false): string {
  const digits = scaled(value, precision)
    .toString()
    .padStart(precision + 1, '0');
  const point = digits.length - precision;
  return withPoint(digits.slice(0, point), digits.slice(point), keepsPoint);
}

export function exponentialText(value: Exact, precision: number = 6, keepsPoint: boolean = false): string {
  const { digits, power } = significantDigits(value, precision + 1);
  return `${withPoint(digits[0], digits.slice(1), keepsPoint)}e${exponentText(power, 2)}`;
}

export function generalText(value: Exact, precision: number = 6, keepsPoint: boolean = false): string {
  const count = Math.max(precision, 1);
  const { power } = significantDigits(value, count);
  const text =
    power >= -4 && power < count
      ? fixedText(value, count - 1 - power, keepsPoint)
      : exponentialText(value, count - 1, keepsPoint);
  return keepsPoint || !text.includes('.') ? text : text.replace(/\.?0*(?=e|$)/, '');
}

/** Without the `0x`. */
export function hexadecimalText(value: Exact, precision?: number, keepsPoint: boolean = false): string {
  const length = bitLength(value.significand);
  const power = length === 0 ? 0 : length - 1 + value.exponent;
  const places = precision ?? Math.ceil(length / 4);
  const digits = roundToUnits(value, power - 4 * places, 'nearest-even')
    .units.toString(16)
    .padStart(places + 1, '0');
  const fraction = precision === undefined ? digits.slice(1).replace(/0+$/, '') : digits.slice(1);
  return `${withPoint(digits[0], fraction, keepsPoint)}p${exponentText(power, 1)}`;
}
