// Reductions and multiply-adds, which LLVM has as intrinsics.
import { remarkOnDeparture } from '../../../ir/departures.ts';
import type { Value } from '../../../ir/value.ts';
import { hasFloatKeptAsBits } from '../../llvm/conversion/elementwise.ts';
import { llvmFastmath } from '../../llvm/conversion/flags.ts';
import { LlvmWriter } from '../../llvm/conversion/llvm-writer.ts';
import { lowering, type LoweringPattern } from '../../llvm/conversion/pattern.ts';
import { BinaryFloatIntrinsics, MultiplyAdds } from '../../llvm/intrinsics/floats.ts';
import { FloatReductions, IntegerReductions, OrderedReductions } from '../../llvm/intrinsics/vectors.ts';
import * as llvm from '../../llvm/operations.ts';
import { FastmathFlags } from '../../llvm/properties.ts';
import type { ReductionKind } from '../attributes.ts';
import * as vector from '../operations.ts';

const INTEGER_FOLDS = { add: llvm.Add, mul: llvm.Mul, and: llvm.And, or: llvm.Or, xor: llvm.Xor };
/** Each with the comparison under which the start value wins. */
const INTEGER_EXTREMES = {
  minui: ['umin', 'ule'],
  minsi: ['smin', 'sle'],
  maxui: ['umax', 'uge'],
  maxsi: ['smax', 'sge'],
} as const;
const FLOAT_EXTREMES = {
  minnumf: ['fmin', 'minnum'],
  maxnumf: ['fmax', 'maxnum'],
  minimumf: ['fminimum', 'minimum'],
  maximumf: ['fmaximum', 'maximum'],
} as const;

function isIn<Table extends object>(table: Table, kind: ReductionKind): kind is ReductionKind & keyof Table {
  return kind in table;
}

function reduce(
  write: LlvmWriter,
  kind: ReductionKind,
  lanes: Value,
  start: Value | undefined,
  fastmathFlags: number,
): Value {
  const { builder, type } = write;
  if (isIn(FLOAT_EXTREMES, kind)) {
    const [across, between] = FLOAT_EXTREMES[kind];
    const extreme = builder.value(FloatReductions[across], { vector: lanes, fastmathFlags }, type);
    return start ? write.apply(BinaryFloatIntrinsics[between], extreme, start) : extreme;
  }
  if (isIn(INTEGER_EXTREMES, kind)) {
    const [across, wins] = INTEGER_EXTREMES[kind];
    const extreme = builder.value(IntegerReductions[across], { vector: lanes }, type);
    return start ? write.select(write.compare(start, wins, extreme), start, extreme) : extreme;
  }
  if (type.kind === 'float') {
    const parts = { start: start ?? write.float(kind === 'add' ? 0 : 1), vector: lanes, fastmathFlags };
    return builder.value(OrderedReductions[kind === 'add' ? 'fadd' : 'fmul'], parts, type);
  }
  const total = builder.value(IntegerReductions[kind], { vector: lanes }, type);
  return start ? write.apply(INTEGER_FOLDS[kind], start, total) : total;
}

export function arithmeticPatterns(mayReassociate: boolean): LoweringPattern[] {
  return [
    lowering(vector.Reduction, ({ operation, kind, fastmath, result }, { vector: lanes, acc }, rewriter) => {
      if (hasFloatKeptAsBits(operation, rewriter)) return false;
      const flags = llvmFastmath(fastmath) | (mayReassociate ? FastmathFlags.bits.reassoc : 0);
      rewriter.replace(operation, [
        reduce(new LlvmWriter(rewriter, rewriter.types.convert(result.type)!), kind, lanes, acc, flags),
      ]);
      return true;
    }),

    lowering(vector.Fma, ({ operation, result }, { lhs, rhs, acc }, rewriter) => {
      if (result.type.shape.length > 1 || hasFloatKeptAsBits(operation, rewriter)) return false;
      const fault = "uses 'llvm.intr.fmuladd', which rounds the product first on a target with no fused instruction";
      remarkOnDeparture(operation, 'unfused-fma', fault);
      rewriter.replace(operation, [new LlvmWriter(rewriter, lhs.type).apply(MultiplyAdds.fma, lhs, rhs, acc)]);
      return true;
    }),
  ];
}
