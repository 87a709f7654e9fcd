// `llvm.emit_c_interface`: a twin of a function that C can call or define, since it passes structs only by pointer.
import { dictionaryAttr } from '../../../ir/attributes/builtin-attributes.ts';
import { update } from '../../../ir/definition/assemble.ts';
import type { Attributes } from '../../../ir/op-attributes.ts';
import { PTR, VOID, llvmFunctionType } from '../../../ir/types/llvm-types.ts';
import type { Type } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { fieldCount, pack, spill, stackSlot, unpack } from '../../llvm/conversion/memref-descriptor.ts';
import type { LoweringRewriter } from '../../llvm/conversion/pattern.ts';
import * as llvm from '../../llvm/operations.ts';
import type { FuncView } from './functions.ts';

export const EMIT_C_INTERFACE = 'llvm.emit_c_interface';

export function addCInterface(
  original: FuncView,
  lowered: llvm.FuncView,
  attributes: Attributes,
  rewriter: LoweringRewriter,
): void {
  const { inputs } = original.function_type;
  const { result } = lowered.function_type;
  const { arg_attrs, res_attrs } = original;
  const parameters = inputs.map((type) => (type.kind === 'memref' ? PTR : rewriter.types.convert(type)!));
  const shape =
    result.kind === 'struct'
      ? {
          function_type: llvmFunctionType(rewriter.context, VOID, [PTR, ...parameters]),
          arg_attrs: arg_attrs && [dictionaryAttr(rewriter.context, []), ...arg_attrs],
        }
      : { function_type: llvmFunctionType(rewriter.context, result, parameters), arg_attrs, res_attrs };
  const twin = llvm.Func.view(
    rewriter.create(llvm.Func, { sym_name: `_mlir_ciface_${original.sym_name}`, ...shape, attributes }),
  );
  if (lowered.body.isEmpty) callIntoC(lowered, twin, inputs, rewriter);
  else answerCallsFromC(lowered, twin, inputs, rewriter);
}

/** The function is defined here, and its twin calls it. */
function answerCallsFromC(
  lowered: llvm.FuncView,
  twin: llvm.FuncView,
  inputs: readonly Type[],
  rewriter: LoweringRewriter,
): void {
  const given = [...rewriter.createBlock(twin.body, twin.function_type.parameters).arguments];
  const resultAddress = given.length > inputs.length ? given.shift() : undefined;
  const values = inputs.flatMap((type, index) => {
    if (type.kind !== 'memref') return given[index];
    return unpack(rewriter, rewriter.value(llvm.Load, { address: given[index] }, rewriter.types.convert(type)), type);
  });
  const value = call(lowered, values, rewriter);
  if (resultAddress) rewriter.create(llvm.Store, { value: value!, address: resultAddress });
  rewriter.create(llvm.Return, { value: resultAddress ? undefined : value });
}

/** The function was only declared: C defines the twin, and the function gets a body that calls it. */
function callIntoC(
  lowered: llvm.FuncView,
  twin: llvm.FuncView,
  inputs: readonly Type[],
  rewriter: LoweringRewriter,
): void {
  const { types } = rewriter;
  const { parameters, result } = lowered.function_type;
  update(llvm.Func, lowered.operation, { linkage: 'private' });
  const given = [...rewriter.createBlock(lowered.body, parameters).arguments];
  const resultAddress = result.kind === 'struct' ? stackSlot(rewriter, types, result) : undefined;
  const values = inputs.map((type) =>
    type.kind === 'memref'
      ? spill(rewriter, types, pack(rewriter, types, type, given.splice(0, fieldCount(type))))
      : given.shift()!,
  );
  const value = call(twin, resultAddress ? [resultAddress, ...values] : values, rewriter);
  rewriter.create(llvm.Return, {
    value: resultAddress ? rewriter.value(llvm.Load, { address: resultAddress }, result) : value,
  });
}

function call(
  { sym_name, function_type: { result } }: llvm.FuncView,
  values: readonly Value[],
  rewriter: LoweringRewriter,
): Value | undefined {
  return rewriter.create(llvm.Call, { callee: sym_name, calleeOperands: values }, result === VOID ? [] : [result])
    .results[0];
}
