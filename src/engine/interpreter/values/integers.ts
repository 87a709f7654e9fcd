import type { Scalar } from './datum.ts';

export const TRUE = -1;
export const FALSE = 0;

const LARGEST_EXACT = BigInt(Number.MAX_SAFE_INTEGER);

/** The form in which an integer is held. */
export function compact(value: bigint): Scalar {
  return value >= -LARGEST_EXACT && value <= LARGEST_EXACT ? Number(value) : value;
}

/** The integers of one width. */
export class Width {
  readonly bits: number;
  /** Up to 32 bits, everything is done on numbers. */
  readonly isNarrow: boolean;
  /** The signed range, as far as numbers are exact. */
  readonly least: number;
  readonly most: number;
  private readonly spare: number;
  private readonly modulus: number;

  constructor(bits: number) {
    this.bits = bits;
    this.isNarrow = bits > 0 && bits <= 32;
    this.least = Math.ceil(Math.max(-(2 ** (bits - 1)), Number.MIN_SAFE_INTEGER));
    this.most = Math.ceil(Math.min(2 ** (bits - 1) - 1, Number.MAX_SAFE_INTEGER));
    this.spare = 32 - bits;
    this.modulus = 2 ** bits;
  }

  /** Any integer, cut to this width. */
  wrap(value: Scalar): Scalar {
    if (typeof value === 'number') {
      if (this.isNarrow) return (value << this.spare) >> this.spare;
      if (value >= this.least && value <= this.most) return value;
    }
    return compact(BigInt.asIntN(this.bits, BigInt(value)));
  }

  /** The same bits, read as unsigned. */
  unsigned(value: Scalar): Scalar {
    if (value >= 0) return value;
    return this.isNarrow ? (value as number) + this.modulus : compact(BigInt.asUintN(this.bits, BigInt(value)));
  }
}

export const WIDTH_64 = new Width(64);
