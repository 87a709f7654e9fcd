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
