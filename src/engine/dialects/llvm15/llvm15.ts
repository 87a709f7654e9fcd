// The LLVM dialect as MLIR 15 had it, the last release in which typed pointers were the rule.
import type { Dialect } from '../../ir/registry.ts';
import { DataLayoutEntry } from '../dlti/attributes.ts';
import { CallingConvention, Linkage } from '../llvm/attributes.ts';
import { controlFlowModels } from '../llvm/control-flow.ts';
import { llvmDialect } from '../llvm/llvm.ts';
import { llvmTypeParser } from '../llvm/types/type-syntax.ts';
import { DataLayoutSpec15, Fastmath15, LoopOptions } from './attributes.ts';
import { INTRINSIC_OPERATIONS_15 } from './intrinsics.ts';
import { Call, CondBr, CONTROL_OPERATIONS, Invoke, Switch } from './operations/control.ts';
import { MEMORY_OPERATIONS } from './operations/memory.ts';
import { Func, SYMBOL_OPERATIONS } from './operations/symbols.ts';
import { VALUE_OPERATIONS } from './operations/values.ts';
import { LLVM15_QUICK_FIXES } from './quick-fixes.ts';
import { LLVM15_TYPES } from './types.ts';

const llvm15Dialect: Dialect = {
  name: 'llvm',
  operations: [
    ...VALUE_OPERATIONS,
    ...MEMORY_OPERATIONS,
    ...CONTROL_OPERATIONS,
    ...SYMBOL_OPERATIONS,
    ...INTRINSIC_OPERATIONS_15,
  ],
  attributes: [Linkage, CallingConvention, Fastmath15, LoopOptions],
  models: [...controlFlowModels({ CondBr, Switch, Call, Invoke, Func }), ...LLVM15_QUICK_FIXES],
  parseType: llvmTypeParser(LLVM15_TYPES),
  verifyAttribute: (op, name, value) => llvmDialect.verifyAttribute!(op, name, value),
};

const dlti15Dialect: Dialect = {
  name: 'dlti',
  operations: [],
  attributes: [DataLayoutSpec15, DataLayoutEntry],
  verifyAttribute: (_, name, value) =>
    name === DataLayoutSpec15.name && DataLayoutSpec15.is(value)
      ? undefined
      : `attribute '${name}' not supported by dialect`,
};

/** Each takes the place of today's dialect of its name. */
export const MLIR15_DIALECTS: readonly Dialect[] = [llvm15Dialect, dlti15Dialect];
