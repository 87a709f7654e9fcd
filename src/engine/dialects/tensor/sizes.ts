// The sizes of a tensor, as numbers where its type has them and as values where not.
import type { Builder } from '../../ir/builder.ts';
import { tensorType } from '../../ir/types/builtin-types.ts';
import { DYNAMIC, type Type } from '../../ir/types/types.ts';
import type { Attribute } from '../../ir/attributes/attributes.ts';
import type { Value } from '../../ir/value.ts';
import { asValue, dynamicPart, shapeOf, type Mixed } from '../shared/mixed-values.ts';
import {
  rankReductionMask,
  withoutDropped,
  type Slice,
  type StoredSlice,
  sliceOf,
  storedSlice,
} from '../shared/slices.ts';
import { Cast, Dim, Empty, ExtractSlice } from './operations.ts';
import { tensorTypeOf } from './operations/constraints.ts';

/** A `tensor.dim`, or what it folds to. */
export function createDim(builder: Builder, source: Value, dimension: number): Value {
  return builder.foldedValue(Dim, { source, index: asValue(builder, dimension) });
}

export function mixedSize(builder: Builder, tensor: Value, dimension: number): Mixed {
  const size = tensorTypeOf(tensor).shape[dimension];
  return size === DYNAMIC ? createDim(builder, tensor, dimension) : size;
}

export function mixedSizesOf(builder: Builder, tensor: Value): Mixed[] {
  return tensorTypeOf(tensor).shape.map((_, dimension) => mixedSize(builder, tensor, dimension));
}

export function createEmpty(builder: Builder, sizes: readonly Mixed[], element: Type, encoding?: Attribute): Value {
  const type = tensorType(builder.context, shapeOf(sizes), element, encoding);
  return builder.value(Empty, { dynamicSizes: dynamicPart(sizes) }, type);
}

/** One that keeps all dimensions. */
export function createExtractSlice(builder: Builder, source: Value, slice: Slice): Value {
  const { element, encoding } = tensorTypeOf(source);
  const type = tensorType(builder.context, shapeOf(slice.sizes), element, encoding);
  return builder.value(ExtractSlice, { source, ...storedSlice(slice) }, type);
}

/** The tensor itself, where it has that type. */
export function castTo(builder: Builder, source: Value, type: Type): Value {
  return source.type === type ? source : builder.value(Cast, { source }, type);
}

/** The sizes of the dimensions of a slice that `part`, the tensor in it, keeps. */
export function sizesOfPart(op: StoredSlice, part: Value): Mixed[] {
  const { sizes } = sliceOf(op);
  return withoutDropped(sizes, rankReductionMask(shapeOf(sizes), tensorTypeOf(part).shape)!);
}
