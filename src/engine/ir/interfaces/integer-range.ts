// The values that an integer can have, as far as the few operations before it show.
import { fitsSigned, greaterOf, lesserOf, signedMax, signedMin } from '../../support/integers.ts';
import { constantOf } from '../folding.ts';
import { bitWidth, scalarOf } from '../types/queries.ts';
import type { Value } from '../value.ts';
import { OpInterface } from './op-interface.ts';

/** Read as signed, with both ends included. */
export interface IntegerRange {
  readonly least: bigint;
  readonly most: bigint;
}

export type RangeFinder = (value: Value) => IntegerRange;

/** Asked of an operation about one of its results, or an argument of one of its blocks. */
export const InferIntRange = new OpInterface<IntegerRange, [value: Value, rangeOf: RangeFinder]>();

const DEEPEST_LOOK = 6;

export function wholeRange(width: number): IntegerRange {
  return { least: signedMin(width), most: signedMax(width) };
}

export function rangeFits({ least, most }: IntegerRange, width: number): boolean {
  return fitsSigned(least, width) && fitsSigned(most, width);
}

export function rangeHolds({ least, most }: IntegerRange, value: bigint): boolean {
  return least <= value && value <= most;
}

/** Of an integer or an index, or of every lane of a vector of such. */
export function integerRangeOf(value: Value, depth: number = 0): IntegerRange {
  const constant = constantOf(value);
  const lanes = constant?.kind === 'integer' ? [constant.value] : constant?.kind === 'dense' ? constant.values : [];
  const width = bitWidth(scalarOf(value.type));
  const owner = depth < DEEPEST_LOOK ? (value.definingOp ?? value.argumentOf?.parentOp) : undefined;
  const range =
    lanes.length > 0
      ? { least: lanes.reduce(lesserOf), most: lanes.reduce(greaterOf) }
      : owner && InferIntRange.of(owner, value, (operand) => integerRangeOf(operand, depth + 1));
  // What does not fit wraps around, and may then be anything.
  return range && rangeFits(range, width) ? range : wholeRange(width);
}
