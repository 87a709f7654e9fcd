// Reads the operands of an instruction, and notes where each is written.
import { LABEL, METADATA } from '../../ir/types/llvm-types.ts';
import type { Type } from '../../ir/types/types.ts';
import type { Block } from '../model/module.ts';
import type { Value } from '../model/values.ts';
import type { FunctionScope } from './function-scope.ts';
import { Token } from './lexer.ts';
import { parseMetadataOperand } from './metadata.ts';
import type { Parser } from './parser.ts';
import { parseType } from './types.ts';
import { parseValue } from './values.ts';

/** The parser, while it is inside a function's body. */
export interface BodyParser extends Parser {
  locals: FunctionScope;
}

export function parseOperand(parser: BodyParser, type: Type): Value {
  const { start } = parser;
  const value = parseValue(parser, type);
  parser.locals.operandSpans.add(start, parser.previousEnd);
  return value;
}

export function parseTypedOperand(parser: BodyParser): Value {
  return parseOperand(parser, parseType(parser));
}

/** A comma, then a typed operand. */
export function parseNextOperand(parser: BodyParser, where: string): Value {
  parser.expect(',', where);
  return parseTypedOperand(parser);
}

/** An operand where `metadata` is allowed too. */
export function parseArgument(parser: BodyParser, type: Type): Value {
  if (type !== METADATA) return parseOperand(parser, type);
  const { start } = parser;
  const metadata = parseMetadataOperand(parser);
  parser.locals.operandSpans.add(start, parser.previousEnd);
  return { kind: 'metadata', type, metadata };
}

export function parseBlockName(parser: BodyParser): Block {
  if (!parser.at(Token.Local)) parser.unexpected('expected a basic block');
  parser.locals.blockSpans.add(parser.start, parser.end);
  return parseValue(parser, LABEL) as Block;
}

/** `label %name` */
export function parseDestination(parser: BodyParser): Block {
  if (!parser.at('label'))
    parser.unexpected("expected a basic block, as in 'label %name'", parser.suggestWord(['label']));
  parseType(parser);
  return parseBlockName(parser);
}

export function parseDestinationList(parser: BodyParser, where: string): Block[] {
  parser.expect('[', where);
  return parser.list(']', 'at end of block list', () => parseDestination(parser));
}
