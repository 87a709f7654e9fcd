import { add, constant, dim, modulo, multiply, subtract } from '../../../ir/affine/expressions.ts';
import { remarkOnDeparture } from '../../../ir/departures.ts';
import { update } from '../../../ir/definition/assemble.ts';
import type { Operation } from '../../../ir/operation.ts';
import { Rewriter } from '../../../ir/rewriter.ts';
import type { Value } from '../../../ir/value.ts';
import { booleanOption, integerOption } from '../../../passes/options.ts';
import { definePass } from '../../../passes/pass.ts';
import { onlyYields, yieldedBy } from '../../shared/region-rewrites.ts';
import { repeatBody } from '../../shared/unrolling.ts';
import { IterationSpace } from '../analysis/iteration-space.ts';
import { below, fixed } from '../analysis/linear.ts';
import { adjoin, fullyComposed, tidied, withResults, type Application } from '../application.ts';
import { boundsOf } from '../interfaces.ts';
import { For } from '../operations.ts';
import * as loops from './loops.ts';
import { constantTripCount, promoteSingleIteration, setBounds, type AffineLoop } from './loops.ts';

const FULLY = -1;

export const affineLoopUnroll = definePass({
  name: 'affine-loop-unroll',
  className: 'AffineLoopUnroll',
  summary: 'Repeats the body of each innermost affine loop, so that one iteration does the work of several.',
  options: {
    'unroll-factor': integerOption('How many iterations become one. With -1, all of them do.', 4, FULLY),
    'unroll-up-to-factor': booleanOption('Unrolls a loop with fewer iterations than the factor fully.'),
    'unroll-num-reps': integerOption('How often to unroll the loops that are then innermost.', 1),
    'unroll-full-threshold': integerOption('With the factor -1, unrolls all loops this short, and no others.', -1, -1),
    'cleanup-unroll': booleanOption('Unrolls a loop fully where iterations would be left over.'),
  },
  run(root, options, { diagnostics }) {
    const { 'unroll-factor': factor, 'unroll-full-threshold': threshold } = options;
    const rewriter = new Rewriter(root.context);
    const unroll = (loop: AffineLoop): boolean => {
      const trips = constantTripCount(loop);
      const isShort = trips !== undefined && trips < factor;
      if (factor === FULLY || (isShort && options['unroll-up-to-factor'])) return unrollFully(loop, rewriter);
      const wouldLeaveSome = isShort || !loops.isTripCountMultipleOf(loop, factor);
      if (wouldLeaveSome && options['cleanup-unroll'] && !options['unroll-up-to-factor'])
        return unrollFully(loop, rewriter);
      return unrollByFactor(loop, factor, rewriter);
    };
    if (factor === 0) diagnostics.error('pass-option', root.span, "option 'unroll-factor' cannot be 0");
    else if (factor === FULLY && threshold >= 0) unrollShortLoops(root, threshold, rewriter);
    else
      for (let round = 0; round < options['unroll-num-reps']; round++) {
        const before = root.context.revision;
        innermostLoopsIn(root).forEach(unroll);
        if (root.context.revision === before) break;
      }
    return rewriter.hasChanged;
  },
});

function innermostLoopsIn(root: Operation): AffineLoop[] {
  const all = loops.loopsIn(root);
  return all.filter(({ operation }, i) => !operation.contains(all[i + 1]?.operation));
}

function unrollShortLoops(root: Operation, threshold: number, rewriter: Rewriter): void {
  const short: Operation[] = [];
  root.walkPostOrder((op) => {
    if (op.definition === For && (constantTripCount(For.view(op)) ?? Infinity) <= threshold) short.push(op);
  });
  for (const op of short) unrollFully(For.view(op), rewriter);
}

/** Fails where the trip count is not a constant. */
function unrollFully(loop: AffineLoop, rewriter: Rewriter): boolean {
  const trips = constantTripCount(loop);
  return trips !== undefined && (trips === 0n || unrollByFactor(loop, Number(trips), rewriter));
}

/** The iterations that are left over go to a second loop. Fails where that would have several bounds, or all of them. */
export function unrollByFactor(loop: AffineLoop, factor: number, rewriter: Rewriter): boolean {
  const { operation, step } = loop;
  if (factor === 1) promoteSingleIteration(loop, rewriter);
  if (factor === 1 || onlyYields(loop.body)) return true;
  if ((constantTripCount(loop) ?? factor) < factor || !Number.isSafeInteger(step * factor)) return false;
  rewriter.startAt(operation);
  if (!loops.isTripCountMultipleOf(loop, factor)) {
    if (boundsOf(loop).some(({ map }) => map.results.length > 1)) return false;
    splitOffRemainder(loop, factor, rewriter);
  }
  setBounds(loop, { step: step * factor }, rewriter);
  const counterAfter = (iterations: number): Value =>
    loops.applied(loops.offsetFrom(loops.counterOf(loop), iterations * step), rewriter);
  if (yieldedBy(loop.body).some(({ argumentOf, index }, i) => argumentOf === loops.bodyOf(loop) && index !== i + 1)) {
    const fault =
      'yields the counter, or another carried value, as it was in the first of the iterations that it joins';
    remarkOnDeparture(operation, 'affine-unroll-yield', fault);
  }
  repeatBody(loops.bodyOf(loop), factor, counterAfter, rewriter);
  promoteSingleIteration(For.view(operation), rewriter);
  return true;
}

function splitOffRemainder(loop: AffineLoop, factor: number, rewriter: Rewriter): void {
  const { operation, results } = loop;
  const split = splitPoint(loop, factor, rewriter);
  const rest = For.view(rewriter.after(operation).clone(operation));
  for (const result of results) rewriter.replaceAllUses(result, rest.results[result.index]);
  update(For, rest.operation, { inits: results });
  setBounds(rest, { lower: notBeforeStart(split, loop) }, rewriter);
  promoteSingleIteration(For.view(rest.operation), rewriter);
  setBounds(loop, { upper: split }, rewriter);
}

/** The counter's value after the last whole group of iterations. */
function splitPoint(loop: AffineLoop, factor: number, rewriter: Rewriter): Application {
  const counts = loops.tripCounts(loop)!;
  const [trips] = counts.map.results;
  const span = multiply(subtract(trips, modulo(trips, constant(factor))), constant(loop.step));
  const operands = [boundsOf(loop)[0], withResults(counts, [span])].map((part) => loops.applied(part, rewriter));
  const sum = { dimCount: 2, symbolCount: 0, results: [add(dim(0), dim(1))] };
  const split = tidied(loops.simplified(fullyComposed({ map: sum, operands })));
  for (const { definingOp } of operands) rewriter.erase(definingOp!);
  return split;
}

/** A negative trip count is rounded down too, to a point before the loop's start. */
function notBeforeStart(split: Application, loop: AffineLoop): Application {
  const space = new IterationSpace();
  const [trips] = space.resultsOf(loops.tripCounts(loop)!);
  if (!space.mayHold(loop.operation.block!, [[below(trips, fixed(0))]])) return split;
  const fault = 'runs iterations that the loop does not have where its upper bound is below its lower one';
  remarkOnDeparture(loop.operation, 'affine-unroll-remainder', fault);
  const { wider, results } = adjoin(split, boundsOf(loop)[0]);
  return tidied(withResults(wider, [...split.map.results, ...results]));
}
