// The operations that look at part of a buffer, or at all of it under other strides, and copy nothing.
import type { AffineMap } from '../../../ir/affine/maps.ts';
import type { Builder } from '../../../ir/builder.ts';
import type { Context } from '../../../ir/context.ts';
import { AnyMemRef, Index, typeOfKind, variadic } from '../../../ir/definition/constraints.ts';
import { defineOp, type ViewOf } from '../../../ir/definition/op-definition.ts';
import type { Problem } from '../../../ir/definition/op-spec.ts';
import { bareAffineMapText } from '../../../ir/text/affine-text.ts';
import { quotedType } from '../../../ir/text/style.ts';
import { I8, INDEX } from '../../../ir/types/builtin-types.ts';
import { sameTypes } from '../../../ir/types/queries.ts';
import { hasIdentityLayout, stridesOf, type Strides } from '../../../ir/types/strides.ts';
import { DYNAMIC, type MemRefType, type Type } from '../../../ir/types/types.ts';
import { typesOf, type Value } from '../../../ir/value.ts';
import { attributeOfKind } from '../../../syntax/declare/properties.ts';
import { parseBareAffineMap } from '../../../syntax/parser/affine-parser.ts';
import type { StaticList } from '../../shared/mixed-values.ts';
import {
  droppedDims,
  SLICE_DIRECTIVES,
  SLICE_FORMAT,
  SLICE_OPERANDS,
  SLICE_PROPERTIES,
  sliceOf,
  storedSlice,
  verifyInBounds,
  verifySliceLists,
  whyNotReduction,
  type Slice,
} from '../../shared/slices.ts';
import {
  droppedByLayout,
  extentOf,
  reducedSubviewType,
  subviewType,
  transposedType,
  viewType,
  type Extent,
} from '../layouts.ts';
import { OfAnyRank, verifySameElements } from './buffers.ts';

export const Strided = typeOfKind(
  'strided memref of any type values',
  'memref',
  (type) => type.isRanked && !!stridesOf(type),
);

function extentText(extent: Extent): string {
  return `${extent ?? '?'}`;
}

/** Names the first stride, or the offset, in which `actual` is not as `expected`. */
export function layoutMismatch(expected: Strides, actual: Strides): string | undefined {
  const wrong = expected.strides.findIndex((stride, i) => stride !== actual.strides[i]);
  if (wrong >= 0)
    return `dimension ${wrong} has stride ${extentText(expected.strides[wrong])}, not ${extentText(actual.strides[wrong])}`;
  if (expected.offset === actual.offset) return undefined;
  return `the offset is ${extentText(expected.offset)}, not ${extentText(actual.offset)}`;
}

function verifySubviewType(context: Context, source: MemRefType, slice: Slice, type: MemRefType): Problem | undefined {
  const full = subviewType(context, source, slice);
  const mismatch = (what: string, why: string): Problem =>
    `expected result type to be ${quotedType(full)} or a rank-reduced version. (mismatch of result ${what}): ${why}`;
  const wrongSize = whyNotReduction(full.shape, type.shape);
  if (wrongSize) return mismatch('sizes', wrongSize);
  const layout = stridesOf(type);
  if (!layout) return mismatch('layout', 'the result is not strided');
  const dropped = droppedByLayout(full, type) ?? droppedDims(full.shape, type.shape)!;
  const wrongLayout = layoutMismatch(stridesOf(reducedSubviewType(context, source, slice, dropped))!, layout);
  return wrongLayout && mismatch('layout', wrongLayout);
}

export const SubView = defineOp({
  name: 'memref.subview',
  summary: 'A window on a buffer, given as [offsets] [sizes] [strides]. Nothing is copied.',
  operands: { source: AnyMemRef, ...SLICE_OPERANDS },
  results: { result: AnyMemRef },
  properties: SLICE_PROPERTIES,
  traits: ['pure'],
  format: `$source ${SLICE_FORMAT} attr-dict ':' type($source) 'to' type($result)`,
  directives: SLICE_DIRECTIVES,
  resultNames: () => ['subview'],
  verify(op) {
    const [from, to] = [op.source.type, op.result.type];
    const problem = verifySliceLists(op, from.shape.length) ?? verifySameElements(from, to);
    if (problem) return problem;
    if (!stridesOf(from)) return `base type ${quotedType(from)} is not strided`;
    const slice = sliceOf(op);
    return verifySubviewType(op.context, from, slice, to) ?? verifyInBounds(slice, from.shape);
  },
  cachedBySignature: ['verify'],
});

/** For each dimension of the source, whether the result leaves it out. */
export function droppedDimsOf(op: ViewOf<typeof SubView>): boolean[] {
  const [from, to] = [op.source.type, op.result.type];
  if (from.shape.length === to.shape.length) return from.shape.map(() => false);
  return droppedByLayout(subviewType(op.context, from, sliceOf(op)), to)!;
}

/** With `shape`, the dimensions of size 1 that it lacks are dropped. */
export function createSubView(builder: Builder, source: Value, slice: Slice, shape?: readonly number[]): Value {
  const type = subviewType(builder.context, source.type as MemRefType, slice, shape);
  return builder.value(SubView, { source, ...storedSlice(slice) }, type);
}

export const ReinterpretCast = defineOp({
  name: 'memref.reinterpret_cast',
  summary:
    "The memory of a buffer under a new offset, sizes and strides. They count from the start of the allocation, whatever the source's own are.",
  operands: { source: OfAnyRank, ...SLICE_OPERANDS },
  results: { result: Strided },
  properties: SLICE_PROPERTIES,
  traits: ['pure'],
  format: `$source 'to' 'offset' '' ':' custom<Offsets>($offsets, $static_offsets)
    '' ',' 'sizes' '' ':' custom<Sizes>($sizes, $static_sizes)
    '' ',' 'strides' '' ':' custom<Strides>($strides, $static_strides) attr-dict ':' type($source) 'to' type($result)`,
  directives: SLICE_DIRECTIVES,
  resultNames: () => ['reinterpret_cast'],
  verify(op) {
    const { type } = op.result;
    const problem = verifySliceLists(op, type.shape.length, 1) ?? verifySameElements(op.source.type, type);
    if (problem) return problem;
    const { offset, strides } = stridesOf(type)!;
    const mismatch = (noun: string, stated: readonly Extent[], given: StaticList): Problem | undefined => {
      const i = stated.findIndex((extent, j) => extent !== undefined && extent !== given[j]);
      const where = noun === 'offset' ? '' : ` in dim = ${i}`;
      return i < 0
        ? undefined
        : `expected result type with ${noun} = ${given[i] ?? 'dynamic'} instead of ${stated[i]}${where}`;
    };
    return (
      mismatch('size', type.shape.map(extentOf), op.static_sizes) ??
      mismatch('offset', [offset], op.static_offsets) ??
      mismatch('stride', strides, op.static_strides)
    );
  },
  cachedBySignature: ['verify'],
});

export const View = defineOp({
  name: 'memref.view',
  summary: 'Reads a buffer of bytes, from some byte on, as a row-major buffer of another shape and element.',
  operands: {
    source: typeOfKind(
      '1D memref of 8-bit signless integer values',
      'memref',
      ({ shape, element }) => shape.length === 1 && element === I8,
    ),
    byte_shift: Index,
    sizes: variadic(Index),
  },
  results: { result: AnyMemRef },
  traits: ['pure'],
  format: `$source '[' $byte_shift ']' '' '[' $sizes ']' attr-dict ':' type($source) 'to' type($result)`,
  resultNames: () => ['view'],
  verify({ source: { type: from }, sizes, result: { type: to } }) {
    if (!hasIdentityLayout(from)) return `unsupported map for base memref type ${quotedType(from)}`;
    if (!hasIdentityLayout(to)) return `unsupported map for result memref type ${quotedType(to)}`;
    if (from.memorySpace !== to.memorySpace)
      return `different memory spaces specified for base memref type ${quotedType(from)} and view memref type ${quotedType(to)}`;
    const open = to.shape.filter((size) => size === DYNAMIC).length;
    return sizes.length === open
      ? undefined
      : `incorrect number of size operands for type ${quotedType(to)}: expected ${open}, but got ${sizes.length}`;
  },
});

/** Dimension `i` of the result is this dimension of the source. -1 where the map computes something. */
export function orderOf({ results }: AffineMap): number[] {
  return results.map((expr) => (expr.kind === 'dim' ? expr.position : -1));
}

export const Transpose = defineOp({
  name: 'memref.transpose',
  summary: 'The same buffer with its dimensions in another order. Only the sizes and strides move.',
  operands: { source: Strided },
  results: { result: Strided },
  properties: { permutation: attributeOfKind('AffineMap attribute', 'affine-map') },
  traits: ['pure'],
  format: `$source custom<Permutation>($permutation) attr-dict ':' type($source) 'to' type($result)`,
  directives: {
    Permutation: {
      parse: (parser, draft) => draft.setProperty('permutation', parseBareAffineMap(parser)),
      print: ({ permutation }) => bareAffineMapText(permutation),
    },
  },
  resultNames: () => ['transpose'],
  verify({ context, source: { type: from }, permutation, result: { type: to } }) {
    const order = orderOf(permutation);
    if (
      permutation.symbolCount > 0 ||
      order.includes(-1) ||
      order.length !== permutation.dimCount ||
      new Set(order).size !== order.length
    )
      return 'expected a permutation map';
    if (order.length !== from.shape.length) return 'expected a permutation map of same rank as the input';
    const expected = transposedType(context, from, order);
    return viewType(context, to, to.shape, stridesOf(to)) === expected
      ? undefined
      : `result type ${quotedType(to)} is not equivalent to the canonical transposed input type ${quotedType(expected)}`;
  },
});

function metadataTypes(context: Context, source: MemRefType): Type[] {
  return [viewType(context, source, []), INDEX, ...source.shape.flatMap(() => [INDEX, INDEX])];
}

export const ExtractStridedMetadata = defineOp({
  name: 'memref.extract_strided_metadata',
  summary: 'Takes a buffer apart: its allocation, its offset in that, and its size and stride along each dimension.',
  operands: { source: Strided },
  results: { base_buffer: AnyMemRef, offset: Index, sizes: variadic(Index), strides: variadic(Index) },
  traits: ['pure'],
  format: `$source ':' type($source) '->' custom<Results>(type($base_buffer), type($offset), type($sizes), type($strides)) attr-dict`,
  directives: {
    Results: {
      parse(parser, draft) {
        const [base, offset = INDEX, ...rest] = parser.types();
        draft.setTypes('base_buffer', [base]);
        draft.setTypes('offset', [offset]);
        draft.setTypes('sizes', rest.slice(0, rest.length >> 1));
        draft.setTypes('strides', rest.slice(rest.length >> 1));
      },
      print: ({ operation }, printer) => printer.typesOf(operation.results),
    },
  },
  resultNames({ sizes }) {
    const group = (name: string): (string | undefined)[] => sizes.map((_, i) => (i === 0 ? name : undefined));
    return ['base_buffer', 'offset', ...group('sizes'), ...group('strides')];
  },
  verify({ operation, context, source }) {
    const expected = metadataTypes(context, source.type);
    return sameTypes(expected, typesOf(operation.results))
      ? undefined
      : `the results for ${quotedType(source.type)} must be ${expected.map(quotedType).join(', ')}`;
  },
  cachedBySignature: ['verify'],
});

export function createMetadata(builder: Builder, source: Value): ViewOf<typeof ExtractStridedMetadata> {
  const types = metadataTypes(builder.context, source.type as MemRefType);
  return ExtractStridedMetadata.view(builder.create(ExtractStridedMetadata, { source }, types));
}

export const ExtractAlignedPointerAsIndex = defineOp({
  name: 'memref.extract_aligned_pointer_as_index',
  summary: "The address from which a buffer's offset counts, as a number.",
  operands: { source: OfAnyRank },
  results: { result: Index },
  traits: ['pure'],
  format: `$source ':' type($source) '->' type($result) attr-dict`,
  resultNames: () => ['intptr'],
});
