import { constantIntegerOf } from '../../ir/folding.ts';
import { bitWidth } from '../../ir/types/queries.ts';
import type { Value } from '../../ir/value.ts';
import { ceilDivide, toUnsigned } from '../../support/integers.ts';
import { Overflow } from '../arith/attributes.ts';
import { AddI } from '../arith/operations.ts';
import { knownNumber } from '../shared/mixed-values.ts';
import type { ForallBounds } from './forall.ts';

/** Nothing where it is not known before the loop runs. */
export function tripCount(lower: Value, upper: Value, step: Value, isUnsigned: boolean = false): bigint | undefined {
  if (lower === upper) return 0n;
  const read = (value: Value | undefined): bigint | undefined => {
    const known = value && constantIntegerOf(value);
    return known !== undefined && isUnsigned ? toUnsigned(known, bitWidth(step.type)) : known;
  };
  const [start, end, stride] = [lower, upper, step].map(read);
  const sum = AddI.match(upper.definingOp);
  const noWrap = isUnsigned ? Overflow.bits.nuw : Overflow.bits.nsw;
  const distance =
    start !== undefined && end !== undefined
      ? end - start
      : read(sum?.lhs === lower && sum.overflowFlags & noWrap ? sum.rhs : undefined);
  if (distance !== undefined && distance <= 0n) return 0n;
  return distance === undefined || stride === undefined || stride <= 0n ? undefined : ceilDivide(distance, stride);
}

/** For each dimension of an `scf.forall`. */
export function tripCountsOf({ lowerBounds, upperBounds, steps }: ForallBounds): (bigint | undefined)[] {
  return steps.map((step, i) => {
    const [start, end, stride] = [lowerBounds[i], upperBounds[i], step].map(knownNumber);
    if (start === undefined || end === undefined) return lowerBounds[i] === upperBounds[i] ? 0n : undefined;
    if (end <= start) return 0n;
    return stride !== undefined && stride > 0 ? ceilDivide(BigInt(end) - BigInt(start), BigInt(stride)) : undefined;
  });
}
