// The kinds of field that the attributes standing for metadata share.
import type { Attribute, AttributeClass, DialectAttr, IntegerAttr } from '../../../ir/attributes/attributes.ts';
import { FALSE, TRUE } from '../../../ir/attributes/builtin-attributes.ts';
import { commaList } from '../../../ir/text/names.ts';
import {
  RecordAttributeDefinition,
  defaulted,
  optionalField,
  type AttributeDefinition,
} from '../../../syntax/declare/define-attribute.ts';
import { attributeSpelling, booleanSpelling, stringSpelling, type Spelling } from '../../../syntax/declare/spelling.ts';

/** A record that is printed through an alias named after it. */
export function defineAliasedRecord<F extends Readonly<Record<string, Spelling<unknown>>>>(
  mnemonic: string,
  summary: string,
  fields: F,
): RecordAttributeDefinition<F> {
  return new RecordAttributeDefinition({ name: `llvm.${mnemonic}`, alias: mnemonic, summary, fields });
}

export const uint32: Spelling<number> = {
  parse: (parser) => parser.integer(-(2 ** 31), 2 ** 32 - 1) >>> 0,
  print: String,
};

function sixtyFourBits(wrap: (width: number, value: bigint) => bigint): Spelling<bigint> {
  return {
    parse(parser) {
      const { start } = parser;
      const value = parser.bigInteger();
      if (value >= -(1n << 63n) && value < 1n << 64n) return wrap(64, value);
      throw parser.failure('integer value too large', parser.spanFrom(start));
    },
    print: String,
  };
}

export const uint64 = sixtyFourBits((width, value) => BigInt.asUintN(width, value));
export const int64 = sixtyFourBits((width, value) => BigInt.asIntN(width, value));

export const optionalUint32 = defaulted(uint32, 0);
export const optionalUint64 = defaulted(uint64, 0n);
export const optionalString = optionalField(stringSpelling);
export const optionalFlag = defaulted(booleanSpelling, false);

export const anyAttribute = attributeSpelling('an attribute', (_attribute): _attribute is Attribute => true);
export const distinctId = attributeSpelling('distinct[N]<>', (attribute) => attribute.kind === 'distinct');
export const integerAttribute = attributeSpelling(
  'an integer',
  (attribute): attribute is IntegerAttr => attribute.kind === 'integer',
);

const booleanAttribute = attributeSpelling(
  "'true' or 'false'",
  (attribute): attribute is IntegerAttr => attribute === TRUE || attribute === FALSE,
);

/** Unlike a flag, it tells `false` from absent. */
export const optionalBoolean = optionalField<boolean>({
  parse: (parser) => booleanAttribute.parse(parser) === TRUE,
  print: String,
});

/** An attribute of any of several definitions. They are asked for late, so that they may hold one another. */
export function oneOf(summary: string, definitions: () => readonly AttributeClass[]): Spelling<DialectAttr> {
  return attributeSpelling(
    summary,
    (attribute): attribute is DialectAttr =>
      attribute.kind === 'dialect' && definitions().includes(attribute.definition),
  );
}

/** For a definition that is declared further down. */
export function later(definition: () => Pick<AttributeDefinition<unknown>, 'parse'>): Spelling<DialectAttr> {
  return { parse: (parser) => definition().parse(parser), print: (attribute, style) => style.stripped(attribute) };
}

/** One or more, with commas between. */
export function nonEmptyList<T>(item: Spelling<T>): Spelling<readonly T[]> {
  return {
    parse: (parser) => parser.commaSeparated(() => item.parse(parser)),
    print: (items, style) => commaList(items, (value) => item.print(value, style)),
  };
}
