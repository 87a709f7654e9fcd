// The instructions that allocate, address and access memory.
import { I1, I32 } from '../../ir/types/builtin-types.ts';
import { literalStructType, VOID } from '../../ir/types/llvm-types.ts';
import type { Type } from '../../ir/types/types.ts';
import type { ByteString } from '../../support/byte-string.ts';
import { isPowerOfTwo } from '../../support/integers.ts';
import { trimmed } from '../../support/lists.ts';
import {
  ATOMIC_OPERATIONS,
  Flag,
  makeInstruction,
  ORDERINGS,
  type Instruction,
  type MemoryAccess,
  type Ordering,
} from '../model/instructions.ts';
import { isFirstClass, isFloat, isFloatLike, isScalable } from '../model/operand-rules.ts';
import type { Value } from '../model/values.ts';
import { parseAlignmentValue } from './attributes.ts';
import { parseAccessedType } from './old-accesses.ts';
import { parseNextOperand, parseTypedOperand, type BodyParser } from './operands.ts';
import { checkAddress, checkPointee, refuseUnsized } from './operations.ts';
import { checkTypeIn, parseAddressSpace, parseType, pointerTo } from './types.ts';

function parseFlag(parser: BodyParser, word: keyof typeof Flag): number {
  return parser.accept(word) ? Flag[word] : 0;
}

function flagged(instruction: Instruction, flags: number): Instruction {
  instruction.flags = flags;
  return instruction;
}

function parseSyncScope(parser: BodyParser): ByteString {
  return parser.accept('syncscope')
    ? parser.parenthesized(() => parser.string('Expected synchronization scope name'))
    : '';
}

/** `objection` words the error for an ordering among `refused`. */
function parseOrdering(
  parser: BodyParser,
  refused: readonly Ordering[],
  objection: (word: string) => string,
): Ordering {
  if (refused.includes(parser.token as Ordering))
    parser.complain('invalid-ordering', parser.span(), objection(parser.token));
  return parser.expectOneOf(ORDERINGS, 'Expected ordering on atomic instruction');
}

function parseAlignment(parser: BodyParser): number | undefined {
  let alignment: number | undefined;
  while (parser.acceptOperandComma()) {
    if (!parser.accept('align')) parser.unexpected("expected metadata or 'align'", parser.suggestWord(['align']));
    alignment = parseAlignmentValue(parser);
  }
  return alignment;
}

function checkPointer(parser: BodyParser, opcode: string, pointer: Value, operand: number, accessed: Type): void {
  const { spanAt } = parser.locals;
  if (pointer.type.kind !== 'pointer')
    parser.refuseType(spanAt(operand), `${opcode} operand must be a pointer`, pointer.type);
  checkPointee(parser, pointer.type, accessed, spanAt, operand);
}

export function parseAlloca(parser: BodyParser): Instruction {
  const flags = parseFlag(parser, 'inalloca') | parseFlag(parser, 'swifterror');
  const { start } = parser;
  const allocatedType = parseType(parser);
  const typeSpan = parser.spanFrom(start);
  if (allocatedType.kind === 'llvm-function') parser.fail('invalid-type', typeSpan, 'invalid type for alloca');
  checkTypeIn(parser, 'pointee', allocatedType, typeSpan);

  let count: Value = parser.constants.integer(I32, 1);
  let hasMore = parser.acceptOperandComma();
  if (hasMore && !parser.at('align') && !parser.at('addrspace')) {
    count = parseTypedOperand(parser);
    if (count.type.kind !== 'integer')
      parser.refuseType(parser.locals.spanAt(0), 'element count must have integer type', count.type);
    hasMore = parser.acceptOperandComma();
  }
  let alignment: number | undefined;
  if (hasMore && parser.accept('align')) {
    alignment = parseAlignmentValue(parser);
    hasMore = parser.acceptOperandComma();
  }
  if (hasMore && !parser.at('addrspace')) parser.unexpected("expected metadata or 'addrspace'");
  const type = pointerTo(parser, allocatedType, hasMore ? parseAddressSpace(parser) : 0);
  if (alignment === undefined && !parser.module.layout.isSized(allocatedType))
    refuseUnsized(parser, allocatedType, typeSpan, 'Cannot allocate unsized type');
  alignment ??= parser.module.layout.preferredAlignment(allocatedType);
  return flagged(makeInstruction('alloca', type, [count], { allocatedType, alignment }), flags);
}

/** By alignment. Half of unoptimized code is loads and stores, which share these. */
const PLAIN_ACCESSES: ReadonlyMap<number, MemoryAccess> = new Map(
  [1, 2, 4, 8, 16].map((alignment) => [alignment, { ordering: undefined, syncScope: '', alignment }]),
);

/** The ordering and alignment of a load or store of `type`. */
function parseAccess(parser: BodyParser, opcode: 'load' | 'store', isAtomic: boolean, type: Type): MemoryAccess {
  let ordering: Ordering | undefined;
  const syncScope = isAtomic ? parseSyncScope(parser) : '';
  if (isAtomic) {
    const refused = [opcode === 'load' ? 'release' : 'acquire', 'acq_rel'] as const;
    ordering = parseOrdering(parser, refused, (word) => `atomic ${opcode} cannot use ${word} ordering`);
  }
  const written = parseAlignment(parser);
  if (written !== undefined)
    return (!isAtomic && PLAIN_ACCESSES.get(written)) || { ordering, syncScope, alignment: written };
  const span = parser.spanFrom(parser.statementStart);
  if (isAtomic) parser.fail('invalid-alignment', span, `atomic ${opcode} must have explicit non-zero alignment`);
  if (!parser.module.layout.isSized(type))
    refuseUnsized(parser, type, span, `${opcode === 'load' ? 'loading' : 'storing'} unsized types is not allowed`);
  return { ordering, syncScope, alignment: parser.module.layout.abiAlignment(type) };
}

export function parseLoad(parser: BodyParser): Instruction {
  const isAtomic = parser.accept('atomic');
  const flags = parseFlag(parser, 'volatile');
  const { start } = parser;
  const type = parseAccessedType(parser, 'load');
  if (!isFirstClass(type))
    parser.fail('invalid-type', parser.spanFrom(start), 'load operand must be a pointer to a first class type');
  const pointer = parseTypedOperand(parser);
  checkPointer(parser, 'load', pointer, 0, type);
  return flagged(makeInstruction('load', type, [pointer], parseAccess(parser, 'load', isAtomic, type)), flags);
}

export function parseStore(parser: BodyParser): Instruction {
  const isAtomic = parser.accept('atomic');
  const flags = parseFlag(parser, 'volatile');
  const value = parseTypedOperand(parser);
  const pointer = parseNextOperand(parser, 'after store operand');
  checkPointer(parser, 'store', pointer, 1, value.type);
  return flagged(
    makeInstruction('store', VOID, [value, pointer], parseAccess(parser, 'store', isAtomic, value.type)),
    flags,
  );
}

export function parseFence(parser: BodyParser): Instruction {
  const syncScope = parseSyncScope(parser);
  const ordering = parseOrdering(parser, ['unordered', 'monotonic'], (word) => `fence cannot be ${word}`);
  return makeInstruction('fence', VOID, [], { ordering, syncScope });
}

export function parseCompareExchange(parser: BodyParser): Instruction {
  const flags = parseFlag(parser, 'weak') | parseFlag(parser, 'volatile');
  const operands = [
    parseTypedOperand(parser),
    parseNextOperand(parser, 'after cmpxchg address'),
    parseNextOperand(parser, 'after cmpxchg cmp operand'),
  ];
  const [pointer, { type }, replacement] = operands;
  const syncScope = parseSyncScope(parser);
  const ordering = parseOrdering(parser, ['unordered'], () => 'invalid cmpxchg success ordering');
  const failureOrdering = parseOrdering(
    parser,
    ['unordered', 'release', 'acq_rel'],
    () => 'invalid cmpxchg failure ordering',
  );
  const alignment = parseAlignment(parser) ?? Number(parser.module.layout.storeSize(type));
  checkPointer(parser, 'cmpxchg', pointer, 0, type);
  if (replacement.type !== type)
    parser.refuseType(parser.locals.spanAt(2), 'compare value and new value type do not match', replacement.type);
  const result = literalStructType(parser.context, [type, I1]);
  return flagged(
    makeInstruction('cmpxchg', result, operands, { ordering, syncScope, alignment, failureOrdering }),
    flags,
  );
}

export function parseReadModifyWrite(parser: BodyParser): Instruction {
  const flags = parseFlag(parser, 'volatile');
  const operation = parser.expectOneOf(ATOMIC_OPERATIONS, 'expected binary operation in atomicrmw');
  const operands = [parseTypedOperand(parser), parseNextOperand(parser, 'after atomicrmw address')];
  const [pointer, { type }] = operands;
  const syncScope = parseSyncScope(parser);
  const ordering = parseOrdering(parser, ['unordered'], () => 'atomicrmw cannot be unordered');
  const size = parser.module.layout.storeSize(type);
  const alignment = parseAlignment(parser) ?? Number(size);
  checkPointer(parser, 'atomicrmw', pointer, 0, type);

  const require = (holds: boolean, message: string): void => {
    if (!holds) parser.refuseType(parser.locals.spanAt(1), `atomicrmw ${message}`, type);
  };
  require(!isScalable(type), 'operand may not be scalable');
  if (operation === 'xchg') {
    require(type.kind === 'integer' ||
      type.kind === 'pointer' ||
      isFloat(type), 'xchg operand must be an integer, floating point, or pointer type');
  } else if (operation.startsWith('f')) {
    require(isFloatLike(type), `${operation} operand must be a floating point type`);
  } else {
    require(type.kind === 'integer', `${operation} operand must be an integer`);
  }
  require(isPowerOfTwo(size), 'operand must be power-of-two byte-sized integer');
  return flagged(makeInstruction('atomicrmw', type, operands, { ordering, syncScope, alignment, operation }), flags);
}

export function parseAddress(parser: BodyParser): Instruction {
  const sourceType = parseAccessedType(parser, 'getelementptr');
  const operands = [parseTypedOperand(parser)];
  while (parser.acceptOperandComma()) operands.push(parseTypedOperand(parser));
  const type = checkAddress(parser, sourceType, operands, parser.locals.spanAt);
  return makeInstruction('getelementptr', type, trimmed(operands), { sourceType });
}
