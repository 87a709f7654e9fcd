// Where the operations of `tensor` put their results, and what sizes those have.
import * as affine from '../../ir/affine/expressions.ts';
import type { Builder } from '../../ir/builder.ts';
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import { DestinationStyle } from '../../ir/interfaces/destination-style.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import { ReifyResultShapes } from '../../ir/interfaces/reify-shapes.ts';
import { DYNAMIC } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import { composedApply, foldedApply } from '../affine/builders.ts';
import { asValue, mixedSizes, type Mixed } from '../shared/mixed-values.ts';
import { outputShapeOf } from '../shared/reshape-rewrites.ts';
import * as tensor from './operations.ts';
import { tensorTypeOf } from './operations/constraints.ts';
import { paddingOf } from './padding.ts';
import { createDim, mixedSize, mixedSizesOf, sizesOfPart } from './sizes.ts';

/** The sizes of `result`, with what `compute` gives for those that its type leaves open. */
function settled(result: Value, compute: (dimension: number) => Mixed, builder: Builder): Mixed[][] {
  return [tensorTypeOf(result).shape.map((size, i) => (size === DYNAMIC ? asValue(builder, compute(i)) : size))];
}

function sumOf(builder: Builder, terms: readonly Mixed[]): Mixed {
  return foldedApply(builder, terms.map((_, i) => affine.dim(i)).reduce(affine.add), terms);
}

function concatSize({ inputs, dim }: ViewOf<typeof tensor.Concat>, builder: Builder, dimension: number): Mixed {
  if (dimension === dim) {
    const lengths = inputs.map((input) => createDim(builder, input, dim));
    return sumOf(builder, lengths);
  }
  const stated = inputs.map((input) => tensorTypeOf(input).shape[dimension]).find((size) => size !== DYNAMIC);
  return stated ?? builder.value(tensor.Dim, { source: inputs[0], index: asValue(builder, dimension) });
}

function paddedSize(op: ViewOf<typeof tensor.Pad>, builder: Builder, dimension: number): Mixed {
  const { low, high } = paddingOf(op);
  return sumOf(builder, [mixedSize(builder, op.source, dimension), low[dimension], high[dimension]]);
}

function collapsedSize(
  { src, reassociation }: ViewOf<typeof tensor.CollapseShape>,
  builder: Builder,
  group: number,
): Mixed {
  const factors = reassociation[group].map((dimension) => createDim(builder, src, dimension));
  return composedApply(builder, factors.map((_, i) => affine.symbol(i)).reduce(affine.multiply), factors);
}

export const TENSOR_INTERFACES: readonly Model[] = [
  DestinationStyle.attach(tensor.Insert, ({ dest }) => ({ inits: [dest], firstInit: 1 })),
  DestinationStyle.attach(tensor.InsertSlice, ({ dest }) => ({ inits: [dest], firstInit: 1 })),

  ReifyResultShapes.attach(tensor.Empty, (op) => [mixedSizes(op.result.type.shape, op.dynamicSizes)]),
  ReifyResultShapes.attach(tensor.Splat, (op) => [mixedSizes(op.aggregate.type.shape, op.dynamicSizes)]),
  ReifyResultShapes.attach(tensor.Generate, (op) => [mixedSizes(op.result.type.shape, op.dynamicExtents)]),
  ReifyResultShapes.attach(tensor.ExtractSlice, (op) => [sizesOfPart(op, op.result)]),
  ReifyResultShapes.attach(tensor.InsertSlice, ({ dest }, builder) => [mixedSizesOf(builder, dest)]),
  ReifyResultShapes.attach(tensor.Concat, (op, builder) =>
    settled(op.result, (dimension) => concatSize(op, builder, dimension), builder),
  ),
  ReifyResultShapes.attach(tensor.Pad, (op, builder) =>
    settled(op.result, (dimension) => paddedSize(op, builder, dimension), builder),
  ),
  ReifyResultShapes.attach(tensor.CollapseShape, (op, builder) =>
    settled(op.result, (dimension) => collapsedSize(op, builder, dimension), builder),
  ),
  ReifyResultShapes.attach(tensor.ExpandShape, (op, builder) => {
    const sizes = outputShapeOf(op);
    return settled(op.result, (dimension) => sizes[dimension], builder);
  }),
];
