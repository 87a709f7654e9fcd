import { scalarOf } from '../../ir/types/queries.ts';
import { toSigned } from '../../support/integers.ts';
import type { Span } from '../../support/span.ts';
import {
  addressConstant,
  binaryConstant,
  castConstant,
  extractElementConstant,
  insertElementConstant,
  shuffleConstant,
} from '../model/fold-constants.ts';
import {
  CAST_OPCODES,
  FLOAT_OPCODES,
  FLOAT_PREDICATES,
  INTEGER_OPCODES,
  INTEGER_PREDICATES,
  isCastOpcode,
  type CastOpcode,
  type Opcode,
} from '../model/instructions.ts';
import type { Constant } from '../model/values.ts';
import {
  checkAddress,
  checkArithmetic,
  checkCast,
  checkLaneAccess,
  checkSameType,
  checkSelect,
  checkShuffle,
  comparisonType,
  parseOpcode,
  type SpanAt,
} from './operations.ts';
import { parseAccessedType } from './old-accesses.ts';
import type { Parser } from './parser.ts';
import { parseType } from './types.ts';

const CURRENT_OPCODES: ReadonlySet<string> = new Set<Opcode>([
  'add',
  'sub',
  'xor',
  'trunc',
  'ptrtoint',
  'ptrtoaddr',
  'inttoptr',
  'bitcast',
  'addrspacecast',
  'getelementptr',
  'extractelement',
  'insertelement',
  'shufflevector',
]);

/** LLVM 15 had these besides. */
const LLVM15_OPCODES: ReadonlySet<string> = new Set<Opcode>([
  ...CAST_OPCODES,
  'mul',
  'and',
  'or',
  'shl',
  'lshr',
  'ashr',
  'fneg',
  'select',
  'icmp',
  'fcmp',
]);

const OLDER_OPCODES: ReadonlySet<string> = new Set<Opcode>([
  ...INTEGER_OPCODES,
  ...FLOAT_OPCODES,
  'extractvalue',
  'insertvalue',
]);

const OPERAND_COUNTS: Partial<Record<Opcode, number>> = { fneg: 1, select: 3, insertelement: 3, shufflevector: 3 };

/** Reads a typed constant. Constants and expressions nest in each other, so the caller supplies it. */
type OperandParser = (parser: Parser) => Constant;

export function atConstantExpression({ token }: Parser): boolean {
  return CURRENT_OPCODES.has(token) || LLVM15_OPCODES.has(token) || OLDER_OPCODES.has(token);
}

export function parseConstantExpression(parser: Parser, parseOperand: OperandParser): Constant {
  const { start, constants } = parser;
  const opcode = parser.token as Opcode;
  if (!CURRENT_OPCODES.has(opcode) && !(parser.keepsPointees && LLVM15_OPCODES.has(opcode))) {
    const notes = [{ message: `compute the value with a '${opcode}' instruction instead` }];
    parser.fail('removed-syntax', parser.span(), `${opcode} constexprs are no longer supported`, { notes });
  }
  const flags = parseOpcode(parser, opcode);
  if (isCastOpcode(opcode)) return parseCast(parser, opcode, start, parseOperand);
  if (opcode === 'getelementptr') return parseAddress(parser, flags, parseOperand);
  const predicate = opcode === 'icmp' || opcode === 'fcmp' ? parsePredicate(parser, opcode) : undefined;
  parser.expect('(', 'in constantexpr');
  const { operands, spanAt } = parseOperands(parser, parseOperand);
  const count = OPERAND_COUNTS[opcode] ?? 2;
  if (operands.length !== count)
    parser.fail('syntax', parser.spanFrom(start), `expected ${count} operands to ${opcode}`);
  const [first, second, third] = operands;
  switch (opcode) {
    case 'extractelement':
      checkLaneAccess(parser, opcode, operands, spanAt);
      return extractElementConstant(constants, first, second);
    case 'insertelement':
      checkLaneAccess(parser, opcode, operands, spanAt);
      return insertElementConstant(constants, first, second, third);
    case 'shufflevector':
      return shuffleConstant(constants, first, second, checkShuffle(parser, operands, spanAt).mask);
    case 'select':
      checkSelect(parser, operands, spanAt);
      return constants.expression(opcode, second.type, operands);
    case 'icmp':
    case 'fcmp':
      checkSameType(parser, operands, spanAt);
      return constants.expression(opcode, comparisonType(parser, opcode, first.type, spanAt), operands, 0, {
        predicate,
      });
    default:
      if (count === 2) checkSameType(parser, operands, spanAt);
      checkArithmetic(parser, opcode, first.type, spanAt);
      if (opcode === 'add' || opcode === 'sub' || opcode === 'xor')
        return binaryConstant(constants, opcode, first, second, flags);
      return constants.expression(opcode, first.type, operands, flags);
  }
}

function parsePredicate(parser: Parser, opcode: 'icmp' | 'fcmp'): string {
  return parser.expectOneOf(opcode === 'icmp' ? INTEGER_PREDICATES : FLOAT_PREDICATES, `expected ${opcode} predicate`);
}

function parseOperands(parser: Parser, parseOperand: OperandParser): { operands: Constant[]; spanAt: SpanAt } {
  const spans: Span[] = [];
  const operands = parser.list(')', 'in constantexpr', () => {
    // Until LLVM 19 this hint stood before an index. It is dropped, as when old bitcode is read.
    if (parser.keepsPointees) parser.accept('inrange');
    const { start } = parser;
    const operand = parseOperand(parser);
    spans.push(parser.spanFrom(start));
    return operand;
  });
  return { operands, spanAt: (operand) => spans[operand] };
}

function parseCast(parser: Parser, opcode: CastOpcode, start: number, parseOperand: OperandParser): Constant {
  parser.expect('(', 'after constantexpr cast');
  const value = parseOperand(parser);
  parser.expect('to', 'in constantexpr cast');
  const type = parseType(parser);
  parser.expect(')', 'at end of constantexpr cast');
  checkCast(parser, opcode, value.type, type, start);
  return castConstant(parser.constants, opcode, value, type);
}

function parseAddress(parser: Parser, flags: number, parseOperand: OperandParser): Constant {
  const { start } = parser;
  let inRange: [bigint, bigint] | undefined;
  if (parser.accept('inrange')) {
    inRange = parser.parenthesized(() => {
      const first = parser.integer();
      parser.expect(',');
      return [first, parser.integer()];
    });
  }
  const rangeSpan = parser.spanFrom(start);
  parser.expect('(', 'in constantexpr');
  const sourceType = parseAccessedType(parser, 'getelementptr');
  if (parser.at(')')) parser.unexpected('base of getelementptr must be a pointer');
  const { operands, spanAt } = parseOperands(parser, parseOperand);
  const pointer = scalarOf(checkAddress(parser, sourceType, operands, spanAt));
  if (inRange && pointer.kind === 'pointer') {
    const { indexWidth } = parser.module.layout.pointer(pointer.addressSpace);
    inRange = [toSigned(inRange[0], indexWidth), toSigned(inRange[1], indexWidth)];
    if (inRange[0] >= inRange[1]) parser.fail('invalid-constant', rangeSpan, 'expected end to be larger than start');
  }
  return addressConstant(parser.constants, sourceType, operands, flags, inRange);
}
