// Moves the first iteration of an `scf.for`, or a last one that is not a whole step, into a loop of its own.
import { add, constant, modulo, subtract, symbol, type AffineExpr } from '../../../ir/affine/expressions.ts';
import type { AffineMap } from '../../../ir/affine/maps.ts';
import { remarkOnDeparture } from '../../../ir/departures.ts';
import { constantIntegerOf } from '../../../ir/folding.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { INDEX } from '../../../ir/types/builtin-types.ts';
import type { Value } from '../../../ir/value.ts';
import { constantResult, fullyComposed } from '../../affine/application.ts';
import { Apply, Max, Min } from '../../affine/operations.ts';
import { createConstant } from '../../arith/constant.ts';
import { IndexCast } from '../../arith/operations.ts';
import { tripCount } from '../trip-count.ts';
import { decideExtreme, type CounterBounds } from './extremes.ts';
import { leastDistance, splitLoop, type Loop } from './split-loop.ts';

/** The loop with most of the iterations and the one with the other, or the reason why there are not two. */
export type Peeled = readonly [main: Operation, peeled: Operation] | string;

const EMPTY_LOOP_FAULT = 'runs the peeled iteration even where the loop has none, as from 0 to -1';
const SYMBOLS = [0, 1, 2].map(symbol);

export function peelLast(loop: Loop, rewriter: Rewriter): Peeled {
  const { operation, lowerBound, upperBound, step } = loop;
  const [start, end, stride] = [lowerBound, upperBound, step].map(constantIntegerOf);
  const isStatic = start !== undefined && end !== undefined && stride !== undefined;
  if (stride !== undefined && stride <= 1n) return `its step is ${stride}`;
  if ((isStatic && (end - start) % stride === 0n) || isMultiple(loop)) return 'its step divides its range already';
  const refusal = whyNotAffine(loop);
  if (refusal) return refusal;

  const [lower, upper, each] = SYMBOLS;
  const [whole, inputs] = [subtract(upper, modulo(subtract(upper, lower), each)), [lowerBound, upperBound, step]];
  const mayBeEmpty = leastDistance(loop) < 0n;
  if (mayBeEmpty) remarkOnDeparture(operation, 'peeled-empty-loop', EMPTY_LOOP_FAULT);
  rewriter.startAt(operation);
  const split = isStatic
    ? counterConstant(loop, mayBeEmpty ? start : end - ((end - start) % stride), rewriter)
    : mayBeEmpty
      ? rewriter.value(Max, { map: mapOf(inputs, whole, lower), inputs })
      : rewriter.value(Apply, { map: mapOf(inputs, whole), inputs });
  const last = splitLoop(operation, split, rewriter);
  decideExtremesIn(operation, { upperBound, step }, (lastWhole) => ({ most: lastWhole }), rewriter);
  decideExtremesIn(last, { upperBound, step }, (lastWhole) => ({ least: add(lastWhole, constant(1)) }), rewriter);
  return [operation, last];
}

export function peelFirst(loop: Loop, rewriter: Rewriter): Peeled {
  const { operation, lowerBound, upperBound, step } = loop;
  const trips = tripCount(lowerBound, upperBound, step, loop.unsignedCmp);
  if (trips !== undefined && trips <= 1n) return 'it runs once at most';
  const refusal = whyNotAffine(loop);
  if (refusal) return refusal;

  const [lower, each, upper] = SYMBOLS;
  const [start, stride] = [lowerBound, step].map(constantIntegerOf);
  const inputs = [lowerBound, step];
  let split: Value;
  rewriter.startAt(operation);
  if (trips === undefined && leastDistance(loop) <= 0n) {
    remarkOnDeparture(operation, 'peeled-empty-loop', EMPTY_LOOP_FAULT);
    inputs.push(upperBound);
    split = rewriter.value(Min, { map: mapOf(inputs, add(lower, each), upper), inputs });
  } else if (start !== undefined && stride !== undefined) split = counterConstant(loop, start + stride, rewriter);
  else split = rewriter.value(Apply, { map: mapOf(inputs, add(lower, each)), inputs });
  return [splitLoop(operation, split, rewriter), operation];
}

function mapOf(symbols: readonly Value[], ...results: AffineExpr[]): AffineMap {
  return { dimCount: 0, symbolCount: symbols.length, results };
}

/** Maps work on signed indices. */
function whyNotAffine({ lowerBound, upperBound, step, unsignedCmp }: Loop): string | undefined {
  const known = [lowerBound, upperBound, step].map(constantIntegerOf);
  if (unsignedCmp && !known.every((bound) => bound !== undefined && bound >= 0n)) return 'it compares as unsigned';
  return step.type !== INDEX && known.includes(undefined) ? 'its bounds are neither constants nor indices' : undefined;
}

/** Whether maps that compute the bounds show that the range is a multiple of the step. */
function isMultiple({ lowerBound, upperBound, step }: Loop): boolean {
  const [lower, upper, each] = SYMBOLS;
  const operands = [lowerBound, upperBound, step];
  if (step.type !== INDEX) return false;
  return (
    constantResult(fullyComposed({ map: mapOf(operands, modulo(subtract(upper, lower), each)), operands }).map) === 0n
  );
}

function counterConstant({ step }: Loop, value: bigint, rewriter: Rewriter): Value {
  const input = createConstant(rewriter, INDEX, value);
  return step.type === INDEX ? input : rewriter.foldedValue(IndexCast, { input }, step.type);
}

/** `boundsBy` says where the counter of `part` lies, given the last value from which a whole step fits. */
function decideExtremesIn(
  part: Operation,
  { upperBound, step }: Pick<Loop, 'upperBound' | 'step'>,
  boundsBy: (lastWhole: AffineExpr) => CounterBounds,
  rewriter: Rewriter,
): void {
  const [counter] = part.regions[0].first!.arguments;
  part.walkPostOrder((op) =>
    decideExtreme(
      op,
      (value, term) => (value === counter ? boundsBy(subtract(term(upperBound), term(step))) : undefined),
      rewriter,
    ),
  );
}
