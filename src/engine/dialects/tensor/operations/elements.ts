// The operations that ask a tensor for its sizes, or read and replace elements by their indices.
import { AnyType, Index, typeOfKind, variadic } from '../../../ir/definition/constraints.ts';
import { defineOp } from '../../../ir/definition/op-definition.ts';
import type { Problem } from '../../../ir/definition/op-spec.ts';
import { I64 } from '../../../ir/types/builtin-types.ts';
import { isSignlessOrIndex } from '../../../ir/types/queries.ts';
import type { TensorType } from '../../../ir/types/types.ts';
import { denseArrayProperty, flag } from '../../../syntax/declare/properties.ts';
import { verifyIndexCount } from '../../memref/access.ts';
import { asksWithinRank } from '../../shared/sizes.ts';
import { AnyRankedTensor, AnyTensor, elementOf, verifySameElement, whyIncompatible } from './constraints.ts';

export const Dim = defineOp({
  name: 'tensor.dim',
  summary: 'The size of one dimension of a tensor.',
  operands: {
    source: typeOfKind('non-0-ranked or unranked tensor', 'tensor', (type) => !type.isRanked || type.shape.length > 0),
    index: Index,
  },
  results: { result: Index },
  traits: ['noMemoryEffect'],
  format: `attr-dict $source ',' $index ':' type($source)`,
  resultNames: () => ['dim'],
  isSpeculatable: asksWithinRank,
});

export const Rank = defineOp({
  name: 'tensor.rank',
  summary: 'The number of dimensions of a tensor.',
  operands: { tensor: AnyTensor },
  results: { result: Index },
  traits: ['pure'],
  format: `$tensor attr-dict ':' type($tensor)`,
  resultNames: () => ['rank'],
});

export const Extract = defineOp({
  name: 'tensor.extract',
  summary: 'One element of a tensor, with an index for each dimension.',
  operands: { tensor: AnyRankedTensor, indices: variadic(Index) },
  results: { result: AnyType },
  traits: ['pure'],
  derivedTypes: { result: elementOf('tensor', 'result type matches element type of tensor') },
  format: `$tensor '[' $indices ']' attr-dict ':' type($tensor)`,
  resultNames: () => ['extracted'],
  verify: ({ tensor, indices }) => verifyIndexCount(tensor.type, indices.length),
  cachedBySignature: ['verify'],
});

export const Insert = defineOp({
  name: 'tensor.insert',
  summary: 'A new tensor that differs from the destination in one element. The destination stays as it is.',
  operands: { scalar: AnyType, dest: AnyRankedTensor, indices: variadic(Index) },
  results: { result: AnyRankedTensor },
  traits: ['pure'],
  sameType: [['dest', 'result']],
  derivedTypes: { scalar: elementOf('dest', 'scalar type matches element type of dest') },
  format: `$scalar 'into' $dest '[' $indices ']' attr-dict ':' type($dest)`,
  resultNames: () => ['inserted'],
  verify: ({ dest, indices }) => verifyIndexCount(dest.type, indices.length),
  cachedBySignature: ['verify'],
});

const Coordinates = typeOfKind(
  'ranked tensor of signless integer or index values',
  'tensor',
  ({ isRanked, element }) => isRanked && isSignlessOrIndex(element),
);

/** `parts` holds a slice of `whole` for each row of `indices`. Its dimensions of size 1 may all be left out. */
function verifyParts(
  verb: string,
  dims: readonly number[],
  { whole, indices, parts }: Record<'whole' | 'indices' | 'parts', TensorType>,
): Problem | undefined {
  const [name, rank] = [`${verb}_dims`, whole.shape.length];
  if (dims.length === 0) return `${name} must be non-empty`;
  if (dims.length !== indices.shape.at(-1)) return `${name} length must match the size of last dimension of indices`;
  if (dims.some((dim) => dim < 0)) return `${name} value must be non-negative`;
  if (dims.some((dim) => dim >= rank)) return `${name} value must be smaller than the rank, ${rank}`;
  if (dims.some((dim, i) => dim <= dims[i - 1])) return `${name} values must be strictly increasing`;
  const rows = indices.shape.slice(0, -1);
  const kept = parts.shape.length === rows.length + rank ? [1] : [];
  const wanted = [...rows, ...whole.shape.flatMap((size, i) => (dims.includes(i) ? kept : size))];
  const noun = verb === 'gather' ? 'the result' : 'the source';
  const why = whyIncompatible([parts.shape, noun], [wanted, 'what the indices select'], (a, b) => a === b);
  return why ? `has mismatched shapes: ${why}` : verifySameElement(whole, parts);
}

export const Gather = defineOp({
  name: 'tensor.gather',
  summary:
    'Collects slices of a tensor. Each row of the indices fixes a position along the gathered dimensions, and the slice takes all of the others.',
  operands: { source: AnyRankedTensor, indices: Coordinates },
  results: { result: AnyRankedTensor },
  properties: { gather_dims: denseArrayProperty(I64), unique: flag },
  traits: ['pure'],
  format: `$source '[' $indices ']' 'gather_dims' '(' $gather_dims ')' ('unique' $unique^)? attr-dict ':'
    functional-type(operands, results)`,
  resultNames: () => ['gather'],
  verify: ({ source, indices, gather_dims, result }) =>
    verifyParts('gather', gather_dims, { whole: source.type, indices: indices.type, parts: result.type }),
});

export const Scatter = defineOp({
  name: 'tensor.scatter',
  summary: 'A new tensor that is the destination, with slices of the source at the positions that the indices give.',
  operands: { source: AnyRankedTensor, dest: AnyRankedTensor, indices: Coordinates },
  results: { result: AnyRankedTensor },
  properties: { scatter_dims: denseArrayProperty(I64), unique: flag },
  traits: ['pure'],
  format: `$source 'into' $dest '[' $indices ']' 'scatter_dims' '(' $scatter_dims ')' ('unique' $unique^)? attr-dict ':'
    functional-type(operands, results)`,
  resultNames: () => ['scatter'],
  verify: ({ source, dest, indices, scatter_dims, unique }) =>
    verifyParts('scatter', scatter_dims, { whole: dest.type, indices: indices.type, parts: source.type }) ??
    (unique ? undefined : "requires 'unique' attribute to be set"),
});
