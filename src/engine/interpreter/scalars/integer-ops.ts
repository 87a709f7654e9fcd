// Integer arithmetic. Each operation tries numbers first, and takes to bigints only where they would not be exact.
import { quotedType, typeText } from '../../ir/text/style.ts';
import { bitWidth } from '../../ir/types/queries.ts';
import {
  ceilDivide,
  countLeadingZeros,
  countOnes,
  countTrailingZeros,
  fitsSigned,
  fitsUnsigned,
  floorDivide,
  signedMax,
  signedMin,
  toUnsigned,
  unsignedMax,
} from '../../support/integers.ts';
import { undefinedBehaviour, unsupported } from '../stops.ts';
import type { Lane, Scalar } from '../values/datum.ts';
import { compact, FALSE, TRUE, Width } from '../values/integers.ts';
import { scalarWidth } from '../values/typed.ts';
import type { ScalarOp, Site } from './scalar-op.ts';

type Native = (left: number, right: number) => number;
type Exact = (left: bigint, right: bigint) => bigint;
export type Reading = 'signed' | 'unsigned';

const widthOf = ({ type }: Site): Width => new Width(scalarWidth(type));

/** In the property `overflowFlags`, `nsw` is the first bit and `nuw` the second. */
function overflowFlags(site: Site): { nsw: boolean; nuw: boolean } {
  const flags = Number(site.property('overflowFlags') ?? 0);
  return { nsw: (flags & 1) !== 0, nuw: (flags & 2) !== 0 };
}

function overflow(site: Site, bits: Scalar, flag: 'nsw' | 'nuw', expression: string): Lane {
  const reading = flag === 'nsw' ? 'signed' : 'unsigned';
  return site.poison(
    bits,
    `${expression} overflows ${typeText(site.resultType)} as ${reading}, which '${flag}' rules out`,
  );
}

function read(width: Width, reading: Reading, value: Scalar): Scalar {
  return reading === 'signed' ? value : width.unsigned(value);
}

/** `low32` is the fast path for widths up to 32, so only the low 32 bits of its result count. */
function wrapping(symbol: string, native: Native, low32: Native, exact: Exact): ScalarOp {
  return (site) => {
    const width = widthOf(site);
    const { least, most, isNarrow } = width;
    const { nsw, nuw } = overflowFlags(site);
    const general = (left: Scalar, right: Scalar): Lane => {
      const apply = (a: Scalar, b: Scalar): Scalar =>
        isNarrow ? native(a as number, b as number) : compact(exact(BigInt(a), BigInt(b)));
      const whole = apply(left, right);
      const bits = width.wrap(isNarrow ? low32(left as number, right as number) : whole);
      if (nsw && whole !== bits) return overflow(site, bits, 'nsw', `${left} ${symbol} ${right}`);
      if (!nuw) return bits;
      const [a, b, wrapped] = [width.unsigned(left), width.unsigned(right), width.unsigned(bits)];
      return apply(a, b) !== wrapped ? overflow(site, bits, 'nuw', `${a} ${symbol} ${b}`) : bits;
    };
    return (left, right) => {
      if (typeof left === 'number' && typeof right === 'number') {
        // Adding zero turns a negative zero into the plain one.
        const result = native(left, right) + 0;
        if (result >= least && result <= most && !(nuw && (left < 0 || right < 0 || result < 0))) return result;
      }
      return general(left, right);
    };
  };
}

const [sum, difference]: Native[] = [(a, b) => a + b, (a, b) => a - b];
export const add = wrapping('+', sum, sum, (a, b) => a + b);
export const subtract = wrapping('-', difference, difference, (a, b) => a - b);
export const multiply = wrapping(
  '*',
  (a, b) => a * b,
  Math.imul,
  (a, b) => a * b,
);

export const negate: ScalarOp = (site) => {
  const width = widthOf(site);
  return (value) => width.wrap(value === 0 ? 0 : -value);
};

const WORD = 2 ** 32;

function bitwise(native: Native, exact: Exact): ScalarOp {
  return (site) => {
    if (widthOf(site).isNarrow) return native as (left: Scalar, right: Scalar) => number;
    return (left, right) => {
      if (typeof left === 'number' && typeof right === 'number') {
        const result = native(Math.floor(left / WORD), Math.floor(right / WORD)) * WORD + (native(left, right) >>> 0);
        if (result >= Number.MIN_SAFE_INTEGER) return result;
      }
      return compact(exact(BigInt(left), BigInt(right)));
    };
  };
}

export const and = bitwise(
  (a, b) => a & b,
  (a, b) => a & b,
);
export const xor = bitwise(
  (a, b) => a ^ b,
  (a, b) => a ^ b,
);
const plainOr = bitwise(
  (a, b) => a | b,
  (a, b) => a | b,
);

export const or: ScalarOp = (site) => {
  const [either, both] = [plainOr(site), and(site)];
  if (!site.property('isDisjoint')) return either;
  return (left, right) => {
    const bits = either(left, right) as Scalar;
    return both(left, right) === 0
      ? bits
      : site.poison(bits, `${left} and ${right} share a bit, which 'disjoint' rules out`);
  };
};

function dividing(reading: Reading, native: Native, exact: Exact): ScalarOp {
  return (site) => {
    const width = widthOf(site);
    const minimum = compact(signedMin(width.bits));
    const isExact = site.property('isExact');
    return (left, right) => {
      if (right === 0) throw undefinedBehaviour('division by zero');
      if (reading === 'signed' && right === -1 && left === minimum) {
        throw undefinedBehaviour(`signed division overflows: ${left} / -1 does not fit ${typeText(site.type)}`);
      }
      const a = read(width, reading, left);
      const b = read(width, reading, right);
      const isNative = typeof a === 'number' && typeof b === 'number';
      const bits = width.wrap(isNative ? native(a, b) + 0 : exact(BigInt(a), BigInt(b)));
      if (!isExact || (isNative ? a % b === 0 : BigInt(a) % BigInt(b) === 0n)) return bits;
      return site.poison(bits, `${a} / ${b} leaves a remainder, which 'exact' rules out`);
    };
  };
}

/** Exact for any safe integers, which `Math.trunc(a / b)` is not. */
const quotient: Native = (a, b) => (a - (a % b)) / b;
const isInexactAnd = (a: number, b: number, isNegative: boolean): number =>
  Number(a % b !== 0 && (a < 0 !== b < 0) === isNegative);

export const divide = (reading: Reading): ScalarOp => dividing(reading, quotient, (a, b) => a / b);
export const remainder = (reading: Reading): ScalarOp =>
  dividing(
    reading,
    (a, b) => a % b,
    (a, b) => a % b,
  );
export const divideDown = dividing('signed', (a, b) => quotient(a, b) - isInexactAnd(a, b, true), floorDivide);
export const divideUp = (reading: Reading): ScalarOp =>
  dividing(reading, (a, b) => quotient(a, b) + isInexactAnd(a, b, false), ceilDivide);

/** `shift` sees only amounts below the width. */
function shifting(make: (site: Site, width: Width) => (value: Scalar, amount: number) => Lane): ScalarOp {
  return (site) => {
    const width = widthOf(site);
    const shift = make(site, width);
    return (value, amount) => {
      if (amount >= 0 && amount < width.bits) return shift(value, amount as number);
      return site.poison(
        0,
        `${typeText(site.type)} is shifted by ${width.unsigned(amount)}, which is not below its width`,
      );
    };
  };
}

const POWERS_OF_TWO = Array.from({ length: 53 }, (_, exponent) => 2 ** exponent);

function shiftedRight(value: Scalar, amount: number): Scalar {
  if (typeof value === 'bigint') return compact(value >> BigInt(amount));
  return amount < POWERS_OF_TWO.length ? Math.floor(value / POWERS_OF_TWO[amount]) : -Number(value < 0) + 0;
}

function shiftedLeft(width: Width, value: Scalar, amount: number): Scalar {
  if (width.isNarrow) return width.wrap((value as number) << amount);
  const product = typeof value === 'number' ? value * POWERS_OF_TWO[amount] : NaN;
  return width.wrap(Number.isSafeInteger(product) ? product : BigInt(value) << BigInt(amount));
}

export const shiftLeft = shifting((site, width) => {
  const { nsw, nuw } = overflowFlags(site);
  return (value, amount) => {
    const bits = shiftedLeft(width, value, amount);
    if (nsw && shiftedRight(bits, amount) !== value) return overflow(site, bits, 'nsw', `${value} << ${amount}`);
    if (!nuw || shiftedRight(width.unsigned(bits), amount) === width.unsigned(value)) return bits;
    return overflow(site, bits, 'nuw', `${width.unsigned(value)} << ${amount}`);
  };
});

export const shiftRight = (reading: Reading): ScalarOp =>
  shifting((site, width) => {
    const isExact = site.property('isExact');
    return (value, amount) => {
      const bits = width.wrap(shiftedRight(read(width, reading, value), amount));
      if (!isExact || shiftedLeft(width, bits, amount) === value) return bits;
      return site.poison(bits, `${value} >> ${amount} drops bits that are set, which 'exact' rules out`);
    };
  });

type Test = (left: Scalar, right: Scalar) => boolean;

/** Compares signed values as unsigned: the negative ones are the large ones, in the same order. */
const isBelow: Test = (a, b) => (a < 0 === b < 0 ? a < b : b < 0);

const TESTS: Readonly<Record<string, (left: Scalar, right: Scalar) => number>> = {
  eq: (a, b) => (a === b ? TRUE : FALSE),
  ne: (a, b) => (a !== b ? TRUE : FALSE),
  slt: (a, b) => (a < b ? TRUE : FALSE),
  sle: (a, b) => (a <= b ? TRUE : FALSE),
  sgt: (a, b) => (a > b ? TRUE : FALSE),
  sge: (a, b) => (a >= b ? TRUE : FALSE),
  ult: (a, b) => (isBelow(a, b) ? TRUE : FALSE),
  ule: (a, b) => (isBelow(b, a) ? FALSE : TRUE),
  ugt: (a, b) => (isBelow(b, a) ? TRUE : FALSE),
  uge: (a, b) => (isBelow(a, b) ? FALSE : TRUE),
};

export const compare: ScalarOp = (site) => TESTS[(site.property('predicate') ?? site.property('pred')) as string];

export const compareSameSign: ScalarOp = (site) => {
  const test = compare(site);
  return (a, b) => {
    const bits = test(a, b) as Scalar;
    return a < 0 === b < 0 ? bits : site.poison(bits, `${a} and ${b} differ in sign, which 'samesign' rules out`);
  };
};

const isLess = (reading: Reading): Test => (reading === 'signed' ? (a, b) => a < b : isBelow);

export function minimum(reading: Reading): ScalarOp {
  const less = isLess(reading);
  return () => (a, b) => (less(a, b) ? a : b);
}

export function maximum(reading: Reading): ScalarOp {
  const less = isLess(reading);
  return () => (a, b) => (less(a, b) ? b : a);
}

export function threeWay(reading: Reading): ScalarOp {
  const less = isLess(reading);
  return () => (a, b) => Number(less(b, a)) - Number(less(a, b));
}

/** To any width, by sign extension, zero extension or truncation. */
export function resize(reading: Reading): ScalarOp {
  return (site) => {
    const [from, to] = [widthOf(site), new Width(scalarWidth(site.resultType))];
    const { nsw, nuw } = overflowFlags(site);
    const isNonNegative = site.property('nonNeg');
    if (reading === 'signed' && to.bits >= from.bits) return (value) => value;
    return (value) => {
      const bits = to.wrap(to.bits > from.bits ? from.unsigned(value) : value);
      if (isNonNegative && value < 0) return site.poison(bits, `${value} is negative, which 'nneg' rules out`);
      if (nsw && bits !== value) return overflow(site, bits, 'nsw', `${value}`);
      return nuw && to.unsigned(bits) !== from.unsigned(value)
        ? overflow(site, bits, 'nuw', `${from.unsigned(value)}`)
        : bits;
    };
  };
}

export const absolute: ScalarOp = (site) => {
  const width = widthOf(site);
  return (value) => {
    const bits = width.wrap(value < 0 ? -value : value);
    return bits < 0 && site.property('is_int_min_poison') ? site.poison(bits, `${value} has no absolute value`) : bits;
  };
};

/** For the rarer operations: on the mathematical values, and then cut to the width. */
function exactly(reading: Reading, compute: (bits: number, ...values: bigint[]) => bigint): ScalarOp {
  return (site) => {
    const width = widthOf(site);
    return (...values) =>
      width.wrap(compute(width.bits, ...values.map((value) => BigInt(read(width, reading, value)))));
  };
}

function counting(
  count: (value: bigint, bits: number) => number,
  narrow: (value: number, bits: number) => number,
): ScalarOp {
  return (site) => {
    const width = widthOf(site);
    return (value) => {
      const bits = width.wrap(
        width.isNarrow ? narrow(width.unsigned(value) as number, width.bits) : count(BigInt(value), width.bits),
      );
      return value === 0 && site.property('is_zero_poison') ? site.poison(bits, 'the bits of zero are counted') : bits;
    };
  };
}

export const leadingZeros = counting(countLeadingZeros, (value, bits) => Math.clz32(value) - 32 + bits);
export const trailingZeros = counting(countTrailingZeros, (value, bits) =>
  value === 0 ? bits : 31 - Math.clz32(value & -value),
);
export const ones = counting(countOnes, (value) => value.toString(2).replaceAll('0', '').length);

function reversing(groupBits: number): ScalarOp {
  const groups = new RegExp(`.{${groupBits}}`, 'g');
  return exactly('unsigned', (bits, value) =>
    BigInt(`0b${value.toString(2).padStart(bits, '0').match(groups)!.reverse().join('')}`),
  );
}

export const reverseBits = reversing(1);
export const reverseBytes: ScalarOp = (site) => {
  if (bitWidth(site.type) % 16 !== 0)
    throw unsupported(`a byte swap of ${quotedType(site.type)}, which LLVM refuses too`);
  return reversing(8)(site);
};

export function funnelShift(direction: 'left' | 'right'): ScalarOp {
  return (site) => {
    const width = widthOf(site);
    const join = plainOr(site);
    return (high, low, by) => {
      const unsigned = width.unsigned(by);
      const amount = typeof unsigned === 'number' ? unsigned % width.bits : Number(unsigned % BigInt(width.bits));
      if (amount === 0) return direction === 'left' ? high : low;
      const left = direction === 'left' ? amount : width.bits - amount;
      return join(shiftedLeft(width, high, left), width.wrap(shiftedRight(width.unsigned(low), width.bits - left)));
    };
  };
}

export const EXACT = {
  add: (a, b) => a + b,
  sub: (a, b) => a - b,
  mul: (a, b) => a * b,
} as const satisfies Record<string, Exact>;

export function saturating(reading: Reading, exact: Exact): ScalarOp {
  return exactly(reading, (bits, a, b) => {
    const [least, most] = reading === 'signed' ? [signedMin(bits), signedMax(bits)] : [0n, unsignedMax(bits)];
    const value = exact(a, b);
    return value < least ? least : value > most ? most : value;
  });
}

export const saturatingShift = (reading: Reading): ScalarOp =>
  shifting((site) => saturating(reading, (a, b) => a << b)(site));

/** Gives the `i1` that says whether the result does not fit. */
export function overflows(reading: Reading, exact: Exact): ScalarOp {
  const fits = reading === 'signed' ? fitsSigned : fitsUnsigned;
  return exactly(reading, (bits, a, b) => (fits(exact(a, b), bits) ? 0n : -1n));
}

export const highHalfOfProduct = (reading: Reading): ScalarOp =>
  exactly(reading, (bits, a, b) => (a * b) >> BigInt(bits));

export const power = exactly('signed', (bits, base, exponent) => {
  if (exponent < 0n && base === 0n) throw undefinedBehaviour('division by zero, as zero to a negative power');
  if (exponent < 0n && base !== 1n && base !== -1n) return 0n;
  let result = 1n;
  for (let rest = exponent < 0n ? -exponent : exponent; rest > 0n; rest >>= 1n) {
    if (rest & 1n) result = toUnsigned(result * base, bits);
    base = toUnsigned(base * base, bits);
  }
  return result;
});
