// In MLIR 15 a call has no attributes, and an intrinsic without an operation is called like any function.
import { CallIntrinsic } from '../../dialects/llvm/intrinsics/call-intrinsic.ts';
import * as llvm from '../../dialects/llvm/operations.ts';
import { calledPointerType } from '../../dialects/llvm15/operations/control.ts';
import { Func } from '../../dialects/llvm15/operations/symbols.ts';
import type { TypeAttr } from '../../ir/attributes/attributes.ts';
import type { OpDefinition } from '../../ir/definition/op-definition.ts';
import type { Operation } from '../../ir/operation.ts';
import { METADATA, VOID, llvmFunctionType } from '../../ir/types/llvm-types.ts';
import type { LlvmFunctionType } from '../../ir/types/types.ts';
import { typesOf } from '../../ir/value.ts';
import type { ByteString } from '../../support/byte-string.ts';
import { builderAt, recast } from '../recast.ts';
import type { Downgrade, Downgrader } from './downgrader.ts';

/** The bundles of `llvm.assume` are promises. Any other changes what the call does. */
function settleBundles(op: Operation, callee: ByteString | undefined, downgrader: Downgrader): boolean {
  if (!op.attribute('op_bundle_tags')) return true;
  if (callee === 'llvm.assume') downgrader.dropped.add("an operand bundle on 'llvm.assume'", op.span);
  else downgrader.refuse(op, 'operand bundles');
  return callee === 'llvm.assume';
}

const call: Downgrade = (op, downgrader) => {
  const view = llvm.Call.match(op) ?? llvm.Invoke.view(op);
  const { callee, result } = view;
  if (!settleBundles(op, callee, downgrader)) return;
  downgrader.siftParameters(op, []);
  if (callee !== undefined)
    return void downgrader.recast(op, { op_bundle_tags: undefined, var_callee_type: undefined });

  // An indirect call of MLIR 15 cannot state a variadic type, so the callee is cast to the type of the arguments.
  const [address, ...inputs] = view.calleeOperands;
  if (address.type.kind === 'pointer' && address.type.addressSpace !== 0)
    return downgrader.refuse(op, 'a call through a pointer into another address space');
  const type = calledPointerType(op.context, typesOf(inputs), result?.type);
  const pointer = address.type === type ? address : builderAt(op).value(llvm.Bitcast, { value: address }, type);
  downgrader.recast(op, { calleeOperands: [pointer, ...inputs] });
};

const intrinsicCall: Downgrade = (op, downgrader) => {
  const { intrin: callee, inputs, result } = CallIntrinsic.view(op);
  const { context } = op;
  if (!settleBundles(op, callee, downgrader)) return;
  if (!downgrader.symbols.has(callee)) {
    const builder = builderAt(op).atEnd(downgrader.module.regions[0].first!);
    const function_type = llvmFunctionType(context, result?.type ?? VOID, typesOf(inputs));
    downgrader.symbols.set(callee, builder.create(Func, { sym_name: callee, function_type } as never));
  }
  // The arguments of type `metadata` are kept as text, and an `undef` holds the place of each.
  const { parameters } = (downgrader.symbols.get(callee)!.attribute('function_type') as TypeAttr)
    .value as LlvmFunctionType;
  const calleeOperands = [...inputs];
  for (const [position, type] of parameters.entries())
    if (type === METADATA) calleeOperands.splice(position, 0, builderAt(op).value(llvm.Undef, {}, type));
  call(
    recast(op, llvm.Call, { intrin: undefined, op_bundle_tags: undefined, bundles: [], callee, calleeOperands }),
    downgrader,
  );
};

export const CALL_DOWNGRADES: readonly [OpDefinition, Downgrade][] = [
  [llvm.Call, call],
  [llvm.Invoke, call],
  [CallIntrinsic, intrinsicCall],
];
