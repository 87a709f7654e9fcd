// The functions of C's math library, which LLVM's intrinsics and the `math` dialect share.
import * as soft from '../../support/float/arithmetic.ts';
import { classify } from '../../support/float/classify.ts';
import { decode, encode, type Rounding } from '../../support/float/exact.ts';
import { FLOAT_FORMATS } from '../../support/float/formats.ts';
import type { Scalar } from '../values/datum.ts';
import { realFromBits, realFromNumber, realToBits, realToNumber } from '../values/reals.ts';
import { divide, exact, formatOf, maximumNumber, minimumNumber, remainder, toInteger } from './float-ops.ts';
import type { ScalarOp } from './scalar-op.ts';
import { computeWide, type WideName } from './wide-functions.ts';

const rounding = (mode: Rounding, native?: (value: number) => number): ScalarOp =>
  exact((format, bits) => soft.roundToIntegral(format, bits, mode), native);

/** Up to a double, as close as the host's library gets, which the last bit of a C library need not match. */
function approximate(name: WideName, host: (...operands: number[]) => number): ScalarOp {
  return ({ type }) => {
    const format = formatOf(type);
    if (format.width > 64) return (...operands) => computeWide(name, host, format, operands as bigint[]);
    return (...operands) => realFromNumber(format, host(...operands.map((operand) => realToNumber(format, operand))));
  };
}

/** Its Taylor series in the form whose terms are all positive. */
function erf(x: number): number {
  if (Math.abs(x) >= 2) return Math.sign(x) * (1 - erfc(Math.abs(x)));
  let sum = x;
  for (let [term, n] = [x, 3]; Math.abs(term) > Math.abs(sum) * 1e-18; n += 2) sum += term *= (2 * x * x) / n;
  return (2 / Math.sqrt(Math.PI)) * Math.exp(-x * x) * sum;
}

/** By its continued fraction, where subtracting from one would lose the digits. */
function erfc(x: number): number {
  if (!(x >= 2)) return 1 - erf(x);
  let fraction = x;
  for (let n = 200; n > 0; n--) fraction = x + n / 2 / fraction;
  return Math.exp(-x * x) / Math.sqrt(Math.PI) / fraction;
}

const HOST_FUNCTIONS = [
  ...([
    'sin',
    'cos',
    'tan',
    'asin',
    'acos',
    'atan',
    'atan2',
    'sinh',
    'cosh',
    'tanh',
    'asinh',
    'acosh',
    'atanh',
  ] as const),
  ...(['exp', 'expm1', 'log', 'log2', 'log10', 'log1p', 'cbrt', 'hypot'] as const),
];

const scaled: ScalarOp = ({ type }) => {
  const format = formatOf(type);
  return (value, exponent) => {
    const bits = realToBits(format, value);
    if (['nan', 'infinity', 'zero'].includes(classify(format, bits))) return value;
    const decoded = decode(format, bits);
    const shift = Math.max(-100_000, Math.min(100_000, Number(exponent)));
    return realFromBits(format, encode(format, { ...decoded, exponent: decoded.exponent + shift }).bits);
  };
};

/** `a * b + c` where doubles give what one rounding would, and otherwise NaN. */
function quickFused(a: number, b: number, c: number, isSingle: boolean): number {
  // The product of two singles is exact as a double.
  if (Math.fround(a) !== a || Math.fround(b) !== b) return NaN;
  const sum = a * b + c;
  if (!isSingle) return sum;
  // Rounding again goes wrong only from half way between two singles.
  const rounded = Math.fround(sum);
  const mirrored = 2 * sum - rounded;
  return rounded === sum || Math.fround(mirrored) !== mirrored ? rounded : NaN;
}

const fused: ScalarOp = ({ type }) => {
  const format = formatOf(type);
  const isSingle = format === FLOAT_FORMATS.f32;
  return (a, b, c) => {
    const areNumbers = typeof a === 'number' && typeof b === 'number' && typeof c === 'number';
    const quick = areNumbers ? quickFused(a, b, c, isSingle) : NaN;
    if (!Number.isNaN(quick)) return quick;
    return realFromBits(format, soft.fma(format, realToBits(format, a), realToBits(format, b), realToBits(format, c)));
  };
};

const squareRoot = exact((format, bits) => soft.sqrt(format, bits), Math.sqrt);

const reciprocalRoot: ScalarOp = (site) => {
  const [root, over] = [squareRoot(site), divide(site)];
  return (value) => over(realFromNumber(formatOf(site.type), 1), root(value) as Scalar);
};

/** By their names in libm, for `double`. */
export const LIBM = {
  ...(Object.fromEntries(HOST_FUNCTIONS.map((name) => [name, approximate(name, Math[name])])) as Record<
    (typeof HOST_FUNCTIONS)[number],
    ScalarOp
  >),
  exp2: approximate('exp2', (x) => 2 ** x),
  exp10: approximate('exp10', (x) => 10 ** x),
  // C differs from JavaScript here: one to any power is one, and so is minus one to an infinite power.
  pow: approximate('pow', (x, y) => (x === 1 || (x === -1 && Math.abs(y) === Infinity) ? 1 : x ** y)),
  erf: approximate('erf', erf),
  erfc: approximate('erfc', erfc),
  sqrt: squareRoot,
  rsqrt: reciprocalRoot,
  fabs: exact(soft.abs, Math.abs),
  copysign: exact(soft.copysign),
  fma: fused,
  fmod: remainder,
  remainder: exact(soft.remainder),
  fmin: minimumNumber,
  fmax: maximumNumber,
  floor: rounding('downward', Math.floor),
  ceil: rounding('upward', Math.ceil),
  trunc: rounding('toward-zero', Math.trunc),
  round: rounding('nearest-away'),
  roundeven: rounding('nearest-even'),
  rint: rounding('nearest-even'),
  nearbyint: rounding('nearest-even'),
  ldexp: scaled,
  lround: toInteger('signed', 'poison', 'nearest-away'),
  llround: toInteger('signed', 'poison', 'nearest-away'),
  lrint: toInteger('signed', 'poison', 'nearest-even'),
  llrint: toInteger('signed', 'poison', 'nearest-even'),
} satisfies Record<string, ScalarOp>;
