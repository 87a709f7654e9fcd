// The rewrites of tiling, which take it to be allowed.
import { constant, subtract } from '../../../ir/affine/expressions.ts';
import { integerSetAttr } from '../../../ir/affine/maps.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { INDEX } from '../../../ir/types/builtin-types.ts';
import type { Value } from '../../../ir/value.ts';
import { adjoin, tidied, withResults, type Application } from '../application.ts';
import { boundsOf } from '../interfaces.ts';
import { For, If, Yield } from '../operations.ts';
import {
  constantTripCount,
  isTripCountMultipleOf,
  offsetFrom,
  setBounds,
  simplified,
  type AffineLoop,
} from './loops.ts';

/** Puts a loop over tiles around the band for each of its loops, which then run through one tile. Gives those. */
export function tileBand(band: readonly AffineLoop[], sizes: readonly number[], rewriter: Rewriter): AffineLoop[] {
  const outermost = band[0].operation;
  const tileStarts = band.map((loop, i) => {
    const { lowerBoundMap, lowerOperands, upperBoundMap, upperOperands } = loop;
    rewriter.before(outermost).origin = loop.operation;
    const bounds = { lowerBoundMap, lowerOperands, upperBoundMap, upperOperands };
    const overTiles = rewriter.create(For, { ...bounds, step: loop.step * sizes[i], inits: [] }, []);
    const body = rewriter.createBlock(overTiles.regions[0], [INDEX]);
    rewriter.move(outermost, body, rewriter.create(Yield, { values: [] }));
    return body.arguments[0];
  });
  return band.map((loop, i) => {
    setBounds(loop, { lower: offsetFrom(tileStarts[i], 0), upper: tileEnd(loop, tileStarts[i], sizes[i]) }, rewriter);
    return For.view(loop.operation);
  });
}

function tileEnd(loop: AffineLoop, start: Value, size: number): Application {
  const trips = constantTripCount(loop) ?? Infinity;
  const end = offsetFrom(start, BigInt(trips < size ? trips : size) * BigInt(loop.step));
  if (trips < size || isTripCountMultipleOf(loop, size)) return end;
  const { wider, results } = adjoin(boundsOf(loop)[1], end);
  return withResults(wider, [...results, ...wider.map.results]);
}

/** Tests whether the tile is a full one, and runs it without the other upper bounds if so. As upstream, for steps of 1. */
export function separateFullTiles(withinTile: readonly AffineLoop[], rewriter: Rewriter): void {
  if (withinTile.some(({ step }) => step !== 1)) return;
  const ends = withinTile.map((loop) => boundsOf(loop)[1]);
  let slack: Application = { map: { dimCount: 0, symbolCount: 0, results: [] }, operands: [] };
  for (const end of ends) {
    const { wider, results } = adjoin(slack, end);
    slack = withResults(wider, [...slack.map.results, ...results.slice(1).map((other) => subtract(other, results[0]))]);
  }
  const { map, operands } = simplified(tidied(slack));
  const constraints = map.results.map((expr) => ({ expr, isEquality: false }));
  if (constraints.length === 0) constraints.push({ expr: constant(0), isEquality: true });
  const [{ operation: partial, context }] = withinTile;
  const condition = integerSetAttr(context, { ...map, constraints });
  const branch = rewriter.startAt(partial).create(If, { condition, inputs: operands }, []);
  const [thenExit, elseExit] = branch.regions.map((region) => {
    rewriter.createBlock(region);
    return rewriter.create(Yield, { values: [] });
  });
  rewriter.move(partial, elseExit.block!, elseExit);
  let full = rewriter.before(thenExit).clone(partial);
  for (const end of ends) {
    setBounds(For.view(full), { upper: tidied(withResults(end, end.map.results.slice(0, 1))) }, rewriter);
    full = full.regions[0].first!.first!;
  }
}
