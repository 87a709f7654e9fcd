// The three kinds of loop nest that a structured operation can become.
import { constant, symbol, type AffineExpr } from '../../../ir/affine/expressions.ts';
import { identityMap, type AffineMap } from '../../../ir/affine/maps.ts';
import type { Builder } from '../../../ir/builder.ts';
import type { OpDefinition } from '../../../ir/definition/op-definition.ts';
import type { Operation } from '../../../ir/operation.ts';
import { INDEX } from '../../../ir/types/builtin-types.ts';
import type { Value } from '../../../ir/value.ts';
import * as affine from '../../affine/operations.ts';
import { createConstant } from '../../arith/constant.ts';
import * as memref from '../../memref/operations.ts';
import * as scf from '../../scf/operations.ts';
import type { Mixed } from '../../shared/mixed-values.ts';
import type { IteratorType } from '../attributes.ts';

export interface LoopForm {
  /** Builds loops from 0 up to `sizes`, leaves the builder in the innermost, and gives their counters. */
  enter(builder: Builder, sizes: readonly Mixed[], iterators: readonly IteratorType[]): Value[];
  load(builder: Builder, buffer: Value, indices: readonly Value[]): Value;
  store(builder: Builder, value: Value, buffer: Value, indices: readonly Value[]): void;
}

/** Gives the loop its block, and leaves the builder before the terminator. */
function enterBody(builder: Builder, loop: Operation, counterCount: number, terminator: OpDefinition): Value[] {
  const block = builder.createBlock(
    loop.regions[0],
    Array.from({ length: counterCount }, () => INDEX),
  );
  builder.before(builder.createGeneric(terminator, {}));
  return block.arguments;
}

interface Bounds {
  readonly lowerBound: Value;
  readonly upperBound: Value;
  readonly step: Value;
}

/** The constants come in upstream's order, which shows in the output, but each only once. */
function createBounds(builder: Builder, sizes: readonly Mixed[]): Bounds[] {
  const constants = new Map<number, Value>();
  const valueOf = (size: Mixed): Value => {
    if (typeof size !== 'number') return size;
    if (!constants.has(size)) constants.set(size, createConstant(builder, INDEX, size));
    return constants.get(size)!;
  };
  return sizes.map((size) => ({ lowerBound: valueOf(0), upperBound: valueOf(size), step: valueOf(1) }));
}

function enterFor(builder: Builder, bounds: Bounds): Value[] {
  return enterBody(builder, builder.create(scf.For, bounds), 1, scf.Yield);
}

function enterParallel(builder: Builder, bounds: readonly Bounds[]): Value[] {
  const loop = builder.create(scf.Parallel, {
    lowerBounds: bounds.map(({ lowerBound }) => lowerBound),
    upperBounds: bounds.map(({ upperBound }) => upperBound),
    steps: bounds.map(({ step }) => step),
  });
  return enterBody(builder, loop, bounds.length, scf.Reduce);
}

export const SEQUENTIAL_LOOPS: LoopForm = {
  enter: (builder, sizes) => createBounds(builder, sizes).flatMap((bounds) => enterFor(builder, bounds)),
  load: (builder, buffer, indices) => builder.value(memref.Load, { memref: buffer, indices }),
  store: (builder, value, buffer, indices) => builder.create(memref.Store, { value, memref: buffer, indices }),
};

/** Neighbouring parallel loops become one `scf.parallel`, and each reduction an `scf.for`. */
export const PARALLEL_LOOPS: LoopForm = {
  ...SEQUENTIAL_LOOPS,
  enter(builder, sizes, iterators) {
    const bounds = createBounds(builder, sizes);
    const counters: Value[] = [];
    while (counters.length < bounds.length) {
      const start = counters.length;
      const reduction = iterators.indexOf('reduction', start);
      if (reduction === start) counters.push(...enterFor(builder, bounds[start]));
      else counters.push(...enterParallel(builder, bounds.slice(start, reduction < 0 ? undefined : reduction)));
    }
    return counters;
  },
};

function boundMap(bound: AffineExpr): AffineMap {
  return { dimCount: 0, symbolCount: bound.kind === 'symbol' ? 1 : 0, results: [bound] };
}

export const AFFINE_LOOPS: LoopForm = {
  enter: (builder, sizes) =>
    sizes.flatMap((size) => {
      const isKnown = typeof size === 'number';
      const loop = builder.create(affine.For, {
        lowerBoundMap: boundMap(constant(0)),
        upperBoundMap: boundMap(isKnown ? constant(size) : symbol(0)),
        upperOperands: isKnown ? [] : [size],
        step: 1,
      });
      return enterBody(builder, loop, 1, affine.Yield);
    }),
  load: (builder, buffer, indices) =>
    builder.value(affine.Load, { memref: buffer, indices, map: identityMap(indices.length) }),
  store: (builder, value, buffer, indices) =>
    builder.create(affine.Store, { value, memref: buffer, indices, map: identityMap(indices.length) }),
};
