import type { OpDefinition, ViewOf } from '../../ir/definition/op-definition.ts';
import { remarkOnDeparture } from '../../ir/departures.ts';
import type { Operation } from '../../ir/operation.ts';
import { literalStructType } from '../../ir/types/llvm-types.ts';
import type { Type } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import { booleanOption } from '../../passes/options.ts';
import { definePass } from '../../passes/pass.ts';
import { FastMath } from '../arith/attributes.ts';
import type { FloatUnaryOp, UnaryOp } from '../arith/families.ts';
import { elementwise, hasFloatKeptAsBits, oneToOne } from '../llvm/conversion/elementwise.ts';
import { LlvmWriter } from '../llvm/conversion/llvm-writer.ts';
import { llvmPatternsOf, lowerToLlvm } from '../llvm/conversion/lower-to-llvm.ts';
import { lowering, type LoweringPattern } from '../llvm/conversion/pattern.ts';
import {
  BinaryFloatIntrinsics,
  IntegerPowers,
  IsFpClass,
  MultiplyAdds,
  Sincos,
  UnaryFloatIntrinsics as unary,
} from '../llvm/intrinsics/floats.ts';
import { Abs, UnaryIntegerIntrinsics, ZeroCounts } from '../llvm/intrinsics/integers.ts';
import * as llvm from '../llvm/operations.ts';
import { needsLibm } from './math-to-libm.ts';
import * as math from './operations.ts';

const EQUALS: readonly (readonly [OpDefinition, OpDefinition])[] = [
  [math.AbsF, unary.fabs],
  [math.Sqrt, unary.sqrt],
  [math.Ceil, unary.ceil],
  [math.Floor, unary.floor],
  [math.Trunc, unary.trunc],
  [math.Round, unary.round],
  [math.RoundEven, unary.roundeven],
  [math.Exp, unary.exp],
  [math.Exp2, unary.exp2],
  [math.Log, unary.log],
  [math.Log2, unary.log2],
  [math.Log10, unary.log10],
  [math.Sin, unary.sin],
  [math.Cos, unary.cos],
  [math.Tan, unary.tan],
  [math.Asin, unary.asin],
  [math.Acos, unary.acos],
  [math.Atan, unary.atan],
  [math.Sinh, unary.sinh],
  [math.Cosh, unary.cosh],
  [math.Tanh, unary.tanh],
  [math.Atan2, BinaryFloatIntrinsics.atan2],
  [math.CopySign, BinaryFloatIntrinsics.copysign],
  [math.PowF, BinaryFloatIntrinsics.pow],
  [math.Fma, MultiplyAdds.fma],
  [math.CtPop, UnaryIntegerIntrinsics.ctpop],
];

const isOneRow = (type: Type): boolean => type.kind !== 'vector' || type.shape.length <= 1;

/** Upstream lowers these for one row only. */
function ofOneRow(root: UnaryOp, formula: (write: LlvmWriter, value: Value) => Value): LoweringPattern {
  return elementwise(root, (write, [value]) => formula(write, value), {
    when: ({ operand }) => isOneRow(operand.type),
  });
}

/** The masks of `llvm.is.fpclass`. */
const ANY_NAN = 0b00_0000_0011;
const ANY_FINITE = 0b01_1111_1000;

const sineAndCosine = lowering(math.SinCos, ({ operation, context }, { operand }, rewriter) => {
  const { type } = operand;
  if (type.kind === 'array' || hasFloatKeptAsBits(operation, rewriter)) return false;
  const pair = literalStructType(context, [type, type]);
  const container = new LlvmWriter(rewriter, type).like(operation, Sincos, [operand], pair);
  rewriter.replace(
    operation,
    [0, 1].map((index) => rewriter.value(llvm.ExtractValue, { container, position: [index] }, type)),
  );
  return true;
});

/** Whether upstream's plain formula will do, which loses all of a small operand's digits. */
function mayApproximate({ operation, fastmath }: ViewOf<FloatUnaryOp>, formula: string): boolean {
  if (fastmath & FastMath.bits.afn) return true;
  remarkOnDeparture(operation, 'small-operand', `computes ${formula}, and so gives 0 for 1.0e-20`);
  return false;
}

// Kahan's way: find the operand for which the rounded intermediate is exact, and scale the result by the ratio.
const NEAR_ZERO = [
  elementwise(math.ExpM1, (write, [x], op) => {
    const one = write.float(1);
    if (mayApproximate(op, 'exp(x) - 1'))
      return write.like(op.operation, llvm.FSub, [write.like(op.operation, unary.exp, [x]), one]);
    const power = write.apply(unary.exp, x);
    const plain = write.apply(llvm.FSub, power, one);
    const scaled = write.apply(llvm.FMul, plain, write.apply(llvm.FDiv, x, write.apply(unary.log, power)));
    const nearZero = write.select(write.compareFloats(power, 'oeq', one), x, scaled);
    return write.select(write.compareFloats(write.apply(unary.fabs, x), 'olt', one), nearZero, plain);
  }),
  elementwise(math.Log1p, (write, [x], op) => {
    const one = write.float(1);
    if (mayApproximate(op, 'log(1 + x)'))
      return write.like(op.operation, unary.log, [write.like(op.operation, llvm.FAdd, [one, x])]);
    const sum = write.apply(llvm.FAdd, one, x);
    const [plain, kept] = [write.apply(unary.log, sum), write.apply(llvm.FSub, sum, one)];
    const scaled = write.apply(llvm.FMul, plain, write.apply(llvm.FDiv, x, kept));
    const inexact = write.select(write.compareFloats(kept, 'oeq', x), plain, scaled);
    return write.select(write.compareFloats(sum, 'oeq', one), x, inexact);
  }),
];

const PATTERNS = [
  ...EQUALS.map(([root, target]) => oneToOne(root, target)),
  oneToOne(math.FPowI, IntegerPowers.powi, { when: ({ rhs }) => rhs.type.kind !== 'vector' }),
  ofOneRow(math.AbsI, ({ builder, type }, value) => builder.value(Abs, { value, is_int_min_poison: false }, type)),
  ofOneRow(math.CtLz, ({ builder }, value) => builder.value(ZeroCounts.ctlz, { value, is_zero_poison: false })),
  ofOneRow(math.CtTz, ({ builder }, value) => builder.value(ZeroCounts.cttz, { value, is_zero_poison: false })),
  ofOneRow(math.IsNaN, ({ builder, type }, value) => builder.value(IsFpClass, { value, bit: ANY_NAN }, type)),
  ofOneRow(math.IsFinite, ({ builder, type }, value) => builder.value(IsFpClass, { value, bit: ANY_FINITE }, type)),
  ...NEAR_ZERO,
  elementwise(math.Rsqrt, (write, operands, { operation }) =>
    write.like(operation, llvm.FDiv, [write.float(1), write.like(operation, unary.sqrt, operands)]),
  ),
  sineAndCosine,
];

const isBetterInLibm = (op: Operation): boolean =>
  NEAR_ZERO.some(({ root }) => root === op.definition) && needsLibm(op);

export const convertMathToLlvm = definePass({
  name: 'convert-math-to-llvm',
  className: 'ConvertMathToLLVMPass',
  summary: 'Lowers math to LLVM intrinsics. An operation that has none, such as math.erf, stays.',
  isFunctionLocal: true,
  options: {
    'approximate-log1p': booleanOption(
      'Whether log1p and expm1 become formulas, or stay for --convert-math-to-libm.',
      true,
    ),
  },
  lowering: {
    dialect: 'math',
    produces: ['llvm'],
    optionsFor: (pending) => (pending.some(isBetterInLibm) ? 'approximate-log1p=false' : undefined),
    llvmPatterns: PATTERNS,
  },
  run(root, options, context) {
    const isWanted = (pattern: LoweringPattern): boolean =>
      options['approximate-log1p'] || !NEAR_ZERO.includes(pattern);
    return lowerToLlvm(root, context, { patterns: llvmPatternsOf(context.catalog, 'math')!.filter(isWanted) });
  },
});
