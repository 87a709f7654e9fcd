import type { Attribute } from '../../ir/attributes/attributes.ts';
import type { Builder } from '../../ir/builder.ts';
import { AnyType } from '../../ir/definition/constraints.ts';
import { defineOp } from '../../ir/definition/op-definition.ts';
import { storedDefault } from '../../ir/definition/property.ts';
import type { Type } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import { defineAttribute } from '../../syntax/declare/define-attribute.ts';
import { paramsProperty } from '../../syntax/declare/properties.ts';

export const PoisonAttr = defineAttribute<null>({
  name: 'ub.poison',
  summary: 'The constant that a poison value folds to.',
  body: { parse: () => null, print: () => '' },
});

export const Poison = defineOp({
  name: 'ub.poison',
  summary: 'A value that spoils whatever is computed from it. Branching on it is undefined behaviour.',
  results: { result: AnyType },
  properties: { value: storedDefault(paramsProperty(PoisonAttr), null) },
  traits: ['pure', 'constant'],
  format: `attr-dict ('<' $value^ '>')? ':' type($result)`,
  constantValue: ({ context }) => PoisonAttr.create(context, null),
});

export const Unreachable = defineOp({
  name: 'ub.unreachable',
  summary: 'Ends a block that can never run. Reaching it is undefined behaviour.',
  traits: ['terminator'],
  format: 'attr-dict',
});

export function materializePoison(builder: Builder, constant: Attribute, type: Type): Value | undefined {
  return PoisonAttr.is(constant) ? builder.value(Poison, {}, type) : undefined;
}
