import { llvmFunctionType, METADATA, pointerType } from '../../ir/types/llvm-types.ts';
import type { LlvmFunctionType, Type } from '../../ir/types/types.ts';
import { trimmed } from '../../support/lists.ts';
import type { Span } from '../../support/span.ts';
import { NO_ATTRIBUTE_LIST, NO_ATTRIBUTES, type AttributeSet } from '../model/attributes.ts';
import { CALLING_CONVENTIONS } from '../model/calling-conventions.ts';
import { inlineAsmObjection } from '../model/inline-asm.ts';
import { makeInstruction, type CallDetails, type CallInstruction, type OperandBundle } from '../model/instructions.ts';
import type { Block } from '../model/module.ts';
import type { Value } from '../model/values.ts';
import { quotedType } from '../type-text.ts';
import { parseFunctionAttributes, parseValueAttributes, resolveAttributes } from './attributes.ts';
import { atConstantExpression, parseConstantExpression } from './constant-expressions.ts';
import { Token } from './lexer.ts';
import { noteDebugStyle } from './metadata.ts';
import { parseArgument, parseDestination, parseDestinationList, type BodyParser } from './operands.ts';
import type { Parser } from './parser.ts';
import { checkTypeIn, parseAddressSpace, parseType, parseTypeOrVoid, pointerTo } from './types.ts';
import { parseTypedConstant, parseValue } from './values.ts';

const NO_BUNDLES: readonly OperandBundle[] = [];
const DEBUG_INTRINSIC = /^llvm\.dbg\.(declare|value|assign|label|addr)$/;

export function parseCallingConvention(parser: Parser): number {
  const word = parser.token;
  const known = CALLING_CONVENTIONS.get(word);
  if (known === undefined && !word.startsWith('cc') && word !== 'riscv_vls_cc') return 0;
  const span = parser.span();
  parser.take();
  if (known !== undefined) return known;
  if (word === 'cc') return parser.unsigned32();
  if (word !== 'riscv_vls_cc') {
    return /^cc\d{1,9}$/.test(word) ? Number(word.slice(2)) : parser.fail('syntax', span, 'expected type');
  }
  const length = parser.at('(') ? parser.parenthesized(() => parser.unsigned32()) : 128;
  return (
    CALLING_CONVENTIONS.get(`${word}(${length})`) ??
    parser.fail('syntax', parser.spanFrom(span.start), 'unknown RISC-V ABI VLEN')
  );
}

/** A callee's type may depend on the arguments after it, so it is resolved only once they are read. */
type PendingCallee = (type: LlvmFunctionType, span: Span) => Value;

function parseCallee(parser: BodyParser, addressSpace: number): PendingCallee {
  if (parser.at('asm')) return parseInlineAsm(parser);
  const { token, identifier } = parser;
  if (token === Token.Global && typeof identifier === 'string' && DEBUG_INTRINSIC.test(identifier)) {
    noteDebugStyle(parser, 'intrinsics');
  }
  if (!parser.keepsPointees) {
    const callee = parseValue(parser, pointerType(parser.context, addressSpace));
    return () => callee;
  }
  if (atConstantExpression(parser)) {
    const callee = parseConstantExpression(parser, parseTypedConstant);
    return (type, span) => {
      const wanted = pointerTo(parser, type, addressSpace);
      return callee.type === wanted
        ? callee
        : parser.refuseType(span, `the callee must have type ${quotedType(wanted)}`, callee.type);
    };
  }
  if (![Token.Global, Token.Local, 'null', 'undef', 'poison'].includes(token))
    parser.unexpected('expected value token');
  parser.next();
  return (type, span) => {
    const pointer = pointerTo(parser, type, addressSpace);
    if (token === Token.Global) return parser.symbols.useGlobal(identifier, span, pointer);
    if (token === Token.Local) return parser.locals.use(identifier, pointer, span);
    return token === 'undef' || token === 'poison' ? parser.constants[token](pointer) : parser.constants.zero(pointer);
  };
}

function parseInlineAsm(parser: Parser): PendingCallee {
  parser.take();
  const hasSideEffects = parser.accept('sideeffect');
  const alignsStack = parser.accept('alignstack');
  const isIntelDialect = parser.accept('inteldialect');
  const canUnwind = parser.accept('unwind');
  const assembly = parser.string();
  parser.expect(',', 'in inline asm expression');
  const constraintSpan = parser.span();
  const constraints = parser.string('expected constraint string');
  return (functionType) => {
    const objection = inlineAsmObjection(functionType, constraints);
    if (objection) parser.fail('invalid-asm', constraintSpan, objection);
    const type = pointerTo(parser, functionType, 0);
    return {
      kind: 'inline-asm',
      type,
      functionType,
      assembly,
      constraints,
      hasSideEffects,
      alignsStack,
      isIntelDialect,
      canUnwind,
    };
  };
}

/** Adds the arguments to `operands`, and returns their attributes. */
function parseArguments(parser: BodyParser, operands: Value[], isMustTail: boolean): AttributeSet[] {
  const attributes: AttributeSet[] = [];
  const forwardsVariadic = isMustTail && parser.locals.owner.valueType.isVariadic;
  parser.expect('(', 'in call');
  while (!parser.at(')')) {
    if (operands.length > 0) parser.expect(',', 'in argument list');
    if (parser.at('...')) {
      const where = isMustTail ? 'musttail call in non-varargs function' : 'non-musttail call';
      if (!forwardsVariadic) parser.unexpected(`unexpected ellipsis in argument list for ${where}`);
      parser.next();
      parser.expect(')', 'at end of argument list');
      return attributes;
    }
    const { start } = parser;
    const type = parseType(parser);
    if (type.kind === 'llvm-function') checkTypeIn(parser, 'argument', type, parser.spanFrom(start));
    attributes.push(type === METADATA ? NO_ATTRIBUTES : parseValueAttributes(parser, 'parameter'));
    operands.push(parseArgument(parser, type));
  }
  if (forwardsVariadic) parser.expect('...', 'at end of argument list for musttail call in varargs function');
  parser.next();
  return trimmed(attributes);
}

/** Adds the bundles' inputs to `operands`. */
function parseBundles(parser: BodyParser, operands: Value[]): readonly OperandBundle[] {
  if (!parser.accept('[')) return NO_BUNDLES;
  if (parser.at(']')) parser.unexpected('operand bundle set must not be empty');
  return parser.list(']', 'at end of operand bundles', () => {
    const tag = parser.string();
    const start = operands.length;
    parser.expect('(', 'in operand bundle');
    parser.list(')', 'in operand bundle', () => operands.push(parseArgument(parser, parseType(parser))));
    return { tag, start, end: operands.length };
  });
}

function resolveFunctionType(
  parser: BodyParser,
  written: Type,
  typeSpan: Span,
  values: readonly Value[],
): LlvmFunctionType {
  if (written.kind !== 'llvm-function') {
    const result = checkTypeIn(parser, 'result', written, typeSpan);
    return llvmFunctionType(
      parser.context,
      result,
      values.map((value) => value.type),
    );
  }
  const { parameters, isVariadic } = written;
  const { spanAt } = parser.locals;
  if (values.length < parameters.length)
    parser.fail('type-mismatch', typeSpan, 'not enough parameters specified for call');
  if (values.length > parameters.length && !isVariadic)
    parser.fail('type-mismatch', spanAt(parameters.length), 'too many arguments specified');
  parameters.forEach((wanted, index) => {
    const { type } = values[index];
    if (type !== wanted)
      parser.refuseType(spanAt(index), `argument is not of expected type ${quotedType(wanted)}`, type);
  });
  return written;
}

function parseDestinations(parser: BodyParser, opcode: 'invoke' | 'callbr'): Block[] {
  parser.expect('to', `in ${opcode}`);
  const normal = parseDestination(parser);
  if (opcode === 'callbr') return [normal, ...parseDestinationList(parser, 'in callbr')];
  parser.expect('unwind', 'in invoke');
  return [normal, parseDestination(parser)];
}

export function parseCall(
  parser: BodyParser,
  opcode: CallInstruction['opcode'],
  tail?: CallDetails['tail'],
): CallInstruction {
  const callingConvention = parseCallingConvention(parser);
  const result = parseValueAttributes(parser, 'result');
  const addressSpace = parseAddressSpace(parser, parser.module.layout.specification.programAddressSpace);
  const typeStart = parser.start;
  const writtenType = parseTypeOrVoid(parser);
  const typeSpan = parser.spanFrom(typeStart);
  const calleeStart = parser.start;
  const pendingCallee = parseCallee(parser, addressSpace);
  const calleeSpan = parser.spanFrom(calleeStart);

  const operands: Value[] = [];
  const parameters = parseArguments(parser, operands, tail === 'musttail');
  const functionType = resolveFunctionType(parser, writtenType, typeSpan, operands);
  const functionAttributes = parseFunctionAttributes(parser);
  const bundles = parseBundles(parser, operands);
  const callee = pendingCallee(functionType, calleeSpan);
  operands.push(callee);
  parser.locals.operandSpans.add(calleeSpan.start, calleeSpan.end);

  const details: CallDetails = { functionType, callingConvention, attributes: NO_ATTRIBUTE_LIST, tail, bundles };
  resolveAttributes(parser, functionAttributes, (set) => (details.attributes = { function: set, result, parameters }));
  const call = makeInstruction(opcode, functionType.result, trimmed(operands), details);
  if (opcode !== 'call') call.blocks = parseDestinations(parser, opcode);
  if (callee.kind === 'variable') parser.symbols.forwardCalls.push(call);
  return call;
}
