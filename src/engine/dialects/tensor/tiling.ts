// A tile of a `tensor.pad` is a slice of the source, with as much of the padding as falls into the tile.
import { dim, subtract } from '../../ir/affine/expressions.ts';
import { identityMap } from '../../ir/affine/maps.ts';
import type { Builder } from '../../ir/builder.ts';
import { cloneRegion } from '../../ir/clone.ts';
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import { ReifyResultShapes } from '../../ir/interfaces/reify-shapes.ts';
import { Tiling, type Tile, type TiledImplementation } from '../../ir/interfaces/tiling.ts';
import { tensorType } from '../../ir/types/builtin-types.ts';
import { typesOf, type Value } from '../../ir/value.ts';
import { foldedApply, foldedMax, foldedMin } from '../affine/builders.ts';
import { CmpI, OrI } from '../arith/operations.ts';
import { If, Yield as ScfYield } from '../scf/operations.ts';
import { asValue, dynamicPart, knownNumber, shapeOf, type Mixed } from '../shared/mixed-values.ts';
import { denseSlice } from '../shared/slices.ts';
import { Generate, Pad, paddedShape, Yield } from './operations.ts';
import { tensorTypeOf } from './operations/constraints.ts';
import { constantPaddingValue, paddingOf, storedPadding } from './padding.ts';
import { castTo, createEmpty, createExtractSlice, mixedSize } from './sizes.ts';

type Padded = ViewOf<typeof Pad>;

/** Along one dimension: what a tile takes from the source, and how much padding it has on either side. */
interface Share extends Readonly<Record<'offset' | 'size' | 'low' | 'high', Mixed>> {
  /** Whether it takes nothing, in this dimension or an earlier one. */
  readonly isEmpty: boolean | Value;
}

const BOTH = identityMap(2);

function createShare(builder: Builder, op: Padded, tile: Tile, dimension: number, wasEmpty: boolean | Value): Share {
  const [start, length] = [tile.offsets[dimension], tile.sizes[dimension]];
  const minus = (a: Mixed, b: Mixed): Mixed => foldedApply(builder, subtract(dim(0), dim(1)), [a, b]);
  const min = (a: Mixed, b: Mixed): Mixed => foldedMin(builder, BOTH, [a, b]);
  const max = (a: Mixed, b: Mixed): Mixed => foldedMax(builder, BOTH, [a, b]);
  const padding = paddingOf(op);
  const [before, after] = [padding.low[dimension], padding.high[dimension]];
  const [hasLow, hasHigh] = [before, after].map((amount) => knownNumber(amount) !== 0);
  if (!hasLow && !hasHigh) return { offset: start, size: length, low: before, high: after, isEmpty: wasEmpty };
  const available = mixedSize(builder, op.source, dimension);
  const low = hasLow ? max(0, minus(before, start)) : 0;
  const offset = min(hasLow ? max(minus(start, before), 0) : start, available);
  const fitting = min(minus(available, offset), minus(length, low));
  const size = hasLow ? max(fitting, 0) : fitting;
  const isEmpty = wasEmpty === true || knownNumber(size) === 0 || createIsEmpty(builder, size, wasEmpty);
  return { offset, size, low, isEmpty, high: hasHigh ? minus(minus(length, size), low) : 0 };
}

function createIsEmpty(builder: Builder, size: Mixed, wasEmpty: false | Value): Value {
  const isZero = builder.value(CmpI, { predicate: 'eq', lhs: asValue(builder, size), rhs: asValue(builder, 0) });
  return wasEmpty ? builder.value(OrI, { lhs: isZero, rhs: wasEmpty }) : isZero;
}

/** For a tile that has no element of the source. */
function createPadding(builder: Builder, op: Padded, { sizes }: Tile): TiledImplementation {
  const type = tensorType(op.context, shapeOf(sizes), op.result.type.element);
  const operation = builder.create(Generate, { dynamicExtents: dynamicPart(sizes) }, [type]);
  builder.aside(() => {
    builder.createBlock(operation.regions[0], typesOf(op.region.first!.arguments));
    const value = constantPaddingValue(op)!;
    const isInside = op.operation.contains(value.definingOp);
    builder.create(Yield, { value: isInside ? builder.clone(value.definingOp!).results[0] : value });
  });
  return { operation, tiles: operation.results, slices: [] };
}

function createPaddedSlice(
  builder: Builder,
  op: Padded,
  { sizes }: Tile,
  shares: readonly Share[],
): TiledImplementation {
  const each = (part: 'offset' | 'size' | 'low' | 'high'): Mixed[] => shares.map((share) => share[part]);
  const source = createExtractSlice(builder, op.source, denseSlice({ offsets: each('offset'), sizes: each('size') }));
  const padding = storedPadding({ low: each('low'), high: each('high') });
  const { element } = op.result.type;
  const shape = paddedShape(tensorTypeOf(source).shape, padding.static_low, padding.static_high);
  const parts = { source, ...padding, nofold: op.nofold, region: cloneRegion(op.region) };
  const operation = builder.create(Pad, parts, [tensorType(op.context, shape, element)]);
  for (const [name, value] of op.operation.attributes) if (!Pad.owns(name)) operation.setAttribute(name, value);
  const tile = castTo(builder, operation.results[0], tensorType(op.context, shapeOf(sizes), element));
  return { operation, tiles: [tile], slices: [source.definingOp!] };
}

function createTiledImplementation(builder: Builder, op: Padded, tile: Tile): TiledImplementation {
  const shares: Share[] = [];
  for (const dimension of tile.sizes.keys())
    shares.push(createShare(builder, op, tile, dimension, shares.at(-1)?.isEmpty ?? false));
  const condition = shares.at(-1)?.isEmpty ?? false;
  if (condition === true) return createPadding(builder, op, tile);
  if (condition === false) return createPaddedSlice(builder, op, tile, shares);
  const type = tensorType(op.context, shapeOf(tile.sizes), op.result.type.element);
  const choice = builder.create(If, { condition }, [type]);
  const [, padded] = [createPadding, createPaddedSlice].map((createBranch, region) =>
    builder.aside(() => {
      builder.createBlock(choice.regions[region]);
      const branch = createBranch(builder, op, tile, shares);
      builder.create(ScfYield, { values: branch.tiles });
      return branch;
    }),
  );
  return { ...padded, tiles: choice.results };
}

export const PAD_TILING: Model = Tiling.attach(Pad, (op) => {
  if (!constantPaddingValue(op)) return undefined;
  const { shape, element } = op.result.type;
  const createSizes = (builder: Builder): Mixed[] => ReifyResultShapes.of(op.operation, builder)![0];
  return {
    loops: shape.map(() => ({ isParallel: true })),
    loopsOfResult: () => [...shape.keys()],
    whyNotTileable: () => undefined,
    createIterationDomain: createSizes,
    createDestinations: (builder) => [
      builder.aside(() => createEmpty(builder.before(op.operation), createSizes(builder), element)),
    ],
    createTiledImplementation: (rewriter, tile) => createTiledImplementation(rewriter, op, tile),
    createIterationTile: (_builder, _result, tile) => tile,
    createResultTile: (_builder, _result, tile) => tile,
  };
});
