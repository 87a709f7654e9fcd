// The operations that hold steps, and those that call them.
import { variadic } from '../../../ir/definition/constraints.ts';
import { defineOp } from '../../../ir/definition/op-definition.ts';
import { omittable } from '../../../ir/definition/property.ts';
import { stringProperty, symbolNameProperty, typePropertyOfKind } from '../../../syntax/declare/properties.ts';
import { parameterAttributesProperty, verifySignature } from '../../shared/function-signature.ts';
import { functionSyntax, signatureOf } from '../../shared/function-syntax.ts';
import { AnyHandleOrParam } from '../types.ts';

export const Yield = defineOp({
  name: 'transform.yield',
  summary: 'Ends a sequence of steps, and hands these handles to what ran it.',
  operands: { handles: variadic(AnyHandleOrParam) },
  traits: ['terminator'],
  format: `$handles attr-dict (':' type($handles)^)?`,
});

export const NamedSequence = defineOp({
  name: 'transform.named_sequence',
  summary:
    'A function of a script. `--transform-interpreter` runs the one called `@__transform_main`, with a handle to the module.',
  properties: {
    sym_name: symbolNameProperty,
    function_type: typePropertyOfKind('function'),
    sym_visibility: omittable(stringProperty),
    arg_attrs: parameterAttributesProperty,
    res_attrs: parameterAttributesProperty,
  },
  regions: { body: 'at-most-one-block' },
  traits: ['symbol', 'isolatedFromAbove'],
  syntax: functionSyntax,
  verify: (op) => verifySignature(signatureOf(op), op.body),
});
