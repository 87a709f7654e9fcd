// The functions of libm for `long double` and its kin, which have more digits and more range than the host's numbers.
import { classify } from '../../support/float/classify.ts';
import { floatFromNumber, floatToNumber } from '../../support/float/convert.ts';
import {
  FixedPoint,
  integerRoot,
  magnitude,
  nearestFloat,
  scaledOf,
  type Scaled,
} from '../../support/float/fixed-point.ts';
import type { FloatFormat } from '../../support/float/formats.ts';
import { bitLength } from '../../support/integers.ts';

/** Enough for the 113 of a quad, also after the worst cancellation. */
const WORKING_BITS = 320;
const USUAL = new FixedPoint(WORKING_BITS);
/** The exponential of this is beyond every format. */
const HUGE = 12_000n;

/** Of finite operands that are not zero. A number is a result that needs no digits, such as NaN or an infinity. */
type WideFunction = (x: Scaled, y: Scaled) => Scaled | number;

const orderOf = ({ units, exponent }: Scaled): number => bitLength(magnitude(units)) + exponent;
const signOf = (x: bigint): number => (x < 0n ? -1 : 1);

/** With as many more bits as a tiny operand has leading zeros, or a huge angle has whole turns. */
function fixed(compute: (f: FixedPoint, x: bigint) => bigint | Scaled | number): WideFunction {
  return (x) => {
    const extra = Math.abs(orderOf(x));
    const f = extra < 32 ? USUAL : new FixedPoint(WORKING_BITS + extra);
    const result = compute(f, f.from(x));
    return typeof result === 'bigint' ? f.scaled(result) : result;
  };
}

const isHuge = (f: FixedPoint, x: bigint): boolean => magnitude(x) > HUGE * f.one;
const exp = (f: FixedPoint, x: bigint): Scaled | number => (isHuge(f, x) ? (x > 0n ? Infinity : 0) : f.exp(x));
const grown = (f: FixedPoint, x: bigint): bigint => f.from(f.exp(x));
const ln = (f: FixedPoint, x: bigint): bigint | number => (x > 0n ? f.ln(f.scaled(x)) : x === 0n ? -Infinity : NaN);
const ln10 = (f: FixedPoint): bigint => f.ln({ units: 10n, exponent: 0 });
const isFar = (f: FixedPoint, x: bigint): boolean => magnitude(x) >= 8n * f.one;

function logarithm(lnOfBase: (f: FixedPoint) => bigint): WideFunction {
  return (x) => (x.units < 0n ? NaN : USUAL.scaled(USUAL.over(USUAL.ln(x), lnOfBase(USUAL))));
}

function erfc(f: FixedPoint, x: bigint): bigint | Scaled | number {
  if (!isFar(f, x)) return f.one - f.erf(x);
  if (isHuge(f, f.times(x, x))) return x > 0n ? 0 : 2;
  return x > 0n ? f.farErfc(x) : 2n * f.one - f.from(f.farErfc(-x));
}

/** Both as whole numbers of the smaller one's units. */
function aligned(x: Scaled, y: Scaled): [bigint, bigint, number] {
  const exponent = Math.min(x.exponent, y.exponent);
  return [x.units << BigInt(x.exponent - exponent), y.units << BigInt(y.exponent - exponent), exponent];
}

const pow: WideFunction = (x, y) => {
  const whole = y.units << BigInt(y.exponent);
  const isWhole = whole << BigInt(-y.exponent) === y.units;
  if (x.units < 0n && !isWhole) return NaN;
  // These can lie exactly half way between two floats.
  if (isWhole && whole > 0n && whole <= 128n) return { units: x.units ** whole, exponent: x.exponent * Number(whole) };
  const sign = x.units < 0n && whole % 2n !== 0n ? -1 : 1;
  const power = exp(USUAL, (USUAL.ln({ ...x, units: magnitude(x.units) }) * y.units) << BigInt(y.exponent));
  return typeof power === 'number' ? sign * power : { ...power, units: BigInt(sign) * power.units };
};

const WIDE_FUNCTIONS = {
  sin: fixed((f, x) => f.sin(x)),
  cos: fixed((f, x) => f.cos(x)),
  tan: fixed((f, x) => f.over(f.sin(x), f.cos(x))),
  asin: fixed((f, x) => (magnitude(x) > f.one ? NaN : f.atan2(x, f.cosineFor(x)))),
  acos: fixed((f, x) => (magnitude(x) > f.one ? NaN : f.atan2(f.cosineFor(x), x))),
  atan: fixed((f, x) => f.atan2(x, f.one)),
  atan2(y, x) {
    const f = new FixedPoint(WORKING_BITS + Math.max(0, orderOf(x) - orderOf(y)));
    const [rise, run] = aligned(y, x);
    return f.scaled(f.atan2(rise, run));
  },
  sinh: fixed((f, x) => (isHuge(f, x) ? signOf(x) * Infinity : (grown(f, x) - grown(f, -x)) / 2n)),
  cosh: fixed((f, x) => (isHuge(f, x) ? Infinity : (grown(f, x) + grown(f, -x)) / 2n)),
  tanh: fixed((f, x) => (isHuge(f, x) ? signOf(x) : f.one - f.over(2n * f.one, grown(f, 2n * x) + f.one))),
  asinh: fixed((f, x) => BigInt(signOf(x)) * f.ln(f.scaled(magnitude(x) + f.sqrt(f.times(x, x) + f.one)))),
  acosh: fixed((f, x) => (x < f.one ? NaN : ln(f, x + f.sqrt(f.times(x, x) - f.one)))),
  atanh: fixed((f, x) => {
    if (magnitude(x) >= f.one) return magnitude(x) === f.one ? signOf(x) * Infinity : NaN;
    return f.ln(f.scaled(f.over(f.one + x, f.one - x))) / 2n;
  }),
  exp: (x) => exp(USUAL, USUAL.from(x)),
  exp2: (x) => exp(USUAL, USUAL.times(USUAL.from(x), USUAL.ln2)),
  exp10: (x) => pow({ units: 10n, exponent: 0 }, x),
  expm1: fixed((f, x) => (isHuge(f, x) ? (x > 0n ? Infinity : -1) : grown(f, x) - f.one)),
  log: logarithm((f) => f.one),
  log2: logarithm((f) => f.ln2),
  log10: logarithm(ln10),
  log1p: fixed((f, x) => ln(f, f.one + x)),
  cbrt({ units, exponent }) {
    const third = Math.floor(exponent / 3) - WORKING_BITS;
    const root = integerRoot(magnitude(units) << BigInt(exponent - 3 * third), 3);
    return { units: BigInt(signOf(units)) * root, exponent: third };
  },
  hypot(x, y) {
    const [a, b, exponent] = aligned(x, y);
    return { units: integerRoot((a * a + b * b) << BigInt(2 * WORKING_BITS), 2), exponent: exponent - WORKING_BITS };
  },
  pow,
  erf: fixed((f, x) => {
    if (!isFar(f, x)) return f.erf(x);
    return isHuge(f, f.times(x, x)) ? signOf(x) : BigInt(signOf(x)) * (f.one - f.from(f.farErfc(magnitude(x))));
  }),
  erfc: fixed(erfc),
} satisfies Record<string, WideFunction>;

export type WideName = keyof typeof WIDE_FUNCTIONS;

/** The nearest double that is on the same side of zero, one and infinity, which is all that the special cases ask. */
function comparableDouble(format: FloatFormat, bits: bigint): number {
  const value = floatToNumber(format, bits);
  if (!isOrdinary(format, bits)) return value;
  const { units, exponent } = scaledOf(format, bits);
  const size = Math.min(Math.max(Math.abs(value), Number.MIN_VALUE), Number.MAX_VALUE);
  const beyondOne = size === 1 ? Math.sign(Number(USUAL.from({ units: magnitude(units), exponent }) - USUAL.one)) : 0;
  return signOf(units) * (size + beyondOne * Number.EPSILON);
}

function isOrdinary(format: FloatFormat, bits: bigint): boolean {
  return ['normal', 'subnormal'].includes(classify(format, bits));
}

/** Where an operand is zero, infinite or NaN, the host knows the result, short of the digits of π. */
function specialCase(name: WideName, host: (...operands: number[]) => number, operands: number[]): Scaled | number {
  const result = host(...operands);
  const isAngle = ['acos', 'atan', 'atan2'].includes(name) && Math.abs(result) > 0;
  return isAngle ? USUAL.scaled((BigInt(Math.round(result / (Math.PI / 4))) * USUAL.pi) / 4n) : result;
}

/** From bits to bits, rounded to nearest. `host` is the same function on doubles. */
export function computeWide(
  name: WideName,
  host: (...operands: number[]) => number,
  format: FloatFormat,
  operands: readonly bigint[],
): bigint {
  const isPlain = (bits: bigint): boolean =>
    isOrdinary(format, bits) || (name === 'hypot' && classify(format, bits) === 'zero');
  const result = operands.every(isPlain)
    ? (WIDE_FUNCTIONS[name] as WideFunction)(scaledOf(format, operands[0]), scaledOf(format, operands.at(-1)!))
    : specialCase(
        name,
        host,
        operands.map((bits) => comparableDouble(format, bits)),
      );
  return typeof result === 'number' ? floatFromNumber(format, result) : nearestFloat(format, result);
}
