// The lesser and the greater of two integers or floats.
import { maximum, maxnum, minimum, minnum } from '../../support/float/arithmetic.ts';
import { isInfinite, isNaN, isNegative } from '../../support/float/classify.ts';
import type { FloatFormat } from '../../support/float/formats.ts';
import { signedMax, signedMin } from '../../support/integers.ts';
import { floatBinaryOp, integerBinaryOp, type BinaryOp, type FloatBinaryOp } from './families.ts';
import {
  foldFloats,
  foldIntegers,
  isFloatSplat,
  isSplatOf,
  laneWidth,
  unsigned,
  type FloatFunction,
  type IntegerFunction,
} from './lanes.ts';

export const lesser: IntegerFunction = (left, right) => (left < right ? left : right);
export const greater: IntegerFunction = (left, right) => (left > right ? left : right);

/** `ends` gives the value that always wins, and the one that always loses. */
function integerExtreme(
  name: string,
  summary: string,
  choose: IntegerFunction,
  ends: (width: number) => [winner: bigint, loser: bigint],
): BinaryOp {
  return integerBinaryOp({
    name,
    summary,
    traits: ['commutative'],
    fold({ operation, lhs, rhs }) {
      const [winner, loser] = ends(laneWidth(rhs));
      if (lhs === rhs || isSplatOf(rhs, winner)) return rhs;
      return isSplatOf(rhs, loser) ? lhs : foldIntegers(operation, choose);
    },
  });
}

export const MaxSI = integerExtreme('arith.maxsi', 'The greater of two signed integers.', greater, (width) => [
  signedMax(width),
  signedMin(width),
]);
export const MinSI = integerExtreme('arith.minsi', 'The lesser of two signed integers.', lesser, (width) => [
  signedMin(width),
  signedMax(width),
]);
export const MaxUI = integerExtreme('arith.maxui', 'The greater of two unsigned integers.', unsigned(greater), () => [
  -1n,
  0n,
]);
export const MinUI = integerExtreme('arith.minui', 'The lesser of two unsigned integers.', unsigned(lesser), () => [
  0n,
  -1n,
]);

function floatExtreme(
  name: string,
  summary: string,
  choose: FloatFunction,
  alwaysLoses: (format: FloatFormat, bits: bigint) => boolean,
): FloatBinaryOp {
  return floatBinaryOp({
    name,
    summary,
    traits: ['commutative'],
    fold: ({ operation, lhs, rhs }) =>
      lhs === rhs || isFloatSplat(rhs, alwaysLoses) ? lhs : foldFloats(operation, choose),
  });
}

export const MaximumF = floatExtreme(
  'arith.maximumf',
  'The greater of two floats, or NaN if either is. +0 counts as greater than -0.',
  maximum,
  (format, bits) => isInfinite(format, bits) && isNegative(format, bits),
);
export const MinimumF = floatExtreme(
  'arith.minimumf',
  'The lesser of two floats, or NaN if either is. -0 counts as less than +0.',
  minimum,
  (format, bits) => isInfinite(format, bits) && !isNegative(format, bits),
);
export const MaxNumF = floatExtreme(
  'arith.maxnumf',
  'The greater of two floats. If one is NaN, the other.',
  maxnum,
  isNaN,
);
export const MinNumF = floatExtreme(
  'arith.minnumf',
  'The lesser of two floats. If one is NaN, the other.',
  minnum,
  isNaN,
);
