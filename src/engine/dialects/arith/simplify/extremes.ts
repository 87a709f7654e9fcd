// How the lesser and the greater of two integers or floats fold.
import { folder } from '../../../ir/folding.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import { maximum, maxnum, minimum, minnum } from '../../../support/float/arithmetic.ts';
import { isInfinite, isNaN, isNegative } from '../../../support/float/classify.ts';
import type { FloatFormat } from '../../../support/float/formats.ts';
import { greaterOf, lesserOf, signedMax, signedMin } from '../../../support/integers.ts';
import type { BinaryOp, FloatBinaryOp } from '../families.ts';
import {
  foldFloats,
  foldIntegers,
  isFloatSplat,
  isSplatOf,
  laneWidth,
  unsigned,
  type FloatFunction,
  type IntegerFunction,
} from '../lanes.ts';
import * as arith from '../operations.ts';

/** `ends` gives the value that always wins, and the one that always loses. */
function integerExtreme(
  root: BinaryOp,
  choose: IntegerFunction,
  ends: (width: number) => [winner: bigint, loser: bigint],
): Model {
  return folder(root, ({ operation, lhs, rhs }) => {
    const [winner, loser] = ends(laneWidth(rhs));
    if (lhs === rhs || isSplatOf(rhs, winner)) return rhs;
    return isSplatOf(rhs, loser) ? lhs : foldIntegers(operation, choose);
  });
}

function floatExtreme(
  root: FloatBinaryOp,
  choose: FloatFunction,
  alwaysLoses: (format: FloatFormat, bits: bigint) => boolean,
): Model {
  return folder(root, ({ operation, lhs, rhs }) =>
    lhs === rhs || isFloatSplat(rhs, alwaysLoses) ? lhs : foldFloats(operation, choose),
  );
}

export const EXTREME_FOLDERS = [
  integerExtreme(arith.MaxSI, greaterOf, (width) => [signedMax(width), signedMin(width)]),
  integerExtreme(arith.MinSI, lesserOf, (width) => [signedMin(width), signedMax(width)]),
  integerExtreme(arith.MaxUI, unsigned(greaterOf), () => [-1n, 0n]),
  integerExtreme(arith.MinUI, unsigned(lesserOf), () => [0n, -1n]),
  floatExtreme(arith.MaximumF, maximum, (format, bits) => isInfinite(format, bits) && isNegative(format, bits)),
  floatExtreme(arith.MinimumF, minimum, (format, bits) => isInfinite(format, bits) && !isNegative(format, bits)),
  floatExtreme(arith.MaxNumF, maxnum, isNaN),
  floatExtreme(arith.MinNumF, minnum, isNaN),
];
