import type { Operation } from '../../ir/operation.ts';
import { scalarOf } from '../../ir/types/queries.ts';
import type { Value } from '../../ir/value.ts';
import type { PipelineSwitch } from '../../passes/catalog.ts';
import { isNativeFloat8 } from './uses.ts';

/** These only move bits about, which `i8` does as well. */
const NO_ARITHMETIC = new Set(['arith.constant', 'arith.bitcast', 'arith.select']);

export function isFloat8Arithmetic(op: Operation): boolean {
  const { dialect } = op.definition;
  if ((dialect !== 'arith' && dialect !== 'math') || NO_ARITHMETIC.has(op.name)) return false;
  const isFloat8 = ({ type }: Value): boolean => isNativeFloat8(scalarOf(type));
  return op.operands.some(isFloat8) || op.results.some(isFloat8);
}

export const NATIVE_FLOAT8: PipelineSwitch = {
  name: 'native-float8',
  summary: 'Makes the lowerings keep f8E4M3FN and f8E5M2 as they are, instead of turning them into i8.',
  toggle: {
    title: 'Native Float8',
    hint: 'Keep Float8 in the LLVM dialect, instead of lowering it to i8',
    textPattern: /f8E4M3FN|f8E5M2|float8e/,
  },
  isLegalType: isNativeFloat8,
  whyNeededFor: (op) =>
    isFloat8Arithmetic(op)
      ? "stock LLVM cannot compute with Float8, and '--native-float8' lowers to the types that can"
      : undefined,
};
