// Tiling: loops that go from tile to tile, around a smaller copy of an operation.
import { dim, multiply, symbol } from '../../../ir/affine/expressions.ts';
import type { ArrayAttr } from '../../../ir/attributes/attributes.ts';
import { remarkOnDeparture } from '../../../ir/departures.ts';
import { DestinationStyle } from '../../../ir/interfaces/destination-style.ts';
import { Tiling, type Cut, type Tileable, type TiledImplementation } from '../../../ir/interfaces/tiling.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import type { Value } from '../../../ir/value.ts';
import { foldedApply } from '../../affine/builders.ts';
import { createForall, Forall, forallBounds, sharedTensorsOf } from '../../scf/forall.ts';
import { asValue, knownNumber, type Mixed } from '../../shared/mixed-values.ts';
import {
  createForNest,
  createTileCount,
  createTileForall,
  loopBySize,
  loopByThreads,
  loopOfOneTile,
  type TileBody,
  type TileLoop,
} from './tile-loops.ts';

export interface TilingOptions {
  /** For each of the operation's loops, from the first. A loop with 0, or with none, is left whole. */
  readonly amounts: readonly Mixed[];
  /** `threads` makes an `scf.forall` too, and takes each amount for a number of tiles and not for their size. */
  readonly form: 'for' | 'forall' | 'threads';
  /** The operation's loops in the order in which they are to be nested. Those that it leaves out follow. */
  readonly interchange?: readonly number[];
  readonly mapping?: ArrayAttr;
}

export interface TiledNest extends TiledImplementation {
  /** Outermost first. */
  readonly loops: readonly Operation[];
  /** What stands for the original's results. */
  readonly results: readonly Value[];
  /** For each result, whether each of its elements lies in exactly one tile. */
  readonly isPartitioned: readonly boolean[];
}

export function isTiledBy(amount: Mixed | undefined): boolean {
  return amount !== undefined && knownNumber(amount) !== 0;
}

/** Completes "it cannot be tiled, because ...". */
export function whyNotTiled(op: Operation, { amounts, form }: TilingOptions): string | undefined {
  const tileable = Tiling.of(op);
  if (!tileable)
    return 'the tiling interface is implemented by the structured operations of linalg, and by a tensor.pad with one value';
  if (amounts.some((amount) => (knownNumber(amount) ?? 0) < 0))
    return `a ${form === 'threads' ? 'number of threads' : 'tile size'} is negative`;
  const cuts = tileable.loops.map((_, loop): Cut => {
    if (!isTiledBy(amounts[loop])) return { alignment: 0, isSingle: false };
    const size = form === 'threads' ? undefined : knownNumber(amounts[loop]);
    return { alignment: size ?? 1, isSingle: size === 1 };
  });
  return tileable.whyNotTileable(cuts);
}

/** A copy at the insertion point that writes to other tensors. Where one is absent it keeps its own. */
export function cloneWithDestinations(
  rewriter: Rewriter,
  op: Operation,
  destinations: readonly (Value | undefined)[],
): Operation {
  const copy = rewriter.clone(op);
  const firstInit = DestinationStyle.of(op)?.firstInit;
  if (firstInit !== undefined) destinations.forEach((value, i) => value && copy.setOperand(firstInit + i, value));
  return copy;
}

function isOneTile({ upperBound, step }: TileLoop): boolean {
  return (knownNumber(upperBound) ?? Infinity) <= (knownNumber(step) ?? 1);
}

/** By the number of the operation's loop, in the order of nesting. */
function planLoops(
  rewriter: Rewriter,
  op: Operation,
  { loops }: Tileable,
  extents: readonly Mixed[],
  { amounts, form, interchange = [] }: TilingOptions,
): Map<number, TileLoop> {
  const plan = (loop: number): TileLoop => {
    const [extent, amount] = [extents[loop], amounts[loop]];
    const wanted =
      form === 'threads'
        ? loopByThreads(extent, createTileCount(rewriter, extent, amount), amount)
        : loopBySize(extent, amount);
    if (form === 'for' || loops[loop].isParallel || isOneTile(wanted)) return wanted;
    const fault = `spreads loop ${loop} over an scf.forall although its tiles write the same elements, so that they race and a sum loses terms; here that loop has one tile`;
    remarkOnDeparture(op, 'reduction-in-forall', fault);
    return loopOfOneTile(extent);
  };
  const order = loops.map((_, position) => interchange[position] ?? position);
  return new Map(order.filter((loop) => isTiledBy(amounts[loop])).map((loop) => [loop, plan(loop)]));
}

/** Writes the loops after `op`, which stays for the caller to replace. `whyNotTiled` must have no objection. */
export function tile(rewriter: Rewriter, op: Operation, options: TilingOptions): TiledNest {
  const tileable = Tiling.of(op)!;
  const extents = tileable.createIterationDomain(rewriter.startAt(op).after(op));
  const plan = planLoops(rewriter, op, tileable, extents, options);
  const destinations = tileable.createDestinations(rewriter);
  if (plan.size === 0) {
    const operation = rewriter.clone(op);
    return {
      operation,
      tiles: operation.results,
      slices: [],
      loops: [],
      results: operation.results,
      isPartitioned: [],
    };
  }

  let tiled!: TiledImplementation;
  const body: TileBody = (counters, carried) => {
    const iterations = { offsets: extents.map((): Mixed => 0), sizes: [...extents] };
    [...plan].forEach(([loop, tileLoop], depth) => {
      counters[depth].name = tileable.loops[loop].name;
      const { offset, size } = tileLoop.createSpan(rewriter, counters[depth]);
      iterations.offsets[loop] = offset;
      iterations.sizes[loop] = size;
    });
    const whole = cloneWithDestinations(rewriter, op, carried);
    tiled = Tiling.of(whole)!.createTiledImplementation(rewriter, iterations);
    rewriter.erase(whole);
    return tiled.tiles.map((value, i) => ({
      value,
      at: tileable.createResultTile(rewriter, i, iterations),
    }));
  };
  const loops =
    options.form === 'for'
      ? createForNest(rewriter, [...plan.values()], destinations, body)
      : [createTileForall(rewriter, [...plan.values()], destinations, body, options.mapping)];
  const isPartitioned = op.results.map(({ index }) => {
    const along = tileable.loopsOfResult(index);
    return along !== undefined && [...plan].every(([loop, tileLoop]) => along.includes(loop) || isOneTile(tileLoop));
  });
  return { ...tiled, loops, results: loops[0].results, isPartitioned };
}

/** Replaces an `scf.forall` that counts from 0 with one that also counts in steps of 1. */
export function normalizeForall(rewriter: Rewriter, loop: Operation): Operation {
  const view = Forall.view(loop);
  const { lowerBounds, upperBounds, steps } = forallBounds(view);
  if (steps.every((step) => knownNumber(step) === 1)) return loop;
  rewriter.startAt(loop);
  const counts = upperBounds.map((bound, i) => createTileCount(rewriter, bound, steps[i]));
  const bounds = { lowerBounds, upperBounds: counts, steps: steps.map(() => 1) };
  const normalized = createForall(rewriter, bounds, view.outputs, view.mapping);
  const body = normalized.regions[0].first!;
  rewriter.erase(body.last!);
  rewriter.atEnd(body);
  const offsets = steps.map((step, i) =>
    asValue(rewriter, foldedApply(rewriter, multiply(dim(0), symbol(0)), [body.arguments[i], step])),
  );
  rewriter.inlineBlock(view.body.first!, [...offsets, ...sharedTensorsOf(Forall.view(normalized))], body);
  rewriter.replace(loop, normalized.results);
  return normalized;
}
