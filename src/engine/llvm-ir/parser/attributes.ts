import type { IntegerType } from '../../ir/types/types.ts';
import { bitLength, fitsSigned, isPowerOfTwo, toSigned } from '../../support/integers.ts';
import { trimmed } from '../../support/lists.ts';
import type { Span } from '../../support/span.ts';
import {
  ACCESS_KINDS,
  ALLOCATION_KINDS,
  CAPTURE_COMPONENTS,
  FLOAT_CLASSES,
  MEMORY_LOCATIONS,
  NO_COUNT_ARGUMENT,
  packMemoryEffects,
  packPair,
  UNWIND_TABLE,
  type AccessKind,
  type MemoryLocation,
} from '../model/attribute-values.ts';
import {
  ATTRIBUTE_RULES,
  attributeSet,
  NO_ATTRIBUTES,
  type Attribute,
  type AttributePlace,
  type AttributeRule,
  type AttributeSet,
  type SignedRange,
} from '../model/attributes.ts';
import { Token } from './lexer.ts';
import type { Parser } from './parser.ts';
import { parseType } from './types.ts';

const MAX_ALIGNMENT = 2 ** 32;

/** The function attributes that `memory(…)` has replaced, with the effects that each allows. */
export const OLD_MEMORY_ATTRIBUTES = new Map<string, bigint>([
  ['readnone', packMemoryEffects(() => 'none')],
  ['readonly', packMemoryEffects(() => 'read')],
  ['writeonly', packMemoryEffects(() => 'write')],
  ['argmemonly', accessOnly('argmem')],
  ['inaccessiblememonly', accessOnly('inaccessiblemem')],
  ['inaccessiblemem_or_argmemonly', accessOnly('argmem', 'inaccessiblemem')],
]);

function accessOnly(...locations: MemoryLocation[]): bigint {
  return packMemoryEffects((location) => (locations.includes(location) ? 'readwrite' : 'none'));
}

const NO_CAPTURES: Attribute = { kind: 'integer', name: 'captures', value: 0n };
const PLACE_NOUNS: Record<AttributePlace, string> = {
  function: 'functions',
  parameter: 'parameters',
  result: 'return values',
};

/** There is one object for each flag. */
const FLAGS = new Map<string, Attribute>(
  [...ATTRIBUTE_RULES.keys(), 'nocapture'].map((name) => [name, { kind: 'flag', name }]),
);

export function attributeWords(place: AttributePlace): string[] {
  return [...ATTRIBUTE_RULES.values()].filter((rule) => rule.places.includes(place)).map((rule) => rule.name);
}

/** The number after `align`. */
export function parseAlignmentValue(parser: Parser): number {
  const { number } = parser;
  if (parser.at(Token.Integer) && number > 0 && number < 2 ** 31 && (number & (number - 1)) === 0)
    return parser.unsigned32();
  const span = parser.span();
  const value = parser.unsigned64();
  if (!isPowerOfTwo(value)) parser.fail('invalid-alignment', span, 'alignment is not a power of two');
  if (value > MAX_ALIGNMENT) parser.fail('invalid-alignment', span, 'huge alignments are not supported yet');
  return Number(value);
}

/** The attributes of a parameter or a result. */
export function parseValueAttributes(parser: Parser, place: 'parameter' | 'result'): AttributeSet {
  const first = parseAttribute(parser, place, false);
  if (!first) return NO_ATTRIBUTES;
  const attributes = [first];
  for (let next; (next = parseAttribute(parser, place, false));) attributes.push(next);
  let node = parser.valueAttributeSets;
  for (const attribute of attributes) {
    if (attribute.kind === 'integer') node = node.child(attribute.name).child(attribute.value);
    else if (attribute.kind === 'type') node = node.child(attribute.name).child(attribute.type);
    else node = node.child(attribute);
  }
  return (node.value ??= attributeSet(attributes));
}

export interface FunctionAttributes {
  readonly written: AttributeSet;
  readonly groups: readonly number[];
}

const NO_FUNCTION_ATTRIBUTES: FunctionAttributes = { written: NO_ATTRIBUTES, groups: [] };

export function parseFunctionAttributes(parser: Parser, isInGroup: boolean = false): FunctionAttributes {
  const attributes: Attribute[] = [];
  const groups: number[] = [];
  let oldEffects: bigint | undefined;
  for (;;) {
    if (parser.at(Token.AttributeGroup)) {
      if (isInGroup) parser.unexpected('cannot have an attribute group reference in an attribute group');
      parser.mentions?.push({ kind: 'attribute-group', span: parser.span(), role: 'use', target: parser.number });
      groups.push(parser.number);
      parser.next();
    } else if (OLD_MEMORY_ATTRIBUTES.has(parser.token)) {
      const name = takeAttributeWord(parser);
      if (parser.keepsPointees) attributes.push({ kind: 'flag', name });
      else oldEffects = (oldEffects ?? -1n) & OLD_MEMORY_ATTRIBUTES.get(name)!;
    } else {
      const attribute = parseAttribute(parser, 'function', isInGroup);
      if (!attribute) break;
      attributes.push(attribute);
    }
  }
  if (oldEffects !== undefined) attributes.push({ kind: 'integer', name: 'memory', value: oldEffects });
  return attributes.length + groups.length === 0
    ? NO_FUNCTION_ATTRIBUTES
    : { written: attributeSet(attributes), groups: trimmed(groups) };
}

/** Hands the whole set to `receive`: at once, or at the end of the module where it refers to groups. */
export function resolveAttributes(
  parser: Parser,
  { written, groups }: FunctionAttributes,
  receive: (set: AttributeSet) => void,
): void {
  if (groups.length === 0) return receive(written);
  const { attributeGroups, finishers } = parser.symbols;
  finishers.push(() => {
    const sets = groups.map((group) => attributeGroups.get(group) ?? NO_ATTRIBUTES);
    receive(written.length === 0 && sets.length === 1 ? sets[0] : attributeSet([written, ...sets].flat()));
  });
}

/** `attributes #0 = { … }` */
export function parseAttributeGroup(parser: Parser): void {
  parser.take();
  if (!parser.at(Token.AttributeGroup)) parser.unexpected('expected attribute group id');
  const { number } = parser;
  const span = parser.span();
  parser.mentions?.push({ kind: 'attribute-group', span, role: 'definition', target: number });
  parser.next();
  parser.expect('=');
  parser.expect('{');
  const { written } = parseFunctionAttributes(parser, true);
  if (parser.atWord())
    parser.unexpected(
      `unterminated attribute group: '${parser.token}' is not an attribute`,
      parser.suggestWord(attributeWords('function')),
    );
  parser.expect('}', 'at end of attribute group');
  if (written.length === 0) parser.fail('invalid-attribute', span, 'attribute group has no attributes');
  parser.symbols.attributeGroups.set(number, written);
}

function takeAttributeWord(parser: Parser): string {
  const word = parser.token;
  parser.mentions?.push({ kind: 'attribute', span: parser.span(), word });
  parser.next();
  return word;
}

function parseAttribute(parser: Parser, place: AttributePlace, isInGroup: boolean): Attribute | undefined {
  if (parser.at(Token.String)) {
    const name = parser.string();
    return { kind: 'string', name, value: parser.accept('=') ? parser.string() : '' };
  }
  if (!parser.atWord()) return undefined;
  if (parser.at('nocapture') && place === 'parameter') {
    const name = takeAttributeWord(parser);
    return parser.keepsPointees ? FLAGS.get(name)! : NO_CAPTURES;
  }
  const rule = ATTRIBUTE_RULES.get(parser.token);
  if (!rule) return undefined;
  // A function's own alignment may be written among its attributes.
  if (!rule.places.includes(place) && !(place === 'function' && rule.name === 'align')) {
    parser.report('invalid-attribute', parser.span(), `this attribute does not apply to ${PLACE_NOUNS[place]}`);
  }
  takeAttributeWord(parser);
  return parseArguments(parser, rule, isInGroup);
}

function parseArguments(parser: Parser, { name, kind }: AttributeRule, isInGroup: boolean): Attribute {
  switch (kind) {
    case 'flag':
      return FLAGS.get(name)!;
    case 'integer':
      return { kind, name, value: parsePackedArguments(parser, name, isInGroup) };
    case 'type':
      if (!parser.at('(')) parser.unexpected(`expected '(': '${name}' takes a type`);
      return { kind, name, type: parser.parenthesized(() => parseType(parser)) };
    case 'range':
      return parser.parenthesized(() => parseRange(parser));
    case 'ranges':
      return { kind, name: 'initializes', ranges: parseInitializedRanges(parser) };
  }
}

function parsePackedArguments(parser: Parser, name: string, isInGroup: boolean): bigint {
  if (name === 'align' || name === 'alignstack') {
    if (isInGroup) parser.expect('=');
    const isBare = isInGroup || (name === 'align' && !parser.at('('));
    return BigInt(isBare ? parseAlignmentValue(parser) : parser.parenthesized(() => parseAlignmentValue(parser)));
  }
  if (name === 'uwtable' && !parser.at('(')) return UNWIND_TABLE.async;
  return parser.parenthesized(() => PACKED_ARGUMENTS[name](parser, parser.span()));
}

/** Each reads what stands between the parentheses. `span` is the first token there. */
const PACKED_ARGUMENTS: Record<string, (parser: Parser, span: Span) => bigint> = {
  dereferenceable: parseByteCount,
  dereferenceable_or_null: parseByteCount,
  memory: parseMemoryEffects,
  captures: parseCaptures,
  nofpclass: parseFloatClasses,
  uwtable: (parser) => UNWIND_TABLE[parser.expectOneOf(['sync', 'async'], 'expected unwind table kind')],
  vscale_range(parser) {
    const least = parser.unsigned32();
    return packPair(least, parser.accept(',') ? parser.unsigned32() : least);
  },
  allocsize(parser, span) {
    const size = parser.unsigned32();
    const count = parser.accept(',') ? parser.unsigned32() : NO_COUNT_ARGUMENT;
    if (size === count) parser.fail('invalid-attribute', span, "'allocsize' indices can't refer to the same parameter");
    return packPair(size, count);
  },
  allockind(parser, span) {
    let bits = 0;
    for (const word of parser.string('expected allockind value').split(',')) {
      bits |= ALLOCATION_KINDS.get(word) ?? parser.fail('invalid-attribute', span, `unknown allockind ${word}`);
    }
    return BigInt(bits);
  },
};

function parseByteCount(parser: Parser, span: Span): bigint {
  return parser.unsigned64() || parser.fail('invalid-attribute', span, 'dereferenceable bytes must be non-zero');
}

function parseMemoryEffects(parser: Parser): bigint {
  const accesses = new Map<string, AccessKind>();
  let otherwise: AccessKind = 'none';
  const expected = 'access kind (none, read, write, readwrite)';
  do {
    const location = parseMemoryLocation(parser);
    if (location) {
      accesses.set(location, parser.expectOneOf(ACCESS_KINDS, `expected ${expected}`));
    } else {
      if (accesses.size > 0 && ACCESS_KINDS.some((kind) => parser.at(kind)))
        parser.unexpected('default access kind must be specified first');
      otherwise = parser.expectOneOf(
        ACCESS_KINDS,
        `expected memory location (argmem, inaccessiblemem, errnomem) or ${expected}`,
      );
    }
  } while (parser.accept(','));
  return packMemoryEffects((location) => accesses.get(location) ?? otherwise);
}

/** With its colon, which the lexer takes as part of a label unless a space comes first. */
function parseMemoryLocation(parser: Parser): MemoryLocation | undefined {
  const isLabel = parser.at(Token.Label);
  const word = isLabel ? parser.identifier : parser.token;
  const location = MEMORY_LOCATIONS.find((candidate) => candidate === word && candidate !== 'other');
  if (location) parser.next();
  if (location && !isLabel) parser.expect(':', 'after location');
  return location;
}

function parseCaptures(parser: Parser): bigint {
  const words = ['none', ...CAPTURE_COMPONENTS.keys()];
  // The components of everything but the result, and then those of the result, if they are written.
  const parts: string[][] = [[]];
  do {
    if (parser.at(Token.Label) && parser.identifier === 'ret') {
      if (parts.length > 1) parser.unexpected("duplicate 'ret' location");
      parser.next();
      parts.push([]);
    }
    const part = parts.at(-1)!;
    if (part[0] === 'none' || (part.length > 0 && parser.at('none')))
      parser.unexpected("cannot use 'none' with other component");
    part.push(
      parser.expectOneOf(
        words,
        "expected one of 'none', 'address', 'address_is_null', 'provenance' or 'read_provenance'",
      ),
    );
  } while (parser.accept(','));
  const [other, result = other] = parts.map((part) =>
    part.reduce((bits, word) => bits | (CAPTURE_COMPONENTS.get(word) ?? 0), 0),
  );
  return BigInt((other << 4) | result);
}

function parseFloatClasses(parser: Parser, span: Span): bigint {
  if (parser.at(Token.Integer)) {
    const mask = parser.unsigned64();
    if (mask === 0n || mask > FLOAT_CLASSES.get('all')!)
      parser.fail('invalid-attribute', span, "invalid mask value for 'nofpclass'");
    return mask;
  }
  let mask = 0;
  do mask |= FLOAT_CLASSES.get(parser.expectOneOf([...FLOAT_CLASSES.keys()], 'expected nofpclass test mask'))!;
  while (!parser.at(')'));
  return BigInt(mask);
}

function parseBound(parser: Parser, { width }: Pick<IntegerType, 'width'>): bigint {
  const span = parser.span();
  const value = parser.integer();
  const fits = value < 0n ? fitsSigned(value, width) : bitLength(value) <= width;
  if (!fits) parser.fail('invalid-attribute', span, 'integer is too large for the bit width of specified type');
  return toSigned(value, width);
}

function parseBounds(parser: Parser, type: Pick<IntegerType, 'width'>): SignedRange {
  const lower = parseBound(parser, type);
  parser.expect(',');
  return [lower, parseBound(parser, type)];
}

function parseRange(parser: Parser): Attribute {
  const { start } = parser;
  const type = parseType(parser);
  if (type.kind !== 'integer') parser.refuseType(parser.spanFrom(start), 'the range must have integer type!', type);
  const range = parseBounds(parser, type);
  if (range[0] === range[1] && range[0] !== 0n) {
    parser.fail('invalid-attribute', parser.spanFrom(start), "the range represent the empty set but limits aren't 0!");
  }
  return { kind: 'range', name: 'range', type, range };
}

function parseInitializedRanges(parser: Parser): SignedRange[] {
  const ranges: SignedRange[] = [];
  parser.expect('(');
  do {
    const { start } = parser;
    const [lower, upper] = parser.parenthesized(() => parseBounds(parser, { width: 64 }));
    const span = parser.spanFrom(start);
    if (lower === upper)
      parser.fail('invalid-attribute', span, 'the range should not represent the full or empty set!');
    if (lower > upper || (ranges.length > 0 && lower <= ranges.at(-1)![1])) {
      parser.fail('invalid-attribute', span, 'Invalid (unordered or overlapping) range list');
    }
    ranges.push([lower, upper]);
  } while (parser.accept(','));
  parser.expect(')');
  return ranges;
}
