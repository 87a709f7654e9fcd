// The table of instructions, and those that only compute.
import { scalarOf } from '../../ir/types/queries.ts';
import type { Type } from '../../ir/types/types.ts';
import {
  CAST_OPCODES,
  FLOAT_OPCODES,
  FLOAT_PREDICATES,
  INTEGER_OPCODES,
  INTEGER_PREDICATES,
  makeInstruction,
  type BinaryOpcode,
  type CastOpcode,
  type Instruction,
  type Opcode,
} from '../model/instructions.ts';
import type { Block } from '../model/module.ts';
import { isAggregate, isFirstClass, memberType, takesFastMath } from '../model/operand-rules.ts';
import type { Value } from '../model/values.ts';
import { quotedType } from '../type-text.ts';
import { parseCall } from './calls.ts';
import * as control from './control-flow.ts';
import { Token } from './lexer.ts';
import * as memory from './memory.ts';
import { parseBlockName, parseNextOperand, parseOperand, parseTypedOperand, type BodyParser } from './operands.ts';
import {
  checkArithmetic,
  checkCast,
  checkLaneAccess,
  checkSelect,
  checkShuffle,
  comparisonType,
  parseOpcode,
} from './operations.ts';
import { parseType } from './types.ts';

/** Reads what follows the opcode, which is written at `start`, and its flags. */
type Reader = (parser: BodyParser, start: number) => Instruction;

function readersFor<Op extends Opcode>(
  opcodes: readonly Op[],
  read: (parser: BodyParser, opcode: Op, start: number) => Instruction,
): Record<Op, Reader> {
  return Object.fromEntries(
    opcodes.map((opcode): [Op, Reader] => [opcode, (parser, start) => read(parser, opcode, start)]),
  ) as Record<Op, Reader>;
}

const READERS: ReadonlyMap<string, Reader> = new Map(
  Object.entries({
    ...readersFor([...INTEGER_OPCODES, ...FLOAT_OPCODES], parseBinary),
    ...readersFor(CAST_OPCODES, parseCast),
    ...readersFor(['fneg', 'freeze'], parseUnary),
    ...readersFor(['icmp', 'fcmp'], parseComparison),
    ...readersFor(['extractelement', 'insertelement'], parseLaneAccess),
    ...readersFor(['extractvalue', 'insertvalue'], parseMemberAccess),
    ...readersFor(['call', 'invoke', 'callbr'], (parser, opcode) => parseCall(parser, opcode)),
    ...readersFor(['catchpad', 'cleanuppad'], control.parseFuncletPad),
    select: parseSelect,
    phi: parsePhi,
    va_arg: parseVariadicArgument,
    shufflevector: parseShuffle,
    alloca: memory.parseAlloca,
    load: memory.parseLoad,
    store: memory.parseStore,
    fence: memory.parseFence,
    cmpxchg: memory.parseCompareExchange,
    atomicrmw: memory.parseReadModifyWrite,
    getelementptr: memory.parseAddress,
    ret: control.parseReturn,
    br: control.parseBranch,
    switch: control.parseSwitch,
    indirectbr: control.parseIndirectBranch,
    unreachable: control.parseUnreachable,
    resume: control.parseResume,
    landingpad: control.parseLandingPad,
    catchswitch: control.parseCatchSwitch,
    catchret: control.parseCatchReturn,
    cleanupret: control.parseCleanupReturn,
  } satisfies Record<Opcode, Reader>),
);

const TAIL_KINDS = ['tail', 'musttail', 'notail'] as const;

/** The words that an instruction can start with. */
export const INSTRUCTION_WORDS: ReadonlySet<string> = new Set([...READERS.keys(), ...TAIL_KINDS]);

/** From the opcode to the last operand. */
export function parseInstruction(parser: BodyParser): Instruction {
  let read = READERS.get(parser.token);
  if (!read) {
    const tail = parser.acceptOneOf(TAIL_KINDS);
    if (!tail) {
      const found = parser.atWord() ? `: '${parser.token}' is not one` : '';
      parser.unexpected(`expected instruction opcode${found}`, parser.suggestWord(INSTRUCTION_WORDS));
    }
    if (!parser.at('call'))
      parser.unexpected("expected 'tail call', 'musttail call', or 'notail call'", parser.suggestWord(['call']));
    read = () => parseCall(parser, 'call', tail);
  }
  const { start } = parser;
  const opcode = parser.token as Opcode;
  const flags = parseOpcode(parser, opcode);
  const flagsEnd = parser.previousEnd;
  const instruction = read(parser, start);
  if (flags === 0) return instruction;
  if ((opcode === 'call' || opcode === 'select' || opcode === 'phi') && !takesFastMath(instruction.type)) {
    const message = `fast-math-flags specified for ${opcode} without floating-point scalar or vector return type`;
    parser.refuseType({ start, end: flagsEnd }, message, instruction.type);
  }
  instruction.flags |= flags;
  return instruction;
}

function parseOperandPair(parser: BodyParser, where: string): Value[] {
  const left = parseTypedOperand(parser);
  parser.expect(',', where);
  return [left, parseOperand(parser, left.type)];
}

function parseBinary(parser: BodyParser, opcode: BinaryOpcode): Instruction {
  const operands = parseOperandPair(parser, 'in arithmetic operation');
  checkArithmetic(parser, opcode, operands[0].type, parser.locals.spanAt);
  return makeInstruction(opcode, operands[0].type, operands, undefined);
}

function parseUnary(parser: BodyParser, opcode: 'fneg' | 'freeze'): Instruction {
  const operand = parseTypedOperand(parser);
  if (opcode === 'fneg') checkArithmetic(parser, opcode, operand.type, parser.locals.spanAt);
  return makeInstruction(opcode, operand.type, [operand], undefined);
}

function parseCast(parser: BodyParser, opcode: CastOpcode, start: number): Instruction {
  const operand = parseTypedOperand(parser);
  parser.expect('to', 'after cast value');
  const type = parseType(parser);
  checkCast(parser, opcode, operand.type, type, start);
  return makeInstruction(opcode, type, [operand], undefined);
}

function parseComparison(parser: BodyParser, opcode: 'icmp' | 'fcmp'): Instruction {
  const predicate =
    opcode === 'icmp'
      ? parser.expectOneOf(INTEGER_PREDICATES, "expected icmp predicate (e.g. 'eq')")
      : parser.expectOneOf(FLOAT_PREDICATES, "expected fcmp predicate (e.g. 'oeq')");
  const operands = parseOperandPair(parser, 'after compare value');
  const type = comparisonType(parser, opcode, operands[0].type, parser.locals.spanAt);
  return makeInstruction(opcode, type, operands, { predicate });
}

function parseSelect(parser: BodyParser): Instruction {
  const operands = [
    parseTypedOperand(parser),
    parseNextOperand(parser, 'after select condition'),
    parseNextOperand(parser, 'after select value'),
  ];
  checkSelect(parser, operands, parser.locals.spanAt);
  return makeInstruction('select', operands[1].type, operands, undefined);
}

function parseFirstClassType(parser: BodyParser, message: string): Type {
  const { start } = parser;
  const type = parseType(parser);
  if (!isFirstClass(type)) parser.fail('invalid-type', parser.spanFrom(start), message);
  return type;
}

function parsePhi(parser: BodyParser): Instruction {
  const type = parseFirstClassType(parser, 'phi node must have first class type');
  const phi = makeInstruction('phi', type, [], undefined);
  if (!parser.at('[')) return phi;
  const blocks: Block[] = [];
  do {
    parser.expect('[', 'in phi value list');
    phi.operands.push(parseOperand(parser, type));
    parser.expect(',', 'after phi value');
    blocks.push(parseBlockName(parser));
    parser.expect(']', 'in phi value list');
  } while (parser.acceptOperandComma());
  phi.blocks = blocks;
  return phi;
}

function parseVariadicArgument(parser: BodyParser): Instruction {
  const list = parseTypedOperand(parser);
  parser.expect(',', 'after vaarg operand');
  return makeInstruction(
    'va_arg',
    parseFirstClassType(parser, 'va_arg requires operand with first class type'),
    [list],
    undefined,
  );
}

function parseLaneAccess(parser: BodyParser, opcode: 'extractelement' | 'insertelement'): Instruction {
  const operands = [parseTypedOperand(parser), parseNextOperand(parser, `after ${opcode} value`)];
  if (opcode === 'insertelement') operands.push(parseNextOperand(parser, 'after insertelement value'));
  checkLaneAccess(parser, opcode, operands, parser.locals.spanAt);
  const { type } = operands[0];
  return makeInstruction(opcode, opcode === 'insertelement' ? type : scalarOf(type), operands, undefined);
}

function parseShuffle(parser: BodyParser): Instruction {
  const operands = [
    parseTypedOperand(parser),
    parseNextOperand(parser, 'after shuffle value'),
    parseNextOperand(parser, 'after shuffle value'),
  ];
  const { type, mask } = checkShuffle(parser, operands, parser.locals.spanAt);
  parser.locals.operandSpans.count--;
  return makeInstruction('shufflevector', type, operands.slice(0, 2), { mask });
}

function parseMemberAccess(parser: BodyParser, opcode: 'extractvalue' | 'insertvalue'): Instruction {
  const { spanAt } = parser.locals;
  const operands = [parseTypedOperand(parser)];
  if (opcode === 'insertvalue') operands.push(parseNextOperand(parser, 'after insertvalue operand'));
  parser.expect(',', 'as start of index list');
  const { start } = parser;
  const indices: number[] = [];
  do indices.push(parser.at(Token.Integer) ? parser.unsigned32() : parser.unexpected('expected index'));
  while (parser.acceptOperandComma());

  const { type } = operands[0];
  if (!isAggregate(type)) parser.refuseType(spanAt(0), `${opcode} operand must be aggregate type`, type);
  const member = memberType(type, indices);
  if (!member)
    parser.fail(
      'invalid-operand',
      parser.spanFrom(start),
      `invalid indices for ${opcode}: ${quotedType(type)} has no such member`,
    );
  if (opcode === 'extractvalue') return makeInstruction(opcode, member, operands, { indices });
  if (operands[1].type !== member) {
    const types = `${quotedType(operands[1].type)} instead of ${quotedType(member)}`;
    parser.fail('type-mismatch', spanAt(1), `insertvalue operand and field disagree in type: ${types}`);
  }
  return makeInstruction(opcode, type, operands, { indices });
}
