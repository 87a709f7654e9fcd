// Functions of doubles, correctly rounded. Those of `Math` may be a unit off, and differently so in each browser,
// while C's library nearly always gives the nearest double. `Math` still settles the special cases, and the sign of a power.
import { floatFromNumber, floatToNumber } from './convert.ts';
import { FixedPoint, magnitude, nearestFloat, scaledOf } from './fixed-point.ts';
import { FLOAT_FORMATS } from './formats.ts';

const { f64 } = FLOAT_FORMATS;

/** Fine enough for the least double, and for reducing the largest by 2π. */
const f = new FixedPoint(1216);

const toFixed = (value: number): bigint => f.from(scaledOf(f64, floatFromNumber(f64, value)));
const toDouble = (value: bigint): number => floatToNumber(f64, nearestFloat(f64, f.scaled(value)));
const exponential = (x: bigint): bigint => f.from(f.exp(x));
const logarithm = (x: bigint): bigint => f.ln(f.scaled(x));

/** `exactly` is asked only where the operands and the guess are ordinary numbers. */
function refined(
  estimate: (...operands: number[]) => number,
  exactly: (guess: number, ...operands: bigint[]) => bigint,
): (...operands: number[]) => number {
  return (...operands) => {
    const guess = estimate(...operands);
    const isOrdinary = [guess, ...operands].every((value) => Number.isFinite(value) && value !== 0);
    return isOrdinary ? toDouble(exactly(guess, ...operands.map(toFixed))) : guess;
  };
}

export const exp = refined(Math.exp, (_, x) => exponential(x));
export const log = refined(Math.log, (_, x) => logarithm(x));
export const log2 = refined(Math.log2, (_, x) => f.over(logarithm(x), f.ln2));
export const sin = refined(Math.sin, (_, x) => f.sin(x));
export const cos = refined(Math.cos, (_, x) => f.cos(x));
export const tan = refined(Math.tan, (_, x) => f.over(f.sin(x), f.cos(x)));
export const asin = refined(Math.asin, (_, x) => f.atan2(x, f.cosineFor(x)));
export const acos = refined(Math.acos, (_, x) => f.atan2(f.cosineFor(x), x));
export const atan = refined(Math.atan, (_, x) => f.atan2(x, f.one));
export const atan2 = refined(Math.atan2, (_, y, x) => f.atan2(y, x));

export const pow = refined(
  // Unlike JavaScript, C has one to any power be one, and -1 to an infinite one.
  (base, power) => (base === 1 || (base === -1 && Math.abs(power) === Infinity) ? 1 : base ** power),
  (guess, base, power) => BigInt(Math.sign(guess)) * exponential(f.times(power, logarithm(magnitude(base)))),
);

/** Past this, erfc is below the least double. */
const ERF_SATURATION = 27.3;

function errorFunction(value: number): bigint {
  return Math.abs(value) > ERF_SATURATION ? BigInt(Math.sign(value)) * f.one : f.erf(toFixed(value));
}

export function erf(value: number): number {
  return Number.isNaN(value) || value === 0 ? value : toDouble(errorFunction(value));
}

export function erfc(value: number): number {
  return Number.isNaN(value) ? value : toDouble(f.one - errorFunction(value));
}
