// Functions of doubles, correctly rounded. Those of `Math` may be a unit off, and differently so in each browser,
// while C's library nearly always gives the nearest double. `Math` still settles the special cases, and gives a first guess.
import { bitLength } from '../integers.ts';
import { floatFromNumber, floatToNumber } from './convert.ts';
import { decode, encode } from './exact.ts';
import { FLOAT_FORMATS } from './formats.ts';

const { f64 } = FLOAT_FORMATS;

/** A real number, in units of 2^-POINT. Fine enough for the least double, and for reducing the largest by 2π. */
type Fixed = bigint;
const POINT = 1216n;
const ONE: Fixed = 1n << POINT;

const times = (left: Fixed, right: Fixed): Fixed => (left * right) >> POINT;
const over = (left: Fixed, right: Fixed): Fixed => (left << POINT) / right;
const magnitudeOf = (value: Fixed): Fixed => (value < 0n ? -value : value);

function toFixed(value: number): Fixed {
  const { negative, significand, exponent } = decode(f64, floatFromNumber(f64, value));
  return (negative ? -significand : significand) << (POINT + BigInt(exponent));
}

function toDouble(value: Fixed): number {
  const exact = { negative: value < 0n, significand: magnitudeOf(value), exponent: -Number(POINT) };
  return floatToNumber(f64, encode(f64, exact).bits);
}

/** Sums terms until they vanish. `next` makes the term with a number, from one up, out of the one before. */
function series(first: Fixed, next: (term: Fixed, number: bigint) => Fixed): Fixed {
  let sum = 0n;
  for (let term = first, number = 1n; magnitudeOf(term) > 1n; term = next(term, number++)) sum += term;
  return sum;
}

/** atanh(x) where `sign` is 1, and atan(x) where it is -1. For small x. */
function oddPowers(x: Fixed, sign: bigint): Fixed {
  const square = sign * times(x, x);
  return series(x, (term, n) => (times(term, square) * (2n * n - 1n)) / (2n * n + 1n));
}

function squareRoot(value: Fixed): Fixed {
  const scaled = value << POINT;
  let root = 1n << BigInt((bitLength(scaled) >> 1) + 1);
  while (root * root > scaled) root = (root + scaled / root) >> 1n;
  return root;
}

function once(compute: () => Fixed): () => Fixed {
  let known: Fixed | undefined;
  return () => (known ??= compute());
}

const ln2 = once(() => 2n * oddPowers(ONE / 3n, 1n));
const pi = once(() => 16n * oddPowers(ONE / 5n, -1n) - 4n * oddPowers(ONE / 239n, -1n));

function exponential(x: Fixed): Fixed {
  const rest = x % ln2();
  return series(ONE, (term, n) => times(term, rest) / n) << (x / ln2());
}

function logarithm(x: Fixed): Fixed {
  const doublings = BigInt(bitLength(x + (x >> 1n)) - 1) - POINT;
  const nearOne = x >> doublings;
  return doublings * ln2() + 2n * oddPowers(over(nearOne - ONE, nearOne + ONE), 1n);
}

function sine(x: Fixed): Fixed {
  const angle = x % (2n * pi());
  const square = times(angle, angle);
  return series(angle, (term, n) => -times(term, square) / (2n * n * (2n * n + 1n)));
}

const cosine = (x: Fixed): Fixed => sine(x + pi() / 2n);

/** The angle of a point: the guess, plus the tiny angle that is left once the point is turned back by it. */
function angleOf(y: Fixed, x: Fixed, guess: number): Fixed {
  const angle = toFixed(guess);
  const [sin, cos] = [sine(angle), cosine(angle)];
  return angle + oddPowers(over(y * cos - x * sin, x * cos + y * sin), -1n);
}

/** `exactly` is asked only where the operands and the guess are ordinary numbers. */
function refined(
  estimate: (...operands: number[]) => number,
  exactly: (guess: number, ...operands: Fixed[]) => Fixed,
): (...operands: number[]) => number {
  return (...operands) => {
    const guess = estimate(...operands);
    const isOrdinary = [guess, ...operands].every((value) => Number.isFinite(value) && value !== 0);
    return isOrdinary ? toDouble(exactly(guess, ...operands.map(toFixed))) : guess;
  };
}

const otherLeg = (leg: Fixed): Fixed => squareRoot(ONE - times(leg, leg));

export const exp = refined(Math.exp, (_, x) => exponential(x));
export const log = refined(Math.log, (_, x) => logarithm(x));
export const log2 = refined(Math.log2, (_, x) => over(logarithm(x), ln2()));
export const sin = refined(Math.sin, (_, x) => sine(x));
export const cos = refined(Math.cos, (_, x) => cosine(x));
export const tan = refined(Math.tan, (_, x) => over(sine(x), cosine(x)));
export const asin = refined(Math.asin, (guess, x) => angleOf(x, otherLeg(x), guess));
export const acos = refined(Math.acos, (guess, x) => angleOf(otherLeg(x), x, guess));
export const atan = refined(Math.atan, (guess, x) => angleOf(x, ONE, guess));
export const atan2 = refined(Math.atan2, (guess, y, x) => angleOf(y, x, guess));

export const pow = refined(
  // Unlike JavaScript, C has one to any power be one, and -1 to an infinite one.
  (base, power) => (base === 1 || (base === -1 && Math.abs(power) === Infinity) ? 1 : base ** power),
  (guess, base, power) => BigInt(Math.sign(guess)) * exponential(times(power, logarithm(magnitudeOf(base)))),
);

/** Past this, erfc is below the least double. */
const ERF_SATURATION = 27.3;

function errorFunction(value: number): Fixed {
  if (Math.abs(value) > ERF_SATURATION) return BigInt(Math.sign(value)) * ONE;
  const x = toFixed(value);
  const square = times(x, x);
  const sum = series(2n * x, (term, n) => (2n * times(term, square)) / (2n * n + 1n));
  return over(sum, times(exponential(square), squareRoot(pi())));
}

export function erf(value: number): number {
  return Number.isNaN(value) || value === 0 ? value : toDouble(errorFunction(value));
}

export function erfc(value: number): number {
  return Number.isNaN(value) ? value : toDouble(ONE - errorFunction(value));
}
