// Where in memory the elements of a lowered memref are, and how large.
import type { Builder } from '../../../ir/builder.ts';
import { PTR } from '../../../ir/types/llvm-types.ts';
import { stridesOf } from '../../../ir/types/strides.ts';
import type { MemRefType, Type } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { GepFlags, OverflowFlags } from '../enums.ts';
import * as llvm from '../operations.ts';
import { Field, extract, indexConstant } from './memref-descriptor.ts';
import type { LoweringRewriter } from './pattern.ts';

export function offsetPointer(
  builder: Builder,
  base: Value,
  elem_type: Type,
  indices: readonly (Value | number)[],
  noWrapFlags?: number,
): Value {
  return builder.value(llvm.GetElementPtr, { base, elem_type, noWrapFlags, ...llvm.storedIndices(indices) }, base.type);
}

/** The bytes in `count` elements, as the distance from a null pointer: the target's layout is not known yet. */
export function byteSize(rewriter: LoweringRewriter, element: Type, count: Value | number = 1): Value {
  const end = offsetPointer(rewriter, rewriter.value(llvm.Zero, {}, PTR), element, [count]);
  return rewriter.value(llvm.PtrToInt, { value: end }, rewriter.types.index);
}

/** Whether a step along some dimension can lead to a lower address. */
export function mayStrideBackwards(type: MemRefType): boolean {
  return type.layout !== undefined && stridesOf(type)!.strides.some((stride) => stride === undefined || stride < 0);
}

/** `in-bounds` promises LLVM that the arithmetic cannot wrap, which a vector access may not. */
export function elementAddress(
  rewriter: LoweringRewriter,
  type: MemRefType,
  descriptor: Value,
  indices: readonly Value[],
  promise?: 'in-bounds',
): Value {
  const { types } = rewriter;
  const { offset, strides } = stridesOf(type)!;
  const element = types.convert(type.element)!;
  const known = (value: number | undefined, field: readonly number[]): Value =>
    value === undefined ? extract(rewriter, descriptor, field) : indexConstant(rewriter, types.index, value);

  let base = extract(rewriter, descriptor, Field.aligned);
  if (offset !== 0) base = offsetPointer(rewriter, base, element, [known(offset, Field.offset)]);
  const isUnsigned = !mayStrideBackwards(type);
  const overflowFlags = promise && OverflowFlags.bits.nsw | (isUnsigned ? OverflowFlags.bits.nuw : 0);
  let position: Value | undefined;
  for (const [i, index] of indices.entries()) {
    const step =
      strides[i] === 1
        ? index
        : rewriter.value(llvm.Mul, { lhs: index, rhs: known(strides[i], Field.stride(i)), overflowFlags });
    position = position ? rewriter.value(llvm.Add, { lhs: position, rhs: step, overflowFlags }) : step;
  }
  const noWrapFlags = promise && GepFlags.bits.inbounds | (isUnsigned ? GepFlags.bits.nuw : 0);
  return position ? offsetPointer(rewriter, base, element, [position], noWrapFlags) : base;
}
