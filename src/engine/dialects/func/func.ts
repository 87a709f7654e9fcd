import type { Dialect } from '../../ir/registry.ts';
import { pattern } from '../../rewrite/pattern.ts';
import type { Package } from '../package.ts';
import { FUNC_CONTROL_FLOW } from './control-flow.ts';
import { FUNC_HELP } from './help.ts';
import { FUNC_INLINING } from './inlining.ts';
import { convertFuncToLlvm } from './lowering/func-to-llvm.ts';
import { llvmRequestCWrappers } from './lowering/request-c-wrappers.ts';
import { Call, CallIndirect, Func, FuncConstant, Return } from './operations.ts';
import { FUNC_QUICK_FIXES } from './quick-fixes.ts';
import { FUNC_SEMANTICS } from './semantics.ts';

const CALL_DIRECTLY = pattern(CallIndirect, 'call-directly', (op, rewriter) => {
  const known = FuncConstant.match(op.callee.definingOp);
  if (known) rewriter.replaceWith(op.operation, Call, { callee: known.value, arguments: op.arguments });
  return known !== undefined;
});

const funcDialect: Dialect = {
  name: 'func',
  operations: [Func, Return, Call, FuncConstant, CallIndirect],
  models: [...FUNC_CONTROL_FLOW, ...FUNC_INLINING, ...FUNC_QUICK_FIXES, ...FUNC_SEMANTICS],
  materializeConstant: (builder, constant, type) =>
    constant.kind === 'symbol' && type.kind === 'function'
      ? builder.value(FuncConstant, { value: constant.path[0] }, type)
      : undefined,
};

export const funcPackage: Package = {
  dialects: [funcDialect],
  hue: 295,
  canonicalization: [CALL_DIRECTLY],
  passes: [llvmRequestCWrappers, convertFuncToLlvm],
  help: FUNC_HELP,
};
