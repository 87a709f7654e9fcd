// The builtin types.
import type { Attribute } from '../../ir/attributes/attributes.ts';
import {
  FLOAT_TYPES,
  INDEX,
  INVALID_TYPE,
  NONE,
  complexType,
  functionType,
  integerType,
  memRefType,
  tensorType,
  tupleType,
  vectorType,
} from '../../ir/types/builtin-types.ts';
import { checkIntegerWidth, checkVectorLength } from '../../ir/types/rules.ts';
import { DYNAMIC, type Signedness, type Type } from '../../ir/types/types.ts';
import { checkRank } from '../../support/limits.ts';
import { suggestName } from '../../support/near-miss.ts';
import { parseDialectType } from './dialect-symbols.ts';
import { parseFormerStrides } from './old-syntax.ts';
import type { Parser } from './parser.ts';

const SIGNEDNESS: Readonly<Record<string, Signedness>> = { '': 'signless', s: 'signed', u: 'unsigned' };
const INTEGER_TYPE = /^([su]?)i(\d+)$/;

/** Types that are one word. It holds the common integers too, to spare them the pattern. */
const WORD_TYPES: ReadonlyMap<string, Type> = new Map([
  ...[32, 64, 1, 8, 16].map((width): [string, Type] => [`i${width}`, integerType(width)]),
  ...FLOAT_TYPES,
  ['index', INDEX],
  ['none', NONE],
]);

const CONTAINERS: ReadonlyMap<string, (parser: Parser, start: number) => Type> = new Map([
  ['vector', parseVector],
  ['memref', parseMemRef],
  ['tensor', parseTensor],
  ['complex', parseComplex],
  [
    'tuple',
    (parser) =>
      tupleType(
        parser.context,
        parser.list('<>', () => parser.type()),
      ),
  ],
]);

export function startsType(parser: Parser): boolean {
  if (!parser.atKind('word')) return parser.atKind('bang') || parser.at('(');
  const word = parser.spelling;
  return WORD_TYPES.has(word) || CONTAINERS.has(word) || INTEGER_TYPE.test(word);
}

export function parseType(parser: Parser): Type {
  if (parser.atKind('bang')) return parseDialectType(parser);
  if (parser.at('(')) {
    const inputs = parser.list('()', () => parser.type());
    parser.expect('->');
    return functionType(parser.context, inputs, parser.resultTypes());
  }
  const { start, end, spelling } = parser;
  const simple = WORD_TYPES.get(spelling) ?? parseIntegerType(parser, spelling);
  const parseContainer = simple ? undefined : CONTAINERS.get(spelling);
  if (!simple && !parseContainer) {
    const known = parser.atKind('word') && !parser.startsLine ? [...WORD_TYPES.keys(), ...CONTAINERS.keys()] : [];
    throw parser.expected('a type', suggestName({ start, end }, spelling, known));
  }
  parser.advance();
  return simple ?? parseContainer!(parser, start);
}

function parseIntegerType(parser: Parser, word: string): Type | undefined {
  const match = INTEGER_TYPE.exec(word);
  if (!match) return undefined;
  const width = Number(match[2]);
  const violation = checkIntegerWidth(width, parser.context.registry.rulebook);
  return violation ? parser.refuseType(violation, parser.span) : integerType(width, SIGNEDNESS[match[1]]);
}

const DIMENSION = /(?:(\d+)|\?|\[\s*(\d+)\s*\])\s*x/y;

/** The sizes of `4x?x[8]x`. They are read by character, since the lexer would take `0x8` or `x8xf32` for one token. */
function parseDimensions(parser: Parser): { shape: number[]; scalable: boolean[] } {
  const shape: number[] = [];
  const scalable: boolean[] = [];
  const { span } = parser;
  for (;;) {
    DIMENSION.lastIndex = parser.start;
    const match = DIMENSION.exec(parser.text);
    if (!match) return { shape, scalable };
    const size = Number(match[1] ?? match[2] ?? DYNAMIC);
    if (!Number.isSafeInteger(size)) throw parser.failure('invalid dimension: sizes from 2^53 up are not supported');
    checkRank(shape.push(size), span);
    scalable.push(match[2] !== undefined);
    parser.resumeAt(DIMENSION.lastIndex);
  }
}

/** Nothing for the `*x` of an unranked type. */
function parseShape(parser: Parser): number[] | undefined {
  const { start } = parser;
  if (parser.accept('*')) {
    if (!parser.spelling.startsWith('x')) throw parser.expected("'x' in dimension list");
    parser.resumeAt(parser.start + 1);
    return undefined;
  }
  const { shape, scalable } = parseDimensions(parser);
  if (scalable.includes(true)) throw parser.failure('only a vector has scalable dimensions', parser.spanFrom(start));
  return shape;
}

function parseVector(parser: Parser, start: number): Type {
  parser.expect('<');
  const { shape, scalable } = parseDimensions(parser);
  const element = parser.type();
  parser.expect('>');
  const span = parser.spanFrom(start);
  for (const size of shape) {
    const violation = checkVectorLength(size, 'builtin');
    if (violation) return parser.refuseType(violation, span);
  }
  if (!parser.allows('vector-element', element, span)) return INVALID_TYPE;
  return vectorType(parser.context, shape, element, scalable);
}

function parseComplex(parser: Parser, start: number): Type {
  const element = parser.inside('<>', () => parser.type());
  if (!parser.allows('complex-element', element, parser.spanFrom(start))) return INVALID_TYPE;
  return complexType(parser.context, element);
}

function parseTensor(parser: Parser, start: number): Type {
  parser.expect('<');
  const shape = parseShape(parser);
  const element = parser.type();
  const encoding = parser.accept(',') ? parser.attribute() : undefined;
  parser.expect('>');
  const span = parser.spanFrom(start);
  if (encoding && !shape) throw parser.failure('cannot apply encoding to unranked tensor', span);
  if (!parser.allows('tensor-element', element, span)) return INVALID_TYPE;
  return tensorType(parser.context, shape, element, encoding);
}

function parseMemRef(parser: Parser, start: number): Type {
  parser.expect('<');
  const shape = parseShape(parser);
  const element = parser.type();
  const extras = parser.accept(',')
    ? parser.commaSeparated(() => parseFormerStrides(parser) ?? parser.attribute())
    : [];
  parser.expect('>');
  const span = parser.spanFrom(start);
  if (!parser.allows('memref-element', element, span)) return INVALID_TYPE;

  const rank = layoutRank(extras[0]);
  const layout = rank === undefined ? undefined : extras.shift();
  if (layout && !shape) throw parser.failure('cannot have affine map for unranked memref type', span);
  if (shape && layout && rank !== shape.length) {
    throw parser.failure(`memref layout mismatch: the layout has rank ${rank}, and the memref ${shape.length}`, span);
  }
  if (extras.length > 1) throw parser.failure('expected memory space to be last in memref type', span);
  if (extras[0] && !['integer', 'string', 'dictionary', 'opaque', 'dialect', 'invalid'].includes(extras[0].kind)) {
    throw parser.failure('unsupported memory space Attribute', span);
  }
  return memRefType(parser.context, shape, element, layout, extras[0]);
}

/** How many indices a layout takes. Nothing for an attribute that is no layout. */
function layoutRank(attribute: Attribute | undefined): number | undefined {
  if (attribute?.kind === 'affine-map') return attribute.dimCount;
  return attribute?.kind === 'strided' ? attribute.strides.length : undefined;
}
