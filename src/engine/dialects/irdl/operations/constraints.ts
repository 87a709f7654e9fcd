// The operations that each give a constraint on a type or an attribute.
import type { SymbolRefAttr } from '../../../ir/attributes/attributes.ts';
import { variadic } from '../../../ir/definition/constraints.ts';
import { defineOp, type DefinitionOf } from '../../../ir/definition/op-definition.ts';
import type { Problem } from '../../../ir/definition/op-spec.ts';
import { omittable } from '../../../ir/definition/property.ts';
import type { Operation } from '../../../ir/operation.ts';
import { symbolNameOf, type SymbolTables } from '../../../ir/symbols.ts';
import { attributeText } from '../../../ir/text/style.ts';
import { nearestName } from '../../../support/near-miss.ts';
import { anyAttribute, attributeOfKind, stringProperty } from '../../../syntax/declare/properties.ts';
import { attributeSpelling } from '../../../syntax/declare/spelling.ts';
import type { Parser } from '../../../syntax/parser/parser.ts';
import { AttributeHandle } from '../types.ts';
import { AttributeDefinition, DialectDefinition, TypeDefinition } from './definitions.ts';

const parents = ['irdl.type', 'irdl.attribute', 'irdl.operation'];
const operands = { args: variadic(AttributeHandle.constraint) };
const results = { output: AttributeHandle.constraint };
const reference = {
  ...attributeOfKind('symbol reference attribute', 'symbol'),
  spelling: {
    ...attributeSpelling('a symbol', (attribute) => attribute.kind === 'symbol'),
    startsHere: (parser: Parser): boolean => parser.atKind('symbol'),
  },
};

export const Any = defineOp({
  name: 'irdl.any',
  summary: 'Accepts any type or attribute. Where its result is used twice, both places must have the same one.',
  results,
  parents,
  format: 'attr-dict',
});

export const Is = defineOp({
  name: 'irdl.is',
  summary: 'Accepts just this type or attribute.',
  results,
  properties: { expected: anyAttribute },
  traits: ['pure'],
  parents,
  format: `$expected ' ' attr-dict`,
});

function defineCombination(mnemonic: string, summary: string): DefinitionOf<typeof operands, typeof results> {
  return defineOp({
    name: `irdl.${mnemonic}`,
    summary,
    operands,
    results,
    parents,
    format: `'(' $args ')' ' ' attr-dict`,
    verify: ({ args }) => (args.length === 0 ? 'expected 1 or more operands, but found 0' : undefined),
  });
}

export const AnyOf = defineCombination(
  'any_of',
  'Accepts what one of these constraints accepts. They are tried in order.',
);
export const AllOf = defineCombination('all_of', 'Accepts what all of these constraints accept.');

export const Base = defineOp({
  name: 'irdl.base',
  summary:
    'Accepts a kind of type or attribute, with any parameters: `@dialect::@name` for one defined in IRDL, or a name such as `"!builtin.integer"`.',
  results,
  properties: { base_ref: omittable(reference), base_name: omittable(stringProperty) },
  parents,
  format: `($base_ref^)? ($base_name^)? ' ' attr-dict`,
  verify({ base_ref, base_name }) {
    if ((base_ref === undefined) === (base_name === undefined))
      return 'the base type or attribute should be specified by either a name or a reference';
    const hasSigil = base_name === undefined || /^[!#]/.test(base_name);
    return hasSigil ? undefined : "the base type or attribute name should start with '!' or '#'";
  },
  verifySymbols: ({ operation, base_ref }, symbols) => base_ref && checkReference(operation, base_ref, symbols),
});

export const Parametric = defineOp({
  name: 'irdl.parametric',
  summary: 'Accepts a type or an attribute that is defined in IRDL, where its parameters meet these constraints.',
  operands,
  results,
  properties: { base_type: reference },
  traits: ['pure'],
  parents,
  format: `$base_type '<' $args '>' ' ' attr-dict`,
  verifySymbols: ({ operation, base_type }, symbols) => checkReference(operation, base_type, symbols),
});

export const CPredicate = defineOp({
  name: 'irdl.c_pred',
  summary: 'Accepts what a predicate in C++ accepts. A dialect that uses one cannot be loaded.',
  results,
  properties: { pred: stringProperty },
  format: `$pred ' ' attr-dict`,
});

/** A reference starts from beside the dialect, so it names the dialect too. */
export function referredTo(user: Operation, { path }: SymbolRefAttr, symbols: SymbolTables): Operation | undefined {
  return symbols.lookup(dialectAround(user)?.parentOp ?? user, path);
}

function dialectAround(op: Operation): Operation | undefined {
  return op.enclosing(({ definition }) => definition === DialectDefinition);
}

function isParametrized({ definition }: Operation): boolean {
  return definition === TypeDefinition || definition === AttributeDefinition;
}

function checkReference(user: Operation, reference: SymbolRefAttr, symbols: SymbolTables): Problem | undefined {
  const target = referredTo(user, reference, symbols);
  const written = attributeText(reference);
  if (target && (isParametrized(target) || target.has('broken'))) return undefined;
  if (target)
    return `symbol '${written}' does not refer to a type or attribute definition (refers to '${target.name}')`;
  const dialect = dialectAround(user);
  const names = dialect
    ? [...symbols.symbolsIn(dialect)].flatMap(([name, op]) => (isParametrized(op) ? name : []))
    : [];
  const last = reference.path.at(-1)!;
  const meant = names.includes(last) ? last : nearestName(last, names);
  const notes = meant === undefined ? [] : [{ message: `did you mean '@${symbolNameOf(dialect!)}::@${meant}'?` }];
  return { message: `symbol '${written}' not found`, notes };
}
