import { symbolRefAttr } from '../../ir/attributes/builtin-attributes.ts';
import { Call, Callable, Interprocedural } from '../../ir/interfaces/call.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import * as func from './operations.ts';

export const FUNC_CONTROL_FLOW: readonly Model[] = [
  Call.attach(func.Call, (op) => ({ callee: symbolRefAttr(op.context, op.callee), arguments: op.arguments })),
  Call.attach(func.CallIndirect, (op) => ({ callee: op.callee, arguments: op.arguments })),
  Callable.attach(func.Func, ({ body }) => body),
  Interprocedural.attach(func.Func, ({ sym_visibility }) => ({
    isInternal: sym_visibility === 'private',
    isExact: true,
    copiedArguments: [],
  })),
];
