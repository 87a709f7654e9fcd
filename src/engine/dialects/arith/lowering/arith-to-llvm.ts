import type { OpDefinition } from '../../../ir/definition/op-definition.ts';
import { integerType } from '../../../ir/types/builtin-types.ts';
import { literalStructType } from '../../../ir/types/llvm-types.ts';
import { scalarOf } from '../../../ir/types/queries.ts';
import { typesOf } from '../../../ir/value.ts';
import { definePass } from '../../../passes/pass.ts';
import { elementwise, oneToOne, rowByRow } from '../../llvm/conversion/elementwise.ts';
import { llvmFastmath } from '../../llvm/conversion/flags.ts';
import { LlvmWriter } from '../../llvm/conversion/llvm-writer.ts';
import { INDEX_BITWIDTH, llvmPatternsOf, lowerToLlvm } from '../../llvm/conversion/lower-to-llvm.ts';
import { lowering, type LoweringPattern } from '../../llvm/conversion/pattern.ts';
import { BinaryFloatIntrinsics, ConstrainedConversions } from '../../llvm/intrinsics/floats.ts';
import { BinaryIntegerIntrinsics, OverflowIntrinsics } from '../../llvm/intrinsics/integers.ts';
import * as llvm from '../../llvm/operations.ts';
import type { RoundingMode } from '../attributes.ts';
import type { CastOp } from '../cast-family.ts';
import { laneWidth } from '../lanes.ts';
import * as arith from '../operations.ts';
import type { WideProductOp } from '../operations.ts';
import { DIVISION_EXPANSIONS } from './expansions.ts';

const EQUALS: readonly (readonly [OpDefinition, OpDefinition])[] = [
  [arith.AddI, llvm.Add],
  [arith.SubI, llvm.Sub],
  [arith.MulI, llvm.Mul],
  [arith.DivSI, llvm.SDiv],
  [arith.DivUI, llvm.UDiv],
  [arith.RemSI, llvm.SRem],
  [arith.RemUI, llvm.URem],
  [arith.AndI, llvm.And],
  [arith.OrI, llvm.Or],
  [arith.XOrI, llvm.Xor],
  [arith.ShLI, llvm.Shl],
  [arith.ShRSI, llvm.AShr],
  [arith.ShRUI, llvm.LShr],
  [arith.MaxSI, BinaryIntegerIntrinsics.smax],
  [arith.MaxUI, BinaryIntegerIntrinsics.umax],
  [arith.MinSI, BinaryIntegerIntrinsics.smin],
  [arith.MinUI, BinaryIntegerIntrinsics.umin],
  [arith.NegF, llvm.FNeg],
  [arith.AddF, llvm.FAdd],
  [arith.SubF, llvm.FSub],
  [arith.MulF, llvm.FMul],
  [arith.DivF, llvm.FDiv],
  [arith.RemF, llvm.FRem],
  [arith.MaximumF, BinaryFloatIntrinsics.maximum],
  [arith.MinimumF, BinaryFloatIntrinsics.minimum],
  [arith.MaxNumF, BinaryFloatIntrinsics.maxnum],
  [arith.MinNumF, BinaryFloatIntrinsics.minnum],
  [arith.ExtSI, llvm.SExt],
  [arith.ExtUI, llvm.ZExt],
  [arith.TruncI, llvm.Trunc],
  [arith.ExtF, llvm.FPExt],
  [arith.SIToFP, llvm.SIToFP],
  [arith.UIToFP, llvm.UIToFP],
  [arith.FPToSI, llvm.FPToSI],
  [arith.FPToUI, llvm.FPToUI],
];

const constant = lowering(arith.Constant, ({ operation, value, result }, _, rewriter) => {
  const type = rewriter.types.convert(result.type);
  if (type) rewriter.replaceWith(operation, llvm.Constant, { value, attributes: operation.attributes }, [type]);
  return type !== undefined;
});

const bitcastToSameType = lowering(
  arith.Bitcast,
  ({ operation, result }, { input }, rewriter) => {
    const isSame = rewriter.types.convert(result.type) === input.type;
    if (isSame) rewriter.replace(operation, [input]);
    return isSame;
  },
  'to-same-type',
);

function indexCast(root: CastOp, extension: OpDefinition): LoweringPattern {
  return lowering(root, ({ operation, result }, { input }, rewriter) => {
    const type = rewriter.types.convert(result.type);
    if (!type || result.type.kind === 'memref') return false;
    const resized =
      type === input.type
        ? input
        : rowByRow(rewriter, type, [input], (row, [value]) => new LlvmWriter(rewriter, row).resized(value, extension));
    rewriter.replace(operation, [resized]);
    return true;
  });
}

const ROUNDING_MODES = {
  to_nearest_even: 'tonearest',
  downward: 'downward',
  upward: 'upward',
  toward_zero: 'towardzero',
  to_nearest_away: 'tonearestaway',
} as const satisfies Record<RoundingMode, string>;

const truncation = elementwise(arith.TruncF, (write, [value], { operation, roundingmode }) => {
  if (!roundingmode) return write.like(operation, llvm.FPTrunc, [value]);
  const { attributes } = operation;
  return write.builder.value(
    ConstrainedConversions.fptrunc,
    { value, attributes, roundingmode: ROUNDING_MODES[roundingmode], fpExceptionBehavior: 'ignore' },
    write.type,
  );
});

const sumWithCarry = lowering(arith.AddUIExtended, ({ operation, context }, { lhs, rhs }, rewriter) => {
  const types = rewriter.types.convertAll(typesOf(operation.results));
  if (!types || lhs.type.kind === 'array') return false;
  const container = rewriter.value(
    OverflowIntrinsics['uadd.with.overflow'],
    { lhs, rhs },
    literalStructType(context, types),
  );
  rewriter.replace(
    operation,
    types.map((type, index) => rewriter.value(llvm.ExtractValue, { container, position: [index] }, type)),
  );
  return true;
});

function wideProduct(root: WideProductOp, extension: OpDefinition): LoweringPattern {
  return lowering(root, ({ operation }, { lhs, rhs }, rewriter) => {
    if (lhs.type.kind === 'array') return false;
    const write = new LlvmWriter(rewriter, lhs.type);
    const [half, whole] = [scalarOf(lhs.type), integerType(2 * laneWidth(lhs))];
    const product = write.apply(llvm.Mul, write.cast(extension, lhs, whole), write.cast(extension, rhs, whole));
    const low = write.cast(llvm.Trunc, product, half);
    rewriter.replace(operation, [low, write.cast(llvm.Trunc, write.apply(llvm.LShr, product, laneWidth(lhs)), half)]);
    return true;
  });
}

const PATTERNS = [
  ...EQUALS.map(([root, target]) => oneToOne(root, target)),
  ...DIVISION_EXPANSIONS,
  constant,
  bitcastToSameType,
  oneToOne(arith.Bitcast, llvm.Bitcast, { movesBits: true, when: ({ input }) => input.type.kind !== 'memref' }),
  oneToOne(arith.Select, llvm.Select, { movesBits: true }),
  elementwise(arith.CmpI, (write, [lhs, rhs], { predicate }) => write.compare(lhs, predicate, rhs)),
  elementwise(arith.CmpF, (write, [lhs, rhs], { predicate, fastmath }) =>
    write.compareFloats(lhs, predicate, rhs, llvmFastmath(fastmath)),
  ),
  indexCast(arith.IndexCast, llvm.SExt),
  indexCast(arith.IndexCastUI, llvm.ZExt),
  truncation,
  sumWithCarry,
  wideProduct(arith.MulSIExtended, llvm.SExt),
  wideProduct(arith.MulUIExtended, llvm.ZExt),
];

export const convertArithToLlvm = definePass({
  name: 'convert-arith-to-llvm',
  className: 'ArithToLLVMConversionPass',
  summary: 'Lowers arith to the LLVM dialect. A vector of several dimensions is handled a row at a time.',
  isFunctionLocal: true,
  options: INDEX_BITWIDTH,
  lowering: { dialect: 'arith', produces: ['llvm'], llvmPatterns: PATTERNS },
  run: (root, options, context) =>
    lowerToLlvm(root, context, {
      patterns: llvmPatternsOf(context.catalog, 'arith')!,
      indexWidth: options['index-bitwidth'],
    }),
});
