// The branches, calls and functions of the LLVM dialect, as analyses see them.
import { symbolRefAttr } from '../../ir/attributes/builtin-attributes.ts';
import type { OpDefinition, ViewOf } from '../../ir/definition/op-definition.ts';
import type { AnyView } from '../../ir/definition/op-spec.ts';
import { SuccessorLabel, UndecidedInMlir } from '../../ir/interfaces/branch.ts';
import { Call, Callable, Interprocedural, type CallBoundary, type CallSite } from '../../ir/interfaces/call.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import { conditionalBranchModels, switchModels } from '../shared/control-flow.ts';
import * as llvm from './operations.ts';
import { hasFunctionAttribute } from './passthrough.ts';

type PlainFunction = AnyView & Pick<ViewOf<typeof llvm.Func>, 'body' | 'linkage' | 'arg_attrs'>;

/** Each version of the dialect has its own definitions of these. */
interface Definitions {
  readonly CondBr: OpDefinition;
  readonly Switch: OpDefinition;
  readonly Call: OpDefinition<llvm.PlainCall>;
  readonly Invoke: OpDefinition<llvm.PlainCall>;
  readonly Func: OpDefinition<PlainFunction>;
}

const PASSED_IN_MEMORY = ['llvm.byval', 'llvm.inalloca', 'llvm.preallocated'];

function callSiteOf(call: llvm.PlainCall): CallSite {
  const callee = call.callee === undefined ? call.calleeOperands[0] : symbolRefAttr(call.context, call.callee);
  return { callee, arguments: llvm.argumentsOf(call) };
}

function boundaryOf({ operation, body, linkage, arg_attrs }: PlainFunction): CallBoundary {
  const isInternal = linkage === 'internal' || linkage === 'private';
  // A naked function returns from its inline assembly.
  const isNaked = hasFunctionAttribute(operation, 'naked');
  return {
    isInternal,
    isExact: (isInternal || linkage === 'external') && !isNaked,
    copiedArguments: (body.first?.arguments ?? []).filter(({ index }) =>
      PASSED_IN_MEMORY.some((name) => arg_attrs?.[index].entries.has(name)),
    ),
  };
}

export function controlFlowModels(definitions: Definitions): Model[] {
  return [
    ...conditionalBranchModels(definitions.CondBr),
    ...switchModels(definitions.Switch),
    ...[definitions.CondBr, definitions.Switch].map((branch) => UndecidedInMlir.attach(branch, () => true)),
    SuccessorLabel.attach(definitions.Invoke, (_, successor) => ['normal', 'unwind'][successor]),
    Call.attach(definitions.Call, callSiteOf),
    Call.attach(definitions.Invoke, callSiteOf),
    Callable.attach(definitions.Func, ({ body }) => body),
    Interprocedural.attach(definitions.Func, boundaryOf),
  ];
}

export const LLVM_CONTROL_FLOW: readonly Model[] = controlFlowModels(llvm);
