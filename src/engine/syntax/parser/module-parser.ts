// A whole file: aliases, operations and resources.
import type { Attribute } from '../../ir/attributes/attributes.ts';
import { INVALID_ATTRIBUTE } from '../../ir/attributes/builtin-attributes.ts';
import { Block } from '../../ir/block.ts';
import type { Context } from '../../ir/context.ts';
import { Operation } from '../../ir/operation.ts';
import { NO_ORIGIN } from '../../ir/origin.ts';
import { Region } from '../../ir/region.ts';
import { INVALID_TYPE } from '../../ir/types/builtin-types.ts';
import type { Type } from '../../ir/types/types.ts';
import type { Diagnostics } from '../../support/diagnostics.ts';
import { skipTypeKeyword } from './old-syntax.ts';
import { OpParser } from './op-parser.ts';
import type { ParseOptions } from './parser.ts';
import { skipStatement } from './recovery.ts';
import { parseOperation } from './statement-parser.ts';
import { SyntaxFailure } from './token-parser.ts';

const MODULE = 'builtin.module';

/** Always gives a module, with placeholders where the text has errors. It is not verified yet. */
export function parseModule(
  text: string,
  context: Context,
  diagnostics: Diagnostics,
  options?: ParseOptions,
): Operation {
  const parser = new OpParser(text, context, diagnostics, options);
  const body = new Region();
  const top = body.insert(new Block());
  parser.scopes.inRegion('isolated', () => {
    while (!parser.atKind('end')) {
      if (parser.atKind('hash'))
        recovering(parser, () =>
          parseAlias(parser, parser.attributeAliases, INVALID_ATTRIBUTE, () => parser.attribute()),
        );
      else if (parser.atKind('bang'))
        recovering(parser, () => parseAlias(parser, parser.typeAliases, INVALID_TYPE, () => parseAliasedType(parser)));
      else if (parser.at('{-#')) recovering(parser, () => parseResources(parser));
      else parseOperation(parser, top, undefined);
    }
  });
  resolveLocations(parser);

  const only = top.first;
  if (only?.name !== MODULE || only !== top.last) {
    return new Operation(context, context.registry.operations.get(MODULE)!, NO_ORIGIN, { regions: [body] });
  }
  top.remove(only);
  return only;
}

function parseAliasedType(parser: OpParser): Type {
  skipTypeKeyword(parser);
  return parser.type();
}

function recovering(parser: OpParser, parse: () => void): void {
  const { start, placeholderCount } = parser;
  try {
    parse();
  } catch (failure) {
    if (!(failure instanceof SyntaxFailure)) throw failure;
    if (parser.placeholderCount === placeholderCount) parser.report(failure);
    skipStatement(parser, start);
  }
}

function parseAlias<T extends Type | Attribute>(
  parser: OpParser,
  aliases: Map<string, T>,
  placeholder: T,
  parseValue: () => T,
): void {
  const { span } = parser;
  const name = parser.take();
  if (name.includes('.')) throw parser.failure("names with a '.' are reserved for dialect-defined names", span);
  if (aliases.has(name) && aliases.get(name) !== placeholder) {
    throw parser.failure(`redefinition of ${name[0] === '#' ? 'attribute' : 'type'} alias id '${name.slice(1)}'`, span);
  }
  parser.mentions?.push({ role: 'alias', span, name, isDefinition: true });
  let value = placeholder;
  try {
    parser.expect('=');
    value = parser.aliased(name, parseValue);
  } finally {
    aliases.set(name, value);
  }
}

/** `{-# dialect_resources: { builtin: { name: "0x..." } } #-}`. */
function parseResources(parser: OpParser): void {
  const entries = (parseValue: (key: string) => void): void => {
    const key = parser.wordOrString();
    parser.expect(':');
    parseValue(key);
  };
  const nestedEntries = (parseValue: (key: string) => void): void => void parser.list('{}', () => entries(parseValue));

  parser.expect('{-#');
  if (parser.accept('#-}')) return;
  parser.commaSeparated(() =>
    entries((section) =>
      nestedEntries((group) =>
        nestedEntries((name) => {
          // The other sections hold settings for tools, such as the pipeline of a crash reproducer.
          if (section === 'dialect_resources' && group === 'builtin')
            parser.context.resources.set(name, parser.string());
          else parser.advance();
        }),
      ),
    ),
  );
  parser.expect('#-}');
}

function resolveLocations(parser: OpParser): void {
  for (const { target, name, span } of parser.deferredLocations) {
    const attribute = parser.attributeAliases.get(name);
    if (attribute?.kind === 'location') target.loc = attribute;
    else if (attribute?.kind !== 'invalid') {
      const message = attribute
        ? `expected location, but '${name}' is another attribute`
        : 'operation location alias was never defined';
      parser.diagnostics.error('undefined-alias', span, message);
      parser.attributeAliases.set(name, INVALID_ATTRIBUTE);
    }
  }
}
