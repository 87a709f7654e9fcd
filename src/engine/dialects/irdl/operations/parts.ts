// The operations that say what a definition is made of, and put a constraint on each part.
import { variadic } from '../../../ir/definition/constraints.ts';
import { defineOp, type DefinitionOf } from '../../../ir/definition/op-definition.ts';
import type { AnyView } from '../../../ir/definition/op-spec.ts';
import { omittable } from '../../../ir/definition/property.ts';
import { commaList } from '../../../ir/text/names.ts';
import type { Value } from '../../../ir/value.ts';
import { quote } from '../../../support/byte-string.ts';
import {
  arrayProperty,
  flag,
  i32Property,
  paramsProperty,
  stringProperty,
} from '../../../syntax/declare/properties.ts';
import type { Syntax } from '../../../syntax/op-syntax.ts';
import { AttributeHandle, RegionHandle, Variadicities, VariadicityArrayAttr, type Variadicity } from '../types.ts';
import { checkNames } from './names.ts';

const IN_OPERATION = ['irdl.operation'];
const constraints = variadic(AttributeHandle.constraint);
const names = { ...arrayProperty(stringProperty), summary: 'string array attribute' };
const namesAndVariadicity = { names, variadicity: paramsProperty(VariadicityArrayAttr) };

interface NamedList extends AnyView {
  readonly args: readonly Value[];
  readonly names: readonly string[];
  readonly variadicity?: readonly Variadicity[];
}

/** `(lhs: %0, rest: variadic %1)`. */
const namedList: Syntax<NamedList> = {
  parse(parser, draft) {
    const mayVary = draft.definition.properties.has('variadicity');
    const entries = parser.list('()', () => {
      if (parser.atKind('value')) throw parser.expected(`a name, as in 'x: ${parser.spelling}'`);
      const name = parser.word('a name');
      parser.expect(':');
      const variadicity = mayVary && parser.atKind('word') ? Variadicities.parse(parser) : 'single';
      return { name, variadicity, operand: parser.operand() };
    });
    draft.setOperands(
      'args',
      entries.map(({ operand }) => operand),
    );
    draft.setProperty(
      'names',
      entries.map(({ name }) => name),
    );
    if (mayVary)
      draft.setProperty(
        'variadicity',
        entries.map(({ variadicity }) => variadicity),
      );
    draft.readAttributes();
  },
  print({ operation, args, names, variadicity = [] }, printer) {
    const entry = (index: number): string => {
      const word = variadicity[index] ?? 'single';
      return `${names[index]}: ${word === 'single' ? '' : `${word} `}${printer.value(args[index])}`;
    };
    return `(${commaList([...args.keys()], entry)})${printer.attributesOf(operation, ['names', 'variadicity'])}`;
  },
};

export const Parameters = defineOp({
  name: 'irdl.parameters',
  summary: 'Names the parameters of a type or an attribute, each with its constraint.',
  operands: { args: constraints },
  properties: { names },
  parents: ['irdl.attribute', 'irdl.type'],
  syntax: namedList,
  verify: ({ args, names }) => checkNames(names, args.length, 'parameter'),
});

function defineValueList(noun: string): DefinitionOf<{ args: typeof constraints }, object, typeof namesAndVariadicity> {
  return defineOp({
    name: `irdl.${noun}s`,
    summary: `Names the ${noun}s of an operation, each with the constraint on its type. One may be \`optional\` or \`variadic\`.`,
    operands: { args: constraints },
    properties: namesAndVariadicity,
    parents: IN_OPERATION,
    syntax: namedList,
    verify: ({ args, names, variadicity }) =>
      variadicity.length === args.length
        ? checkNames(names, args.length, noun)
        : `the number of ${noun}s and their variadicities must be the same, but got ${args.length} and ${variadicity.length} respectively`,
  });
}

export const Operands = defineValueList('operand');
export const Results = defineValueList('result');

export const Attributes = defineOp({
  name: 'irdl.attributes',
  summary: 'Names the attributes that an operation must have, each with its constraint: `{"value" = %0}`.',
  operands: { attributeValues: constraints },
  properties: { attributeValueNames: names },
  parents: IN_OPERATION,
  syntax: {
    parse(parser, draft) {
      const entries = !parser.at('{')
        ? []
        : parser.inside('{}', () =>
            parser.commaSeparated(() => {
              if (!parser.atKind('string')) throw parser.expected('the name of an attribute, in quotes');
              const name = parser.string();
              parser.expect('=');
              return { name, operand: parser.operand() };
            }),
          );
      draft.setOperands(
        'attributeValues',
        entries.map(({ operand }) => operand),
      );
      draft.setProperty(
        'attributeValueNames',
        entries.map(({ name }) => name),
      );
      draft.readAttributes();
    },
    print({ operation, attributeValues: values, attributeValueNames: names }, printer) {
      const entries = commaList(
        [...values.keys()],
        (index) => `${quote(names[index])} = ${printer.value(values[index])}`,
      );
      return ` ${entries && `{${entries}}`}${printer.attributesOf(operation, ['attributeValueNames'])}`;
    },
  },
  verify: ({ attributeValues: values, attributeValueNames: names }) =>
    names.length === values.length
      ? undefined
      : `the number of attribute names and their constraints must be the same but got ${names.length} and ${values.length} respectively`,
});

export const RegionConstraint = defineOp({
  name: 'irdl.region',
  summary:
    'A constraint on a region: on the arguments of its entry block where they are in parentheses, and `with size` on its number of blocks.',
  operands: { entryBlockArgs: constraints },
  results: { output: RegionHandle.constraint },
  properties: { numberOfBlocks: omittable(i32Property), constrainedArguments: flag },
  parents: IN_OPERATION,
  syntax: {
    parse(parser, draft) {
      draft.setProperty('constrainedArguments', parser.at('('));
      if (parser.at('('))
        draft.setOperands(
          'entryBlockArgs',
          parser.inside('()', () => parser.operands()),
        );
      if (parser.accept('with')) {
        parser.expect('size');
        draft.setProperty('numberOfBlocks', parser.integer(-(2 ** 31), 2 ** 31 - 1));
      }
      draft.readAttributes();
    },
    print: ({ operation, entryBlockArgs, constrainedArguments, numberOfBlocks }, printer) =>
      (constrainedArguments ? `(${printer.values(entryBlockArgs)})` : '') +
      (numberOfBlocks === undefined ? '' : ` with size ${numberOfBlocks}`) +
      printer.attributesOf(operation, ['constrainedArguments', 'numberOfBlocks']),
  },
  verify: ({ numberOfBlocks = 1 }) =>
    numberOfBlocks < 1 ? `the number of blocks is expected to be >= 1 but got ${numberOfBlocks}` : undefined,
});

export const Regions = defineOp({
  name: 'irdl.regions',
  summary: 'Names the regions of an operation, each with its `irdl.region`.',
  operands: { args: variadic(RegionHandle.constraint) },
  properties: { names },
  parents: IN_OPERATION,
  syntax: namedList,
  verify: ({ args, names }) => checkNames(names, args.length, 'region'),
});
