// MLIR 22 lets all of these run where they would not have, although they can go out of bounds or assert a wrong shape.
import { SpeculationHazard } from '../../ir/interfaces/hazards.ts';
import { integerRangeOf } from '../../ir/interfaces/integer-range.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import { hasStaticShape } from '../../ir/types/queries.ts';
import type { TensorType } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import type { StoredSlice } from '../shared/slices.ts';
import * as tensor from './operations.ts';
import { canFoldIntoConsumer } from './simplify/casts.ts';

const OUT_OF_BOUNDS = 'an index is out of bounds';

function indexHazard({ shape }: TensorType, indices: readonly Value[]): string | undefined {
  const areInside = indices
    .map((index) => integerRangeOf(index))
    .every(({ least, most }, i) => least >= 0n && most < shape[i]);
  return areInside ? undefined : OUT_OF_BOUNDS;
}

/** The verifier has checked a slice that is all numbers. */
function sliceHazard({ offsets, sizes, strides }: StoredSlice, whole: TensorType): string | undefined {
  const isChecked = hasStaticShape(whole) && offsets.length + sizes.length + strides.length === 0;
  return isChecked ? undefined : 'the slice is out of bounds';
}

export const TENSOR_HAZARDS: readonly Model[] = [
  SpeculationHazard.attach(tensor.Extract, (op) => indexHazard(op.tensor.type, op.indices)),
  SpeculationHazard.attach(tensor.Insert, (op) => indexHazard(op.dest.type, op.indices)),
  SpeculationHazard.attach(tensor.Gather, () => OUT_OF_BOUNDS),
  SpeculationHazard.attach(tensor.Scatter, () => OUT_OF_BOUNDS),
  SpeculationHazard.attach(tensor.ExtractSlice, (op) => sliceHazard(op, op.source.type)),
  SpeculationHazard.attach(tensor.InsertSlice, (op) => sliceHazard(op, op.dest.type)),
  SpeculationHazard.attach(tensor.Cast, (op) =>
    !op.dest.type.isRanked || canFoldIntoConsumer(op) ? undefined : 'the tensor has another shape',
  ),
];
