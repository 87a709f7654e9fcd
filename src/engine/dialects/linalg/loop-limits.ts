// How often a loop of dynamic size can run at most, as far as the slices and sizes of the operands show.
import { constantIn, dim } from '../../ir/affine/expressions.ts';
import { tiedInit } from '../../ir/interfaces/destination-style.ts';
import { integerRangeOf } from '../../ir/interfaces/integer-range.ts';
import { DYNAMIC } from '../../ir/types/types.ts';
import { Value } from '../../ir/value.ts';
import { Min } from '../affine/operations.ts';
import { SubView } from '../memref/operations.ts';
import { mixedSizes, type Mixed } from '../shared/mixed-values.ts';
import { sliceOf } from '../shared/slices.ts';
import { Empty, ExtractSlice } from '../tensor/operations.ts';
import { sizesOfPart } from '../tensor/sizes.ts';
import { shapeOf, type Structured } from './structured.ts';

/** A greater bound comes from the width of some integer, and says nothing of a tile. */
const MOST_INFERRED = 10_000n;

/** `Infinity` where nothing bounds it. */
export function mostIterations({ operation, indexingMaps }: Structured, loop: number): number {
  const bounds = indexingMaps.flatMap(({ results }, operand) =>
    results.flatMap((expr, i) => (expr.key === dim(loop).key ? mostOf(knownSize(operation.operand(operand), i)) : [])),
  );
  return Math.min(...bounds);
}

/** A size that some operation states, without asking for it with a `tensor.dim`. */
function knownSize(tensor: Value, dimension: number): Mixed | undefined {
  let origin = tensor;
  for (let init; (init = tiedInit(origin));) origin = init;
  const shape = shapeOf(origin.type);
  if (shape[dimension] !== DYNAMIC) return shape[dimension];
  const slice = ExtractSlice.match(origin.definingOp);
  if (slice) return sizesOfPart(slice, origin)[dimension];
  const view = SubView.match(origin.definingOp);
  if (view?.static_sizes.length === shape.length) return sliceOf(view).sizes[dimension];
  const empty = Empty.match(origin.definingOp);
  return empty && mixedSizes(shape, empty.dynamicSizes)[dimension];
}

function mostOf(size: Mixed | undefined): number {
  if (!(size instanceof Value)) return size ?? Infinity;
  const caps = Min.match(size.definingOp)?.map.results.map(constantIn) ?? [];
  const { most } = integerRangeOf(size);
  const bounds = [most <= MOST_INFERRED ? most : undefined, ...caps].map(Number).filter(Number.isSafeInteger);
  return Math.max(0, Math.min(...bounds));
}
