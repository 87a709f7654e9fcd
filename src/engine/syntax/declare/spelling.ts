import type { Attribute } from '../../ir/attributes/attributes.ts';
import { commaList, symbolText } from '../../ir/text/names.ts';
import type { TextStyle } from '../../ir/text/style.ts';
import type { Type } from '../../ir/types/types.ts';
import { quote, type ByteString } from '../../support/byte-string.ts';
import { startsAttribute } from '../parser/attribute-parser.ts';
import type { Parser } from '../parser/parser.ts';
import { startsType } from '../parser/type-parser.ts';

/** How a value is written inside a custom form or a dialect's attribute. */
export interface Spelling<T> {
  parse(parser: Parser): T;
  print(value: T, style: TextStyle): string;
  /** Whether one comes next, for the places where it may be left out. It must not rely on `this`. */
  startsHere?(parser: Parser): boolean;
}

export const integerSpelling: Spelling<number> = {
  parse: (parser) => parser.integer(),
  print: String,
  startsHere: (parser) => parser.atInteger,
};

export const bigIntegerSpelling: Spelling<bigint> = {
  parse: (parser) => parser.bigInteger(),
  print: String,
  startsHere: (parser) => parser.atInteger,
};

export const booleanSpelling: Spelling<boolean> = {
  parse(parser) {
    if (parser.accept('true')) return true;
    if (parser.accept('false')) return false;
    throw parser.expected("'true' or 'false'");
  },
  print: String,
  startsHere: (parser) => parser.at('true') || parser.at('false'),
};

export const stringSpelling: Spelling<ByteString> = {
  parse: (parser) => parser.string(),
  print: quote,
  startsHere: (parser) => parser.atKind('string'),
};

export const symbolSpelling: Spelling<ByteString> = {
  parse: (parser) => parser.symbolName(),
  print: symbolText,
  startsHere: (parser) => parser.atKind('symbol'),
};

export const typeSpelling: Spelling<Type> = {
  parse: (parser) => parser.type(),
  print: (type, style) => style.type(type),
  startsHere: startsType,
};

/** A whole attribute that passes `accepts`. `summary` completes "expected ...". */
export function attributeSpelling<A extends Attribute>(
  summary: string,
  accepts: (attribute: Attribute) => attribute is A,
): Spelling<A> {
  return {
    parse(parser) {
      const { start } = parser;
      const attribute = parser.attribute();
      if (accepts(attribute)) return attribute;
      throw parser.failure(`invalid kind of attribute specified: expected ${summary}`, parser.spanFrom(start));
    },
    print: (attribute, style) => style.attribute(attribute),
    startsHere: startsAttribute,
  };
}

/** Any number inside brackets such as `'[]'`. */
export function bracketedSpelling<T>(brackets: string, item: Spelling<T>): Spelling<readonly T[]> {
  return {
    parse: (parser) => parser.list(brackets, () => item.parse(parser)),
    print: (items, style) => brackets[0] + commaList(items, (value) => item.print(value, style)) + brackets[1],
    startsHere: (parser) => parser.at(brackets[0]),
  };
}

/** One inside brackets such as `'<>'`. */
export function enclosedSpelling<T>(brackets: string, inner: Spelling<T>): Spelling<T> {
  return {
    parse: (parser) => parser.inside(brackets, () => inner.parse(parser)),
    print: (value, style) => brackets[0] + inner.print(value, style) + brackets[1],
    startsHere: (parser) => parser.at(brackets[0]),
  };
}
