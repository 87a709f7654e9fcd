// A tile of a structured operation is the same operation, on the slices that its indexing maps give for the tile.
// The index arithmetic is upstream's step for step, since what it leaves unused is printed too.
import {
  add,
  constant,
  constantIn,
  dim,
  dimsIn,
  hasNode,
  multiply,
  splitConstant,
  substitute,
  subtract,
  symbol,
  type AffineExpr,
} from '../../ir/affine/expressions.ts';
import { identityMap } from '../../ir/affine/maps.ts';
import { simplify } from '../../ir/affine/simplify.ts';
import type { Builder } from '../../ir/builder.ts';
import { cloneOperation } from '../../ir/clone.ts';
import { remarkOnDeparture } from '../../ir/departures.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import { Tiling, type Cut, type Tile, type Tileable, type TiledImplementation } from '../../ir/interfaces/tiling.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Rewriter } from '../../ir/rewriter.ts';
import { stridesOf } from '../../ir/types/strides.ts';
import type { Value } from '../../ir/value.ts';
import { foldedApply, foldedMax, foldedMin } from '../affine/builders.ts';
import { Max } from '../affine/operations.ts';
import { CmpI } from '../arith/operations.ts';
import { createSubView } from '../memref/operations/views.ts';
import { If } from '../scf/operations.ts';
import { areEqual, asValue, type Mixed } from '../shared/mixed-values.ts';
import { denseSlice } from '../shared/slices.ts';
import { createExtractSlice } from '../tensor/sizes.ts';
import { createSize } from './loop-ranges.ts';
import { Index, STRUCTURED_OPS } from './operations.ts';
import { LinalgOp, loopSources, projectedLoops, shapeOf, type Structured } from './structured.ts';

/** Whether it never falls as a counter rises. Then a tile's last iteration takes the last element of its slice. */
function isMonotonic(index: AffineExpr): boolean {
  return !hasNode(index, ({ kind, rhs }) => kind === 'mod' || (kind !== 'add' && (constantIn(rhs) ?? -1n) < 0n));
}

function atCounters(index: AffineExpr, loopCount: number, counter: (loop: number) => AffineExpr): AffineExpr {
  return substitute(
    index,
    Array.from({ length: loopCount }, (_, loop) => counter(loop)),
    [],
  );
}

/** Whether the same index finds a tile's elements in its slice, although the counters start again at 0 there. */
function survivesCuts(index: AffineExpr, cuts: readonly Cut[]): boolean {
  const at = (counter: (loop: number) => AffineExpr): AffineExpr => atCounters(index, cuts.length, counter);
  const isZero = (expr: AffineExpr): boolean =>
    constantIn(simplify(expr, { dimCount: cuts.length, symbolCount: cuts.length })) === 0n;
  const start = (loop: number): AffineExpr => multiply(symbol(loop), constant(cuts[loop].alignment));
  const within = (loop: number): AffineExpr => (cuts[loop].isSingle ? constant(0) : dim(loop));
  const origin = at(() => constant(0));
  const offset = subtract(at(start), origin);
  const original = at((loop) => add(start(loop), within(loop)));
  if (!isZero(subtract(original, add(offset, at(within))))) return false;
  return isMonotonic(index) || isZero(offset) || (isZero(at(within)) && isZero(origin));
}

function whyNotTileable({ operation, indexingMaps }: Structured, cuts: readonly Cut[]): string | undefined {
  for (const [operand, { results, symbolCount }] of indexingMaps.entries()) {
    const { type } = operation.operand(operand);
    if (symbolCount > 0) return `the indexing map of operand #${operand} has symbols`;
    if (type.kind === 'memref' && !stridesOf(type)) return `the layout of operand #${operand} is not strided`;
    const dimension = results.findIndex((index) => !survivesCuts(index, cuts));
    if (dimension >= 0)
      return `with these tiles, index ${dimension} of operand #${operand} would pick other elements from a slice than from the whole`;
  }
  return undefined;
}

/** Whether each output has a dimension that this loop alone runs along. */
function separatesOutputs({ indexingMaps, inputs }: Structured, loop: number): boolean {
  const isAlong = (index: AffineExpr): boolean => (splitConstant(index, 'mul')?.rest ?? index).key === dim(loop).key;
  return indexingMaps.slice(inputs.length).every(({ results }) => results.some(isAlong));
}

function createIterationDomain(builder: Builder, op: Structured): Mixed[] {
  const sizes = op.operation.operands.map((operand) =>
    shapeOf(operand.type).map((_, dimension) => createSize(builder, operand, dimension)),
  );
  return loopSources(op).map(({ operand, dimension }) => foldedApply(builder, dim(0), [sizes[operand][dimension]]));
}

/** The loops that do not run along the operand are taken whole. */
function createIterationTile(builder: Builder, op: Structured, operand: number, part: Tile): Tile {
  const along = projectedLoops(op.indexingMaps[operand])!;
  const extents = createIterationDomain(builder, op);
  return {
    offsets: extents.map((_, loop) => part.offsets[along.indexOf(loop)] ?? 0),
    sizes: extents.map((extent, loop) => part.sizes[along.indexOf(loop)] ?? extent),
  };
}

/** The counters of a tile's last iteration, from the tile's start. */
function createLastCounters(builder: Builder, { sizes }: Tile): Mixed[] {
  return sizes.map((size) => foldedApply(builder, subtract(dim(0), constant(1)), [size]));
}

/** Tiling keeps a size from falling below 0 only where it may get there. A tile of a pad then tests for it. */
function mayBeEmpty(builder: Builder, size: Mixed): boolean {
  if (typeof size === 'number' || size.definingOp?.definition !== Max) return false;
  return builder.block!.parentOp!.definition !== If || !size.users().some(({ definition }) => definition === CmpI);
}

/** As much of `size` as lies between `offset` and `end`. */
function createClamped(builder: Builder, offset: Mixed, size: Mixed, end: Mixed): Mixed {
  const fitting = { dimCount: 3, symbolCount: 0, results: [dim(1), subtract(dim(2), dim(0))] };
  return foldedMax(builder, identityMap(2), [0, foldedMin(builder, fitting, [offset, size, end])]);
}

/** The elements of an operand that a tile of iterations touches. */
function createOperandTile(builder: Builder, op: Structured, operand: number, tile: Tile, last: Mixed[]): Tile {
  const [map, value] = [op.indexingMaps[operand], op.operation.operand(operand)];
  const apply = (expr: AffineExpr, counters: readonly Mixed[]): Mixed =>
    foldedApply(builder, { ...map, results: [expr] }, counters);
  const spans = map.results.map((index, dimension): [offset: Mixed, size: Mixed] => {
    const loops = dimsIn(index);
    if (loops.length === 0) return [0, createSize(builder, value, dimension)];
    const origin = atCounters(index, map.dimCount, () => constant(0));
    const offset = apply(subtract(index, origin), tile.offsets);
    const size = foldedApply(builder, add(symbol(0), constant(1)), [apply(index, last)]);
    if (index.kind !== 'dim' && isMonotonic(index) && loops.some((loop) => mayBeEmpty(builder, tile.sizes[loop]))) {
      const fault = "takes a convolution's window also for a thread that has no work, in a slice that leaves the input";
      remarkOnDeparture(op.operation, 'window-of-empty-tile', fault);
      return [offset, createClamped(builder, offset, size, createSize(builder, value, dimension))];
    }
    if (isMonotonic(index) || loops.every((loop) => last[loop] === 0)) return [offset, size];
    const whole = createSize(builder, value, dimension);
    if (!areEqual(size, whole)) {
      const fault =
        'ends a slice at the element of the last iteration, too early for an index such as 7 - i or i mod 4';
      remarkOnDeparture(op.operation, 'tile-of-falling-index', fault);
    }
    return [0, whole];
  });
  return { offsets: spans.map(([offset]) => offset), sizes: spans.map(([, size]) => size) };
}

/** In a tile the counters start at 0, so each `linalg.index` needs the tile's offset added. */
function offsetIndices(rewriter: Rewriter, tiled: Operation, { offsets }: Tile): void {
  for (const op of tiled.regions[0].first!.operations()) {
    const index = Index.match(op);
    if (!index) continue;
    const uses = index.result.uses();
    const sum = foldedApply(rewriter.after(op), add(dim(0), dim(1)), [index.result, offsets[index.dim]]);
    for (const use of uses) rewriter.modify(use.owner, () => use.owner.setOperand(use.index, asValue(rewriter, sum)));
  }
}

function createTiledImplementation(rewriter: Rewriter, op: Structured, tile: Tile): TiledImplementation {
  const { operation, inputs, indexingMaps } = op;
  const last = createLastCounters(rewriter, tile);
  // An output tensor is always sliced, so that bufferization sees the slice that is inserted again.
  const isSliced = ({ type }: Value, i: number): boolean =>
    (type.kind === 'tensor' && i >= inputs.length) || indexingMaps[i].results.flatMap(dimsIn).length > 0;
  const parts = operation.operands.map((operand, i) =>
    isSliced(operand, i) ? denseSlice(createOperandTile(rewriter, op, i, tile, last)) : undefined,
  );
  const operands = operation.operands.map((operand, i) => {
    const createSlice = operand.type.kind === 'memref' ? createSubView : createExtractSlice;
    return parts[i] ? createSlice(rewriter, operand, parts[i]) : operand;
  });
  const tiled = cloneOperation(operation);
  tiled.setOperands(operands);
  for (const result of tiled.results) result.retype(operands[inputs.length + result.index].type);
  rewriter.insert(tiled);
  rewriter.aside(() => offsetIndices(rewriter, tiled, tile));
  return {
    operation: tiled,
    tiles: tiled.results,
    slices: operands.flatMap(({ definingOp }, i) => (parts[i] ? [definingOp!] : [])),
  };
}

function tileable(op: Structured): Tileable {
  const firstInit = op.inputs.length;
  return {
    loops: op.iteratorTypes.map((_, loop) => ({ name: op.loopNames?.[loop], isParallel: separatesOutputs(op, loop) })),
    loopsOfResult: (result) => projectedLoops(op.indexingMaps[firstInit + result]),
    whyNotTileable: (cuts) => whyNotTileable(op, cuts),
    createIterationDomain: (builder) => createIterationDomain(builder, op),
    createDestinations: () => op.inits.filter(({ type }) => type.kind === 'tensor'),
    createTiledImplementation: (rewriter, tile) => createTiledImplementation(rewriter, op, tile),
    createIterationTile: (builder, result, part) => createIterationTile(builder, op, firstInit + result, part),
    createResultTile: (builder, result, tile) =>
      createOperandTile(builder, op, firstInit + result, tile, createLastCounters(builder, tile)),
  };
}

export const LINALG_TILING: readonly Model[] = STRUCTURED_OPS.map((definition) =>
  Tiling.attach(definition, ({ operation }) => tileable(LinalgOp.of(operation)!)),
);
