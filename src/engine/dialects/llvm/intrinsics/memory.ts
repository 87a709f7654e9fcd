import { AnyInteger, AnySignlessInteger, Int8, exactType } from '../../../ir/definition/constraints.ts';
import type { OpDefinition } from '../../../ir/definition/op-definition.ts';
import type { Effect } from '../../../ir/definition/op-spec.ts';
import { PTR } from '../../../ir/types/llvm-types.ts';
import type { Value } from '../../../ir/value.ts';
import { booleanProperty, dialectProperty, i32Property } from '../../../syntax/declare/properties.ts';
import { AnyPointer, scalarOrVectorOf } from '../constraints.ts';
import { AliasScope } from '../metadata/memory.ts';
import { ALIAS_ANALYSIS, ARGUMENT_ATTRIBUTES } from '../properties.ts';
import { ANY_RESULT, LIST_FORMAT, defineIntrinsic, defineIntrinsics } from './define-intrinsic.ts';
import { anyIntegerProperty, wideProperty } from './immediates.ts';

const BULK_ACCESS = { isVolatile: booleanProperty, ...ALIAS_ANALYSIS, ...ARGUMENT_ATTRIBUTES };
const ON_POINTER = { operands: { pointer: AnyPointer }, format: `$pointer attr-dict ':' type($pointer)` };
const DefaultPointer = exactType('LLVM pointer in address space 0', PTR);

function fillEffects({ destination }: { destination: Value }): Effect[] {
  return [{ kind: 'write', on: destination }];
}

function copyEffects(op: { destination: Value; source: Value }): Effect[] {
  return [...fillEffects(op), { kind: 'read', on: op.source }];
}

export const { memcpy: Memcpy, memmove: Memmove } = defineIntrinsics(['memcpy', 'memmove'], {
  operands: { destination: AnyPointer, source: AnyPointer, length: AnySignlessInteger },
  properties: BULK_ACCESS,
  arguments: ['destination', 'source', 'length', 'isVolatile'],
  effects: copyEffects,
});

export const MemcpyInline = defineIntrinsic('memcpy.inline', {
  operands: { destination: AnyPointer, source: AnyPointer },
  properties: { len: anyIntegerProperty, ...BULK_ACCESS },
  arguments: ['destination', 'source', 'len', 'isVolatile'],
  effects: copyEffects,
});

export const Memset = defineIntrinsic('memset', {
  operands: { destination: AnyPointer, value: Int8, length: AnySignlessInteger },
  properties: BULK_ACCESS,
  arguments: ['destination', 'value', 'length', 'isVolatile'],
  effects: fillEffects,
});

export const MemsetInline = defineIntrinsic('memset.inline', {
  operands: { destination: AnyPointer, value: Int8 },
  properties: { len: anyIntegerProperty, ...BULK_ACCESS },
  arguments: ['destination', 'value', 'len', 'isVolatile'],
  effects: fillEffects,
});

export const Prefetch = defineIntrinsic('prefetch', {
  operands: { address: AnyPointer },
  properties: { rw: i32Property, hint: i32Property, cache: i32Property },
  arguments: ['address', 'rw', 'hint', 'cache'],
});

export const NoAliasScopeDecl = defineIntrinsic('experimental.noalias.scope.decl', {
  properties: { scope: dialectProperty(AliasScope) },
  arguments: [{ kind: 'scope-list', name: 'scope' }],
  format: '$scope attr-dict',
});

export const PtrMask = defineIntrinsic('ptrmask', {
  operands: { pointer: scalarOrVectorOf(AnyPointer), mask: scalarOrVectorOf(AnyInteger) },
  results: { result: scalarOrVectorOf(AnyPointer) },
  sameType: [['pointer', 'result']],
  traits: ['pure'],
  format: LIST_FORMAT,
});

export const LifetimeStart = defineIntrinsic('lifetime.start', ON_POINTER);
export const LifetimeEnd = defineIntrinsic('lifetime.end', ON_POINTER);

export const InvariantStart = defineIntrinsic('invariant.start', {
  operands: { pointer: AnyPointer },
  results: { result: DefaultPointer },
  properties: { size: wideProperty },
  arguments: ['size', 'pointer'],
  format: `$size ',' $pointer attr-dict ':' type($pointer)`,
});

export const InvariantEnd = defineIntrinsic('invariant.end', {
  operands: { start: DefaultPointer, pointer: AnyPointer },
  properties: { size: wideProperty },
  arguments: ['start', 'size', 'pointer'],
  format: `$start ',' $size ',' $pointer attr-dict ':' type($pointer)`,
});

export const { 'launder.invariant.group': LaunderInvariantGroup, 'strip.invariant.group': StripInvariantGroup } =
  defineIntrinsics(['launder.invariant.group', 'strip.invariant.group'], {
    ...ON_POINTER,
    results: { result: AnyPointer },
    traits: ['sameOperandsAndResultType'],
  });

export const ThreadLocalAddress = defineIntrinsic('threadlocal.address', {
  operands: { global: AnyPointer },
  results: ANY_RESULT,
  traits: ['pure'],
});

export const StackSave = defineIntrinsic('stacksave', { results: ANY_RESULT, format: `attr-dict ':' type($result)` });
export const StackRestore = defineIntrinsic('stackrestore', ON_POINTER);

export const VaStart = defineIntrinsic('vastart', { ...ON_POINTER, calls: 'va_start' });
export const VaEnd = defineIntrinsic('vaend', { ...ON_POINTER, calls: 'va_end' });

export const VaCopy = defineIntrinsic('vacopy', {
  calls: 'va_copy',
  operands: { destination: AnyPointer, source: AnyPointer },
  format: `$source 'to' $destination attr-dict ':' type(operands)`,
});

// prettier-ignore
export const MEMORY_INTRINSICS: readonly OpDefinition[] = [
  Memcpy, Memmove, MemcpyInline, Memset, MemsetInline, Prefetch, NoAliasScopeDecl, PtrMask, LifetimeStart, LifetimeEnd,
  InvariantStart, InvariantEnd, LaunderInvariantGroup, StripInvariantGroup, ThreadLocalAddress, StackSave, StackRestore,
  VaStart, VaEnd, VaCopy,
];
