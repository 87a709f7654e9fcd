// The builtin attributes.
import type { Attribute } from '../../ir/attributes/attributes.ts';
import {
  FALSE,
  INVALID_ATTRIBUTE,
  TRUE,
  UNIT,
  arrayAttr,
  denseArrayAttr,
  dictionaryAttr,
  distinctAttr,
  floatAttr,
  integerAttr,
  stridedAttr,
  stringAttr,
  symbolRefAttr,
  typeAttr,
} from '../../ir/attributes/builtin-attributes.ts';
import { quotedType } from '../../ir/text/style.ts';
import { F64, I64 } from '../../ir/types/builtin-types.ts';
import { bitWidth } from '../../ir/types/queries.ts';
import type { Type } from '../../ir/types/types.ts';
import { holdsInvalid } from '../../ir/uniqued.ts';
import { parseAffineMap, parseIntegerSet } from './affine-parser.ts';
import { parseDense, parseResource, parseSparse } from './dense-parser.ts';
import { parseDialectAttribute } from './dialect-symbols.ts';
import { parseLiteral, valueOfLiteral } from './literals.ts';
import { parseLocation } from './location-parser.ts';
import type { Parser } from './parser.ts';
import { startsType } from './type-parser.ts';

type AfterKeyword = (parser: Parser, type: Type | undefined) => Attribute;

const KEYWORDS: ReadonlyMap<string, AfterKeyword> = new Map<string, AfterKeyword>([
  ['true', () => TRUE],
  ['false', () => FALSE],
  ['unit', () => UNIT],
  ['array', parseDenseArray],
  ['dense', parseDense],
  ['dense_resource', parseResource],
  ['sparse', parseSparse],
  ['affine_map', parseAffineMap],
  ['affine_set', parseIntegerSet],
  ['strided', parseStrided],
  ['distinct', parseDistinct],
  ['loc', (parser) => parser.inside('()', () => parseLocation(parser))],
]);

export function startsAttribute(parser: Parser): boolean {
  if (['integer', 'float', 'string', 'symbol', 'hash'].includes(parser.kind)) return true;
  return parser.at('[') || parser.at('-') || KEYWORDS.has(parser.spelling) || startsType(parser);
}

export function parseAttribute(parser: Parser, type: Type | undefined): Attribute {
  const { context } = parser;
  if (parser.atInteger || parser.atKind('float')) return parseNumber(parser, type);
  if (parser.atKind('hash')) return parseDialectAttribute(parser, type);
  if (parser.atKind('symbol')) return parseSymbolReference(parser);
  if (parser.atKind('string')) {
    const value = parser.string();
    const written = !type && parser.at(':') ? parser.colonType() : undefined;
    return stringAttr(context, value, written?.kind === 'none' ? undefined : written);
  }
  if (parser.at('['))
    return arrayAttr(
      context,
      parser.list('[]', () => parser.attribute()),
    );
  if (parser.at('{')) return dictionaryAttr(context, parser.dictionary());
  const afterKeyword = KEYWORDS.get(parser.spelling);
  if (afterKeyword) {
    parser.advance();
    return afterKeyword(parser, type);
  }
  if (startsType(parser)) return typeAttr(context, parser.type());
  throw parser.expected('attribute value');
}

function parseNumber(parser: Parser, given: Type | undefined): Attribute {
  const literal = parseLiteral(parser);
  const type = given ?? (parser.at(':') ? parser.colonType() : literal.kind === 'float' ? F64 : I64);
  if (holdsInvalid(type)) return INVALID_ATTRIBUTE;
  const value = valueOfLiteral(parser, literal, type);
  return type.kind === 'float' ? floatAttr(parser.context, type, value) : integerAttr(parser.context, type, value);
}

function parseSymbolReference(parser: Parser): Attribute {
  const path = [parser.symbolName()];
  while (parser.text.startsWith('::', parser.start)) {
    parser.resumeAt(parser.start + 2);
    path.push(parser.symbolName());
  }
  return symbolRefAttr(parser.context, path);
}

function parseDenseArray(parser: Parser): Attribute {
  return parser.inside('<>', () => {
    const { start } = parser;
    const element = parser.type();
    const width = bitWidth(element);
    if (width === 0 || (width !== 1 && width % 8 !== 0)) {
      const message = `expected an integer or float type of whole bytes, found ${quotedType(element)}`;
      throw parser.failure(message, parser.spanFrom(start));
    }
    const values = parser.accept(':')
      ? parser.commaSeparated(() => valueOfLiteral(parser, parseLiteral(parser), element))
      : [];
    return denseArrayAttr(parser.context, element, values);
  });
}

function parseStrided(parser: Parser): Attribute {
  const extent = (): number | undefined => (parser.accept('?') ? undefined : parser.integer());
  return parser.inside('<>', () => {
    const strides = parser.list('[]', extent);
    if (!parser.accept(',')) return stridedAttr(parser.context, strides, 0);
    parser.expect('offset');
    parser.expect(':');
    return stridedAttr(parser.context, strides, extent());
  });
}

function parseDistinct(parser: Parser): Attribute {
  const { start } = parser;
  const number = parser.inside('[]', () => parser.bigInteger());
  const referenced = parser.inside('<>', () => (parser.at('>') ? UNIT : parser.attribute()));
  const attribute = parser.distinctAttributes.get(number) ?? distinctAttr(referenced);
  if (attribute.referenced !== referenced) {
    throw parser.failure('referenced attribute does not match previous definition', parser.spanFrom(start));
  }
  parser.distinctAttributes.set(number, attribute);
  return attribute;
}
