// Vector operations that leave some lanes alone: the `masked` ones by a mask, the `vp` ones by a mask and a length.
import {
  AnyFloat,
  AnySignlessInteger,
  Int1,
  Int32,
  optional,
  variadic,
  type ValueConstraint,
} from '../../../ir/definition/constraints.ts';
import type { OpDefinition } from '../../../ir/definition/op-definition.ts';
import type { Problem, ValueSpecs } from '../../../ir/definition/op-spec.ts';
import { typeText } from '../../../ir/text/style.ts';
import { isScalableVector, laneCount } from '../../../ir/types/queries.ts';
import type { Type } from '../../../ir/types/types.ts';
import { flag, i32Property } from '../../../syntax/declare/properties.ts';
import { AnyLlvmVector, AnyPointer, vectorOf } from '../constraints.ts';
import { ARGUMENT_ATTRIBUTES } from '../properties.ts';
import { ANY_RESULT, LIST_FORMAT, defineIntrinsic } from './define-intrinsic.ts';

const Mask = vectorOf(Int1);
const Pointers = vectorOf(AnyPointer);

function verifyOnePointerEach(pointers: Type, values: Type): Problem | undefined {
  if (laneCount(pointers) === laneCount(values) && isScalableVector(pointers) === isScalableVector(values))
    return undefined;
  return `expected one pointer for each lane of '${typeText(values)}', but got '${typeText(pointers)}'`;
}

export const MaskedLoad = defineIntrinsic('masked.load', {
  operands: { data: AnyPointer, mask: Mask, passThrough: optional(AnyLlvmVector) },
  results: { result: AnyLlvmVector },
  properties: { alignment: i32Property, nontemporal: flag },
  alignedArgument: 0,
  format: LIST_FORMAT,
});

export const MaskedStore = defineIntrinsic('masked.store', {
  operands: { value: AnyLlvmVector, data: AnyPointer, mask: Mask },
  properties: { alignment: i32Property },
  alignedArgument: 1,
  format: `operands attr-dict ':' type($value) ',' type($mask) 'into' type($data)`,
});

export const MaskedGather = defineIntrinsic('masked.gather', {
  operands: { pointers: Pointers, mask: Mask, passThrough: variadic(AnyLlvmVector) },
  results: { result: AnyLlvmVector },
  properties: { alignment: i32Property },
  alignedArgument: 0,
  format: LIST_FORMAT,
  verify: ({ pointers, result }) => verifyOnePointerEach(pointers.type, result.type),
});

export const MaskedScatter = defineIntrinsic('masked.scatter', {
  operands: { value: AnyLlvmVector, pointers: Pointers, mask: Mask },
  properties: { alignment: i32Property },
  alignedArgument: 1,
  format: `operands attr-dict ':' type($value) ',' type($mask) 'into' type($pointers)`,
  verify: ({ pointers, value }) => verifyOnePointerEach(pointers.type, value.type),
});

export const ExpandLoad = defineIntrinsic('masked.expandload', {
  operands: { pointer: AnyPointer, mask: Mask, passThrough: AnyLlvmVector },
  results: ANY_RESULT,
  properties: ARGUMENT_ATTRIBUTES,
});

export const CompressStore = defineIntrinsic('masked.compressstore', {
  operands: { value: AnyLlvmVector, pointer: AnyPointer, mask: Mask },
  properties: ARGUMENT_ATTRIBUTES,
});

const PREDICATION = { mask: Mask, length: Int32 };
const Integers = vectorOf(AnySignlessInteger);
const Floats = vectorOf(AnyFloat);

function predicated(mnemonics: string, operands: ValueSpecs): OpDefinition[] {
  return mnemonics
    .split(/\s+/)
    .map((mnemonic) => defineIntrinsic(`vp.${mnemonic}`, { operands, results: ANY_RESULT, traits: ['pure'] }));
}

function reductions(mnemonics: string, element: ValueConstraint): OpDefinition[] {
  const operands = { start: element, vector: vectorOf(element), ...PREDICATION };
  return predicated(mnemonics.replace(/\w+/g, 'reduce.$&'), operands);
}

const TWO_INTEGER_VECTORS = { lhs: Integers, rhs: Integers, ...PREDICATION };
export const PREDICATED_DIVISIONS = {
  signed: predicated('sdiv srem', TWO_INTEGER_VECTORS),
  unsigned: predicated('udiv urem', TWO_INTEGER_VECTORS),
};

const PREDICATED_INTRINSICS: readonly OpDefinition[] = [
  ...predicated('add sub mul ashr lshr shl or and xor smax smin umax umin', TWO_INTEGER_VECTORS),
  ...PREDICATED_DIVISIONS.signed,
  ...PREDICATED_DIVISIONS.unsigned,
  ...predicated('fadd fsub fmul fdiv frem', { lhs: Floats, rhs: Floats, ...PREDICATION }),
  ...predicated('fmuladd fma', { lhs: Floats, rhs: Floats, addend: Floats, ...PREDICATION }),
  ...predicated('trunc zext sext uitofp sitofp inttoptr', { value: Integers, ...PREDICATION }),
  ...predicated('fneg fptrunc fpext fptoui fptosi', { value: Floats, ...PREDICATION }),
  ...predicated('ptrtoint', { value: Pointers, ...PREDICATION }),
  ...predicated('select merge', { condition: Mask, ifTrue: AnyLlvmVector, ifFalse: AnyLlvmVector, length: Int32 }),
  ...reductions('add mul and or xor smax smin umax umin', AnySignlessInteger),
  ...reductions('fadd fmul fmax fmin', AnyFloat),
  defineIntrinsic('vp.load', { operands: { pointer: AnyPointer, ...PREDICATION }, results: ANY_RESULT }),
  defineIntrinsic('vp.store', { operands: { value: AnyLlvmVector, pointer: AnyPointer, ...PREDICATION } }),
  defineIntrinsic('experimental.vp.strided.load', {
    operands: { pointer: AnyPointer, stride: AnySignlessInteger, ...PREDICATION },
    results: ANY_RESULT,
  }),
  defineIntrinsic('experimental.vp.strided.store', {
    operands: { value: AnyLlvmVector, pointer: AnyPointer, stride: AnySignlessInteger, ...PREDICATION },
  }),
];

export const MASKED_INTRINSICS: readonly OpDefinition[] = [
  MaskedLoad,
  MaskedStore,
  MaskedGather,
  MaskedScatter,
  ExpandLoad,
  CompressStore,
  ...PREDICATED_INTRINSICS,
];
