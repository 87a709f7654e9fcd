// Taking vectors, arrays and structs apart, and putting them together.
import { AnySignlessInteger } from '../../../ir/definition/constraints.ts';
import { defineOp } from '../../../ir/definition/op-definition.ts';
import type { AnyView, DerivedType, Problem } from '../../../ir/definition/op-spec.ts';
import { quotedType } from '../../../ir/text/style.ts';
import { I32, I64, vectorType } from '../../../ir/types/builtin-types.ts';
import { isScalableVector, scalarOf } from '../../../ir/types/queries.ts';
import type { Type } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { denseArrayProperty } from '../../../syntax/declare/properties.ts';
import type { Syntax } from '../../../syntax/op-syntax.ts';
import { AnyAggregate, AnyLlvmType, AnyLlvmVector, isLlvmVector, PrimitiveType } from '../constraints.ts';

/** The type at a position in an aggregate, or what is wrong with the position. */
export function memberAt(container: Type, position: readonly number[]): Type | string {
  let type = container;
  for (const index of position) {
    if (type.kind !== 'array' && type.kind !== 'struct')
      return `expected LLVM IR structure/array type, got: ${quotedType(type)}`;
    if (index < 0 || index >= (type.kind === 'array' ? type.length : type.fields.length))
      return `position out of bounds: ${index}`;
    type = type.kind === 'array' ? type.element : type.fields[index];
  }
  return type;
}

type Positioned = AnyView & { readonly container: Value; readonly position: readonly number[] };

/** Works out the type of the member, which is not written. */
function memberType<Name extends string>(name: Name): Syntax<Positioned & Record<Name, Value>> {
  return {
    parse(parser, draft) {
      const member = memberAt(draft.typesOf('container')[0], draft.propertyOf('position')!);
      if (typeof member === 'string') throw parser.failure(member, parser.spanFrom(draft.span.start));
      draft.setTypes(name, [member]);
    },
    print: () => '',
  };
}

function verifyMember({ container, position }: Positioned, found: Type): Problem | undefined {
  const member = memberAt(container.type, position);
  if (typeof member === 'string') return member;
  return member === found
    ? undefined
    : `type mismatch: ${quotedType(container.type)} holds ${quotedType(member)} there, not ${quotedType(found)}`;
}

export const InsertValue = defineOp({
  name: 'llvm.insertvalue',
  summary: 'A copy of a struct or an array, with one member replaced.',
  operands: { container: AnyAggregate, value: PrimitiveType },
  results: { result: AnyAggregate },
  properties: { position: denseArrayProperty(I64) },
  traits: ['pure'],
  sameType: [['container', 'result']],
  format: `$value ',' $container '' $position attr-dict ':' type($container) custom<Member>(type($value))`,
  directives: { Member: memberType('value') },
  verify: (op) => verifyMember(op, op.value.type),
  cachedBySignature: ['verify', 'print'],
});

export const ExtractValue = defineOp({
  name: 'llvm.extractvalue',
  summary: 'Reads one member of a struct or an array, at a position that is known when compiling.',
  operands: { container: AnyAggregate },
  results: { result: AnyLlvmType },
  properties: { position: denseArrayProperty(I64) },
  traits: ['pure'],
  format: `$container '' $position attr-dict ':' type($container) custom<Member>(type($result))`,
  directives: { Member: memberType('result') },
  verify: (op) => verifyMember(op, op.result.type),
  cachedBySignature: ['verify', 'print'],
});

const laneOf = (summary: string): DerivedType => ({
  from: 'vector',
  derive: (type) => (isLlvmVector(type) ? scalarOf(type) : undefined),
  summary,
});

export const ExtractElement = defineOp({
  name: 'llvm.extractelement',
  summary: 'Reads one lane of a vector. A position past the end gives poison.',
  operands: { vector: AnyLlvmVector, position: AnySignlessInteger },
  results: { result: AnyLlvmType },
  traits: ['pure'],
  derivedTypes: { result: laneOf('result type matches vector element type') },
  format: `$vector '[' $position ':' type($position) ']' attr-dict ':' type($vector)`,
});

export const InsertElement = defineOp({
  name: 'llvm.insertelement',
  summary: 'A copy of a vector, with one lane replaced.',
  operands: { vector: AnyLlvmVector, value: PrimitiveType, position: AnySignlessInteger },
  results: { result: AnyLlvmVector },
  traits: ['pure'],
  sameType: [['result', 'vector']],
  derivedTypes: { value: laneOf('argument type matches vector element type') },
  format: `$value ',' $vector '[' $position ':' type($position) ']' attr-dict ':' type($vector)`,
});

export const ShuffleVector = defineOp({
  name: 'llvm.shufflevector',
  summary: 'Builds a vector from the lanes of two others, numbered in a row. -1 in the mask gives a poison lane.',
  operands: { first: AnyLlvmVector, second: AnyLlvmVector },
  results: { result: AnyLlvmVector },
  properties: { mask: denseArrayProperty(I32) },
  traits: ['pure'],
  sameType: [['first', 'second']],
  format: `$first ',' $second $mask attr-dict ':' type($first) custom<Shuffled>(type($result))`,
  directives: {
    Shuffled: {
      parse(parser, draft) {
        const [[type], { length }] = [draft.typesOf('first'), draft.propertyOf('mask')!];
        if (type.kind !== 'vector' || length === 0) {
          throw parser.failure(
            'expected an LLVM compatible vector type, and a mask that is not empty',
            parser.spanFrom(draft.span.start),
          );
        }
        draft.setTypes('result', [vectorType(parser.context, [length], type.element, [isScalableVector(type)])]);
      },
      print: () => '',
    },
  },
  verify: ({ first, mask }) =>
    isScalableVector(first.type) && mask.some((lane) => lane !== 0)
      ? 'expected a splat operation for scalable vectors'
      : undefined,
});
