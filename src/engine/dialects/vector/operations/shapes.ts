// The same lanes in another arrangement, and slices of them.
import type { Context } from '../../../ir/context.ts';
import { AnyVector } from '../../../ir/definition/constraints.ts';
import { defineOp } from '../../../ir/definition/op-definition.ts';
import type { Problem } from '../../../ir/definition/op-spec.ts';
import { quotedType } from '../../../ir/text/style.ts';
import { I64, vectorType } from '../../../ir/types/builtin-types.ts';
import { bitWidth, elementCount } from '../../../ir/types/queries.ts';
import type { VectorType } from '../../../ir/types/types.ts';
import { arrayProperty, denseArrayProperty, i64Property } from '../../../syntax/declare/properties.ts';
import { RankedVector } from './constraints.ts';

export const Bitcast = defineOp({
  name: 'vector.bitcast',
  summary: 'Reads the bits of the last dimension as lanes of another type, and so perhaps as more or fewer of them.',
  operands: { source: AnyVector },
  results: { result: AnyVector },
  traits: ['pure'],
  format: `$source attr-dict ':' type($source) 'to' type($result)`,
  verify({ source: { type: from }, result: { type: to } }) {
    if (from.shape.length !== to.shape.length) return 'failed to verify that all of {source, result} have same rank';
    if (from.shape.slice(0, -1).join() !== to.shape.slice(0, -1).join()) return 'dimension size mismatch';
    const rowBits = ({ shape, element }: VectorType): number => (shape.at(-1) ?? 1) * bitWidth(element);
    return rowBits(from) === rowBits(to) ? undefined : 'source/result bitwidth of the minor 1-D vectors must be equal';
  },
});

export const ShapeCast = defineOp({
  name: 'vector.shape_cast',
  summary: 'The same lanes in the same order, in a vector of another shape.',
  operands: { source: AnyVector },
  results: { result: AnyVector },
  traits: ['pure'],
  format: `$source attr-dict ':' type($source) 'to' type($result)`,
  verify({ source: { type: from }, result: { type: to } }) {
    if (from.element !== to.element) return 'has different source and result element types';
    if (elementCount(from) !== elementCount(to))
      return `has different number of elements at source (${elementCount(from)}) and result (${elementCount(to)})`;
    const scalableCount = ({ scalable }: VectorType): number => scalable.filter(Boolean).length;
    return scalableCount(from) === scalableCount(to)
      ? undefined
      : 'has different number of scalable dims at source and result';
  },
});

export function transposedType(context: Context, type: VectorType, permutation: readonly number[]): VectorType {
  return vectorType(
    context,
    permutation.map((from) => type.shape[from]),
    type.element,
    permutation.map((from) => type.scalable[from]),
  );
}

export const Transpose = defineOp({
  name: 'vector.transpose',
  summary: 'Reorders the dimensions: dimension i of the result is dimension permutation[i] of the source.',
  operands: { source: AnyVector },
  results: { result: AnyVector },
  properties: { permutation: denseArrayProperty(I64) },
  traits: ['pure'],
  format: `$source ',' $permutation attr-dict ':' type($source) 'to' type($result)`,
  verify({ context, source: { type: from }, result: { type: to }, permutation }) {
    const rank = to.shape.length;
    if (from.element !== to.element) return 'failed to verify that operand and result have same element type';
    if (from.shape.length !== rank)
      return `vector result rank mismatch: ${rank}, but the source has rank ${from.shape.length}`;
    if (permutation.length !== rank)
      return `transposition length mismatch: ${permutation.length}, for a vector of rank ${rank}`;
    for (const [i, dimension] of permutation.entries()) {
      if (dimension < 0 || dimension >= rank) return `transposition index out of range: ${dimension}`;
      if (permutation.indexOf(dimension) < i) return `duplicate position index: ${dimension}`;
      if (from.shape[dimension] !== to.shape[i])
        return `dimension size mismatch at: ${dimension}, which has size ${from.shape[dimension]}, but becomes dimension ${i} of size ${to.shape[i]}`;
    }
    const wanted = transposedType(context, from, permutation);
    return to === wanted ? undefined : `expected result type to be ${quotedType(wanted)}`;
  },
});

function withRowLength(context: Context, { shape, scalable, element }: VectorType, length: number): VectorType {
  return vectorType(context, [...shape.slice(0, -1), length], element, shape.length > 0 ? scalable : undefined);
}

export const Interleave = defineOp({
  name: 'vector.interleave',
  summary: 'Takes lanes from two vectors in turn, along the last dimension.',
  operands: { lhs: AnyVector, rhs: AnyVector },
  results: { result: RankedVector },
  traits: ['pure'],
  sameType: [['lhs', 'rhs']],
  derivedTypes: {
    result: {
      from: 'lhs',
      derive: (type, context) =>
        type.kind === 'vector' ? withRowLength(context, type, 2 * (type.shape.at(-1) ?? 1)) : undefined,
      summary: "type of 'result' is double the width of the inputs",
    },
  },
  format: `$lhs ',' $rhs attr-dict ':' type($lhs) '->' type($result)`,
});

export const Deinterleave = defineOp({
  name: 'vector.deinterleave',
  summary: 'Splits the last dimension into the lanes at even and at odd positions.',
  operands: { source: RankedVector },
  results: { even: RankedVector, odd: RankedVector },
  traits: ['pure'],
  sameType: [['even', 'odd']],
  format: `$source attr-dict ':' type($source) '->' type($even)`,
  resultNames: () => ['res1', 'res2'],
  verify({ context, source: { type }, even }) {
    const length = type.shape.at(-1)!;
    if (length % 2 !== 0)
      return `failed to verify that the trailing dimension of the source vector has an even number of elements: it has ${length}`;
    const wanted = withRowLength(context, type, length / 2);
    return even.type === wanted ? undefined : `expected result type to be ${quotedType(wanted)}`;
  },
});

const integerList = arrayProperty(i64Property);

/** Whether a slice of these sizes fits into the leading dimensions of `whole`. */
function verifySlice(
  whole: VectorType,
  offsets: readonly number[],
  sizes: readonly number[],
  strides: readonly number[],
): Problem | undefined {
  if (strides.some((stride) => stride !== 1)) return 'expected strides to be confined to [1, 2)';
  for (const [i, offset] of offsets.entries()) {
    const length = whole.shape[i];
    if (offset < 0 || offset >= length) return `expected offsets dimension ${i} to be confined to [0, ${length})`;
    if (sizes[i] < 1 || sizes[i] > length) return `expected sizes dimension ${i} to be confined to [1, ${length + 1})`;
    if (offset + sizes[i] > length)
      return `expected sum(offsets, sizes) dimension ${i} to be confined to [1, ${length + 1}), but ${offset} + ${sizes[i]} is beyond it`;
  }
  return undefined;
}

export function slicedType(
  context: Context,
  { shape, scalable, element }: VectorType,
  sizes: readonly number[],
): VectorType {
  return vectorType(context, [...sizes, ...shape.slice(sizes.length)], element, scalable);
}

export const ExtractStridedSlice = defineOp({
  name: 'vector.extract_strided_slice',
  summary: 'A block of neighbouring lanes. The dimensions that have no offset and size are taken whole.',
  operands: { source: RankedVector },
  results: { result: RankedVector },
  properties: { offsets: integerList, sizes: integerList, strides: integerList },
  traits: ['pure'],
  format: `$source attr-dict ':' type($source) 'to' type($result)`,
  verify({ context, source: { type }, result, offsets, sizes, strides }) {
    if (offsets.length !== sizes.length || offsets.length !== strides.length)
      return 'expected offsets, sizes and strides attributes of same size';
    if (offsets.length > type.shape.length) return 'expected offsets attribute of rank no greater than vector rank';
    const problem = verifySlice(type, offsets, sizes, strides);
    if (problem) return problem;
    const wanted = slicedType(context, type, sizes);
    if (result.type !== wanted) return `expected result type to be ${quotedType(wanted)}`;
    const cut = sizes.findIndex((size, i) => type.scalable[i] && size !== type.shape[i]);
    return cut < 0
      ? undefined
      : `cannot take a part of dimension ${cut}, which is scalable (${sizes[cut]} vs ${type.shape[cut]})`;
  },
});

export const InsertStridedSlice = defineOp({
  name: 'vector.insert_strided_slice',
  summary: 'A copy of a vector, with a block of neighbouring lanes replaced by a smaller vector.',
  operands: { value: RankedVector, dest: RankedVector },
  results: { result: RankedVector },
  properties: { offsets: integerList, strides: integerList },
  traits: ['pure'],
  sameType: [['dest', 'result']],
  format: `$value ',' $dest attr-dict ':' type($value) 'into' type($dest)`,
  verify({ value: { type: part }, dest: { type: whole }, offsets, strides }) {
    const lead = whole.shape.length - part.shape.length;
    if (part.element !== whole.element) return 'failed to verify that operand #0 and result have same element type';
    if (offsets.length !== whole.shape.length) return 'expected offsets of same size as destination vector rank';
    if (strides.length !== part.shape.length) return 'expected strides of same size as source vector rank';
    if (lead < 0) return 'expected source rank to be no greater than destination rank';
    const cut = part.scalable.findIndex(
      (isScalable, i) =>
        isScalable !== whole.scalable[lead + i] || (isScalable && part.shape[i] !== whole.shape[lead + i]),
    );
    if (cut >= 0)
      return `expected dimension ${cut} of the source to equal dimension ${lead + cut} of the destination, since one is scalable`;
    return verifySlice(whole, offsets, [...Array<number>(lead).fill(1), ...part.shape], strides);
  },
});
