// Between the eight bits of a Float8 and the floats that stock LLVM has, without a branch, a table or a call.
import type { LlvmWriter } from '../../dialects/llvm/conversion/llvm-writer.ts';
import * as llvm from '../../dialects/llvm/operations.ts';
import { F128, F32, F80, I32, I8, integerType } from '../../ir/types/builtin-types.ts';
import { scalarOf } from '../../ir/types/queries.ts';
import type { FloatType } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import { fieldsOf, infinity, nan } from '../../support/float/classify.ts';
import { floatFromNumber } from '../../support/float/convert.ts';
import type { FloatFormat } from '../../support/float/formats.ts';

const { Add, And, Bitcast, LShr, Or, Shl, Sub } = llvm;

export const SIGN_BIT = 0x80;
export const MAGNITUDE_BITS = 0x7f;

/** The value of the last mantissa bit of a subnormal. */
const leastStep = ({ bias, precision }: FloatFormat): number => 2 ** (2 - bias - precision);

/** Exact, so every Float8 operation can start with it. */
export function widen(write: LlvmWriter, bits: Value, format: FloatFormat): Value {
  const wide = F32.format;
  const whole = write.cast(llvm.ZExt, bits, I32);
  const magnitude = write.apply(And, whole, MAGNITUDE_BITS);
  const aligned = write.apply(Shl, magnitude, wide.precision - format.precision);

  const normal = write.apply(Add, aligned, (wide.bias - format.bias) << (wide.precision - 1));
  const steps = write.cast(llvm.UIToFP, magnitude, F32);
  const subnormal = write.cast(Bitcast, write.apply(llvm.FMul, steps, write.float(leastStep(format), F32)), I32);
  const finite = write.select(write.compare(magnitude, 'ult', 1 << (format.precision - 1)), subnormal, normal);

  const isFinite = write.compare(magnitude, 'ule', fieldsOf(format).largest);
  const unsigned = write.select(isFinite, finite, write.apply(Or, aligned, infinity(wide)));
  const sign = write.apply(Shl, write.apply(And, whole, SIGN_BIT), wide.width - format.width);
  return write.cast(Bitcast, write.apply(Or, unsigned, sign), F32);
}

/** Rounds once, to nearest even. What is too large becomes infinity, or NaN in a format without one. */
export function narrow(write: LlvmWriter, value: Value, format: FloatFormat): Value {
  const type = scalarOf(value.type) as FloatType;
  // The steps below need room in the exponent, and a leading bit that is implied.
  if (type.format.width < 32) return narrow(write, write.cast(llvm.FPExt, value, F32), format);
  if (type === F80) return narrow(write, write.cast(llvm.FPExt, value, F128), format);

  const wide = type.format;
  const integer = integerType(wide.width);
  const whole = write.cast(Bitcast, value, integer);
  const magnitude = write.apply(And, whole, fieldsOf(wide).sign - 1n);
  const dropped = wide.precision - format.precision;

  // Just under half a step, plus the last kept bit, carries exactly where the value has to round up.
  const kept = write.apply(LShr, magnitude, dropped);
  const increment = write.apply(Add, write.apply(And, kept, 1), (1n << BigInt(dropped - 1)) - 1n);
  const rounded = write.apply(LShr, write.apply(Add, magnitude, increment), dropped);
  const normal = write.apply(Sub, rounded, (wide.bias - format.bias) << (format.precision - 1));

  // Added to a number whose last bit is worth one subnormal step, the value is rounded to such steps.
  const anchor = floatFromNumber(wide, leastStep(format) * 2 ** (wide.precision - 1));
  const anchored = write.apply(llvm.FAdd, write.cast(Bitcast, magnitude, type), anchor);
  const subnormal = write.apply(Sub, write.cast(Bitcast, anchored, integer), anchor);

  const isSubnormal = write.compare(magnitude, 'ult', floatFromNumber(wide, 2 ** (1 - format.bias)));
  const inRange = write.select(isSubnormal, subnormal, normal);
  const overflow = write.constant(infinity(format), integer);
  let unsigned = write.select(write.compare(inRange, 'ult', overflow), inRange, overflow);
  if (format.specials === 'ieee') {
    const withPayload = write.apply(Or, write.apply(And, kept, MAGNITUDE_BITS), nan(format));
    unsigned = write.select(write.compare(magnitude, 'ugt', infinity(wide)), withPayload, unsigned);
  }
  const sign = write.apply(And, write.apply(LShr, whole, wide.width - format.width), SIGN_BIT);
  return write.cast(llvm.Trunc, write.apply(Or, unsigned, sign), I8);
}
