// What the loop passes share: trip counts, nests, and the replacement of a loop that runs once.
import { add, combine, constant, constantIn, dim, subtract } from '../../../ir/affine/expressions.ts';
import { isIdentity } from '../../../ir/affine/maps.ts';
import { simplify } from '../../../ir/affine/simplify.ts';
import type { Block } from '../../../ir/block.ts';
import { update } from '../../../ir/definition/assemble.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { INDEX } from '../../../ir/types/builtin-types.ts';
import type { Value } from '../../../ir/value.ts';
import type { PassContext } from '../../../passes/pass.ts';
import { greaterOf } from '../../../support/integers.ts';
import { createConstant } from '../../arith/constant.ts';
import { replaceWithRegion } from '../../shared/region-rewrites.ts';
import { BufferAliases } from '../analysis/buffer-aliases.ts';
import { adjoin, constantResult, extremeOf, fullyComposed, withResults, type Application } from '../application.ts';
import { boundsOf } from '../interfaces.ts';
import { Apply, For } from '../operations.ts';

export type AffineLoop = ViewOf<typeof For>;

export function bodyOf({ body }: AffineLoop): Block {
  return body.first!;
}

export function counterOf(loop: AffineLoop): Value {
  return bodyOf(loop).arguments[0];
}

/** Outer loops come before those inside them. */
export function loopsIn(root: Operation): AffineLoop[] {
  const loops: AffineLoop[] = [];
  root.walk((op) => op.definition === For && loops.push(For.view(op)));
  return loops;
}

/** The loop, and each below it that is all of the body of the one before. */
export function bandFrom(outermost: AffineLoop): AffineLoop[] {
  const band = [outermost];
  for (const loop of band) {
    const { first, last } = bodyOf(loop);
    if (first!.next === last && first!.definition === For) band.push(For.view(first!));
  }
  return band;
}

/** Whether no bound in the band depends on one of its counters. */
export function isRectangular(band: readonly AffineLoop[]): boolean {
  const counters = new Set(band.map(counterOf));
  return band.flatMap(boundsOf).every(({ operands }) => !operands.some((value) => counters.has(value)));
}

const aliasesByRun = new WeakMap<PassContext, BufferAliases>();

/** One for all the functions that a nested pass runs on, since each would otherwise search the module for its calls. */
export function aliasesFor(context: PassContext): BufferAliases {
  if (!aliasesByRun.has(context)) aliasesByRun.set(context, new BufferAliases());
  return aliasesByRun.get(context)!;
}

export function constantBound(value: bigint): Application {
  return { map: { dimCount: 0, symbolCount: 0, results: [constant(value)] }, operands: [] };
}

export function offsetFrom(value: Value, offset: bigint | number): Application {
  return { map: { dimCount: 1, symbolCount: 0, results: [add(dim(0), constant(offset))] }, operands: [value] };
}

export function setBounds(
  { operation }: AffineLoop,
  { lower, upper, step }: { lower?: Application; upper?: Application; step?: number },
  rewriter: Rewriter,
): void {
  rewriter.modify(operation, () =>
    update(For, operation, {
      ...(lower && { lowerBoundMap: lower.map, lowerOperands: lower.operands }),
      ...(upper && { upperBoundMap: upper.map, upperOperands: upper.operands }),
      ...(step && { step }),
    }),
  );
}

export function applied({ map, operands }: Application, rewriter: Rewriter): Value {
  return rewriter.value(Apply, { map, inputs: operands });
}

export function simplified(application: Application): Application {
  const { map } = application;
  return withResults(
    application,
    map.results.map((expr) => simplify(expr, map)),
  );
}

/** Result by result. One result on the right stands for all. */
export function difference(left: Application, right: Application): Application {
  const { wider, results } = adjoin(left, right);
  const gaps = left.map.results.map((expr, i) => subtract(expr, results[i] ?? results[0]));
  return simplified(fullyComposed(withResults(wider, gaps)));
}

export function inSteps(span: Application, steps: readonly (number | bigint)[]): Application {
  return withResults(
    span,
    span.map.results.map((expr, i) => combine('ceildiv', expr, constant(steps[i] ?? steps[0]))),
  );
}

/** The least result is the trip count, unless it is negative. Nothing for a loop with several lower bounds. */
export function tripCounts(loop: AffineLoop): Application | undefined {
  const [lower, upper] = boundsOf(loop);
  if (lower.map.results.length > 1) return undefined;
  const counts = inSteps(difference(upper, lower), [loop.step]);
  const known = constantResult(counts.map);
  return known === undefined ? counts : constantBound(greaterOf(known, 0n));
}

export function constantTripCount(loop: AffineLoop): bigint | undefined {
  const counts = tripCounts(loop);
  const least = counts && extremeOf('min', counts.map.results.map(constantIn));
  return least === undefined ? undefined : greaterOf(least, 0n);
}

export function isTripCountMultipleOf(loop: AffineLoop, factor: number): boolean {
  return (
    factor === 1 || (tripCounts(loop)?.map.results.every(({ divisor }) => divisor % BigInt(factor) === 0n) ?? false)
  );
}

/** Replaces a loop that runs exactly once with its body. */
export function promoteSingleIteration(loop: AffineLoop, rewriter: Rewriter): boolean {
  if (constantTripCount(loop) !== 1n) return false;
  rewriter.startAt(loop.operation);
  const counter = counterOf(loop).isUsed ? firstCounterValue(loop, rewriter) : counterOf(loop);
  return replaceWithRegion(loop.operation, loop.body, [counter, ...loop.inits], rewriter);
}

function firstCounterValue(loop: AffineLoop, rewriter: Rewriter): Value {
  const [lower] = boundsOf(loop);
  const start = constantResult(lower.map);
  if (start === undefined) return isIdentity(lower.map) ? lower.operands[0] : applied(lower, rewriter);
  const scope = loop.operation.enclosing((outer) => outer.has('isolatedFromAbove'));
  if (scope?.has('function')) rewriter.atStart(scope.regions[0].first!);
  return createConstant(rewriter, INDEX, start);
}
