import { infinity, zero } from './classify.ts';
import { floatFromNumber } from './convert.ts';
import { encode, quotientFor } from './exact.ts';
import { FLOAT_FORMATS, type FloatFormat } from './formats.ts';

const DECIMAL = /^([-+]?)(\d*)(?:\.(\d*))?(?:[eE]([-+]?\d+))?/;

/** Every format has overflowed above 10 to this power, and reached zero below its inverse. */
const EXTREME_DECADE = 5000;

/** No tie between two floats has this many digits, so the rest only matter by being there. */
const DECISIVE_DIGITS = 12_000;

/** Reads `[sign] digits [. digits] [e [sign] digits]`, rounding once, to nearest even. */
export function parseDecimalFloat(format: FloatFormat, text: string): bigint {
  if (format === FLOAT_FORMATS.f64) return floatFromNumber(format, parseFloat(text));
  const [, sign, whole = '', fraction = '', exponent = '0'] = DECIMAL.exec(text) ?? [];
  const negative = sign === '-';
  let digits = (whole + fraction).replace(/^0+/, '');
  const decade = Number(exponent) + digits.length - fraction.length;
  if (digits === '' || decade < -EXTREME_DECADE) return zero(format, negative);
  if (decade > EXTREME_DECADE) return infinity(format, negative);
  if (digits.length > DECISIVE_DIGITS) {
    digits = digits.slice(0, DECISIVE_DIGITS) + (/[1-9]/.test(digits.slice(DECISIVE_DIGITS)) ? '1' : '');
  }

  const power = decade - digits.length;
  const fives = 5n ** BigInt(Math.abs(power));
  const dividend = { negative, significand: BigInt(digits) * (power > 0 ? fives : 1n), exponent: power };
  const divisor = { negative: false, significand: power > 0 ? 1n : fives, exponent: 0 };
  return encode(format, quotientFor(format, dividend, divisor)).bits;
}

/** Reads a decimal as the stock tools do: to a double first, and from there to the format. */
export function parseThroughDouble(format: FloatFormat, text: string): bigint {
  return floatFromNumber(format, parseFloat(text));
}

/** Reads an MLIR float literal: to upstream's bits, except that formats wider than a double keep their precision. */
export function parseMlirFloat(format: FloatFormat, text: string): bigint {
  return format.width > 64 ? parseDecimalFloat(format, text) : parseThroughDouble(format, text);
}
