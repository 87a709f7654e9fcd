// Operands: names, and the constants that are not expressions.
import { F64, I1, I32, I64, I8, vectorType } from '../../ir/types/builtin-types.ts';
import { arrayType, LABEL, METADATA, PTR, TOKEN } from '../../ir/types/llvm-types.ts';
import { bitWidth } from '../../ir/types/queries.ts';
import type { IntegerType, Type } from '../../ir/types/types.ts';
import { holdsInvalid } from '../../ir/uniqued.ts';
import type { Details } from '../../support/diagnostics.ts';
import { FLOAT_FORMATS } from '../../support/float/formats.ts';
import { bitLength, fitsSigned } from '../../support/integers.ts';
import type { Span } from '../../support/span.ts';
import { convertLiteral, readFloatLiteral } from '../float-literals.ts';
import { splatConstant } from '../model/fold-constants.ts';
import { makeBlock, type Block, type Global } from '../model/module.ts';
import { isFirstClass, isFloat } from '../model/operand-rules.ts';
import { targetTypeAllows } from '../model/target-types.ts';
import { isGlobal, type Constant, type GlobalWrapper, type Value } from '../model/values.ts';
import { quotedType } from '../type-text.ts';
import { attributeWords } from './attributes.ts';
import { atConstantExpression, parseConstantExpression } from './constant-expressions.ts';
import { inexactLiteralAdvice, integerAsFloatFix } from './literal-fixes.ts';
import { Token, type Identifier } from './lexer.ts';
import type { Parser } from './parser.ts';
import { parseType, pointerTo } from './types.ts';

const CONSTANT_WORDS = [
  'true',
  'false',
  'null',
  'none',
  'undef',
  'poison',
  'zeroinitializer',
  'splat',
  'getelementptr',
  'blockaddress',
];

export function parseValue(parser: Parser, type: Type): Value {
  if (!parser.at(Token.Local) || !parser.locals) return parseConstant(parser, type);
  const value = parser.locals.use(parser.identifier, type);
  parser.next();
  return value;
}

export function parseTypedConstant(parser: Parser): Constant {
  return parseConstant(parser, parseType(parser));
}

export function parseConstant(parser: Parser, type: Type): Constant {
  if (parser.at(Token.Integer)) return parseInteger(parser, type);
  const span = parser.span();
  if (type.kind === 'llvm-function')
    parser.fail('type-mismatch', span, 'functions are not values, refer to them as pointers');
  if (parser.at(Token.Global)) {
    const global = parser.symbols.useGlobal(parser.identifier, span, type);
    parser.next();
    return global;
  }
  if (parser.at(Token.Float)) return parseFloatConstant(parser, type);
  if (parser.at(Token.Local)) parser.unexpected('invalid use of function-local name');
  parser.enter();
  const constant = parseKeywordConstant(parser, type) ?? parseCompositeConstant(parser, type);
  parser.leave();
  if (constant.type !== type) refuseConstant(parser, parser.spanFrom(span.start), constant.type, type);
  return constant;
}

function refuseConstant(parser: Parser, span: Span, found: Type, wanted: Type): never {
  const message = `constant expression type mismatch: got type ${quotedType(found)} but expected ${quotedType(wanted)}`;
  parser.fail('type-mismatch', span, message);
}

function parseInteger(parser: Parser, type: Type): Constant {
  if (type.kind !== 'integer') {
    const span = parser.span();
    const fixes = type.kind === 'float' ? [integerAsFloatFix(parser, type)] : [];
    const message = `integer constant must have integer type, but ${quotedType(type)} is expected`;
    parser.fail('type-mismatch', span, message, { fixes });
  }
  const value = Math.abs(parser.number) < 2 ** 30 ? parser.number : parser.bigint();
  const constant = parser.constants.integer(type, value);
  if (type.width < 32 || typeof value === 'bigint') warnIfCut(parser, type, BigInt(value), constant.value);
  parser.next();
  return constant;
}

function warnIfCut(parser: Parser, type: IntegerType, written: bigint, kept: bigint): void {
  if (written === kept || (written < 0n ? fitsSigned(written, type.width) : bitLength(written) <= type.width)) return;
  const message = `integer constant does not fit in ${quotedType(type)}, so LLVM reads it as ${kept}`;
  parser.diagnostics.warning('constant-too-wide', parser.span(), message);
}

function parseFloatConstant(parser: Parser, type: Type): Constant {
  const span = parser.span();
  const refuse: (message: string, details?: Details) => never = (message, details) =>
    parser.fail('invalid-constant', span, message, details);
  const literal = readFloatLiteral(parser.spelling());
  let { bits } = literal;
  if (bits === undefined) refuse(`hexadecimal constant too large for ${quotedType(literal.type)}`);
  if (!isFloat(type)) refuse(`floating point constant invalid for type ${quotedType(type)}`);
  if (literal.type !== type) {
    if (literal.type !== F64 || type.kind !== 'float' || bitWidth(type) > 64) {
      refuse(`floating point constant does not have type ${quotedType(type)}`);
    }
    const narrowed = convertLiteral(FLOAT_FORMATS.f64, type.format, bits);
    if (!narrowed.isExact)
      refuse(`floating point constant invalid for type ${quotedType(type)}`, inexactLiteralAdvice(parser, type, bits));
    bits = narrowed.bits;
  }
  const constant = parser.constants.float(type, bits);
  parser.mentions?.push({ kind: 'float', span, constant });
  parser.next();
  return constant;
}

function parseKeywordConstant(parser: Parser, type: Type): Constant | undefined {
  const { constants, token: word } = parser;
  const isValueType = isFirstClass(type) && type !== LABEL;
  let objection: string | undefined;
  switch (word) {
    case 'true':
    case 'false':
      return constants.integer(I1, parser.take() === 'true' ? 1 : 0);
    case 'undef':
    case 'poison':
      if (!isValueType) objection = `invalid type for ${word} constant`;
      break;
    case 'null':
      if (type.kind !== 'pointer') objection = 'null must be a pointer type';
      break;
    case 'none':
      if (type !== TOKEN) objection = 'invalid type for none constant';
      break;
    case 'zeroinitializer':
      if (!isValueType || type === METADATA || type.kind === 'x86_amx' || !targetTypeAllows(type, 'zero')) {
        objection = 'invalid type for null constant';
      }
      break;
    default:
      return undefined;
  }
  if (objection) parser.refuseType(parser.span(), objection, type);
  parser.take();
  return word === 'undef' || word === 'poison' ? constants[word](type) : constants.zero(type);
}

function parseCompositeConstant(parser: Parser, type: Type): Constant {
  switch (parser.token) {
    case '{':
      return parseStruct(parser, type);
    case '<':
      return parser.peekCharacter() === '{' ? parseStruct(parser, type) : parseSequence(parser, type, 'vector');
    case '[':
      return parseSequence(parser, type, 'array');
    case 'c':
      parser.next();
      return parser.constants.bytes(parser.string('expected string'));
    case 'splat':
      return parseSplat(parser, type);
    case 'blockaddress':
      return parseBlockAddress(parser, type);
    case 'dso_local_equivalent':
    case 'no_cfi':
      return parseGlobalWrapper(parser, parser.token, type);
    case 'ptrauth':
      return parseSignedPointer(parser);
    case 'asm':
      return parser.unexpected('inline asm can only be called');
    default:
      if (atConstantExpression(parser)) return parseConstantExpression(parser, parseTypedConstant);
      return parser.unexpected(
        'expected value token',
        parser.suggestWord([...CONSTANT_WORDS, ...attributeWords('parameter')]),
      );
  }
}

/** Typed constants up to `close`. Each must have the type that `wantedAt` gives, if it gives one. */
function parseMembers(
  parser: Parser,
  close: string,
  noun: string,
  wantedAt: (index: number) => Type | undefined,
): Constant[] {
  let index = 0;
  parser.next();
  return parser.list(close, `at end of ${noun} constant`, () => {
    const { start } = parser;
    const member = parseTypedConstant(parser);
    const wanted = wantedAt(index);
    if (wanted && wanted !== member.type) {
      parser.refuseType(
        parser.spanFrom(start),
        `${noun} element #${index} is not of type ${quotedType(wanted)}`,
        member.type,
      );
    }
    index++;
    return member;
  });
}

function parseStruct(parser: Parser, type: Type): Constant {
  const { start } = parser;
  const isPacked = parser.accept('<');
  const fields = parseMembers(parser, '}', 'struct', (index) =>
    type.kind === 'struct' ? type.fields.at(index) : undefined,
  );
  if (isPacked) parser.expect('>', 'at end of packed struct');
  const span = parser.spanFrom(start);
  if (type.kind !== 'struct')
    parser.fail(
      'type-mismatch',
      span,
      `constant expression type mismatch: got a struct but expected ${quotedType(type)}`,
    );
  if (fields.length !== type.fields.length) {
    const message = `initializer with struct type has wrong # elements: ${quotedType(type)} has ${type.fields.length}, not ${fields.length}`;
    parser.fail('type-mismatch', span, message);
  }
  if (isPacked !== type.isPacked) parser.fail('type-mismatch', span, "packed'ness of initializer and type don't match");
  return parser.constants.aggregate(type, fields);
}

function parseSequence(parser: Parser, type: Type, kind: 'array' | 'vector'): Constant {
  const { start, context, constants } = parser;
  const element = type.kind === kind ? type.element : undefined;
  const members = parseMembers(parser, kind === 'array' ? ']' : '>', kind, () => element);
  const span = parser.spanFrom(start);
  if (members.length === 0) {
    if (kind === 'vector') parser.fail('invalid-constant', span, 'constant vector must not be empty');
    if (type.kind !== 'array' || type.length !== 0n) parser.refuseType(span, 'invalid empty array initializer', type);
    return constants.poison(type);
  }
  const [{ length }, { type: memberType }] = [members, members[0]];
  const found = kind === 'array' ? arrayType(context, length, memberType) : vectorType(context, [length], memberType);
  if (found !== type) refuseConstant(parser, span, found, type);
  return constants.aggregate(type, members);
}

function parseSplat(parser: Parser, type: Type): Constant {
  const { start } = parser;
  parser.take();
  const value = parser.parenthesized(() => parseTypedConstant(parser));
  const span = parser.spanFrom(start);
  if (type.kind !== 'vector') parser.refuseType(span, 'vector constant must have vector type', type);
  if (value.type !== type.element) refuseConstant(parser, span, value.type, type.element);
  return splatConstant(parser.constants, type, value);
}

/** Runs `check` at the end of the module, unless the global is never defined or the module has other errors. */
function checkWhenDefined(parser: Parser, global: Global, span: Span, check: () => string | undefined): void {
  parser.symbols.finishers.push(() => {
    const message = holdsInvalid(global.valueType) || parser.isModuleDamaged ? undefined : check();
    if (message) parser.report('invalid-constant', span, message);
  });
}

function parseBlockAddress(parser: Parser, type: Type): Constant {
  parser.take();
  parser.expect('(', 'in block address expression');
  if (!parser.at(Token.Global)) parser.unexpected('expected function name in blockaddress');
  const ownerSpan = parser.span();
  const owner = parser.symbols.useGlobal(parser.identifier, ownerSpan);
  parser.next();
  parser.expect(',', 'in block address expression');
  if (!parser.at(Token.Local)) parser.unexpected('expected basic block name in blockaddress');
  const block = findBlock(parser, owner, parser.identifier, parser.span());
  parser.next();
  parser.expect(')', 'in block address expression');
  if (type.kind !== 'pointer') parser.refuseType(ownerSpan, 'type of blockaddress must be a pointer', type);
  checkWhenDefined(parser, owner, ownerSpan, () => {
    if (owner.kind !== 'function') return 'expected function name in blockaddress';
    if (owner.blocks.length === 0) return 'cannot take blockaddress inside a declaration';
    const wanted = pointerTo(parser, I8, owner.type.addressSpace);
    return wanted === type
      ? undefined
      : `the blockaddress has type ${quotedType(wanted)} but expected ${quotedType(type)}`;
  });
  return parser.constants.blockAddress(type, owner, block);
}

function findBlock(parser: Parser, owner: Global, identifier: Identifier, span: Span): Block {
  if (parser.locals?.owner === owner) return parser.locals.use(identifier, LABEL) as Block;
  let block: Block | undefined;
  if (owner.kind === 'function' && owner.blocks.length > 0) {
    if (typeof identifier === 'number')
      parser.unexpected('cannot take address of numeric label after the function is defined');
    block =
      parser.symbols.blocksOf(owner).get(identifier) ?? parser.unexpected('referenced value is not a basic block');
  } else {
    const awaited = parser.symbols.blocksOf(owner);
    block = awaited.get(identifier) ?? makeBlock('', span);
    awaited.set(identifier, block);
  }
  parser.mentions?.push({ kind: 'value', span, role: 'use', target: block });
  return block;
}

function parseGlobalWrapper(parser: Parser, kind: GlobalWrapper['kind'], type: Type): Constant {
  parser.take();
  if (!parser.at(Token.Global)) parser.unexpected(`expected global value name in ${kind}`);
  const span = parser.span();
  const global = parseConstant(parser, type) as Global;
  checkWhenDefined(parser, global, span, () =>
    kind === 'no_cfi' || global.valueType.kind === 'llvm-function'
      ? undefined
      : 'expected a function, alias to function, or ifunc in dso_local_equivalent',
  );
  return parser.constants.wrapper(kind, global);
}

function parseSignedPointer(parser: Parser): Constant {
  const { start, constants } = parser;
  parser.take();
  parser.expect('(', 'in constant ptrauth expression');
  const written = parser.list(')', 'in constant ptrauth expression', () => parseTypedConstant(parser));
  const require = (holds: boolean, message: string): void => {
    if (!holds) parser.fail('invalid-constant', parser.spanFrom(start), `constant ptrauth ${message}`);
  };
  require(written.length >= 2 && written.length <= 5, 'takes from two to five operands');
  const [
    pointer,
    key,
    discriminator = constants.zero(I64),
    address = constants.zero(PTR),
    symbol = constants.zero(PTR),
  ] = written;
  require(pointer.type.kind === 'pointer', 'base pointer must be a pointer');
  require(key.kind === 'integer' && key.type === I32, 'key must be i32 constant');
  require(discriminator.kind === 'integer' && discriminator.type === I64, 'integer discriminator must be i64 constant');
  require(address.type.kind === 'pointer', 'address discriminator must be a pointer');
  require(isGlobal(symbol) || symbol.kind === 'null', 'deactivation symbol must be a global value or null');
  return constants.signedPointer([pointer, key, discriminator, address, symbol]);
}
