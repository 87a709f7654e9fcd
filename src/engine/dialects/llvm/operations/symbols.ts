// What functions, globals and aliases share: the keywords before their names, and their comdat.
import type { SymbolRefAttr } from '../../../ir/attributes/attributes.ts';
import { defineOp } from '../../../ir/definition/op-definition.ts';
import type { AnyView, Problem } from '../../../ir/definition/op-spec.ts';
import { omittable, storedDefault } from '../../../ir/definition/property.ts';
import type { SymbolTables } from '../../../ir/symbols.ts';
import type { Enum } from '../../../syntax/declare/enums.ts';
import { attributeOfKind, enumProperty, flag, symbolNameProperty } from '../../../syntax/declare/properties.ts';
import type { OpDraft } from '../../../syntax/parser/op-draft.ts';
import type { OpParser } from '../../../syntax/parser/op-parser.ts';
import type { OpPrinter } from '../../../syntax/printer/op-printer.ts';
import { ComdatKinds, UnnamedAddresses, Visibilities } from '../enums.ts';

export const SYMBOL = {
  sym_name: symbolNameProperty,
  dso_local: flag,
  visibility_: storedDefault(enumProperty(Visibilities), ''),
  unnamed_addr: omittable(enumProperty(UnnamedAddresses)),
};

export const IN_COMDAT = { comdat: omittable(attributeOfKind('symbol reference attribute', 'symbol')) };

type InComdat = AnyView & { readonly comdat: SymbolRefAttr | undefined };

export function optionalKeyword<Case extends string>(
  parser: OpParser,
  cases: Enum<Case>,
  fallback: NoInfer<Case>,
): Case {
  return parser.atKind('word') && cases.startsHere!(parser) ? cases.parse(parser) : fallback;
}

/** Those that are there, each with a space before it. */
export function keywordsText(...keywords: (string | false | undefined)[]): string {
  let text = '';
  for (const keyword of keywords) if (keyword) text += ` ${keyword}`;
  return text;
}

export function parseComdat(parser: OpParser, draft: Pick<OpDraft, 'attributes'>): void {
  if (parser.accept('comdat'))
    draft.attributes.set(
      'comdat',
      parser.inside('()', () => parser.attribute()),
    );
}

export function comdatText({ comdat }: InComdat, printer: OpPrinter): string {
  return comdat ? ` comdat(${printer.attribute(comdat)})` : '';
}

export function verifyComdat({ operation, comdat }: InComdat, symbols: SymbolTables): Problem | undefined {
  return !comdat || ComdatSelector.match(symbols.lookup(operation.parentOp ?? operation, comdat.path))
    ? undefined
    : 'expected comdat symbol';
}

export const ComdatSelector = defineOp({
  name: 'llvm.comdat_selector',
  summary: 'Names a group of sections, and says how the linker chooses among copies of it.',
  properties: { sym_name: symbolNameProperty, comdat: enumProperty(ComdatKinds) },
  traits: ['symbol'],
  format: `$sym_name $comdat attr-dict`,
});

export const Comdat = defineOp({
  name: 'llvm.comdat',
  summary:
    "Holds the module's comdat selectors, whose names would otherwise clash with those of functions and globals.",
  properties: { sym_name: symbolNameProperty },
  regions: { body: 'one-block' },
  traits: ['symbol', 'symbolTable', 'noTerminator'],
  format: `$sym_name $body attr-dict`,
  verifyRegions({ body }) {
    const at = body.first!.operations().find((op) => !ComdatSelector.match(op));
    return at && { at, message: 'is not a comdat selector, and nothing else can appear in a comdat region' };
  },
});
