import { symbolRefAttr } from '../../ir/attributes/builtin-attributes.ts';
import { AnyType, typeOfKind, variadic } from '../../ir/definition/constraints.ts';
import { defineOp } from '../../ir/definition/op-definition.ts';
import type { Problem } from '../../ir/definition/op-spec.ts';
import { omittable } from '../../ir/definition/property.ts';
import { symbolText } from '../../ir/text/names.ts';
import { quotedType } from '../../ir/text/style.ts';
import { sameTypes } from '../../ir/types/queries.ts';
import type { Type } from '../../ir/types/types.ts';
import { typesOf, type Value } from '../../ir/value.ts';
import {
  flag,
  stringProperty,
  symbolNameProperty,
  symbolProperty,
  typePropertyOfKind,
} from '../../syntax/declare/properties.ts';
import { parameterAttributesProperty, verifySignature } from '../shared/function-signature.ts';
import { functionSyntax, signatureOf } from '../shared/function-syntax.ts';
import { unresolvedSymbol } from '../shared/symbol-uses.ts';

const parameterProperties = { arg_attrs: parameterAttributesProperty, res_attrs: parameterAttributesProperty };

export const Func = defineOp({
  name: 'func.func',
  summary: 'Defines a function, or without a body declares one. Its arguments are those of its entry block.',
  properties: {
    sym_name: symbolNameProperty,
    function_type: typePropertyOfKind('function'),
    sym_visibility: omittable(stringProperty),
    ...parameterProperties,
    no_inline: flag,
  },
  regions: { body: 'any' },
  traits: ['function', 'symbol', 'isolatedFromAbove'],
  defaultDialect: 'func',
  syntax: functionSyntax,
  verify(op) {
    if (op.body.isEmpty && (op.sym_visibility ?? 'public') === 'public') {
      const notes = [{ message: "a function without a body is written 'func.func private'" }];
      return { message: 'symbol declaration cannot have public visibility', notes };
    }
    return verifySignature(signatureOf(op), op.body);
  },
});

export const Return = defineOp({
  name: 'func.return',
  summary: 'Leaves the function, and hands these values to its caller.',
  operands: { values: variadic(AnyType) },
  traits: ['pure', 'terminator', 'returnLike'],
  parents: ['func.func'],
  format: `attr-dict ($values^ ':' type($values))?`,
  verify({ operation, values }) {
    const { sym_name, function_type } = Func.view(operation.parentOp!);
    const { results } = function_type;
    if (values.length !== results.length) {
      return `has ${values.length} operands, but enclosing function (${symbolText(sym_name)}) returns ${results.length}`;
    }
    const i = values.findIndex(({ type }, index) => type !== results[index]);
    if (i < 0) return undefined;
    return `type of return operand ${i} (${quotedType(values[i].type)}) doesn't match function result type (${quotedType(results[i])}) in function ${symbolText(sym_name)}`;
  },
});

function checkAgainstCallee(noun: string, values: readonly Value[], wanted: readonly Type[]): Problem | undefined {
  if (values.length !== wanted.length) return `incorrect number of ${noun}s for callee: it has ${wanted.length}`;
  const i = values.findIndex(({ type }, index) => type !== wanted[index]);
  if (i < 0) return undefined;
  return `${noun} type mismatch: expected ${noun} type ${quotedType(wanted[i])}, but provided ${quotedType(values[i].type)} for ${noun} number ${i}`;
}

export const Call = defineOp({
  name: 'func.call',
  summary: 'Calls a function by its name.',
  operands: { arguments: variadic(AnyType) },
  results: { results: variadic(AnyType) },
  properties: { callee: symbolProperty, ...parameterProperties, no_inline: flag },
  format: `$callee '(' $arguments ')' attr-dict ':' functional-type($arguments, $results)`,
  verifySymbols(op, symbols) {
    const callee = Func.match(symbols.lookup(op.operation, op.callee));
    if (!callee) return unresolvedSymbol(op.operation, op.callee, 'function', symbols);
    const { inputs, results } = callee.function_type;
    return checkAgainstCallee('operand', op.arguments, inputs) ?? checkAgainstCallee('result', op.results, results);
  },
});

export const FuncConstant = defineOp({
  name: 'func.constant',
  summary: 'Turns the name of a function into a value, which can be passed around and called indirectly.',
  results: { result: AnyType },
  properties: { value: symbolProperty },
  traits: ['pure', 'constant'],
  format: `attr-dict $value ':' type($result)`,
  resultNames: () => ['f'],
  constantValue: ({ context, value }) => symbolRefAttr(context, value),
  verifySymbols({ operation, value, result }, symbols) {
    const target = Func.match(symbols.lookup(operation, value));
    if (!target) return unresolvedSymbol(operation, value, 'function', symbols);
    return target.function_type === result.type ? undefined : 'reference to function with mismatched type';
  },
});

export const CallIndirect = defineOp({
  name: 'func.call_indirect',
  summary: 'Calls a function that is given as a value.',
  operands: { callee: typeOfKind('function type', 'function'), arguments: variadic(AnyType) },
  results: { results: variadic(AnyType) },
  properties: parameterProperties,
  format: `$callee '(' $arguments ')' attr-dict ':' custom<CalleeType>(type($callee), type($arguments), type($results))`,
  directives: {
    CalleeType: {
      parse(parser, draft) {
        const type = parser.typeOfKind('function');
        draft.setTypes('callee', [type]);
        draft.setTypes('arguments', type.inputs);
        draft.setTypes('results', type.results);
      },
      print: ({ callee }, printer) => printer.type(callee.type),
    },
  },
  verify(op) {
    const { inputs, results } = op.callee.type;
    if (!sameTypes(inputs, typesOf(op.arguments)))
      return 'failed to verify that callee input types match argument types';
    return sameTypes(results, typesOf(op.results))
      ? undefined
      : 'failed to verify that callee result types match result types';
  },
});
