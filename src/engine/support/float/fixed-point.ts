// Elementary functions to any precision. A value is a bigint that counts units of 2^-bits.
import { bitLength } from '../integers.ts';
import { decode, encode } from './exact.ts';
import type { FloatFormat } from './formats.ts';

/** `units` times two to the power of `exponent`, for results that may be far from one. */
export interface Scaled {
  readonly units: bigint;
  readonly exponent: number;
}

export const magnitude = (value: bigint): bigint => (value < 0n ? -value : value);

/** Of a finite float. */
export function scaledOf(format: FloatFormat, bits: bigint): Scaled {
  const { negative, significand, exponent } = decode(format, bits);
  return { units: negative ? -significand : significand, exponent };
}

export function nearestFloat(format: FloatFormat, { units, exponent }: Scaled): bigint {
  return encode(format, { negative: units < 0n, significand: magnitude(units), exponent }).bits;
}

/** Rounded down, by Newton's method from above. */
export function integerRoot(value: bigint, degree: number): bigint {
  if (value === 0n) return 0n;
  const n = BigInt(degree);
  for (let root = 1n << BigInt(Math.ceil(bitLength(value) / degree)); ;) {
    const next = ((n - 1n) * root + value / root ** (n - 1n)) / n;
    if (next >= root) return root;
    root = next;
  }
}

export class FixedPoint {
  readonly bits: number;
  readonly one: bigint;
  private knownPi: bigint | undefined;
  private knownLn2: bigint | undefined;

  constructor(bits: number) {
    this.bits = bits;
    this.one = 1n << BigInt(bits);
  }

  from({ units, exponent }: Scaled): bigint {
    return units << BigInt(exponent + this.bits);
  }

  scaled(units: bigint): Scaled {
    return { units, exponent: -this.bits };
  }

  /** Towards zero, so that the terms of a series end at zero whatever their sign. */
  times(a: bigint, b: bigint): bigint {
    const product = a * b;
    return product < 0n ? -(-product >> BigInt(this.bits)) : product >> BigInt(this.bits);
  }

  over(a: bigint, b: bigint): bigint {
    return (a << BigInt(this.bits)) / b;
  }

  sqrt(x: bigint): bigint {
    return integerRoot(x << BigInt(this.bits), 2);
  }

  /** By Machin's formula. */
  get pi(): bigint {
    return (this.knownPi ??= 16n * this.oddSeries(this.one / 5n, -1n) - 4n * this.oddSeries(this.one / 239n, -1n));
  }

  get ln2(): bigint {
    return (this.knownLn2 ??= 2n * this.oddSeries(this.one / 3n, 1n));
  }

  exp(x: bigint): Scaled {
    const doublings = magnitude(x) < this.one ? 0n : x / this.ln2;
    const rest = doublings === 0n ? x : x - doublings * this.ln2;
    const units = this.sum(this.one, (term, n) => this.times(term, rest) / n);
    return { units, exponent: Number(doublings) - this.bits };
  }

  /** Of a positive value. */
  ln({ units, exponent }: Scaled): bigint {
    // A power of two is taken out that leaves the rest between 2/3 and 4/3.
    const shift = bitLength(3n * units) - 2;
    const rest = this.from({ units, exponent: -shift });
    const near = 2n * this.oddSeries(this.over(rest - this.one, rest + this.one), 1n);
    return shift + exponent === 0 ? near : near + BigInt(shift + exponent) * this.ln2;
  }

  sin(x: bigint): bigint {
    const angle = this.withinTurn(x);
    const square = this.times(angle, angle);
    return this.sum(angle, (term, n) => -this.times(term, square) / (2n * n * (2n * n + 1n)));
  }

  cos(x: bigint): bigint {
    const angle = this.withinTurn(x);
    const square = this.times(angle, angle);
    return this.sum(this.one, (term, n) => -this.times(term, square) / (2n * n * (2n * n - 1n)));
  }

  /** Of the angle in the right half of the plane that has this sine. */
  cosineFor(sine: bigint): bigint {
    return this.sqrt(this.one - this.times(sine, sine));
  }

  /** The angle of a point other than the origin. */
  atan2(y: bigint, x: bigint): bigint {
    const sign = y < 0n ? -1n : 1n;
    if (magnitude(y) > magnitude(x)) return sign * (this.pi / 2n - this.atan(this.over(x, magnitude(y))));
    return this.atan(this.over(y, x)) + (x < 0n ? sign * this.pi : 0n);
  }

  /** By the form of its series whose terms all have one sign. */
  erf(x: bigint): bigint {
    const square = this.times(x, x);
    const series = this.sum(x, (term, n) => (2n * this.times(term, square)) / (2n * n + 1n));
    return this.over(2n * series, this.times(this.from(this.exp(square)), this.sqrt(this.pi)));
  }

  /** For x of 8 or more, by its continued fraction. */
  farErfc(x: bigint): Scaled {
    let fraction = x;
    for (let n = 200n; n > 0n; n--) fraction = x + this.over((n * this.one) / 2n, fraction);
    const { units, exponent } = this.exp(-this.times(x, x));
    return { units: this.over(units, this.times(fraction, this.sqrt(this.pi))), exponent };
  }

  /** The angle is halved until the series is quick. */
  private atan(x: bigint): bigint {
    if (magnitude(x) < this.one / 8n) return this.oddSeries(x, -1n);
    return 2n * this.atan(this.over(x, this.one + this.sqrt(this.one + this.times(x, x))));
  }

  private withinTurn(x: bigint): bigint {
    return magnitude(x) < 4n * this.one ? x : x % (2n * this.pi);
  }

  /** x + x^3/3 + x^5/5 and so on, which is atanh. With alternating signs it is atan. */
  private oddSeries(x: bigint, sign: bigint): bigint {
    const square = sign * this.times(x, x);
    return this.sum(x, (term, n) => (this.times(term, square) * (2n * n - 1n)) / (2n * n + 1n));
  }

  private sum(first: bigint, next: (term: bigint, n: bigint) => bigint): bigint {
    let total = 0n;
    for (let [term, n] = [first, 1n]; term !== 0n; term = next(term, n++)) total += term;
    return total;
  }
}
