// The operations that define a dialect, and a type, an attribute or an operation in it.
import { Block } from '../../../ir/block.ts';
import { defineOp, type DefinitionOf, type OpDefinition } from '../../../ir/definition/op-definition.ts';
import type { AnyView, Problem } from '../../../ir/definition/op-spec.ts';
import type { Operation } from '../../../ir/operation.ts';
import { Region } from '../../../ir/region.ts';
import { SYMBOL_NAME } from '../../../ir/symbols.ts';
import { symbolText } from '../../../ir/text/names.ts';
import { symbolNameProperty } from '../../../syntax/declare/properties.ts';
import type { Syntax } from '../../../syntax/op-syntax.ts';
import { checkName } from './names.ts';
import { Attributes, Operands, Parameters, Regions, Results } from './parts.ts';

const properties = { sym_name: symbolNameProperty };
const regions = { body: 'one-block' } as const;

/** `@name { ... }`, where an empty body goes without braces. */
const syntax: Syntax<AnyView & { readonly sym_name: string; readonly body: Region }> = {
  parse(parser, draft) {
    draft.setProperty(SYMBOL_NAME, parser.symbolName());
    draft.readAttributes('attributes');
    const body = parser.at('{') ? parser.region() : new Region();
    if (body.isEmpty) body.insert(new Block());
    draft.setRegions('body', [body]);
  },
  print: ({ operation, sym_name, body }, printer) =>
    ` ${symbolText(sym_name)}${printer.attributesOf(operation, [SYMBOL_NAME], 'attributes')} ${body.first!.first ? printer.region(body) : ''}`,
};

export const DialectDefinition = defineOp({
  name: 'irdl.dialect',
  summary: 'Defines a dialect. Its body defines the types, attributes and operations.',
  properties,
  regions,
  traits: ['isolatedFromAbove', 'noTerminator', 'symbol', 'symbolTable'],
  syntax,
  verify: ({ sym_name }) =>
    /^[A-Za-z_][\w$]*$/.test(sym_name) ? checkName(sym_name, 'dialect') : 'invalid dialect name',
});

/** The name of a type or an attribute may be written with its sigil. */
export function mnemonicOf(symbol: string): string {
  return symbol.replace(/^[!#]/, '');
}

function defineParametrized(
  noun: string,
  sigil: string,
): DefinitionOf<object, object, typeof properties, typeof regions> {
  return defineOp({
    name: `irdl.${noun}`,
    summary: `Defines the ${noun} \`${sigil}dialect.name<...>\`. Its body holds constraints, and \`irdl.parameters\` if it has any.`,
    properties,
    regions,
    traits: ['noTerminator', 'symbol'],
    parents: ['irdl.dialect'],
    syntax,
    verify: ({ sym_name, body }) =>
      checkBody(body, [Parameters]) ?? checkName(sym_name[0] === sigil ? sym_name.slice(1) : sym_name, noun),
  });
}

export const TypeDefinition = defineParametrized('type', '!');
export const AttributeDefinition = defineParametrized('attribute', '#');

export const OperationDefinition = defineOp({
  name: 'irdl.operation',
  summary:
    'Defines an operation, which is written in generic form. Its body holds constraints, and lists its operands, results, attributes and regions.',
  properties,
  regions,
  traits: ['noTerminator', 'symbol'],
  parents: ['irdl.dialect'],
  syntax,
  verify: ({ sym_name, body }) =>
    checkBody(body, [Operands, Results, Attributes, Regions]) ?? checkName(sym_name, 'operation'),
  verifyRegions({ body }) {
    const kinds = new Map<string, string>();
    for (const op of body.first!.operations()) {
      const kind = op.name.slice('irdl.'.length);
      for (const name of (Operands.match(op) ?? Results.match(op) ?? Regions.match(op))?.names ?? []) {
        if (kinds.has(name)) return `contains a value named '${name}' for both its ${kinds.get(name)} and ${kind}`;
        kinds.set(name, kind);
      }
    }
    return undefined;
  },
});

function checkBody(body: Region, lists: readonly OpDefinition[]): Problem | undefined {
  if (body.first!.arguments.length > 0) return 'region should have no arguments';
  for (const list of lists) {
    const [first, second]: Operation[] = body.first!.operations().filter((op) => op.definition === list);
    if (!second) continue;
    const notes = [first, second].map(({ span }, index) => ({
      message: `the ${index ? 'second' : 'first'} is here`,
      span,
    }));
    return { message: `contains at least two operations of type ${list.name}`, notes };
  }
  return undefined;
}
