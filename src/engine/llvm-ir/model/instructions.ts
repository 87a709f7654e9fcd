import type { LlvmFunctionType, Type } from '../../ir/types/types.ts';
import type { ByteString } from '../../support/byte-string.ts';
import { NO_SPAN, type Span } from '../../support/span.ts';
import type { AttributeList } from './attributes.ts';
import { NO_ATTACHMENTS, type Attachment, type DebugRecord, type MetadataNode } from './metadata.ts';
import type { Block } from './module.ts';
import type { Value } from './values.ts';

export const INTEGER_OPCODES = [
  'add',
  'sub',
  'mul',
  'udiv',
  'sdiv',
  'urem',
  'srem',
  'shl',
  'lshr',
  'ashr',
  'and',
  'or',
  'xor',
] as const;
export const FLOAT_OPCODES = ['fadd', 'fsub', 'fmul', 'fdiv', 'frem'] as const;
export const CAST_OPCODES = [
  'trunc',
  'zext',
  'sext',
  'fptrunc',
  'fpext',
  'fptoui',
  'fptosi',
  'uitofp',
  'sitofp',
  'ptrtoint',
  'ptrtoaddr',
  'inttoptr',
  'bitcast',
  'addrspacecast',
] as const;
const TERMINATOR_OPCODES = [
  'ret',
  'br',
  'switch',
  'indirectbr',
  'invoke',
  'callbr',
  'resume',
  'unreachable',
  'catchswitch',
  'catchret',
  'cleanupret',
] as const;

export const INTEGER_PREDICATES = ['eq', 'ne', 'ugt', 'uge', 'ult', 'ule', 'sgt', 'sge', 'slt', 'sle'] as const;
export const FLOAT_PREDICATES = [
  'false',
  'oeq',
  'ogt',
  'oge',
  'olt',
  'ole',
  'one',
  'ord',
  'uno',
  'ueq',
  'ugt',
  'uge',
  'ult',
  'ule',
  'une',
  'true',
] as const;
export const ORDERINGS = ['unordered', 'monotonic', 'acquire', 'release', 'acq_rel', 'seq_cst'] as const;
export const ATOMIC_OPERATIONS = [
  'xchg',
  'add',
  'sub',
  'and',
  'nand',
  'or',
  'xor',
  'max',
  'min',
  'umax',
  'umin',
  'fadd',
  'fsub',
  'fmax',
  'fmin',
  'fmaximum',
  'fminimum',
  'uinc_wrap',
  'udec_wrap',
  'usub_cond',
  'usub_sat',
] as const;

export type BinaryOpcode = (typeof INTEGER_OPCODES)[number] | (typeof FLOAT_OPCODES)[number];
export type CastOpcode = (typeof CAST_OPCODES)[number];
export type IntegerPredicate = (typeof INTEGER_PREDICATES)[number];
export type FloatPredicate = (typeof FLOAT_PREDICATES)[number];
export type Ordering = (typeof ORDERINGS)[number];
export type AtomicOperation = (typeof ATOMIC_OPERATIONS)[number];

/** The bits of `flags`, by their keywords. `inbounds` always comes with `nusw`. */
export const Flag = {
  reassoc: 1 << 0,
  nnan: 1 << 1,
  ninf: 1 << 2,
  nsz: 1 << 3,
  arcp: 1 << 4,
  contract: 1 << 5,
  afn: 1 << 6,
  /** All seven fast-math flags. */
  fast: (1 << 7) - 1,
  inbounds: 1 << 7,
  nusw: 1 << 8,
  nuw: 1 << 9,
  nsw: 1 << 10,
  exact: 1 << 11,
  disjoint: 1 << 12,
  nneg: 1 << 13,
  samesign: 1 << 14,
  weak: 1 << 15,
  volatile: 1 << 16,
  inalloca: 1 << 17,
  swifterror: 1 << 18,
  cleanup: 1 << 19,
} as const;

/** All instructions have this one shape. What is particular to an opcode is in `details`. */
export interface InstructionOf<Op extends string, Details = undefined> {
  readonly kind: 'instruction';
  readonly opcode: Op;
  /** `VOID` where there is no result. */
  type: Type;
  /** Empty for a numbered one. */
  name: ByteString;
  operands: Value[];
  /** A terminator's successors, or the blocks that a phi's operands come from. */
  blocks: readonly Block[];
  /** A union of `Flag`s. */
  flags: number;
  readonly details: Details;
  /** The `!dbg` attachment: a `DILocation` in a verified module. */
  debugLocation: MetadataNode | undefined;
  /** All other attachments, in LLVM's order of kinds. */
  attachments: readonly Attachment[];
  /** The `#dbg_` lines just before it. */
  debugRecords: readonly DebugRecord[];
  /** From the result's name to the last attachment. */
  span: Span;
  /**
   * A table that a function's instructions share. From `useRow` on it has a count, then the start and end of each
   * operand and of each block. Read them with `operandSpan` and `blockSpan`.
   */
  useOffsets: readonly number[];
  useRow: number;
  /** Scratch for the verifier and for the importer, which would spend much of their time in maps otherwise. */
  home: Block | undefined;
  counterpart: unknown;
}

export interface Atomicity {
  /** Absent in a plain load or store. */
  readonly ordering: Ordering | undefined;
  /** Empty for the default, the whole system. */
  readonly syncScope: ByteString;
}

export interface MemoryAccess extends Atomicity {
  /** In bytes. Where none is written, the data layout's. */
  readonly alignment: number;
}

export interface OperandBundle {
  readonly tag: ByteString;
  /** Its inputs are `operands.slice(start, end)`. */
  readonly start: number;
  readonly end: number;
}

export interface CallDetails {
  functionType: LlvmFunctionType;
  callingConvention: number;
  attributes: AttributeList;
  tail: 'tail' | 'musttail' | 'notail' | undefined;
  readonly bundles: readonly OperandBundle[];
}

/**
 * Operands: the arguments, the inputs of the bundles, and last the callee. Use `argumentsOf` and `calleeOf`.
 * Blocks: an `invoke`'s normal and unwind destinations, or a `callbr`'s default and then its indirect ones.
 */
export type CallInstruction = InstructionOf<'call' | 'invoke' | 'callbr', CallDetails>;

/** Operands are in the order of the text, unless a comment says more. */
export type Instruction =
  | InstructionOf<BinaryOpcode | CastOpcode | 'fneg' | 'freeze' | 'select' | 'va_arg' | 'phi'>
  | InstructionOf<'extractelement' | 'insertelement'>
  | InstructionOf<'icmp', { readonly predicate: IntegerPredicate }>
  | InstructionOf<'fcmp', { readonly predicate: FloatPredicate }>
  // Two operands. In the mask, -1 is a poison lane.
  | InstructionOf<'shufflevector', { readonly mask: readonly number[] }>
  | InstructionOf<'extractvalue' | 'insertvalue', { readonly indices: readonly number[] }>
  // The one operand is the count: `i32 1` where none is written.
  | InstructionOf<'alloca', { readonly allocatedType: Type; readonly alignment: number }>
  | InstructionOf<'load' | 'store', MemoryAccess>
  | InstructionOf<'fence', Atomicity>
  | InstructionOf<'cmpxchg', MemoryAccess & { readonly failureOrdering: Ordering }>
  | InstructionOf<'atomicrmw', MemoryAccess & { readonly operation: AtomicOperation }>
  | InstructionOf<'getelementptr', { readonly sourceType: Type }>
  | CallInstruction
  // The operands are the clauses: those of array type are filters, the others catches.
  | InstructionOf<'landingpad'>
  // The first operand is the parent pad, or `none`.
  | InstructionOf<'catchpad' | 'cleanuppad'>
  // Blocks: the unwind destination, if it has one, and then the handlers.
  | InstructionOf<'catchswitch', { readonly unwindsToCaller: boolean }>
  // Operands: the condition and the case values. Blocks: the default and the cases. So case `i` is at `i + 1` in both.
  | InstructionOf<'switch'>
  | InstructionOf<'ret' | 'br' | 'indirectbr' | 'resume' | 'unreachable' | 'catchret' | 'cleanupret'>;

export type Opcode = Instruction['opcode'];

type Narrowed<Candidate, Op extends Opcode> =
  Candidate extends InstructionOf<infer Ops, infer Details>
    ? Op extends Ops
      ? InstructionOf<Op, Details>
      : never
    : never;

/** The instructions with one of these opcodes. */
export type InstructionWith<Op extends Opcode> = Narrowed<Instruction, Op>;

const NOTHING: readonly never[] = [];

const NO_USES: readonly number[] = [0];

/** An unnamed instruction without flags, blocks or metadata, all of which can be set afterwards. */
export function makeInstruction<Op extends Opcode>(
  opcode: Op,
  type: Type,
  operands: Value[],
  details: InstructionWith<Op>['details'],
  span: Span = NO_SPAN,
): InstructionWith<Op> & Instruction {
  const instruction: InstructionOf<Op, unknown> = {
    kind: 'instruction',
    opcode,
    type,
    name: '',
    operands,
    blocks: NOTHING,
    flags: 0,
    details,
    debugLocation: undefined,
    attachments: NO_ATTACHMENTS,
    debugRecords: NOTHING,
    span,
    useOffsets: NO_USES,
    useRow: 0,
    home: undefined,
    counterpart: undefined,
  };
  return instruction as InstructionWith<Op> & Instruction;
}

/** Where an operand is written, without its type. For one that is not written, the whole instruction. */
export function operandSpan(instruction: Instruction, index: number): Span {
  const { useOffsets: offsets, useRow: row } = instruction;
  const at = row + 1 + 2 * index;
  return index < offsets[row] ? { start: offsets[at], end: offsets[at + 1] } : instruction.span;
}

export function blockSpan(instruction: Instruction, index: number): Span {
  return operandSpan(instruction, instruction.operands.length + index);
}

const TERMINATORS: ReadonlySet<string> = new Set(TERMINATOR_OPCODES);
const CASTS: ReadonlySet<string> = new Set(CAST_OPCODES);

export function isTerminator(instruction: Instruction): boolean {
  return TERMINATORS.has(instruction.opcode);
}

export function isCastOpcode(opcode: string): opcode is CastOpcode {
  return CASTS.has(opcode);
}

export function isCall(instruction: Instruction): instruction is CallInstruction {
  return instruction.opcode === 'call' || instruction.opcode === 'invoke' || instruction.opcode === 'callbr';
}

/** With repeats, in the order of the terminator. */
export function successorsOf(block: Block): readonly Block[] {
  const last = block.instructions.at(-1);
  return last && last.opcode !== 'phi' ? last.blocks : NOTHING;
}

export function calleeOf(call: CallInstruction): Value {
  return call.operands[call.operands.length - 1];
}

export function argumentCount(call: CallInstruction): number {
  const { bundles } = call.details;
  return bundles.length > 0 ? bundles[0].start : call.operands.length - 1;
}

export function argumentsOf(call: CallInstruction): Value[] {
  return call.operands.slice(0, argumentCount(call));
}
