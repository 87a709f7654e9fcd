import type { LlvmFunctionType, Type } from '../../ir/types/types.ts';
import type { ByteString } from '../../support/byte-string.ts';
import type { Instruction } from './instructions.ts';
import type { Metadata } from './metadata.ts';
import type { Argument, Block, Global } from './module.ts';

/** Whatever can be an operand. A block is one only in the rare call that passes a `label`. */
export type Value = Instruction | Argument | Block | Constant | InlineAsm | MetadataOperand;

/** Made by a `ConstantPool`, so equal constants are the same object. Their spans are kept where they are used. */
export type Constant =
  | Global
  | IntegerConstant
  | FloatConstant
  | KeywordConstant
  | AggregateConstant
  | BytesConstant
  | ConstantExpression
  | BlockAddress
  | GlobalWrapper
  | SignedPointer;

interface ConstantBase {
  /** Stands for this constant in the keys of those that hold it. */
  readonly id: number;
  readonly type: Type;
}

/** Always a scalar. */
export interface IntegerConstant extends ConstantBase {
  readonly kind: 'integer';
  /** Read as signed, so `i1 true` is -1. */
  readonly value: bigint;
}

/** Always a scalar. */
export interface FloatConstant extends ConstantBase {
  readonly kind: 'float';
  /** In the type's own format. Of a `ppc_fp128`, the low 64 bits are the leading double. */
  readonly bits: bigint;
}

/**
 * `null` is a pointer, and `none` a token or the `zeroinitializer` of a target type.
 * `zeroinitializer` is a struct, array or vector that is all zeros, however it was written.
 */
export interface KeywordConstant extends ConstantBase {
  readonly kind: 'null' | 'none' | 'undef' | 'poison' | 'zeroinitializer';
}

/** A struct, array or fixed vector (splats too). `isDataSequence` tells which ones LLVM stores as plain data. */
export interface AggregateConstant extends ConstantBase {
  readonly kind: 'aggregate';
  readonly elements: readonly Constant[];
}

/** An array of `i8` numbers that are not all zero, however it was written. */
export interface BytesConstant extends ConstantBase {
  readonly kind: 'bytes';
  readonly bytes: ByteString;
}

/**
 * What did not fold. Its operands are in the order of the instruction with the same opcode. LLVM 22 has `add`, `sub`,
 * `xor`, `trunc`, the pointer casts, `bitcast`, `getelementptr` and the three vector operations; the other opcodes
 * occur only among typed pointers. The splat of a scalable vector is a `shufflevector` of an `insertelement`.
 */
export interface ConstantExpression extends ConstantBase, ExpressionDetails {
  readonly kind: 'expression';
  readonly opcode: Instruction['opcode'];
  readonly operands: readonly Constant[];
  /** A union of `Flag`s. */
  readonly flags: number;
}

export interface ExpressionDetails {
  /** Of a `getelementptr`. */
  readonly sourceType?: Type;
  readonly inRange?: readonly [start: bigint, end: bigint];
  /** Of a `shufflevector`, as in the instruction. */
  readonly mask?: readonly number[];
  /** Of an `icmp` or `fcmp`. */
  readonly predicate?: string;
}

export interface BlockAddress extends ConstantBase {
  readonly kind: 'blockaddress';
  /** A function. */
  readonly function: Global;
  readonly block: Block;
}

export interface GlobalWrapper extends ConstantBase {
  readonly kind: 'dso_local_equivalent' | 'no_cfi';
  readonly global: Global;
}

export interface SignedPointer extends ConstantBase {
  readonly kind: 'ptrauth';
  /** Always five: pointer, key, discriminator, address discriminator and deactivation symbol. */
  readonly operands: readonly Constant[];
}

/** Only ever a callee. */
export interface InlineAsm {
  readonly kind: 'inline-asm';
  readonly type: Type;
  readonly functionType: LlvmFunctionType;
  readonly assembly: ByteString;
  readonly constraints: ByteString;
  readonly hasSideEffects: boolean;
  readonly alignsStack: boolean;
  readonly isIntelDialect: boolean;
  readonly canUnwind: boolean;
}

/** An argument of type `metadata`. */
export interface MetadataOperand {
  readonly kind: 'metadata';
  readonly type: Type;
  metadata: Metadata;
}

let constantCount = 0;

export function nextConstantId(): number {
  return constantCount++;
}

export function isConstant(value: Value): value is Constant {
  const { kind } = value;
  return (
    kind !== 'instruction' && kind !== 'argument' && kind !== 'block' && kind !== 'inline-asm' && kind !== 'metadata'
  );
}

export function isGlobal(value: Value): value is Global {
  const { kind } = value;
  return kind === 'function' || kind === 'variable' || kind === 'alias' || kind === 'ifunc';
}

/** Whether every bit is zero, which leaves out `-0.0`. */
export function isNullValue(value: Value): boolean {
  if (value.kind === 'integer') return value.value === 0n;
  if (value.kind === 'float') return value.bits === 0n;
  return value.kind === 'null' || value.kind === 'none' || value.kind === 'zeroinitializer';
}

export function isUndefOrPoison(value: Value): boolean {
  return value.kind === 'undef' || value.kind === 'poison';
}

/** Whether LLVM holds this as a `ConstantDataArray` or `ConstantDataVector`: plain numbers of a machine type. */
export function isDataSequence(constant: Constant): boolean {
  if (constant.kind !== 'aggregate') return constant.kind === 'bytes';
  if (constant.type.kind === 'struct') return false;
  const { type } = constant.elements[0];
  const isMachineType =
    type.kind === 'integer'
      ? [8, 16, 32, 64].includes(type.width)
      : type.kind === 'float' && [16, 32, 64].includes(type.format.width);
  return isMachineType && constant.elements.every(({ kind }) => kind === 'integer' || kind === 'float');
}

const NO_OPERANDS: readonly Constant[] = [];

/** The constants that this one is directly made of. A global has none. */
export function constantOperands(constant: Constant): readonly Constant[] {
  switch (constant.kind) {
    case 'aggregate':
      return constant.elements;
    case 'expression':
    case 'ptrauth':
      return constant.operands;
    case 'blockaddress':
      return [constant.function];
    case 'dso_local_equivalent':
    case 'no_cfi':
      return [constant.global];
    default:
      return NO_OPERANDS;
  }
}
