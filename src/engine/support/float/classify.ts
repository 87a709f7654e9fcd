import type { FloatFormat } from './formats.ts';

export type FloatClass = 'zero' | 'subnormal' | 'normal' | 'infinity' | 'nan';

/** Where a format's fields lie, and its notable values without their sign. */
export interface Fields {
  /** Zero for a format with no sign. */
  readonly sign: bigint;
  readonly exponentShift: bigint;
  readonly topExponent: bigint;
  readonly leadingBit: bigint;
  readonly quietBit: bigint;
  readonly infinity: bigint;
  readonly largest: bigint;
}

const fieldsByFormat = new Map<FloatFormat, Fields>();

export function fieldsOf(format: FloatFormat): Fields {
  let fields = fieldsByFormat.get(format);
  if (!fields) fieldsByFormat.set(format, (fields = computeFields(format)));
  return fields;
}

function computeFields(format: FloatFormat): Fields {
  const exponentShift = BigInt(format.storesLeadingBit ? format.precision : format.precision - 1);
  const topExponent = (1n << BigInt(format.exponentBits)) - 1n;
  const leadingBit = 1n << BigInt(format.precision - 1);
  const allOnes = ((topExponent + 1n) << exponentShift) - 1n;
  const reserved = { ieee: 1n << exponentShift, 'nan-all-ones': 1n, 'nan-negative-zero': 0n, finite: 0n };
  return {
    sign: format.hasSign ? allOnes + 1n : 0n,
    exponentShift,
    topExponent,
    leadingBit,
    quietBit: leadingBit >> 1n,
    infinity: (topExponent << exponentShift) | (format.storesLeadingBit ? leadingBit : 0n),
    largest: allOnes - reserved[format.specials],
  };
}

export function classify(format: FloatFormat, bits: bigint): FloatClass {
  const { sign, exponentShift, leadingBit, infinity: infinityBits, largest: largestBits } = fieldsOf(format);
  const magnitude = bits & ~sign;
  if (magnitude > largestBits) return format.specials === 'ieee' && magnitude === infinityBits ? 'infinity' : 'nan';
  if (!format.hasSign) return 'normal';
  if (magnitude === 0n) return bits !== 0n && format.specials === 'nan-negative-zero' ? 'nan' : 'zero';
  if (magnitude < leadingBit) return 'subnormal';
  const isUnnormal = format.storesLeadingBit && magnitude >> exponentShift !== 0n && (magnitude & leadingBit) === 0n;
  return isUnnormal ? 'nan' : 'normal';
}

export function isNaN(format: FloatFormat, bits: bigint): boolean {
  return classify(format, bits) === 'nan';
}

export function isSignalingNaN(format: FloatFormat, bits: bigint): boolean {
  return format.specials === 'ieee' && (bits & fieldsOf(format).quietBit) === 0n && isNaN(format, bits);
}

export function isInfinite(format: FloatFormat, bits: bigint): boolean {
  return classify(format, bits) === 'infinity';
}

export function isFinite(format: FloatFormat, bits: bigint): boolean {
  const kind = classify(format, bits);
  return kind !== 'infinity' && kind !== 'nan';
}

export function isZero(format: FloatFormat, bits: bigint): boolean {
  return classify(format, bits) === 'zero';
}

/** Whether the sign bit is set, be it on a zero or a NaN. */
export function isNegative(format: FloatFormat, bits: bigint): boolean {
  return (bits & fieldsOf(format).sign) !== 0n;
}

export function withSign(format: FloatFormat, magnitude: bigint, negative: boolean): bigint {
  return negative ? magnitude | fieldsOf(format).sign : magnitude;
}

/** Zero, or the least value of the format that has none. */
export function zero(format: FloatFormat, negative = false): bigint {
  return withSign(format, 0n, negative && format.specials !== 'nan-negative-zero');
}

export function largest(format: FloatFormat, negative = false): bigint {
  return withSign(format, fieldsOf(format).largest, negative);
}

/** Infinity, or what stands in for it: NaN, and failing that the largest value. */
export function infinity(format: FloatFormat, negative = false): bigint {
  if (format.specials === 'finite') return largest(format, negative);
  return format.specials === 'ieee' ? withSign(format, fieldsOf(format).infinity, negative) : nan(format, negative);
}

/** The quiet NaN with no payload, or zero in a format without NaN. */
export function nan(format: FloatFormat, negative = false): bigint {
  const fields = fieldsOf(format);
  switch (format.specials) {
    case 'ieee':
      return withSign(format, fields.infinity | fields.quietBit, negative);
    case 'nan-all-ones':
      return withSign(format, fields.largest + 1n, negative);
    case 'nan-negative-zero':
      return fields.sign;
    case 'finite':
      return 0n;
  }
}

/** The quiet form of a NaN, with its sign and payload. */
export function quiet(format: FloatFormat, bits: bigint): bigint {
  if (format.specials !== 'ieee') return bits;
  const { topExponent, exponentShift, quietBit } = fieldsOf(format);
  return bits | (topExponent << exponentShift) | quietBit;
}

/** In the masks of `is.fpclass` and `nofpclass`: the two NaNs first, then the classes from minus to plus infinity. */
export function classPosition(format: FloatFormat, bits: bigint): number {
  const kind = classify(format, bits);
  if (kind === 'nan') return isSignalingNaN(format, bits) ? 0 : 1;
  const distance = ['zero', 'subnormal', 'normal', 'infinity'].indexOf(kind);
  return isNegative(format, bits) ? 5 - distance : 6 + distance;
}
