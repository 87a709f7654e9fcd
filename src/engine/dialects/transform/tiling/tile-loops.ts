// The loops that go from tile to tile: a nest of `scf.for`, or one `scf.forall`.
import { add, combine, dim, multiply, subtract, symbol } from '../../../ir/affine/expressions.ts';
import { identityMap, type AffineMap } from '../../../ir/affine/maps.ts';
import type { ArrayAttr } from '../../../ir/attributes/attributes.ts';
import type { Builder } from '../../../ir/builder.ts';
import type { Tile } from '../../../ir/interfaces/tiling.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Value } from '../../../ir/value.ts';
import { foldedApply, foldedMax, foldedMin } from '../../affine/builders.ts';
import { createForall } from '../../scf/forall.ts';
import { createLoopNest } from '../../scf/loop-nest.ts';
import { asValue, foldConstant, knownNumber, type Mixed } from '../../shared/mixed-values.ts';
import { denseSlice, storedSlice } from '../../shared/slices.ts';
import { InsertSlice, ParallelInsertSlice } from '../../tensor/operations.ts';

/** One loop over the tiles along one dimension. It counts from 0. */
export interface TileLoop {
  readonly upperBound: Mixed;
  readonly step: Mixed;
  createSpan(builder: Builder, counter: Value): { offset: Mixed; size: Mixed };
}

const BOTH = identityMap(2);
const REST_OR_SIZE: AffineMap = { dimCount: 1, symbolCount: 2, results: [subtract(symbol(0), dim(0)), symbol(1)] };

export function createTileCount(builder: Builder, extent: Mixed, size: Mixed): Mixed {
  return foldedApply(builder, combine('ceildiv', symbol(0), symbol(1)), [extent, size]);
}

/** Its counter is the offset of a tile. The last tile is smaller where the size does not divide the extent. */
export function loopBySize(extent: Mixed, size: Mixed): TileLoop {
  const [knownExtent, knownSize] = [extent, size].map(knownNumber);
  const divides = knownSize === 1 || (knownExtent ?? NaN) % (knownSize ?? NaN) === 0;
  return {
    upperBound: extent,
    step: size,
    createSpan: (builder, offset) => ({
      offset,
      size: divides ? size : foldedMin(builder, REST_OR_SIZE, [offset, asValue(builder, extent), size]),
    }),
  };
}

/** Its counter is the number of a thread. The last threads may have smaller tiles, or empty ones. */
export function loopByThreads(extent: Mixed, size: Mixed, threads: Mixed): TileLoop {
  const [knownExtent = NaN, knownSize = NaN, knownThreads = NaN] = [extent, size, threads].map(knownNumber);
  const isLastInBounds = knownSize * (knownThreads - 1) < knownExtent;
  const start = add(dim(0), multiply(dim(1), symbol(0)));
  return {
    upperBound: threads,
    step: 1,
    createSpan(builder, thread) {
      const offset = foldedApply(builder, start, [0, thread, size]);
      const surplus = foldedApply(builder, subtract(symbol(1), start), [0, threads, size, extent]);
      const createRest = (): Mixed => foldedApply(builder, subtract(symbol(0), dim(0)), [offset, extent]);
      const bounded = foldConstant(surplus) === 0 ? size : foldedMin(builder, BOTH, [createRest(), size]);
      return { offset, size: isLastInBounds ? bounded : foldedMax(builder, BOTH, [0, bounded]) };
    },
  };
}

export function loopOfOneTile(extent: Mixed): TileLoop {
  return { upperBound: 1, step: 1, createSpan: () => ({ offset: 0, size: extent }) };
}

/** Writes one iteration. It gives, for each destination, a tile and where that belongs. */
export type TileBody = (counters: readonly Value[], destinations: readonly Value[]) => { value: Value; at: Tile }[];

/** Gives the loops, outermost first. */
export function createForNest(
  builder: Builder,
  loops: readonly TileLoop[],
  destinations: readonly Value[],
  body: TileBody,
): Operation[] {
  const bounds = {
    lowerBounds: loops.map(() => asValue(builder, 0)),
    upperBounds: loops.map(({ upperBound }) => asValue(builder, upperBound)),
    steps: loops.map(({ step }) => asValue(builder, step)),
  };
  const nest: Operation[] = [];
  createLoopNest(builder, bounds, destinations, (counters, carried) => {
    nest.push(...counters.map(({ argumentOf }) => argumentOf!.parentOp!));
    return body(counters, carried).map(({ value, at }, i) =>
      builder.value(InsertSlice, { source: value, dest: carried[i], ...storedSlice(denseSlice(at)) }),
    );
  });
  return nest;
}

export function createTileForall(
  builder: Builder,
  loops: readonly TileLoop[],
  destinations: readonly Value[],
  body: TileBody,
  mapping?: ArrayAttr,
): Operation {
  const bounds = {
    lowerBounds: loops.map(() => 0),
    upperBounds: loops.map(({ upperBound }) => upperBound),
    steps: loops.map(({ step }) => step),
  };
  const forall = createForall(builder, bounds, destinations, mapping);
  builder.aside(() => {
    const { arguments: all, last: terminator } = forall.regions[0].first!;
    const shared = all.slice(loops.length);
    builder.before(terminator!);
    const tiles = body(all.slice(0, loops.length), shared);
    builder.atEnd(terminator!.regions[0].first!);
    tiles.forEach(({ value, at }, i) =>
      builder.create(ParallelInsertSlice, { source: value, dest: shared[i], ...storedSlice(denseSlice(at)) }),
    );
  });
  return forall;
}
