// What all the operations that become a call have in common.
import { FastmathFlags } from '../../dialects/llvm/properties.ts';
import type { WithBundles } from '../../dialects/llvm/operand-bundles.ts';
import type { AnyView } from '../../ir/definition/op-spec.ts';
import { llvmFunctionType, VOID } from '../../ir/types/llvm-types.ts';
import type { LlvmFunctionType } from '../../ir/types/types.ts';
import { NO_ATTRIBUTE_LIST } from '../../llvm-ir/model/attributes.ts';
import { Flag, type CallDetails, type CallInstruction, type OperandBundle } from '../../llvm-ir/model/instructions.ts';
import { takesFastMath } from '../../llvm-ir/model/operand-rules.ts';
import type { Value as LlvmValue } from '../../llvm-ir/model/values.ts';
import type { Emitter } from '../emitter.ts';

/** Each operation declares some of these. */
export type CallView = AnyView & Partial<WithBundles> & { readonly fastmathFlags?: number };

export interface CallSite extends Partial<Omit<CallDetails, 'bundles'>> {
  readonly opcode?: 'call' | 'invoke';
  readonly callee: LlvmValue;
  readonly functionType: LlvmFunctionType;
  readonly inputs: readonly LlvmValue[];
}

/** The two languages number the flags differently. */
export function fastMathFlags(bits: number = 0): number {
  return bits === 0 ? 0 : FastmathFlags.namesOf(bits).reduce((flags, name) => flags | Flag[name as 'nnan'], 0);
}

/** The type of a function that takes `inputs` and gives the operation's result. */
export function signatureOf({ operation, context }: AnyView, inputs: readonly LlvmValue[]): LlvmFunctionType {
  return llvmFunctionType(
    context,
    operation.results.at(0)?.type ?? VOID,
    inputs.map(({ type }) => type),
  );
}

export function emitCall(op: CallView, emitter: Emitter, site: CallSite): CallInstruction {
  const { opcode = 'call', functionType, callingConvention = 0, attributes = NO_ATTRIBUTE_LIST, tail } = site;
  const operands = [...site.inputs];
  const bundleInputs = op.op_bundle_tags && op.bundles;
  const bundles = (bundleInputs ?? []).map((inputs, index): OperandBundle => {
    const start = operands.length;
    for (const input of inputs) operands.push(emitter.lookUp(input));
    return { tag: op.op_bundle_tags![index], start, end: operands.length };
  });
  operands.push(site.callee);
  const flags = takesFastMath(functionType.result) ? fastMathFlags(op.fastmathFlags) : 0;
  const details = { functionType, callingConvention, attributes, tail, bundles };
  return emitter.emit(opcode, functionType.result, operands, details, flags);
}
