// Calls and returns. LLVM has one result, so several travel in a struct; a memref argument travels field by field.
import { TRUE } from '../../../ir/attributes/builtin-attributes.ts';
import { remarkOnDeparture } from '../../../ir/departures.ts';
import type { Operation } from '../../../ir/operation.ts';
import { I8 } from '../../../ir/types/builtin-types.ts';
import { llvmFunctionType, PTR, VOID } from '../../../ir/types/llvm-types.ts';
import type { Type } from '../../../ir/types/types.ts';
import { typesOf, type Value } from '../../../ir/value.ts';
import {
  Aggregate,
  extract,
  Field,
  fromStaticShape,
  rankedDescriptorSize,
  unpack,
  UnrankedField,
} from '../../llvm/conversion/memref-descriptor.ts';
import { lowering, type LoweringRewriter } from '../../llvm/conversion/pattern.ts';
import { callRuntime } from '../../llvm/conversion/runtime.ts';
import { Memcpy } from '../../llvm/intrinsics/memory.ts';
import * as llvm from '../../llvm/operations.ts';
import * as memref from '../../memref/operations.ts';
import { Call, CallIndirect, Return } from '../operations.ts';
import { usesBarePointers } from './functions.ts';

export const lowerCall = lowering(Call, ({ operation, callee }, converted, rewriter) =>
  replaceCall(operation, converted.arguments, rewriter.symbols.lookup(operation, callee), rewriter),
);

export const lowerIndirectCall = lowering(CallIndirect, ({ operation }, converted, rewriter) =>
  replaceCall(operation, converted.allOperands, undefined, rewriter),
);

function replaceCall(
  op: Operation,
  operands: readonly Value[],
  callee: Operation | undefined,
  rewriter: LoweringRewriter,
): boolean {
  const { types } = rewriter;
  const isBare = usesBarePointers(callee, types);
  const resultType = types.packResults(typesOf(op.results), isBare);
  if (!resultType || (isBare && typesOf(op.operands).some(isUnranked))) return false;

  const calleeOperands = operands.flatMap((value, index) => {
    const { type } = op.operands[index];
    if (type.kind !== 'memref') return value;
    return isBare ? extract(rewriter, value, Field.aligned) : unpack(rewriter, value, type);
  });
  const var_callee_type = isVariadic(callee)
    ? llvmFunctionType(rewriter.context, resultType, typesOf(calleeOperands), true)
    : undefined;
  const [packed] = rewriter.create(
    llvm.Call,
    { calleeOperands, var_callee_type, attributes: op.attributes },
    resultType === VOID ? [] : [resultType],
  ).results;

  const values = op.results.map(({ index }) => (op.results.length === 1 ? packed : extract(rewriter, packed, [index])));
  const results = op.results.map(({ type, index }) => {
    if (isBare && type.kind === 'memref') return fromStaticShape(rewriter, types, type, values[index]);
    return isUnranked(type) ? moveDescriptor(values[index], 'stack', rewriter) : values[index];
  });
  rewriter.replace(op, results);
  return true;
}

function isVariadic(callee: Operation | undefined): boolean {
  return llvm.Func.match(callee)?.function_type.isVariadic ?? callee?.attribute('func.varargs') === TRUE;
}

export const lowerReturn = lowering(Return, ({ operation, values: originals }, converted, rewriter) => {
  const isBare = usesBarePointers(operation.parentOp, rewriter.types);
  const type = rewriter.types.packResults(typesOf(originals), isBare);
  if (!type) return false;
  const values = converted.values.map((value, index) => {
    if (isBare && originals[index].type.kind === 'memref')
      return extract(rewriter, value, returnedField(operation, originals[index]));
    return isUnranked(originals[index].type) ? moveDescriptor(value, 'heap', rewriter) : value;
  });
  const value =
    values.length > 1
      ? values.reduce((packed, part, index) => packed.set([index], part), new Aggregate(rewriter, type)).value
      : values[0];
  rewriter.replaceWith(operation, llvm.Return, { value, attributes: operation.attributes });
  return true;
});

/** The caller gets one pointer, to free and to read from. Where the two are known to differ, reading comes first. */
function returnedField(op: Operation, { definingOp }: Value): readonly number[] {
  const allocation = memref.Alloc.match(definingOp);
  const isPadded =
    allocation && (allocation.alignment !== undefined || allocation.memref.type.element.kind === 'vector');
  if (!isPadded && !memref.GetGlobal.match(definingOp)) return Field.allocated;
  const fault = "returns the pointer for 'free', and not that to the elements, of a global or an aligned buffer";
  remarkOnDeparture(op, 'bare-return', fault);
  return Field.aligned;
}

function isUnranked(type: Type): boolean {
  return type.kind === 'memref' && !type.isRanked;
}

/** An unranked memref points into its function's stack, so it is returned through the heap, and the caller takes it back. */
function moveDescriptor(unranked: Value, to: 'heap' | 'stack', rewriter: LoweringRewriter): Value {
  const length = rankedDescriptorSize(rewriter, rewriter.types, unranked);
  const destination =
    to === 'heap'
      ? callRuntime(rewriter, 'malloc', [length], PTR)
      : rewriter.value(llvm.Alloca, { count: length, elem_type: I8 }, PTR);
  const source = extract(rewriter, unranked, UnrankedField.descriptor);
  rewriter.create(Memcpy, { destination, source, length, isVolatile: false });
  if (to === 'stack') callRuntime(rewriter, 'free', [source]);
  const moved = new Aggregate(rewriter, unranked.type);
  return moved
    .set(UnrankedField.rank, extract(rewriter, unranked, UnrankedField.rank))
    .set(UnrankedField.descriptor, destination).value;
}
