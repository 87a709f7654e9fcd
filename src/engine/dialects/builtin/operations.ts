import { AnyType, variadic } from '../../ir/definition/constraints.ts';
import { defineOp } from '../../ir/definition/op-definition.ts';
import { omittable } from '../../ir/definition/property.ts';
import { stringProperty, symbolNameProperty } from '../../syntax/declare/properties.ts';

export const Module = defineOp({
  name: 'builtin.module',
  summary: 'The container at the top of a file. It holds functions and globals, which refer to one another by name.',
  properties: { sym_name: omittable(symbolNameProperty), sym_visibility: omittable(stringProperty) },
  regions: { body: 'one-block' },
  traits: ['isolatedFromAbove', 'symbolTable', 'symbol', 'noTerminator', 'graphRegions'],
  defaultDialect: 'builtin',
  format: `($sym_name^)? attr-dict-with-keyword $body`,
  verify({ operation, body }) {
    if (body.first!.arguments.length > 0) return 'region should have no arguments';
    const plain = [...operation.attributes.keys()].find(
      (name) => !name.includes('.') && !operation.definition.owns(name),
    );
    return plain === undefined
      ? undefined
      : `can only contain attributes with dialect-prefixed names, found: '${plain}'`;
  },
});

export const UnrealizedCast = defineOp({
  name: 'builtin.unrealized_conversion_cast',
  summary:
    'Joins converted and unconverted types in the middle of a lowering. It does nothing, and pairs of them cancel once both sides are lowered.',
  operands: { inputs: variadic(AnyType) },
  results: { outputs: variadic(AnyType) },
  traits: ['pure'],
  format: `($inputs^ ':' type($inputs))? 'to' type($outputs) attr-dict`,
  verify: ({ outputs }) => (outputs.length === 0 ? 'expected at least one result for cast operation' : undefined),
});
