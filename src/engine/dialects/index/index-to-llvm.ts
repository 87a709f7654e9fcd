import type { OpDefinition } from '../../ir/definition/op-definition.ts';
import { remarkOnDeparture } from '../../ir/departures.ts';
import { integerRangeOf, rangeFits, rangeHolds } from '../../ir/interfaces/integer-range.ts';
import { bitWidth } from '../../ir/types/queries.ts';
import { UnrealizedCast } from '../../ir/unrealized-cast.ts';
import type { Value } from '../../ir/value.ts';
import { definePass } from '../../passes/pass.ts';
import { signedMax, signedMin } from '../../support/integers.ts';
import { elementwise, oneToOne } from '../llvm/conversion/elementwise.ts';
import type { LlvmWriter } from '../llvm/conversion/llvm-writer.ts';
import { INDEX_BITWIDTH, llvmPatternsOf, lowerToLlvm } from '../llvm/conversion/lower-to-llvm.ts';
import { BinaryIntegerIntrinsics } from '../llvm/intrinsics/integers.ts';
import * as llvm from '../llvm/operations.ts';
import * as index from './operations.ts';
import { BoolConstant, CastS, CastU, Cmp, IndexConstant, SizeOf } from './operations.ts';

const { Add, And, SDiv, Sub, UDiv } = llvm;

const EQUALS: readonly (readonly [OpDefinition, OpDefinition])[] = [
  [index.Add, Add],
  [index.Sub, Sub],
  [index.Mul, llvm.Mul],
  [index.DivS, SDiv],
  [index.DivU, UDiv],
  [index.RemS, llvm.SRem],
  [index.RemU, llvm.URem],
  [index.MaxS, BinaryIntegerIntrinsics.smax],
  [index.MaxU, BinaryIntegerIntrinsics.umax],
  [index.MinS, BinaryIntegerIntrinsics.smin],
  [index.MinU, BinaryIntegerIntrinsics.umin],
  [index.Shl, llvm.Shl],
  [index.ShrS, llvm.AShr],
  [index.ShrU, llvm.LShr],
  [index.And, And],
  [index.Or, llvm.Or],
  [index.XOr, llvm.Xor],
  [BoolConstant, llvm.Constant],
];

/** Whether the operand can be `value`, once it is cut to the width that `index` becomes. */
function mayBe(operand: Value, value: bigint, width: number): boolean {
  const range = integerRangeOf(operand);
  return !rangeFits(range, width) || rangeHolds(range, value);
}

/** Corrects the truncated quotient by one. Unlike upstream's shorter formulas, it overflows nowhere. */
function roundedQuotient(write: LlvmWriter, dividend: Value, divisor: Value, direction: 'up' | 'down'): Value {
  const quotient = write.apply(SDiv, dividend, divisor);
  const remainder = write.apply(llvm.SRem, dividend, divisor);
  const zero = write.constant(0);
  const isCutShort = write.compare(write.apply(llvm.Xor, remainder, divisor), direction === 'up' ? 'sge' : 'slt', zero);
  const needsStep = write.apply(And, write.compare(remainder, 'ne', zero), isCutShort);
  return write.select(needsStep, write.apply(direction === 'up' ? Add : Sub, quotient, 1), quotient);
}

const ceilDivSigned = elementwise(index.CeilDivS, (write, [dividend, divisor], { operation, lhs, rhs }) => {
  const width = bitWidth(write.type);
  if (mayBe(lhs, signedMin(width), width) || (mayBe(lhs, signedMax(width), width) && mayBe(rhs, -1n, width))) {
    const fault =
      'negates the dividend, and so gets the sign wrong for the least index, and traps on the greatest divided by -1';
    remarkOnDeparture(operation, 'index-ceildiv', fault);
    return roundedQuotient(write, dividend, divisor, 'up');
  }
  const [zero, one, minusOne] = [0, 1, -1].map((lane) => write.constant(lane));
  const divisorIsPositive = write.compare(divisor, 'sgt', zero);
  const nearerZero = write.apply(Add, dividend, write.select(divisorIsPositive, minusOne, one));
  const ifPositive = write.apply(Add, write.apply(SDiv, nearerZero, divisor), one);
  const otherwise = write.apply(Sub, zero, write.apply(SDiv, write.apply(Sub, zero, dividend), divisor));
  const signsAgree = write.compare(write.compare(dividend, 'sgt', zero), 'eq', divisorIsPositive);
  return write.select(write.apply(And, signsAgree, write.compare(dividend, 'ne', zero)), ifPositive, otherwise);
});

const ceilDivUnsigned = elementwise(index.CeilDivU, (write, [dividend, divisor]) => {
  const [zero, one] = [0, 1].map((lane) => write.constant(lane));
  const ifPositive = write.apply(Add, write.apply(UDiv, write.apply(Sub, dividend, one), divisor), one);
  return write.select(write.compare(dividend, 'eq', zero), zero, ifPositive);
});

const floorDivSigned = elementwise(index.FloorDivS, (write, [dividend, divisor], { operation, lhs, rhs }) => {
  const width = bitWidth(write.type);
  if (mayBe(lhs, signedMin(width) + 1n, width) && mayBe(rhs, -1n, width)) {
    remarkOnDeparture(operation, 'index-floordiv', `traps on ${signedMin(width) + 1n} divided by -1`);
    return roundedQuotient(write, dividend, divisor, 'down');
  }
  const [zero, one, minusOne] = [0, 1, -1].map((lane) => write.constant(lane));
  const divisorIsNegative = write.compare(divisor, 'slt', zero);
  const mirrored = write.apply(Sub, write.select(divisorIsNegative, one, minusOne), dividend);
  const ifNegative = write.apply(Sub, minusOne, write.apply(SDiv, mirrored, divisor));
  const otherwise = write.apply(SDiv, dividend, divisor);
  const signsDiffer = write.compare(write.compare(dividend, 'slt', zero), 'ne', divisorIsNegative);
  return write.select(write.apply(And, signsDiffer, write.compare(dividend, 'ne', zero)), ifNegative, otherwise);
});

const PATTERNS = [
  ...EQUALS.map(([root, target]) => oneToOne(root, target)),
  ceilDivSigned,
  ceilDivUnsigned,
  floorDivSigned,
  elementwise(Cmp, (write, [lhs, rhs], { pred }) => write.compare(lhs, pred, rhs)),
  elementwise(CastS, (write, [input]) => write.resized(input, llvm.SExt)),
  elementwise(CastU, (write, [input]) => write.resized(input, llvm.ZExt)),
  elementwise(IndexConstant, (write, _, { value }) => write.constant(value)),
  elementwise(SizeOf, (write) => write.constant(bitWidth(write.type))),
];

export const convertIndexToLlvm = definePass({
  name: 'convert-index-to-llvm',
  className: 'ConvertIndexToLLVMPass',
  summary: 'Lowers the index dialect to the LLVM dialect, on integers of the index width.',
  isFunctionLocal: true,
  options: INDEX_BITWIDTH,
  lowering: { dialect: 'index', produces: ['llvm'], llvmPatterns: PATTERNS },
  run: (root, options, context) =>
    lowerToLlvm(root, context, {
      patterns: llvmPatternsOf(context.catalog, 'index')!,
      indexWidth: options['index-bitwidth'],
      // Unlike the other lowerings, this one also folds the casts that earlier ones have left.
      legality: ({ definition }) =>
        definition.dialect === 'index' ? 'illegal' : definition === UnrealizedCast ? 'unknown' : undefined,
    }),
});
