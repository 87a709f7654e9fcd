// What each operation that computes with Float8 becomes. In and out go the bits, as `i8`.
//
// Most widen to f32, compute there, and narrow again. For +, -, *, / and sqrt that is correctly rounded, since f32
// has more than twice the precision: the first rounding can never move a result onto a tie of the second.
import { laneFormat } from '../../dialects/arith/lanes.ts';
import { LlvmWriter } from '../../dialects/llvm/conversion/llvm-writer.ts';
import * as floats from '../../dialects/llvm/intrinsics/floats.ts';
import { FloatReductions, OrderedReductions } from '../../dialects/llvm/intrinsics/vectors.ts';
import * as llvm from '../../dialects/llvm/operations.ts';
import type { OpDefinition } from '../../ir/definition/op-definition.ts';
import type { Operation } from '../../ir/operation.ts';
import { F32, F64, I1, I32, I8, integerType } from '../../ir/types/builtin-types.ts';
import { bitWidth, isScalableVector, scalarOf } from '../../ir/types/queries.ts';
import type { FloatType, VectorType } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import { classPosition, fieldsOf, nan } from '../../support/float/classify.ts';
import type { FloatFormat } from '../../support/float/formats.ts';
import { MAGNITUDE_BITS, narrow, SIGN_BIT, widen } from './conversions.ts';
import { isNativeFloat8 } from './uses.ts';

const { And, Or } = llvm;
const { UnaryFloatIntrinsics: unary, BinaryFloatIntrinsics: binary } = floats;

/** `write` has the shape of the result. Nothing where this use of the operation cannot be expanded. */
export type Formula = (write: LlvmWriter, operands: readonly Value[], op: Operation) => Value | undefined;

/** Each Float8 operand as a float of this type. The others stay. */
function widened(write: LlvmWriter, operands: readonly Value[], op: Operation, type: FloatType): Value[] {
  return operands.map((operand, index) => {
    const original = scalarOf(op.operands[index].type);
    if (!isNativeFloat8(original)) return operand;
    const lanes = new LlvmWriter(write.builder, operand.type);
    const single = widen(lanes, operand, original.format);
    return type === F32 ? single : lanes.cast(llvm.FPExt, single, type);
  });
}

/** The same operation, on wider floats. */
function computedIn(type: FloatType): Formula {
  return (write, operands, op) => {
    const wide = widened(write, operands, op, type);
    const result = scalarOf(op.results[0].type);
    if (!isNativeFloat8(result)) return write.like(op, op.definition, wide);
    return narrow(write, write.like(op, op.definition, wide, write.shaped(type)), result.format);
  };
}

/** Processors differ on which NaN they give. This matches constant folding: the first NaN operand, or a quiet NaN. */
function arithmetic(
  write: LlvmWriter,
  definition: OpDefinition,
  operands: readonly Value[],
  format: FloatFormat,
): Value {
  const [lhs, rhs] = operands.map((bits) => widen(write, bits, format));
  const result = write.apply(definition, lhs, rhs);
  const isNaN = (value: Value): Value => write.compareFloats(value, 'uno', value);
  const plain = write.constant(nan(format), I8);
  const given = write.select(isNaN(lhs), operands[0], write.select(isNaN(rhs), operands[1], plain));
  return write.select(isNaN(result), write.apply(Or, given, plain), narrow(write, result, format));
}

const basicOperation: Formula = (write, operands, op) =>
  arithmetic(write, op.definition, operands, laneFormat(op.results[0]));

/** A product and a sum of Float8 values span fewer than 53 bits, so f64 holds them exactly. */
const multiplyAdd: Formula = (write, operands, op) => {
  const [lhs, rhs, addend] = widened(write, operands, op, F64);
  return narrow(write, write.apply(llvm.FAdd, write.apply(llvm.FMul, lhs, rhs), addend), laneFormat(op.results[0]));
};

/** Any integer that f32 would round is far beyond the largest Float8. */
const fromInteger: Formula = computedIn(F32);

const extension: Formula = (write, operands, op) => {
  const [single] = widened(write, operands, op, F32);
  const type = scalarOf(write.type);
  if (type === F32) return single;
  return bitWidth(type) > 8 ? write.cast(bitWidth(type) < 32 ? llvm.FPTrunc : llvm.FPExt, single, type) : undefined;
};

const truncation: Formula = (write, [value], op) => {
  const rounding = floats.ConstrainedConversions.fptrunc.match(op)?.roundingmode ?? 'tonearest';
  const isExpandable = scalarOf(value.type).kind === 'float' && rounding === 'tonearest';
  return isExpandable ? narrow(write, value, laneFormat(op.results[0])) : undefined;
};

/** Widening would make a subnormal normal, so the answer is read from a constant with one bit for each value. */
const classTest: Formula = (write, [bits], op) => {
  const { value, bit: mask } = floats.IsFpClass.view(op);
  const format = laneFormat(value);
  const count = 2n * fieldsOf(format).sign;
  let answers = 0n;
  for (let each = 0n; each < count; each++) answers |= BigInt((mask >> classPosition(format, each)) & 1) << each;
  const table = integerType(Number(count));
  return write.cast(
    llvm.Trunc,
    write.apply(llvm.LShr, write.constant(answers, table), write.cast(llvm.ZExt, bits, table)),
    I1,
  );
};

/** Each step is rounded to Float8, in the order of the lanes. */
function orderedReduction(step: OpDefinition): Formula {
  return (write, [start, vector], op) => {
    if (isScalableVector(vector.type)) return undefined;
    let total = start;
    for (let index = 0; index < (vector.type as VectorType).shape[0]; index++) {
      const lane = write.builder.value(llvm.ExtractElement, { vector, position: write.constant(index, I32) });
      total = arithmetic(write, step, [total, lane], laneFormat(op.results[0]));
    }
    return total;
  };
}

function each(definitions: readonly OpDefinition[], formula: Formula): [OpDefinition, Formula][] {
  return definitions.map((definition) => [definition, formula]);
}

const { fabs, sqrt, ceil, floor, trunc, round, roundeven, rint, nearbyint, ...transcendentals } = unary;
const { copysign, pow, atan2, ...extremes } = binary;

export const FORMULAS: ReadonlyMap<OpDefinition, Formula> = new Map<OpDefinition, Formula>([
  [llvm.FNeg, (write, [bits]) => write.apply(llvm.Xor, bits, SIGN_BIT)],
  [fabs, (write, [bits]) => write.apply(And, bits, MAGNITUDE_BITS)],
  [
    copysign,
    (write, [lhs, rhs]) => write.apply(Or, write.apply(And, lhs, MAGNITUDE_BITS), write.apply(And, rhs, SIGN_BIT)),
  ],
  ...each([llvm.FAdd, llvm.FSub, llvm.FMul, llvm.FDiv, llvm.FRem], basicOperation),
  ...each(Object.values(floats.MultiplyAdds), multiplyAdd),
  ...each([llvm.SIToFP, llvm.UIToFP], fromInteger),
  [llvm.FPExt, extension],
  ...each([llvm.FPTrunc, floats.ConstrainedConversions.fptrunc], truncation),
  ...each([llvm.FCmp, llvm.FPToSI, llvm.FPToUI, ...Object.values(floats.IntegerRoundings)], computedIn(F32)),
  ...each([sqrt, ceil, floor, trunc, round, roundeven, rint, nearbyint], computedIn(F32)),
  ...each([...Object.values(extremes), ...Object.values(FloatReductions)], computedIn(F32)),
  ...each([...Object.values(transcendentals), pow, atan2, ...Object.values(floats.IntegerPowers)], computedIn(F64)),
  [floats.IsFpClass, classTest],
  [OrderedReductions.fadd, orderedReduction(llvm.FAdd)],
  [OrderedReductions.fmul, orderedReduction(llvm.FMul)],
]);
