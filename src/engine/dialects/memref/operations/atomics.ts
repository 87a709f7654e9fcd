// Reading an element and writing it back, as one step that no other thread can divide.
import { AnyType, Index, typeOfKind, typeWhere, variadic } from '../../../ir/definition/constraints.ts';
import { defineOp } from '../../../ir/definition/op-definition.ts';
import type { Effect } from '../../../ir/definition/op-spec.ts';
import { isEffectFree } from '../../../ir/effects.ts';
import { quotedType } from '../../../ir/text/style.ts';
import { isSignless } from '../../../ir/types/queries.ts';
import type { Type } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { enumProperty } from '../../../syntax/declare/properties.ts';
import { AtomicRmwKind, combinesFloats } from '../../arith/reductions.ts';
import { ELEMENT_OF_MEMREF, verifyIndexCount } from '../access.ts';

const isNumber = (type: Type): boolean => isSignless(type) || type.kind === 'float';
const AnyNumber = typeWhere('signless integer or floating-point', isNumber);
const OfNumbers = typeOfKind(
  'memref of signless integer or floating-point values',
  'memref',
  (type) => type.isRanked && isNumber(type.element),
);

function readsAndWrites({ memref }: { memref: Value }): Effect[] {
  return [
    { kind: 'read', on: memref },
    { kind: 'write', on: memref },
  ];
}

export const AtomicRmw = defineOp({
  name: 'memref.atomic_rmw',
  summary: 'Combines an element of a buffer with a value, in one indivisible step. Gives the element as it was.',
  operands: { value: AnyNumber, memref: OfNumbers, indices: variadic(Index) },
  results: { result: AnyNumber },
  properties: { kind: enumProperty(AtomicRmwKind) },
  sameType: [['value', 'result']],
  derivedTypes: { value: ELEMENT_OF_MEMREF },
  format: `$kind $value ',' $memref '[' $indices ']' attr-dict ':' '(' type($value) ',' type($memref) ')' '->' type($result)`,
  effects: readsAndWrites,
  verify({ kind, value, memref, indices }) {
    if (kind !== 'assign' && combinesFloats(kind) !== (value.type.kind === 'float'))
      return `with kind '${kind}' expects ${combinesFloats(kind) ? 'a floating-point' : 'an integer'} type`;
    return verifyIndexCount(memref.type, indices.length);
  },
});

export const AtomicYield = defineOp({
  name: 'memref.atomic_yield',
  summary: 'Ends the body of memref.generic_atomic_rmw with the value to store.',
  operands: { value: AnyType },
  traits: ['pure', 'terminator'],
  parents: ['memref.generic_atomic_rmw'],
  format: `$value attr-dict ':' type($value)`,
  verify({ operation, value }) {
    const { type } = operation.parentOp!.results[0];
    return value.type === type
      ? undefined
      : `types mismatch between yield op: ${quotedType(value.type)} and its parent: ${quotedType(type)}`;
  },
});

export const GenericAtomicRmw = defineOp({
  name: 'memref.generic_atomic_rmw',
  summary: 'Replaces an element of a buffer with what its body makes of it, in one indivisible step.',
  operands: { memref: OfNumbers, indices: variadic(Index) },
  results: { result: AnyNumber },
  regions: { body: 'one-block' },
  derivedTypes: { result: ELEMENT_OF_MEMREF },
  format: `$memref '[' $indices ']' ':' type($memref) $body attr-dict`,
  effects: readsAndWrites,
  verify: ({ memref, indices }) => verifyIndexCount(memref.type, indices.length),
  verifyRegions({ body, result }) {
    const block = body.first!;
    if (block.arguments.length !== 1) return 'expected single number of entry block arguments';
    if (block.arguments[0].type !== result.type) return 'expected block argument of the same type result type';
    if (block.last?.definition !== AtomicYield) return `expects regions to end with '${AtomicYield.name}'`;
    const at = block.operations().find((op) => !isEffectFree(op));
    return (
      at && { at, message: "body of 'memref.generic_atomic_rmw' should contain only operations with no side effects" }
    );
  },
});
