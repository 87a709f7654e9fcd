/** Where a format keeps what is not a finite number. */
export type Specials =
  /** The top exponent holds the infinities and the NaNs. */
  | 'ieee'
  /** No infinity. NaN is every exponent and mantissa bit set. */
  | 'nan-all-ones'
  /** No infinity. NaN takes the place of negative zero. */
  | 'nan-negative-zero'
  /** Every pattern is a finite number. */
  | 'finite';

/** The layout of a binary float. Its values are held as their bits, in a non-negative bigint. */
export interface FloatFormat {
  /** As MLIR spells the type. */
  readonly name: string;
  readonly width: number;
  readonly exponentBits: number;
  /** Bits of the significand, the leading one included. */
  readonly precision: number;
  readonly bias: number;
  readonly specials: Specials;
  /** x87 stores the leading bit that other formats imply. */
  readonly storesLeadingBit: boolean;
  /** False for the scale format E8M0, which has no zero either. */
  readonly hasSign: boolean;
}

function format(name: string, exponentBits: number, mantissaBits: number, rest?: Partial<FloatFormat>): FloatFormat {
  return {
    name,
    width: 1 + exponentBits + mantissaBits,
    exponentBits,
    precision: mantissaBits + 1,
    bias: 2 ** (exponentBits - 1) - 1,
    specials: 'ieee',
    storesLeadingBit: false,
    hasSign: true,
    ...rest,
  };
}

export const FLOAT_FORMATS = {
  f4E2M1FN: format('f4E2M1FN', 2, 1, { specials: 'finite' }),
  f6E2M3FN: format('f6E2M3FN', 2, 3, { specials: 'finite' }),
  f6E3M2FN: format('f6E3M2FN', 3, 2, { specials: 'finite' }),
  f8E3M4: format('f8E3M4', 3, 4),
  f8E4M3: format('f8E4M3', 4, 3),
  f8E4M3FN: format('f8E4M3FN', 4, 3, { specials: 'nan-all-ones' }),
  f8E4M3FNUZ: format('f8E4M3FNUZ', 4, 3, { specials: 'nan-negative-zero', bias: 8 }),
  f8E4M3B11FNUZ: format('f8E4M3B11FNUZ', 4, 3, { specials: 'nan-negative-zero', bias: 11 }),
  f8E5M2: format('f8E5M2', 5, 2),
  f8E5M2FNUZ: format('f8E5M2FNUZ', 5, 2, { specials: 'nan-negative-zero', bias: 16 }),
  f8E8M0FNU: format('f8E8M0FNU', 8, 0, { specials: 'nan-all-ones', width: 8, hasSign: false }),
  bf16: format('bf16', 8, 7),
  f16: format('f16', 5, 10),
  tf32: format('tf32', 8, 10),
  f32: format('f32', 8, 23),
  f64: format('f64', 11, 52),
  f80: format('f80', 15, 63, { width: 80, storesLeadingBit: true }),
  f128: format('f128', 15, 112),
} as const;

/** The exponent of the largest finite value. */
export function largestExponent({ exponentBits, bias, specials, precision }: FloatFormat): number {
  const topHoldsNoNumber = specials === 'ieee' || (specials === 'nan-all-ones' && precision === 1);
  return 2 ** exponentBits - 1 - bias - Number(topHoldsNoNumber);
}

/** Whether `wide` has the range and the precision for every number of `narrow`. */
export function holdsAllOf(wide: FloatFormat, narrow: FloatFormat): boolean {
  const leastExponent = ({ bias, hasSign }: FloatFormat): number => Number(hasSign) - bias;
  return (
    wide.precision >= narrow.precision &&
    largestExponent(wide) >= largestExponent(narrow) &&
    leastExponent(wide) <= leastExponent(narrow)
  );
}
