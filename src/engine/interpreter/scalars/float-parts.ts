// Floats taken apart, exactly.
import { classify, isNegative, zero } from '../../support/float/classify.ts';
import { decode, encode, type Exact } from '../../support/float/exact.ts';
import type { FloatFormat } from '../../support/float/formats.ts';
import { bitLength } from '../../support/integers.ts';
import type { Scalar } from '../values/datum.ts';
import { realFromBits, realToBits } from '../values/reals.ts';

export type FloatSplit = (format: FloatFormat, value: Scalar) => readonly [Scalar, Scalar];

/** Nothing for zero, infinity and NaN. */
function exactOf(format: FloatFormat, bits: bigint): Exact | undefined {
  return classify(format, bits).endsWith('normal') ? decode(format, bits) : undefined;
}

/** As `frexp`: a fraction from 0.5 up to 1, and the power of two. */
export const fractionAndExponent: FloatSplit = (format, value) => {
  const exact = exactOf(format, realToBits(format, value));
  if (!exact) return [value, 0];
  const length = bitLength(exact.significand);
  return [realFromBits(format, encode(format, { ...exact, exponent: -length }).bits), length + exact.exponent];
};

/** As `modf`. Both parts have the sign of the value. */
export const fractionAndWhole: FloatSplit = (format, value) => {
  const bits = realToBits(format, value);
  if (classify(format, bits) === 'nan') return [value, value];
  const exact = exactOf(format, bits);
  if (!exact || exact.exponent >= 0) return [realFromBits(format, zero(format, isNegative(format, bits))), value];
  const below = BigInt.asUintN(-exact.exponent, exact.significand);
  const part = (significand: bigint): Scalar => realFromBits(format, encode(format, { ...exact, significand }).bits);
  return [part(below), part(exact.significand - below)];
};
