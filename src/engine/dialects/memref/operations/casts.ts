// The operations that give the same buffer again, under another type or with a promise.
import { AnyMemRef, variadic } from '../../../ir/definition/constraints.ts';
import { defineOp } from '../../../ir/definition/op-definition.ts';
import { quotedType } from '../../../ir/text/style.ts';
import { memRefType } from '../../../ir/types/builtin-types.ts';
import { haveCompatibleShapes, sameTypes } from '../../../ir/types/queries.ts';
import { stridesOf } from '../../../ir/types/strides.ts';
import type { MemRefType } from '../../../ir/types/types.ts';
import { typesOf } from '../../../ir/value.ts';
import { isPowerOfTwo } from '../../../support/integers.ts';
import { i32Property } from '../../../syntax/declare/properties.ts';
import { OfAnyRank } from './buffers.ts';

/** A cast may forget or assert what is known of sizes, strides and rank, and must change nothing else. */
export function areCastCompatible(from: MemRefType, to: MemRefType): boolean {
  if (from.element !== to.element || from.memorySpace !== to.memorySpace || !haveCompatibleShapes(from, to))
    return false;
  if (!from.isRanked || !to.isRanked) return from.isRanked || to.isRanked;
  if (from.layout === to.layout) return true;
  const [source, target] = [stridesOf(from), stridesOf(to)];
  const agree = (a: number | undefined, b: number | undefined): boolean =>
    a === undefined || b === undefined || a === b;
  return (
    !!source &&
    !!target &&
    agree(source.offset, target.offset) &&
    source.strides.every((stride, i) => agree(stride, target.strides[i]))
  );
}

export const Cast = defineOp({
  name: 'memref.cast',
  summary: 'The same buffer under a type that says more, or less, about its shape and layout.',
  operands: { source: OfAnyRank },
  results: { result: OfAnyRank },
  traits: ['pure'],
  format: `$source attr-dict ':' type($source) 'to' type($result)`,
  resultNames: () => ['cast'],
  verify: ({ source: { type: from }, result: { type: to } }) =>
    areCastCompatible(from, to)
      ? undefined
      : `operand type ${quotedType(from)} and result type ${quotedType(to)} are cast incompatible`,
});

export const MemorySpaceCast = defineOp({
  name: 'memref.memory_space_cast',
  summary: 'The same buffer, addressed through another memory space.',
  operands: { source: OfAnyRank },
  results: { result: OfAnyRank },
  traits: ['pure'],
  format: `$source attr-dict ':' type($source) 'to' type($result)`,
  resultNames: () => ['memspacecast'],
  verify: ({ context, source: { type: from }, result: { type: to } }) =>
    memRefType(context, from.isRanked ? from.shape : undefined, from.element, from.layout, to.memorySpace) === to
      ? undefined
      : `operand type ${quotedType(from)} and result type ${quotedType(to)} are cast incompatible`,
});

export const AssumeAlignment = defineOp({
  name: 'memref.assume_alignment',
  summary: 'The same buffer, with the promise that the address of its first element is a multiple of so many bytes.',
  operands: { memref: AnyMemRef },
  results: { result: AnyMemRef },
  properties: { alignment: i32Property },
  traits: ['pure', 'sameOperandsAndResultType'],
  format: `$memref ',' $alignment attr-dict ':' type($memref)`,
  resultNames: () => ['assume_align'],
  verify: ({ alignment }) => (isPowerOfTwo(BigInt(alignment)) ? undefined : 'alignment must be power of 2'),
});

export const DistinctObjects = defineOp({
  name: 'memref.distinct_objects',
  summary: 'The same buffers, with the promise that no two of them overlap.',
  operands: { sources: variadic(AnyMemRef) },
  results: { results: variadic(AnyMemRef) },
  traits: ['pure'],
  format: `$sources attr-dict ':' custom<Types>(type($sources), type($results))`,
  directives: {
    Types: {
      parse(parser, draft) {
        const types = parser.types();
        draft.setTypes('sources', types);
        draft.setTypes('results', types);
      },
      print: ({ sources }, printer) => printer.typesOf(sources),
    },
  },
  verify({ sources, results }) {
    if (!sameTypes(typesOf(sources), typesOf(results))) return 'operand types and result types must match';
    return sources.length === 0 ? 'expected at least one operand' : undefined;
  },
});
