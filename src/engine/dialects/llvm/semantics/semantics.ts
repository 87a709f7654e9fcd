import { operationsIn, type OpDefinition } from '../../../ir/definition/op-definition.ts';
import { fastMathModels, FastMathOp } from '../../../ir/interfaces/fast-math.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import { INTRINSIC_OPERATIONS } from '../intrinsics/intrinsics.ts';
import { keptText } from '../kept.ts';
import * as llvm from '../operations.ts';
import { FastmathFlags } from '../properties.ts';
import { AGGREGATE_SEMANTICS } from './aggregates.ts';
import { ARITHMETIC_SEMANTICS } from './arithmetic.ts';
import { BRANCH_SEMANTICS } from './branches.ts';
import { CALL_SEMANTICS } from './calls.ts';
import { CONSTANT_SEMANTICS } from './constants.ts';
import { HINT_SEMANTICS } from './hints.ts';
import { INTRINSIC_SEMANTICS } from './intrinsics.ts';
import { MEMORY_SEMANTICS } from './memory.ts';
import { SYMBOL_SEMANTICS } from './symbols.ts';

/** The dialect's casts have no place for the flags, so they ride in an attribute. */
const CAST_FAST_MATH = [llvm.FPExt, llvm.FPTrunc].map((definition: OpDefinition) =>
  FastMathOp.attach(definition, ({ operation }) => {
    const flags = keptText(operation, 'fastmath') ?? '';
    return { nnan: /nnan|fast/.test(flags), ninf: /ninf|fast/.test(flags) };
  }),
);

export const LLVM_SEMANTICS: readonly Model[] = [
  ...CONSTANT_SEMANTICS,
  ...ARITHMETIC_SEMANTICS,
  ...AGGREGATE_SEMANTICS,
  ...MEMORY_SEMANTICS,
  ...BRANCH_SEMANTICS,
  ...CALL_SEMANTICS,
  ...SYMBOL_SEMANTICS,
  ...INTRINSIC_SEMANTICS,
  ...HINT_SEMANTICS,
  ...fastMathModels([...operationsIn(llvm), ...INTRINSIC_OPERATIONS], 'fastmathFlags', FastmathFlags.bits),
  ...CAST_FAST_MATH,
];
