// The attributes that hold the elements of a shaped type.
import type { Attribute, DenseAttr, DenseStringsAttr } from '../../ir/attributes/attributes.ts';
import { denseAttr, denseStringsAttr, resourceAttr, sparseAttr } from '../../ir/attributes/builtin-attributes.ts';
import { denseElementAt } from '../../ir/attributes/queries.ts';
import { quotedType } from '../../ir/text/style.ts';
import { I64, tensorType } from '../../ir/types/builtin-types.ts';
import { bitWidth, elementCount, hasStaticShape, isShaped } from '../../ir/types/queries.ts';
import type { ShapedType, Type } from '../../ir/types/types.ts';
import type { ByteString } from '../../support/byte-string.ts';
import { isSameList } from '../../support/lists.ts';
import type { Span } from '../../support/span.ts';
import { parseLiteral, valueOfLiteral, type Literal } from './literals.ts';
import type { Parser } from './parser.ts';

/** Elements as written, before their type is known. */
interface Elements {
  /** The shape that the brackets imply. Absent for a splat or a hex string. */
  readonly shape: readonly number[] | undefined;
  readonly numbers: readonly Literal[];
  readonly strings: readonly ByteString[];
  readonly isComplex: boolean;
  readonly span: Span;
}

export function parseDense(parser: Parser, given: Type | undefined): Attribute {
  const elements = parser.inside('<>', () => parseElements(parser));
  return valueOfElements(parser, elements, parseShapedType(parser, given));
}

export function parseResource(parser: Parser, given: Type | undefined): Attribute {
  const name = parser.inside('<>', () => parser.wordOrString('the name of a resource'));
  return resourceAttr(parser.context, parseShapedType(parser, given), name);
}

export function parseSparse(parser: Parser, given: Type | undefined): Attribute {
  const { context } = parser;
  parser.expect('<');
  const writtenIndices = parseElements(parser);
  if (!parser.at('>')) parser.expect(',');
  const writtenValues = parseElements(parser);
  parser.expect('>');
  const type = parseShapedType(parser, given);
  const shape = writtenIndices.shape ?? [writtenIndices.numbers.length, type.shape.length];
  const indices = valueOfElements(parser, writtenIndices, tensorType(context, shape, I64)) as DenseAttr;
  const fault = verifySparseIndices(indices, type);
  if (fault) throw parser.failure(fault, writtenIndices.span);
  const values = valueOfElements(parser, writtenValues, tensorType(context, [shape[0]], type.element));
  return sparseAttr(context, type, indices, values);
}

function verifySparseIndices(indices: DenseAttr, type: ShapedType): string | undefined {
  const [count, length = 1, ...deeper] = indices.type.shape;
  const rank = type.shape.length;
  if (length !== rank || deeper.length > 0) return `each sparse index of ${quotedType(type)} is a list of ${rank}`;
  for (let entry = 0; entry < count; entry++) {
    const index = type.shape.map((_, axis) => BigInt.asIntN(64, denseElementAt(indices, entry * rank + axis)));
    if (index.some((at, axis) => at < 0 || at >= type.shape[axis]))
      return `sparse index #${entry} is not contained within the value shape: [${index.join(', ')}] lies outside ${quotedType(type)}`;
  }
  return undefined;
}

function parseShapedType(parser: Parser, given: Type | undefined): ShapedType {
  if (!given) parser.expect(':');
  const { start } = parser;
  const type = given ?? parser.type();
  if (isShaped(type) && hasStaticShape(type)) return type;
  const wanted = isShaped(type) ? 'type must have static shape' : 'must be a shaped type';
  throw parser.failure(
    `elements literal ${wanted}, found ${quotedType(type)}`,
    given ? parser.span : parser.spanFrom(start),
  );
}

function parseElements(parser: Parser): Elements {
  const { start } = parser;
  const numbers: Literal[] = [];
  const strings: ByteString[] = [];
  let isComplex = false;

  const parseLevel = (): number[] => {
    const levelStart = parser.start;
    if (parser.at('[')) {
      const shapes = parser.nested(() => parser.list('[]', parseLevel));
      const [inner = []] = shapes;
      if (shapes.every((shape) => isSameList(shape, inner))) {
        return [shapes.length, ...inner];
      }
      throw parser.failure(
        'tensor literal is invalid; ranks are not consistent between elements',
        parser.spanFrom(levelStart),
      );
    }
    if (parser.atKind('string')) strings.push(parser.string());
    else if (parser.accept('(')) {
      isComplex = true;
      numbers.push(parseLiteral(parser));
      parser.expect(',');
      numbers.push(parseLiteral(parser));
      parser.expect(')');
    } else numbers.push(parseLiteral(parser));
    return [];
  };
  if (parser.at('>')) return { shape: undefined, numbers, strings, isComplex, span: parser.span };
  const shape = parseLevel();
  return { shape: shape.length > 0 ? shape : undefined, numbers, strings, isComplex, span: parser.spanFrom(start) };
}

function valueOfElements(parser: Parser, elements: Elements, type: ShapedType): DenseAttr | DenseStringsAttr {
  const { shape, numbers, strings, span } = elements;
  if (shape && shape.join() !== type.shape.join()) {
    const message = `inferred shape of elements literal ([${shape.join(', ')}]) does not match type ([${type.shape.join(', ')}])`;
    throw parser.failure(message, span);
  }
  if (numbers.length + strings.length === 0 && elementCount(type) > 0) {
    throw parser.failure(`parsed zero elements, but type (${quotedType(type)}) expected at least 1`, span);
  }
  const { element } = type;
  const scalar = element.kind === 'complex' ? element.element : element;
  if (scalar.kind !== 'integer' && scalar.kind !== 'index' && scalar.kind !== 'float') {
    if (numbers.length > 0) throw parser.failure('expected string token', numbers[0].span);
    return denseStringsAttr(parser.context, type, strings);
  }
  if (strings.length > 0) {
    const values = shape ? undefined : decodeHex(strings[0], type, bitWidth(scalar));
    if (!values) throw parser.failure(`elements hex data is invalid for provided type: ${quotedType(type)}`, span);
    return denseAttr(parser.context, type, values);
  }
  if (numbers.length > 0 && elements.isComplex !== (element.kind === 'complex')) {
    throw parser.failure(`the elements are not of type ${quotedType(element)}`, span);
  }
  return denseAttr(
    parser.context,
    type,
    numbers.map((literal) => valueOfLiteral(parser, literal, scalar)),
  );
}

/** Little-endian elements of whole bytes, or booleans eight to the byte; all of them, or one for a splat. */
function decodeHex(text: ByteString, type: ShapedType, width: number): bigint[] | undefined {
  if (!text.startsWith('0x') || text.length % 2 !== 0 || /[^0-9a-fA-F]/.test(text.slice(2)) || width === 0)
    return undefined;
  const bytes = text.slice(2).match(/../g) ?? [];
  const perElement = type.element.kind === 'complex' ? 2 : 1;
  const count = elementCount(type) * perElement;
  if (width === 1) {
    if (bytes.length === 1 && /00|ff/i.test(bytes[0])) return [BigInt(`0x${bytes[0]}`) & 1n];
    if (bytes.length !== Math.ceil(count / 8)) return undefined;
    return Array.from({ length: count }, (_, i) => BigInt((parseInt(bytes[i >> 3], 16) >> (i & 7)) & 1));
  }
  const size = Math.ceil(width / 8);
  const length = bytes.length / size;
  if (length !== count && length !== perElement) return undefined;
  return Array.from({ length }, (_, i) =>
    BigInt(
      `0x${bytes
        .slice(i * size, (i + 1) * size)
        .reverse()
        .join('')}`,
    ),
  );
}
