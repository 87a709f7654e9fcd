// A value of a script stands for a list: of the payload's operations, of its values, or of attributes.
import type { Attribute } from '../../ir/attributes/attributes.ts';
import { typeWhere } from '../../ir/definition/constraints.ts';
import type { AnyView, Effect } from '../../ir/definition/op-spec.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Type } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import { defineType } from '../../syntax/declare/define-type.ts';
import { enclosedSpelling, stringSpelling, typeSpelling } from '../../syntax/declare/spelling.ts';
import { OperationType as PdlOperationType } from '../pdl/types.ts';

/** One entry of the list that a handle or a parameter stands for. */
export type Payload = Operation | Value | Attribute;

export const AnyOpType = defineType({
  name: 'transform.any_op',
  summary: 'A handle to any number of operations of the program that is being transformed.',
});

export const OperationType = defineType({
  name: 'transform.op',
  summary: 'A handle to any number of operations, all of this name.',
  body: enclosedSpelling('<>', stringSpelling),
});

export const AnyValueType = defineType({
  name: 'transform.any_value',
  summary: 'A handle to any number of values of the program that is being transformed.',
});

export const ParamType = defineType({
  name: 'transform.param',
  summary: 'A list of integers of this type, known while the script runs.',
  body: enclosedSpelling('<>', typeSpelling),
  verify: (type) =>
    type.kind === 'integer' && type.width <= 64 ? undefined : 'only supports integer types with width <=64',
});

export const AnyParamType = defineType({
  name: 'transform.any_param',
  summary: 'A list of attributes, known while the script runs.',
});

export const TypeParamType = defineType({
  name: 'transform.type',
  summary: 'A list of types, known while the script runs.',
});

export const AffineMapParamType = defineType({
  name: 'transform.affine_map',
  summary: 'A list of affine maps, known while the script runs.',
});

const PARAM_TYPES = [ParamType, AnyParamType, TypeParamType, AffineMapParamType];
export const TRANSFORM_TYPES = [AnyOpType, OperationType, AnyValueType, ...PARAM_TYPES];

export function payloadKindOf(type: Type): 'operation' | 'value' | 'parameter' | undefined {
  if (AnyOpType.is(type) || OperationType.is(type) || PdlOperationType.is(type)) return 'operation';
  if (AnyValueType.is(type)) return 'value';
  return PARAM_TYPES.some(({ is }) => is(type)) ? 'parameter' : undefined;
}

export const OpHandle = typeWhere(
  'TransformHandleTypeInterface instance',
  (type) => payloadKindOf(type) === 'operation',
);
export const ValueHandle = typeWhere('TransformValueHandleTypeInterface instance', AnyValueType.is);
export const Param = typeWhere('TransformParamTypeInterface instance', (type) => payloadKindOf(type) === 'parameter');
export const AnyHandle = typeWhere('any transform handle', (type) => OpHandle.accepts(type) || AnyValueType.is(type));
export const OpHandleOrParam = typeWhere(
  'transform any param type or any handle type',
  (type) => OpHandle.accepts(type) || Param.accepts(type),
);
export const AnyHandleOrParam = typeWhere(
  'any transform handle or parameter',
  (type) => payloadKindOf(type) !== undefined,
);

/** For an operand or result that has to be of the type `!transform.op<"name">`. */
export function handleTo(name: string): typeof OperationType.constraint {
  return OperationType.where(`Transform IR handle to ${name} operations`, (held) => held === name);
}

/** For a step that only looks and cannot fail to apply: unused, it may be erased, but it is never merged with another. */
export function lookupEffects({ operation }: AnyView): Effect[] {
  return [{ kind: 'read' }, ...operation.results.map((on): Effect => ({ kind: 'allocate', on }))];
}
