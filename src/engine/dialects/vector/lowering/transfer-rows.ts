// A transfer as plain data, from which rows are peeled off one dimension at a time.
import { add, dim } from '../../../ir/affine/expressions.ts';
import type { Builder } from '../../../ir/builder.ts';
import type { Operation } from '../../../ir/operation.ts';
import { INDEX } from '../../../ir/types/builtin-types.ts';
import type { VectorType } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { composedApply } from '../../affine/builders.ts';
import { createConstant } from '../../arith/constant.ts';
import * as arith from '../../arith/operations.ts';
import * as memref from '../../memref/operations.ts';
import * as tensor from '../../tensor/operations.ts';
import { part } from '../builders.ts';
import { TransferRead, TransferWrite, transposedType } from '../operations.ts';
import { vectorShapeOf, upTo } from '../positions.ts';
import { BROADCAST, dimensionsOf, mapOfDimensions, type Transfer } from '../transfer.ts';
import type { Carried } from './structured.ts';

/** A transfer, or the part of one that is left once some leading dimensions are fixed. */
export interface Tile {
  readonly base: Value;
  readonly indices: readonly Value[];
  readonly type: VectorType;
  readonly dimensions: readonly number[];
  readonly in_bounds: readonly boolean[];
  readonly mask: Value | undefined;
}

export function tileOf(
  { base, indices, permutation_map, in_bounds, mask }: Transfer,
  { type }: { type: VectorType },
): Tile {
  return { base, indices, type, dimensions: dimensionsOf(permutation_map), in_bounds, mask };
}

export function sizeAlong(builder: Builder, source: Value, dimension: number): Value {
  const index = createConstant(builder, INDEX, dimension);
  return builder.foldedValue(source.type.kind === 'tensor' ? tensor.Dim : memref.Dim, { source, index }, INDEX);
}

function sum(builder: Builder, index: Value, offset: Value): Value {
  return composedApply(builder, add(dim(0), dim(1)), [index, offset]);
}

export function indicesOfRow(builder: Builder, { indices, dimensions: [along] }: Tile, row: Value): readonly Value[] {
  return along === BROADCAST ? indices : indices.with(along, sum(builder, indices[along], row));
}

/** Whether the row is in bounds and, by a mask that has one bit for it, wanted. Nothing where that is sure. */
export function rowCondition(builder: Builder, tile: Tile, row: Value): Value | undefined {
  const {
    base,
    indices,
    dimensions: [along],
    in_bounds,
    mask,
  } = tile;
  if (along === BROADCAST) return undefined;
  const fits = in_bounds[0]
    ? undefined
    : builder.value(arith.CmpI, {
        predicate: 'sgt',
        lhs: sizeAlong(builder, base, along),
        rhs: sum(builder, indices[along], row),
      });
  const isWanted = mask && vectorShapeOf(mask).length === 1 ? part(builder, mask, [row]) : undefined;
  return fits && isWanted ? builder.value(arith.AndI, { lhs: fits, rhs: isWanted }) : (fits ?? isWanted);
}

/** What becomes of the mask in a row: it has a row of its own, holds for each as a whole, or is used up. */
export function maskInRows({ mask, dimensions }: Tile): 'split' | 'shared' | 'none' {
  if (!mask) return 'none';
  return dimensions[0] === BROADCAST ? 'shared' : vectorShapeOf(mask).length > 1 ? 'split' : 'none';
}

/** It still has the mask of the whole. */
export function rowOf(builder: Builder, tile: Tile, row: Value): Tile {
  const { type, dimensions, in_bounds } = tile;
  return {
    ...tile,
    indices: indicesOfRow(builder, tile, row),
    type: transposedType(builder.context, type, upTo(type.shape.length).slice(1)),
    dimensions: dimensions.slice(1),
    in_bounds: in_bounds.slice(1),
  };
}

export function readTile(builder: Builder, { type, dimensions, ...parts }: Tile, padding: Value): Operation {
  const permutation_map = mapOfDimensions(builder.context, parts.indices.length, dimensions);
  return builder.create(TransferRead, { ...parts, padding, permutation_map }, [type]);
}

export function writeTile(
  builder: Builder,
  { base, indices, mask, dimensions, in_bounds }: Tile,
  value: Value,
): Operation {
  const permutation_map = mapOfDimensions(builder.context, indices.length, dimensions);
  return builder.create(
    TransferWrite,
    { value, base, indices, mask, in_bounds, permutation_map },
    base.type.kind === 'tensor' ? [base.type] : [],
  );
}

export function tensorIn({ base }: Tile): Carried {
  return base.type.kind === 'tensor' ? base : undefined;
}
