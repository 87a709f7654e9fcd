import type { Attribute } from '../../ir/attributes/attributes.ts';
import { typeOfAttribute } from '../../ir/attributes/queries.ts';
import type { Builder } from '../../ir/builder.ts';
import { AnyType } from '../../ir/definition/constraints.ts';
import { defineOp } from '../../ir/definition/op-definition.ts';
import { isScalableVector, isSignless, scalarOf } from '../../ir/types/queries.ts';
import type { Type } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import { typedAttribute } from '../../syntax/declare/properties.ts';
import { constantName } from '../shared/constant-name.ts';
import { materializePoison } from '../ub/operations.ts';
import { lanesAttr } from './lanes.ts';

const VALUE_KINDS = new Set(['integer', 'float', 'dense', 'dense-strings', 'sparse', 'resource']);

function whyNotConstant(value: Attribute, type: Type): string | undefined {
  const scalar = scalarOf(type);
  if (scalar.kind === 'integer' && !isSignless(scalar)) return 'integer return type must be signless';
  if (!VALUE_KINDS.has(value.kind)) return 'value must be an integer, float, or elements attribute';
  if (isScalableVector(type) && !('isSplat' in value && value.isSplat)) {
    return 'initializing scalable vectors with elements attribute is not supported unless it is a vector splat';
  }
  return undefined;
}

export const Constant = defineOp({
  name: 'arith.constant',
  summary: 'Turns an integer, a float, or the elements of a vector or tensor into a value.',
  results: { result: AnyType },
  properties: { value: typedAttribute },
  traits: ['pure', 'constant'],
  sameType: [['value', 'result']],
  format: 'attr-dict $value',
  resultNames: ({ value }) => [constantName(value)],
  verify: ({ value, result }) => whyNotConstant(value, result.type),
  constantValue: ({ value }) => value,
  cachedBySignature: ['verify'],
});

/** A scalar or a splat of `type`. A float is given by its bits. */
export function createConstant(builder: Builder, type: Type, lane: bigint | number): Value {
  return builder.value(Constant, { value: lanesAttr(builder.context, type, [BigInt(lane)])! });
}

export function materializeConstant(builder: Builder, value: Attribute, type: Type): Value | undefined {
  const fits = typeOfAttribute(value) === type && !whyNotConstant(value, type);
  return fits ? builder.value(Constant, { value }) : materializePoison(builder, value, type);
}
