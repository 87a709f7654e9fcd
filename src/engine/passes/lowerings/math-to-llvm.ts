import type { UnaryOp } from '../../dialects/arith/families.ts';
import {
  BinaryFloatIntrinsics,
  IntegerPowers,
  IsFpClass,
  MultiplyAdds,
  Sincos,
  UnaryFloatIntrinsics as unary,
} from '../../dialects/llvm/intrinsics/floats.ts';
import { Abs, UnaryIntegerIntrinsics, ZeroCounts } from '../../dialects/llvm/intrinsics/integers.ts';
import * as llvm from '../../dialects/llvm/operations.ts';
import * as math from '../../dialects/math/operations.ts';
import type { OpDefinition } from '../../ir/definition/op-definition.ts';
import { literalStructType } from '../../ir/types/llvm-types.ts';
import type { Type } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import { elementwise, hasFloatKeptAsBits, oneToOne } from '../llvm/elementwise.ts';
import { LlvmWriter } from '../llvm/llvm-writer.ts';
import { lowerToLlvm } from '../llvm/lower-to-llvm.ts';
import { booleanOption } from '../manager/options.ts';
import { definePass } from '../manager/pass.ts';
import { lowering, type LoweringPattern } from '../patterns.ts';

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

const NAME = 'convert-math-to-llvm';

export const convertMathToLlvm = definePass({
  name: NAME,
  summary: 'Lowers math to LLVM intrinsics. An operation that has none, such as math.erf, stays.',
  options: { 'approximate-log1p': booleanOption('Lower log1p(x) as log(1 + x), which is inexact near zero.', true) },
  llvmPatterns: [
    ...EQUALS.map(([root, target]) => oneToOne(root, target)),
    oneToOne(math.FPowI, IntegerPowers.powi, { when: ({ rhs }) => rhs.type.kind !== 'vector' }),
    ofOneRow(math.AbsI, ({ builder, type }, value) => builder.value(Abs, { value, is_int_min_poison: false }, type)),
    ofOneRow(math.CtLz, ({ builder }, value) => builder.value(ZeroCounts.ctlz, { value, is_zero_poison: false })),
    ofOneRow(math.CtTz, ({ builder }, value) => builder.value(ZeroCounts.cttz, { value, is_zero_poison: false })),
    ofOneRow(math.IsNaN, ({ builder, type }, value) => builder.value(IsFpClass, { value, bit: ANY_NAN }, type)),
    ofOneRow(math.IsFinite, ({ builder, type }, value) => builder.value(IsFpClass, { value, bit: ANY_FINITE }, type)),
    elementwise(math.ExpM1, (write, operands, { operation }) => {
      const one = write.float(1);
      return write.like(operation, llvm.FSub, [write.like(operation, unary.exp, operands), one]);
    }),
    elementwise(math.Log1p, (write, [value], { operation }) =>
      write.like(operation, unary.log, [write.like(operation, llvm.FAdd, [write.float(1), value])]),
    ),
    elementwise(math.Rsqrt, (write, operands, { operation }) =>
      write.like(operation, llvm.FDiv, [write.float(1), write.like(operation, unary.sqrt, operands)]),
    ),
    sineAndCosine,
  ],
  run(root, options, context) {
    const isWanted = (pattern: LoweringPattern): boolean => options['approximate-log1p'] || pattern.root !== math.Log1p;
    return lowerToLlvm(root, context, { patterns: context.catalog.llvmPatternsOf(NAME).filter(isWanted) });
  },
});
