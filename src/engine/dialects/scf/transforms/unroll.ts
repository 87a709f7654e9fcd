// Has an `scf.for` do several iterations in one. A second loop does those that are left over.
import { update } from '../../../ir/definition/assemble.ts';
import { remarkOnDeparture } from '../../../ir/departures.ts';
import { constantIntegerOf } from '../../../ir/folding.ts';
import { integerRangeOf } from '../../../ir/interfaces/integer-range.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { bitWidth, INDEX_WIDTH } from '../../../ir/types/queries.ts';
import type { Value } from '../../../ir/value.ts';
import { fitsSigned } from '../../../support/integers.ts';
import { createConstant } from '../../arith/constant.ts';
import { ArithWriter } from '../../arith/lowering/arith-writer.ts';
import * as arith from '../../arith/operations.ts';
import { onlyYields, replaceWithRegion } from '../../shared/region-rewrites.ts';
import { repeatBody } from '../../shared/unrolling.ts';
import { For } from '../operations.ts';
import { tripCount } from '../trip-count.ts';
import { leastDistance, splitLoop, type Loop } from './split-loop.ts';

interface UnrolledBounds {
  /** Where the iterations that are left over begin. Absent where there are none. */
  readonly split?: Value;
  readonly step: Value;
}

/** Gives the reason where it cannot. */
export function unrollFor(loop: Loop, factor: number, rewriter: Rewriter): string | undefined {
  const { operation, step, body } = loop;
  if (onlyYields(body)) return undefined;
  const trips = tripCount(loop.lowerBound, loop.upperBound, step, loop.unsignedCmp);
  if (trips !== undefined && factor === 1) {
    if (trips === 1n) inlineIfTrivial(operation, rewriter);
    return undefined;
  }
  if (!hasRoomForStep(step, factor)) return `${factor} times its step may not fit in its type`;

  const write = new ArithWriter(rewriter.startAt(operation), step.type);
  const bounds = staticBounds(loop, trips, factor, rewriter) ?? dynamicBounds(loop, factor, write);
  if (bounds.split) inlineIfTrivial(splitLoop(operation, bounds.split, rewriter), rewriter);
  rewriter.modify(operation, () => update(For, operation, { step: bounds.step }));
  const [counter] = body.first!.arguments;
  const counterAfter = (iterations: number): Value =>
    write.apply(arith.AddI, counter, write.apply(arith.MulI, step, createConstant(rewriter, step.type, iterations)));
  if (trips === undefined || trips >= factor) repeatBody(body.first!, factor, counterAfter, rewriter);
  inlineIfTrivial(operation, rewriter);
  return undefined;
}

/** As in affine maps, an unknown index is taken to be far from overflowing. */
function hasRoomForStep(step: Value, factor: number): boolean {
  const [width, { least, most }] = [bitWidth(step.type), integerRangeOf(step)];
  if (least !== most && width >= INDEX_WIDTH) return true;
  return least >= 0n && fitsSigned(most * BigInt(factor), width);
}

function staticBounds(
  { lowerBound, step }: Loop,
  trips: bigint | undefined,
  factor: number,
  rewriter: Rewriter,
): UnrolledBounds | undefined {
  const [start, stride] = [lowerBound, step].map(constantIntegerOf);
  if (trips === undefined || start === undefined || stride === undefined) return undefined;
  const constant = (value: bigint): Value => createConstant(rewriter, step.type, value);
  const leftOver = trips % BigInt(factor);
  return {
    split: leftOver > 0n ? constant(start + (trips - leftOver) * stride) : undefined,
    step: constant(stride * BigInt(factor)),
  };
}

function dynamicBounds(loop: Loop, factor: number, write: ArithWriter): UnrolledBounds {
  const { operation, lowerBound, upperBound, step, unsignedCmp } = loop;
  const isPlain = distanceIsTripCount(loop);
  let trips: Value;
  if (isPlain) {
    const distance = write.apply(arith.SubI, upperBound, lowerBound);
    const roundUp = write.apply(arith.SubI, step, write.constants(step.type, 1)[0]);
    trips = write.apply(arith.DivUI, write.apply(arith.AddI, distance, roundUp), step);
  } else {
    remarkOnDeparture(
      operation,
      'unrolled-trip-count',
      'counts the trips wrongly where the bounds are reversed or far apart, and so runs a loop from 0 to -9 by 3',
    );
    const end = write.apply(unsignedCmp ? arith.MaxUI : arith.MaxSI, upperBound, lowerBound);
    // Only whole steps are counted, so that the split lies within the bounds and cannot overflow.
    trips = write.apply(arith.DivUI, write.apply(arith.SubI, end, lowerBound), step);
  }
  const [times] = write.constants(step.type, factor);
  const evenTrips = write.apply(arith.SubI, trips, write.apply(isPlain ? arith.RemSI : arith.RemUI, trips, times));
  return {
    split: write.apply(arith.AddI, lowerBound, write.apply(arith.MulI, evenTrips, step)),
    step: write.apply(arith.MulI, step, times),
  };
}

/** Whether the signed difference of the bounds will do. With a step of 1, a negative one does no harm. */
function distanceIsTripCount(loop: Loop): boolean {
  const { lowerBound, step, unsignedCmp } = loop;
  const hasUnitStep = constantIntegerOf(step) === 1n;
  if (unsignedCmp) return false;
  if (bitWidth(step.type) < INDEX_WIDTH) return hasUnitStep && constantIntegerOf(lowerBound) === 0n;
  return hasUnitStep || leastDistance(loop) >= 0n;
}

/** Replaces a loop that runs once, or never. */
function inlineIfTrivial(operation: Operation, rewriter: Rewriter): void {
  const { lowerBound, upperBound, step, unsignedCmp, inits, body } = For.view(operation);
  const trips = tripCount(lowerBound, upperBound, step, unsignedCmp);
  if (trips === 0n) rewriter.replace(operation, inits);
  if (trips === 1n) replaceWithRegion(operation, body, [lowerBound, ...inits], rewriter);
}
