import { add, constant, constantIn, dim, multiply } from '../../../ir/affine/expressions.ts';
import { update } from '../../../ir/definition/assemble.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { Rewriter } from '../../../ir/rewriter.ts';
import type { Value } from '../../../ir/value.ts';
import { booleanOption } from '../../../passes/options.ts';
import { definePass } from '../../../passes/pass.ts';
import { adjoin, composed, constantResult, withResults, type Application } from '../application.ts';
import { boundsOf } from '../interfaces.ts';
import { For } from '../operations.ts';
import { allBounds, Parallel } from '../parallel.ts';
import * as loops from './loops.ts';
import { constantBound, difference, inSteps, type AffineLoop } from './loops.ts';

export const affineLoopNormalize = definePass({
  name: 'affine-loop-normalize',
  className: 'AffineLoopNormalize',
  summary: 'Has each affine loop count from 0 in steps of 1, and computes the old counter from the new.',
  options: { 'promote-single-iter': booleanOption('Replaces a loop that runs once with its body.') },
  run(root, options) {
    const rewriter = new Rewriter(root.context);
    root.walkPostOrder((op) => {
      const [loop, parallel] = [For.match(op), Parallel.match(op)];
      if (parallel) normalizeParallel(parallel, rewriter);
      else if (loop && !(options['promote-single-iter'] && loops.promoteSingleIteration(loop, rewriter)))
        normalizeFor(loop, rewriter);
    });
    return rewriter.hasChanged;
  },
});

function scaled(counter: Value, factor: number | bigint): Application {
  return { map: { dimCount: 1, symbolCount: 0, results: [multiply(dim(0), constant(factor))] }, operands: [counter] };
}

/** Gives the users of `counter` the result of `formula`, which takes the counter itself. */
function recompute(counter: Value, formula: Application, rewriter: Rewriter): void {
  const uses = counter.uses();
  const old = loops.applied(formula, rewriter);
  for (const { owner, index } of uses) rewriter.modify(owner, () => owner.setOperand(index, old));
}

function normalizeFor(loop: AffineLoop, rewriter: Rewriter): void {
  const [[lower, upper], { step }, counter] = [boundsOf(loop), loop, loops.counterOf(loop)];
  if (lower.map.results.length > 1 || (constantResult(lower.map) === 0n && step === 1)) return;
  const trips = inSteps(composed(difference(upper, lower)), [step]);
  loops.setBounds(loop, { lower: constantBound(0n), upper: trips, step: 1 }, rewriter);
  rewriter.startAt(loop.operation).atStart(loops.bodyOf(loop));
  recompute(counter, composed(difference(lower, scaled(counter, -step))), rewriter);
}

function normalizeParallel(loop: ViewOf<typeof Parallel>, rewriter: Rewriter): void {
  const { operation, steps, body } = loop;
  const [lower, upper] = [allBounds(loop, 'lower'), allBounds(loop, 'upper')];
  if ([lower, upper].some(({ map }) => map.results.length > steps.length)) return;
  if (lower.map.results.every((start, i) => constantIn(start) === 0n && steps[i] === 1)) return;
  rewriter.startAt(operation).atStart(body.first!);
  for (const [i, counter] of body.first!.arguments.entries()) {
    const { wider, results } = adjoin(lower, scaled(counter, steps[i]));
    recompute(counter, withResults(wider, [add(lower.map.results[i], results[0])]), rewriter);
  }
  const trips = inSteps(difference(upper, lower), steps);
  rewriter.modify(operation, () =>
    update(Parallel, operation, {
      lowerBoundsMap: { dimCount: 0, symbolCount: 0, results: steps.map(() => constant(0)) },
      upperBoundsMap: trips.map,
      inputs: trips.operands,
      steps: steps.map(() => 1),
    }),
  );
}
