// The life of a buffer: it is allocated, measured, read, written and freed.
import {
  AnyMemRef,
  AnyType,
  Index,
  optional,
  typeOfKind,
  variadic,
  type ValueConstraint,
} from '../../../ir/definition/constraints.ts';
import { defineOp, type DefinitionOf } from '../../../ir/definition/op-definition.ts';
import type { Problem } from '../../../ir/definition/op-spec.ts';
import { quotedType } from '../../../ir/text/style.ts';
import { hasStaticShape, haveCompatibleShapes } from '../../../ir/types/queries.ts';
import { hasIdentityLayout } from '../../../ir/types/strides.ts';
import { DYNAMIC, type MemRefType } from '../../../ir/types/types.ts';
import { booleanProperty, i32Property } from '../../../syntax/declare/properties.ts';
import { asksWithinRank } from '../../shared/sizes.ts';
import { ACCESS_HINTS, ALIGNMENT, ELEMENT_OF_MEMREF, PREFETCH_HINTS, verifyIndexCount } from '../access.ts';

export const OfAnyRank = typeOfKind('ranked or unranked memref of any type values', 'memref');

/** The number of operands that a layout needs, to stand for what it leaves open. */
function symbolCountOf({ layout }: MemRefType): number {
  if (layout?.kind === 'strided')
    return [layout.offset, ...layout.strides].filter((extent) => extent === undefined).length;
  return layout?.kind === 'affine-map' ? layout.symbolCount : 0;
}

type Sizes = { dynamicSizes: ValueConstraint<'variadic'>; symbolOperands: ValueConstraint<'variadic'> };

function allocation(
  mnemonic: string,
  summary: string,
): DefinitionOf<Sizes, { memref: typeof AnyMemRef }, typeof ALIGNMENT> {
  return defineOp({
    name: `memref.${mnemonic}`,
    summary,
    operands: { dynamicSizes: variadic(Index), symbolOperands: variadic(Index) },
    results: { memref: AnyMemRef },
    properties: ALIGNMENT,
    format: `'(' $dynamicSizes ')' ('' '[' $symbolOperands^ ']')? attr-dict ':' type($memref)`,
    resultNames: () => [mnemonic],
    effects: ({ memref }) => [{ kind: 'allocate', on: memref }],
    verify({ dynamicSizes, symbolOperands, memref: { type } }) {
      const open = type.shape.filter((size) => size === DYNAMIC).length;
      if (dynamicSizes.length !== open)
        return `dimension operand count does not equal memref dynamic dimension count: expected ${open}`;
      return symbolOperands.length === symbolCountOf(type)
        ? undefined
        : 'symbol operand count does not equal memref symbol count';
    },
  });
}

export const Alloc = allocation(
  'alloc',
  'Allocates a buffer on the heap. Each ? in its type takes an operand for its size.',
);
export const Alloca = allocation('alloca', 'Allocates a buffer on the stack, which lasts until the function returns.');

const OneDimensional = typeOfKind('1D memref of any type values', 'memref', (type) => type.shape.length === 1);

export const Realloc = defineOp({
  name: 'memref.realloc',
  summary: 'Gives a buffer on the heap a new length, and keeps the elements that fit. The old buffer is gone.',
  operands: { source: OneDimensional, dynamicResultSize: optional(Index) },
  results: { result: OneDimensional },
  properties: ALIGNMENT,
  format: `$source ('(' $dynamicResultSize^ ')')? attr-dict ':' type($source) 'to' type($result)`,
  effects: ({ source, result }) => [
    { kind: 'free', on: source },
    { kind: 'allocate', on: result },
  ],
  verify({ source: { type: from }, dynamicResultSize, result: { type: to } }) {
    if (!hasIdentityLayout(from)) return `unsupported layout for source memref type ${quotedType(from)}`;
    if (!hasIdentityLayout(to)) return `unsupported layout for result memref type ${quotedType(to)}`;
    if (hasStaticShape(to) === !!dynamicResultSize)
      return `${dynamicResultSize ? 'unnecessary' : 'missing'} dimension operand for result type ${quotedType(to)}`;
    return verifySameElements(from, to);
  },
});

/** That two buffers hold one type of element in one memory space. */
export function verifySameElements(from: MemRefType, to: MemRefType): Problem | undefined {
  if (from.element === to.element && from.memorySpace === to.memorySpace) return undefined;
  const what = from.element === to.element ? 'memory spaces' : 'element types';
  return `different ${what} specified for source memref type ${quotedType(from)} and result memref type ${quotedType(to)}`;
}

export const Dealloc = defineOp({
  name: 'memref.dealloc',
  summary: 'Frees a buffer that memref.alloc made.',
  operands: { memref: OfAnyRank },
  format: `$memref attr-dict ':' type($memref)`,
  effects: ({ memref }) => [{ kind: 'free', on: memref }],
});

export const Load = defineOp({
  name: 'memref.load',
  summary: 'Reads one element of a buffer, with an index for each dimension.',
  operands: { memref: AnyMemRef, indices: variadic(Index) },
  results: { result: AnyType },
  properties: ACCESS_HINTS,
  derivedTypes: { result: ELEMENT_OF_MEMREF },
  format: `$memref '[' $indices ']' attr-dict ':' type($memref)`,
  effects: ({ memref }) => [{ kind: 'read', on: memref }],
  verify: ({ memref, indices }) => verifyIndexCount(memref.type, indices.length),
  cachedBySignature: ['verify'],
});

export const Store = defineOp({
  name: 'memref.store',
  summary: 'Writes one element of a buffer, with an index for each dimension.',
  operands: { value: AnyType, memref: AnyMemRef, indices: variadic(Index) },
  properties: ACCESS_HINTS,
  derivedTypes: { value: ELEMENT_OF_MEMREF },
  format: `$value ',' $memref '[' $indices ']' attr-dict ':' type($memref)`,
  effects: ({ memref }) => [{ kind: 'write', on: memref }],
  verify: ({ memref, indices }) => verifyIndexCount(memref.type, indices.length),
  cachedBySignature: ['verify'],
});

export const Prefetch = defineOp({
  name: 'memref.prefetch',
  summary: 'Hints that an element is about to be used, so that the processor can fetch it into its cache.',
  operands: { memref: AnyMemRef, indices: variadic(Index) },
  properties: { isWrite: booleanProperty, localityHint: i32Property, isDataCache: booleanProperty },
  format: `$memref '[' $indices ']' ',' custom<Hints>($isWrite, $localityHint, $isDataCache) attr-dict ':' type($memref)`,
  directives: { Hints: PREFETCH_HINTS },
  effects: ({ memref }) => [{ kind: 'write', on: memref }],
  verify: ({ memref, indices, localityHint }) =>
    localityHint < 0 || localityHint > 3
      ? `the locality must be from 0 to 3, but is ${localityHint}`
      : verifyIndexCount(memref.type, indices.length),
});

export const Dim = defineOp({
  name: 'memref.dim',
  summary: 'The size of one dimension of a buffer.',
  operands: {
    source: typeOfKind(
      'unranked memref, or one with dimensions',
      'memref',
      (type) => !type.isRanked || type.shape.length > 0,
    ),
    index: Index,
  },
  results: { result: Index },
  traits: ['noMemoryEffect'],
  format: `attr-dict $source ',' $index ':' type($source)`,
  resultNames: () => ['dim'],
  isSpeculatable: asksWithinRank,
});

export const Rank = defineOp({
  name: 'memref.rank',
  summary: 'The number of dimensions of a buffer.',
  operands: { memref: OfAnyRank },
  results: { result: Index },
  traits: ['pure'],
  format: `$memref attr-dict ':' type($memref)`,
});

export const Copy = defineOp({
  name: 'memref.copy',
  summary: 'Copies every element of one buffer to another of the same shape.',
  operands: { source: OfAnyRank, target: OfAnyRank },
  format: `$source ',' $target attr-dict ':' type($source) 'to' type($target)`,
  effects: ({ source, target }) => [
    { kind: 'read', on: source },
    { kind: 'write', on: target },
  ],
  verify({ source, target }) {
    if (source.type.element !== target.type.element) return 'requires the same element type for all operands';
    return haveCompatibleShapes(source.type, target.type) ? undefined : 'requires the same shape for all operands';
  },
});
