// MLIR 15's table of type mnemonics, and what its operations ask of pointers.
import type { Context } from '../../ir/context.ts';
import { typeWhere } from '../../ir/definition/constraints.ts';
import { I8, INVALID_TYPE, vectorType } from '../../ir/types/builtin-types.ts';
import { X86_MMX, llvmVectorType } from '../../ir/types/llvm-types.ts';
import { isScalableVector, laneCount, scalarOf } from '../../ir/types/queries.ts';
import type { Type } from '../../ir/types/types.ts';
import type { Parser } from '../../syntax/parser/parser.ts';
import { asBuiltinVector, parseLanes } from '../former/types.ts';
import { LLVM_TYPES, parsePointer, type AfterMnemonic } from '../llvm/types/type-syntax.ts';

const LATER_TYPES = ['x86_amx', 'target'];

export const LLVM15_TYPES: ReadonlyMap<string, AfterMnemonic> = new Map<string, AfterMnemonic>([
  ...[...LLVM_TYPES].filter(([mnemonic]) => !LATER_TYPES.includes(mnemonic)),
  ['ptr', parsePointer],
  ['vec', parseVec],
  ['x86_mmx', () => X86_MMX],
]);

/** A builtin vector could not hold pointers yet. */
function parseVec(parser: Parser, start: number): Type {
  const lanes = parseLanes(parser, start);
  if (!lanes) return INVALID_TYPE;
  const { length, element, isScalable } = lanes;
  const isBuiltin = !isScalable && (element.kind === 'integer' || element.kind === 'float');
  return isBuiltin
    ? asBuiltinVector(parser, start, lanes)
    : llvmVectorType(parser.context, length, element, isScalable);
}

/** What a pointer, or each in a vector of them, points to. Nothing for an opaque one. */
export function pointeeOf(type: Type): Type | undefined {
  const pointer = scalarOf(type);
  return pointer.kind === 'pointer' ? pointer.pointee : undefined;
}

/** A vector with the lanes of `shape`, or as many as given, of whichever kind can hold `element`. */
export function vectorLike(context: Context, shape: Type, element: Type, length: number = laneCount(shape)): Type {
  return element.kind === 'integer' || element.kind === 'float'
    ? vectorType(context, [length], element, [isScalableVector(shape)])
    : llvmVectorType(context, length, element, isScalableVector(shape));
}

/** `!llvm.ptr<i8>`, which the forms of several intrinsics leave unsaid. */
export const BytePointer = typeWhere(
  'LLVM pointer to 8-bit signless integer',
  (type) => type.kind === 'pointer' && type.pointee === I8 && type.addressSpace === 0,
);
