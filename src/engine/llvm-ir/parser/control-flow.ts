// Terminators and the instructions of exception handling.
import { I1 } from '../../ir/types/builtin-types.ts';
import { TOKEN, VOID } from '../../ir/types/llvm-types.ts';
import { holdsInvalid } from '../../ir/uniqued.ts';
import { Flag, makeInstruction, type Instruction } from '../model/instructions.ts';
import type { Block } from '../model/module.ts';
import { isConstant, type Value } from '../model/values.ts';
import { quotedType } from '../type-text.ts';
import { Token } from './lexer.ts';
import {
  parseArgument,
  parseDestination,
  parseDestinationList,
  parseOperand,
  parseTypedOperand,
  type BodyParser,
} from './operands.ts';
import { parseType, parseTypeOrVoid } from './types.ts';

type PlainTerminator = 'ret' | 'br' | 'switch' | 'indirectbr' | 'resume' | 'unreachable' | 'catchret' | 'cleanupret';

function terminator(opcode: PlainTerminator, operands: Value[], blocks?: Block[]): Instruction {
  const instruction = makeInstruction(opcode, VOID, operands, undefined);
  if (blocks) instruction.blocks = blocks;
  return instruction;
}

export function parseReturn(parser: BodyParser): Instruction {
  const { start } = parser;
  const type = parseTypeOrVoid(parser);
  const operands = type === VOID ? [] : [parseOperand(parser, type)];
  const { result } = parser.locals.owner.valueType;
  if (type !== result && !holdsInvalid(result)) {
    parser.complain(
      'type-mismatch',
      parser.spanFrom(start),
      `value doesn't match function result type ${quotedType(result)}`,
    );
  }
  return terminator('ret', operands);
}

export function parseBranch(parser: BodyParser): Instruction {
  if (parser.at('label')) return terminator('br', [], [parseDestination(parser)]);
  const condition = parseTypedOperand(parser);
  if (condition.type !== I1)
    parser.refuseType(parser.locals.spanAt(0), "branch condition must have 'i1' type", condition.type);
  parser.expect(',', 'after branch condition');
  const whenTrue = parseDestination(parser);
  parser.expect(',', 'after true destination');
  return terminator('br', [condition], [whenTrue, parseDestination(parser)]);
}

export function parseSwitch(parser: BodyParser): Instruction {
  const { spanAt } = parser.locals;
  const operands = [parseTypedOperand(parser)];
  const { type } = operands[0];
  if (type.kind !== 'integer') parser.refuseType(spanAt(0), 'switch condition must have integer type', type);
  parser.expect(',', 'after switch condition');
  const blocks = [parseDestination(parser)];
  parser.expect('[', 'with switch table');
  const positions = new Map<Value, number>();
  while (!parser.accept(']')) {
    if (parser.at(Token.Label) || parser.at('}')) parser.expect(']', 'at end of switch table');
    const value = parseTypedOperand(parser);
    const position = operands.push(value) - 1;
    const earlier = positions.get(value);
    if (value.kind !== 'integer') {
      parser.complain('invalid-operand', spanAt(position), 'case value is not a constant integer');
    } else if (earlier !== undefined) {
      const notes = [{ message: 'the first case with this value is here', span: spanAt(earlier) }];
      parser.complain('invalid-operand', spanAt(position), 'duplicate case value in switch', { notes });
    }
    positions.set(value, position);
    parser.expect(',', 'after case value');
    blocks.push(parseDestination(parser));
  }
  return terminator('switch', operands, blocks);
}

export function parseIndirectBranch(parser: BodyParser): Instruction {
  const address = parseTypedOperand(parser);
  if (address.type.kind !== 'pointer')
    parser.refuseType(parser.locals.spanAt(0), 'indirectbr address must have pointer type', address.type);
  parser.expect(',', 'after indirectbr address');
  return terminator('indirectbr', [address], parseDestinationList(parser, 'with indirectbr'));
}

export function parseUnreachable(): Instruction {
  return terminator('unreachable', []);
}

export function parseResume(parser: BodyParser): Instruction {
  return terminator('resume', [parseTypedOperand(parser)]);
}

export function parseLandingPad(parser: BodyParser): Instruction {
  const pad = makeInstruction('landingpad', parseType(parser), [], undefined);
  if (parser.accept('cleanup')) pad.flags = Flag.cleanup;
  while (parser.at('catch') || parser.at('filter')) {
    const clause = parser.take();
    const value = parseTypedOperand(parser);
    const span = parser.locals.spanAt(pad.operands.push(value) - 1);
    if ((value.type.kind === 'array') !== (clause === 'filter'))
      parser.refuseType(span, `'${clause}' clause has an invalid type`, value.type);
    if (!isConstant(value)) parser.fail('invalid-operand', span, 'clause argument must be a constant');
  }
  return pad;
}

function parseParentPad(parser: BodyParser, opcode: string): Value {
  parser.expect('within', `after ${opcode}`);
  const isScope = parser.at(Token.Local) || (parser.at('none') && opcode !== 'catchpad');
  if (!isScope) parser.unexpected(`expected scope value for ${opcode}`);
  return parseOperand(parser, TOKEN);
}

/** `unwind to caller`, which gives no block, or `unwind label %name`. */
function parseUnwind(parser: BodyParser, opcode: string): Block[] {
  parser.expect('unwind', `in ${opcode}`);
  if (!parser.accept('to')) return [parseDestination(parser)];
  parser.expect('caller', `in ${opcode}`);
  return [];
}

export function parseFuncletPad(parser: BodyParser, opcode: 'catchpad' | 'cleanuppad'): Instruction {
  const parent = parseParentPad(parser, opcode);
  parser.expect('[', `in ${opcode}`);
  const inputs = parser.list(']', `in ${opcode}`, () => parseArgument(parser, parseType(parser)));
  return makeInstruction(opcode, TOKEN, [parent, ...inputs], undefined);
}

export function parseCatchSwitch(parser: BodyParser): Instruction {
  const parent = parseParentPad(parser, 'catchswitch');
  const { start } = parser;
  const handlers = parseDestinationList(parser, 'with catchswitch labels');
  if (handlers.length === 0) parser.fail('invalid-operand', parser.spanFrom(start), 'catchswitch needs a handler');
  const unwind = parseUnwind(parser, 'catchswitch');
  if (unwind.length > 0) parser.locals.blockSpans.moveLastToFront();
  const instruction = makeInstruction('catchswitch', TOKEN, [parent], { unwindsToCaller: unwind.length === 0 });
  instruction.blocks = [...unwind, ...handlers];
  return instruction;
}

export function parseCatchReturn(parser: BodyParser): Instruction {
  parser.expect('from', 'after catchret');
  const pad = parseOperand(parser, TOKEN);
  parser.expect('to', 'in catchret');
  return terminator('catchret', [pad], [parseDestination(parser)]);
}

export function parseCleanupReturn(parser: BodyParser): Instruction {
  parser.expect('from', 'after cleanupret');
  return terminator('cleanupret', [parseOperand(parser, TOKEN)], parseUnwind(parser, 'cleanupret'));
}
