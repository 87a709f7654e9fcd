// A strided buffer taken apart, as `extract_strided_metadata` gives it and `reinterpret_cast` takes it.
import type { Builder } from '../../ir/builder.ts';
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import { stridesOf } from '../../ir/types/strides.ts';
import type { MemRefType } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import { foldConstant, shapeOf, type Mixed } from '../shared/mixed-values.ts';
import { sliceOf, storedSlice } from '../shared/slices.ts';
import { extentOf, viewType } from './layouts.ts';
import { ExtractStridedMetadata, ReinterpretCast } from './operations.ts';

export interface Metadata {
  readonly offset: Mixed;
  readonly sizes: readonly Mixed[];
  readonly strides: readonly Mixed[];
}

/** In the order of the results of `extract_strided_metadata`. */
export function flattened({ offset, sizes, strides }: Metadata): Mixed[] {
  return [offset, ...sizes, ...strides];
}

/** With numbers wherever the type gives one. */
export function refinedByType(type: MemRefType, { offset, sizes, strides }: Metadata): Metadata {
  const layout = stridesOf(type)!;
  return {
    offset: layout.offset ?? offset,
    sizes: sizes.map((size, i) => extentOf(type.shape[i]) ?? size),
    strides: strides.map((stride, i) => layout.strides[i] ?? stride),
  };
}

/** With numbers wherever the type or a constant gives one. */
export function refinedBy(type: MemRefType, { offset, sizes, strides }: Metadata): Metadata {
  return refinedByType(type, {
    offset: foldConstant(offset, 0),
    sizes: sizes.map((size) => foldConstant(size, 0)),
    strides: strides.map((stride) => foldConstant(stride)),
  });
}

export function extractedBy(op: ViewOf<typeof ExtractStridedMetadata>): Metadata {
  return refinedByType(op.source.type, op);
}

export function statedBy(op: ViewOf<typeof ReinterpretCast>): Metadata {
  const { offsets, sizes, strides } = sliceOf(op);
  return { offset: offsets[0], sizes, strides };
}

/** Without a `type`, the result has the one that says all that is known. */
export function reinterpret(builder: Builder, source: Value, metadata: Metadata, type?: MemRefType): Value {
  const { offset, sizes, strides } = metadata;
  const stored = storedSlice({ offsets: [offset], sizes, strides });
  const layout = { offset: stored.static_offsets[0], strides: stored.static_strides };
  type ??= viewType(builder.context, source.type as MemRefType, shapeOf(sizes), layout);
  return builder.value(ReinterpretCast, { source, ...stored }, type);
}
