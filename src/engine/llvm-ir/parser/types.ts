import { I64, integerType, INVALID_TYPE, vectorType } from '../../ir/types/builtin-types.ts';
import {
  arrayType,
  literalStructType,
  llvmFunctionType,
  pointerType,
  PTR,
  setStructBody,
  setStructOpaque,
  targetType,
  VOID,
  X86_AMX,
  X86_MMX,
} from '../../ir/types/llvm-types.ts';
import { partsOf } from '../../ir/types/queries.ts';
import {
  checkIntegerWidth,
  checkPosition,
  checkVectorLength,
  type TypePosition,
  type Violation,
} from '../../ir/types/rules.ts';
import type { PointerType, StructType, Type } from '../../ir/types/types.ts';
import { holdsInvalid } from '../../ir/uniqued.ts';
import { replacementFix } from '../../support/diagnostics.ts';
import { checkNesting, checkOutputLength } from '../../support/limits.ts';
import type { Span } from '../../support/span.ts';
import { KEYWORD_TYPES, quotedType } from '../type-text.ts';
import { identifierText } from './identifier-text.ts';
import { Token } from './lexer.ts';
import type { Parser } from './parser.ts';

const SHORTEST_PART = 'i1, ';
const INTEGER_WORD = /^i\d+$/;
const TYPE_WORDS = [...KEYWORD_TYPES.keys(), 'ptr', 'target', 'i1', 'i8', 'i16', 'i32', 'i64'];

/** How many types and integers the target types that LLVM knows take. */
const TARGET_TYPE_ARITIES = new Map([
  ['aarch64.svcount', [0, 0]],
  ['riscv.vector.tuple', [1, 1]],
  ['amdgcn.named.barrier', [0, 1]],
]);

export function isTypeWord(word: string): boolean {
  return word === 'ptr' || KEYWORD_TYPES.has(word) || INTEGER_WORD.test(word);
}

function refuse(parser: Parser, span: Span, { message, reason }: Violation, type?: Type): Type {
  const text = type ? `${message}: ${quotedType(type)}` : message;
  parser.report('invalid-type', span, text, { notes: [{ message: reason }] });
  return INVALID_TYPE;
}

/** The type itself, or the invalid type where it cannot stand in this position. */
export function checkTypeIn(parser: Parser, position: TypePosition, type: Type, span: Span): Type {
  const violation = checkPosition(position, type, 'llvm-ir');
  return violation ? refuse(parser, span, violation, type) : type;
}

export function parseTypeIn(parser: Parser, position: TypePosition): Type {
  const { start } = parser;
  const type = parseTypeOrVoid(parser);
  return checkTypeIn(parser, position, type, parser.spanFrom(start));
}

export function parseType(parser: Parser): Type {
  const { start } = parser;
  const type = parseTypeOrVoid(parser);
  if (type !== VOID) return type;
  return refuse(parser, parser.spanFrom(start), {
    message: 'void type only allowed for function results',
    reason: 'void means that there is no value at all',
  });
}

export function parseTypeOrVoid(parser: Parser): Type {
  const { start } = parser;
  let type = parsePrimaryType(parser);
  for (;;) {
    parser.mentions?.push({ kind: 'type', span: parser.spanFrom(start), type });
    if (parser.at('*') || parser.at('addrspace')) type = parsePointerSuffix(parser, type, start);
    else if (parser.at('('))
      type = parseFunctionSuffix(parser, checkTypeIn(parser, 'result', type, parser.spanFrom(start)));
    else break;
    measure(parser, type);
  }
  if (holdsInvalid(type)) parser.taint();
  return type;
}

/** Suffixes and abbreviations make a type deeper than the parser's recursion, and longer than its text. */
function measure(parser: Parser, type: Type): { depth: number; parts: number } {
  const known = parser.typeExtents.get(type);
  if (known) return known;
  const extent = { depth: 0, parts: 1 };
  for (const part of type.kind === 'struct' && type.name !== undefined ? [] : partsOf(type)) {
    const { depth, parts } = measure(parser, part);
    extent.depth = Math.max(extent.depth, depth + 1);
    extent.parts += parts;
  }
  checkNesting(extent.depth, parser.span());
  checkOutputLength(extent.parts * SHORTEST_PART.length, parser.span());
  parser.typeExtents.set(type, extent);
  return extent;
}

/** The type of an address of `pointee`. */
export function pointerTo(parser: Parser, pointee: Type, addressSpace: number): PointerType {
  return pointerType(parser.context, addressSpace, parser.keepsPointees ? pointee : undefined);
}

export function parseAddressSpace(parser: Parser, fallback: number = 0): number {
  if (!parser.accept('addrspace')) return fallback;
  parser.expect('(', 'in address space');
  const span = parser.span();
  const space = parser.at(Token.String) ? parseNamedAddressSpace(parser) : parser.unsigned32();
  if (space >= 2 ** 24) parser.fail('invalid-type', span, 'invalid address space, must be a 24-bit integer');
  parser.expect(')', 'in address space');
  return space;
}

function parseNamedAddressSpace(parser: Parser): number {
  const { allocaAddressSpace, globalAddressSpace, programAddressSpace, addressSpaceNames } =
    parser.module.layout.specification;
  const symbolic = new Map([
    ...addressSpaceNames,
    ['A', allocaAddressSpace],
    ['G', globalAddressSpace],
    ['P', programAddressSpace],
  ]);
  const space = symbolic.get(parser.name) ?? parser.unexpected(`invalid symbolic addrspace '${parser.name}'`);
  parser.next();
  return space;
}

function parsePointerSuffix(parser: Parser, pointee: Type, start: number): Type {
  const pointeeSpan = parser.spanFrom(start);
  parser.lastPointee = pointee;
  const addressSpace = parseAddressSpace(parser);
  parser.expect('*', 'in address space');
  const span = parser.spanFrom(start);
  if (
    pointee.kind === 'pointer' &&
    !pointee.pointee &&
    /^ptr\b[^*]*$/.test(parser.text.slice(start, pointeeSpan.end))
  ) {
    parser.report('invalid-type', span, 'ptr* is invalid - use ptr instead', { fixes: [replacementFix(span, 'ptr')] });
    return INVALID_TYPE;
  }
  if (pointee === X86_AMX) {
    const reason = 'an AMX tile lives in registers, so nothing can point to it';
    return refuse(parser, span, { message: 'invalid pointer element type', reason }, pointee);
  }
  if (holdsInvalid(checkTypeIn(parser, 'pointee', pointee, span))) return INVALID_TYPE;
  parser.hasTypedPointers = true;
  return pointerTo(parser, pointee, addressSpace);
}

function parseFunctionSuffix(parser: Parser, result: Type): Type {
  parser.enter();
  parser.next();
  const parameters: Type[] = [];
  let isVariadic = false;
  if (!parser.at(')')) {
    do {
      isVariadic = parser.accept('...');
      if (!isVariadic) parameters.push(parseTypeIn(parser, 'argument'));
    } while (!isVariadic && parser.accept(','));
  }
  if (parser.at(Token.Local)) parser.unexpected('argument name invalid in function type');
  if (parser.atWord()) parser.unexpected('argument attributes invalid in function type');
  parser.expect(')', 'at end of argument list');
  parser.leave();
  return llvmFunctionType(parser.context, result, parameters, isVariadic);
}

function parsePrimaryType(parser: Parser): Type {
  if (parser.at('ptr')) {
    parser.next();
    if (!parser.at('*')) parser.hasOpaquePointers = true;
    return parser.at('addrspace') ? pointerType(parser.context, parseAddressSpace(parser)) : PTR;
  }
  const known = parser.wordTypes.get(parser.token);
  if (known) {
    parser.next();
    return known;
  }
  if (parser.at(Token.Local)) return parseNamedType(parser);
  if (parser.atWord() && !parser.at('target')) return parseNewWordType(parser);
  parser.enter();
  const type = parseCompositeType(parser);
  parser.leave();
  return type;
}

function parseNewWordType(parser: Parser): Type {
  const word = parser.token;
  const span = parser.span();
  if (!isTypeWord(word)) parser.unexpected('expected type', parser.suggestWord(TYPE_WORDS));
  parser.next();
  let type = KEYWORD_TYPES.get(word);
  if (!type) {
    const width = Number(word.slice(1));
    const violation = checkIntegerWidth(width, 'llvm-ir');
    if (violation) return refuse(parser, span, violation);
    type = integerType(width);
  }
  if (type === X86_MMX) {
    parser.hasTypedPointers = true;
    // As LLVM 22 reads it from old bitcode.
    if (!parser.keepsPointees) type = vectorType(parser.context, [1], I64);
  }
  parser.wordTypes.set(word, type);
  return type;
}

function parseNamedType(parser: Parser): Type {
  const span = parser.span();
  const entry = parser.symbols.namedType(parser.identifier, span);
  entry.uses++;
  parser.mentions?.push({ kind: 'named-type', span, role: 'use', target: entry.target });
  parser.next();
  return entry.target;
}

function parseCompositeType(parser: Parser): Type {
  if (parser.at('target')) return parseTargetType(parser);
  if (parser.at('{') || (parser.at('<') && parser.peekCharacter() === '{')) {
    const { fields, isPacked } = parseStructBody(parser);
    return literalStructType(parser.context, fields, isPacked);
  }
  if (parser.at('<')) return parseVectorType(parser);
  if (!parser.accept('[')) parser.unexpected('expected type');
  const length = parseElementCount(parser);
  const element = parseTypeIn(parser, 'array-element');
  parser.expect(']', 'at end of array type');
  return arrayType(parser.context, length, element);
}

function parseElementCount(parser: Parser): bigint {
  if (!parser.at(Token.Integer)) parser.unexpected('expected number of elements');
  const count = parser.unsigned64();
  parser.expect('x', 'after element count');
  return count;
}

function parseVectorType(parser: Parser): Type {
  const { start } = parser;
  parser.next();
  const isScalable = parser.accept('vscale');
  if (isScalable) parser.expect('x', 'after vscale');
  const length = Number(parseElementCount(parser));
  const element = parseTypeIn(parser, 'llvm-vector-element');
  parser.expect('>', 'at end of vector type');
  const violation =
    length > 0xffffffff
      ? { message: 'size too large for vector', reason: 'LLVM counts the lanes of a vector in 32 bits' }
      : checkVectorLength(length, 'llvm-ir');
  if (violation) return refuse(parser, parser.spanFrom(start), violation);
  return vectorType(parser.context, [length], element, [isScalable]);
}

function parseStructBody(parser: Parser): Pick<StructType, 'fields' | 'isPacked'> {
  const isPacked = parser.accept('<');
  parser.expect('{');
  const fields = parser.list('}', 'at end of struct', () => parseTypeIn(parser, 'struct-field'));
  if (isPacked) parser.expect('>', 'at end of packed struct');
  return { fields, isPacked };
}

function parseTargetType(parser: Parser): Type {
  const { start } = parser;
  parser.take();
  parser.expect('(', 'in target extension type');
  const name = parser.string();
  const types: Type[] = [];
  const integers: number[] = [];
  while (parser.accept(',')) {
    if (parser.at(Token.Integer)) integers.push(parser.unsigned32());
    else if (integers.length > 0) parser.unexpected('expected uint32 param');
    else types.push(parseTypeOrVoid(parser));
  }
  parser.expect(')', 'in target extension type');
  const [typeCount, integerCount] = TARGET_TYPE_ARITIES.get(name) ?? [types.length, integers.length];
  if (typeCount === types.length && integerCount === integers.length)
    return targetType(parser.context, name, types, integers);
  return refuse(parser, parser.spanFrom(start), {
    message: `target extension type ${name} should have ${typeCount} type and ${integerCount} integer parameters`,
    reason: 'its target fixes the parameters',
  });
}

/** `%name = type …` */
export function parseTypeDefinition(parser: Parser): void {
  const { identifier } = parser;
  const span = parser.span();
  parser.next();
  parser.expect('=', 'after name');
  const entry = parser.symbols.namedType(identifier, span);
  parser.symbols.define(entry, span, `redefinition of type '${identifierText('%', identifier)}'`);
  const struct = entry.target as StructType;
  let defined = INVALID_TYPE;
  try {
    parser.expect('type', "after '='");
    if (parser.accept('opaque')) {
      setStructOpaque((defined = struct));
    } else if (parser.at('{') || (parser.at('<') && parser.peekCharacter() === '{')) {
      const { fields, isPacked } = parseStructBody(parser);
      setStructBody((defined = struct), fields, isPacked);
    } else {
      // Very old IR gives names to other types too. They are mere abbreviations.
      const type = parseType(parser);
      if (entry.uses > 0) parser.fail('invalid-type', span, 'forward references to non-struct type');
      parser.context.namedStructs.delete(struct.name!);
      measure(parser, type);
      defined = type;
    }
  } finally {
    entry.target = defined;
    parser.mentions?.push({ kind: 'named-type', span, role: 'definition', target: defined });
  }
}
