// Conversions between f32 and the float types that hardware may lack, done on their bits.
import { remarkOnDeparture } from '../../../ir/departures.ts';
import type { Operation } from '../../../ir/operation.ts';
import { BF16, F32, floatType, I16, I32, I8, integerType } from '../../../ir/types/builtin-types.ts';
import { scalarOf } from '../../../ir/types/queries.ts';
import type { FloatType } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { floatFromNumber } from '../../../support/float/convert.ts';
import { FLOAT_FORMATS } from '../../../support/float/formats.ts';
import * as arith from '../operations.ts';
import type { ArithWriter } from './arith-writer.ts';

const { AddI, AndI, Bitcast, ExtUI, OrI, ShLI, ShRUI, TruncI } = arith;
const I4 = integerType(4);
const MANTISSA_BITS = 23;
const HALF_MANTISSA = 2 ** (MANTISSA_BITS - 1);

export interface SmallFloat {
  readonly type: FloatType;
  /** Whether conversions to and from other types than f32 are expanded too, by way of f32. */
  readonly servesAnyType: boolean;
  /** Whether the step between f32 and such a type has the fastmath flags of the conversion. */
  readonly passesFlagsOn?: boolean;
  /** Whether `fromF32` can round toward zero as well. */
  readonly cutsOff?: boolean;
  /** `op` is the conversion that is being expanded. */
  toF32(write: ArithWriter, input: Value, op: Operation): Value;
  fromF32(write: ArithWriter, input: Value, op: Operation): Value;
}

/** The upper half of an f32. */
export const BFLOAT: SmallFloat = {
  type: BF16,
  servesAnyType: false,
  toF32(write, input) {
    const bits = write.cast(ExtUI, write.cast(Bitcast, input, I16), I32);
    return write.cast(Bitcast, write.apply(ShLI, bits, write.constants(I32, 16)[0]), F32);
  },
  fromF32(write, input) {
    const isNaN = write.compareFloats(input, 'une', input);
    const [almostHalf] = write.constants(I32, 0x7fff);
    const [nan] = write.constants(I16, 0x7fc0);
    const [sixteen, one] = write.constants(I32, 16, 1);
    const bits = write.cast(Bitcast, input, I32);
    const isOdd = write.apply(AndI, write.apply(ShRUI, bits, sixteen), one);
    const rounded = write.apply(AddI, bits, write.apply(AddI, isOdd, almostHalf));
    const upperHalf = write.cast(TruncI, write.apply(ShRUI, rounded, sixteen), I16);
    return write.cast(Bitcast, write.select(isNaN, nan, upperHalf), BF16);
  },
};

/** The exponent of an f32. It has no sign and no zero: 0 stands for 2^-127, and 255 for NaN. */
export const SCALE: SmallFloat = {
  type: floatType(FLOAT_FORMATS.f8E8M0FNU),
  servesAnyType: true,
  passesFlagsOn: true,
  cutsOff: true,
  toF32(write, input, op) {
    remarkOnDeparture(op, 'least-scale', 'gives 0 for the least f8E8M0FNU, which is 2^-127');
    const bits = write.cast(Bitcast, input, I8);
    const [nan] = write.constants(I8, -1);
    const [wideNaN, mantissaBits, least] = write.constants(I32, -1, MANTISSA_BITS, HALF_MANTISSA);
    const exponent = write.apply(ShLI, write.cast(ExtUI, bits, I32), mantissaBits);
    const number = write.select(write.compare(exponent, 'ult', least), least, exponent);
    return write.cast(Bitcast, write.select(write.compare(bits, 'eq', nan), wideNaN, number), F32);
  },
  fromF32(write, input, op) {
    const rounds = !arith.TruncF.view(op).roundingmode;
    if (rounds)
      remarkOnDeparture(op, 'rounded-scale', 'drops the sign and the mantissa, and so makes 1 of 1.75 and of -1');
    const [wideZero, infinity, mantissaBits] = write.constants(I32, 0, 0x7f800000, MANTISSA_BITS);
    const isZero = write.compareFloats(input, 'oeq', write.constants(F32, 0)[0]);
    const given = write.select(isZero, wideZero, write.cast(Bitcast, input, I32));
    // Negative numbers and NaNs have greater bits than infinity, and all become NaN.
    let bits = write.select(write.compare(given, 'ult', infinity), given, infinity);
    if (rounds) {
      const [half, leastTie] = write.constants(I32, HALF_MANTISSA, 1.5 * HALF_MANTISSA);
      bits = write.select(write.compare(bits, 'ult', leastTie), wideZero, write.apply(AddI, bits, half));
    }
    return write.cast(Bitcast, write.cast(TruncI, write.apply(ShRUI, bits, mantissaBits), I8), SCALE.type);
  },
};

/** Halfway between each two neighbours. A tie goes to the even one, which is below the first, above the second... */
const FLOAT4_TIES = [0.25, 0.75, 1.25, 1.75, 2.5, 3.5, 5];

/** A sign, two bits of exponent and one of mantissa: 0, 0.5, 1, 1.5, 2, 3, 4 and 6. */
export const FLOAT4: SmallFloat = {
  type: floatType(FLOAT_FORMATS.f4E2M1FN),
  servesAnyType: true,
  toF32(write, input) {
    const bits = write.cast(Bitcast, input, I4);
    const [zero, one, two, four, seven] = write.constants(I4, 0, 1, 2, 4, 7);
    const magnitude = write.apply(AndI, bits, seven);
    const [twenty] = write.constants(I32, 20);
    const lowBits = write.apply(ShLI, magnitude, two);
    const unlessHalf = write.select(write.compare(magnitude, 'eq', one), zero, lowBits);
    const low = write.apply(ShLI, write.cast(ExtUI, unlessHalf, I32), twenty);

    const [wideZero, wideTwo, wideHalf] = write.constants(I32, 0, 0x40000000, 0x3f000000);
    const base = write.select(write.compare(magnitude, 'uge', four), wideTwo, wideHalf);
    const high = write.select(write.compare(magnitude, 'eq', zero), wideZero, base);

    const [[wideSignBit], [signBit]] = [write.constants(I32, 0x80000000), write.constants(I4, 8)];
    const sign = write.select(write.compare(bits, 'uge', signBit), wideSignBit, wideZero);
    return write.cast(Bitcast, write.apply(AddI, write.apply(AddI, low, high), sign), F32);
  },
  fromF32(write, input, op) {
    remarkOnDeparture(
      op,
      'rounded-float4',
      'rounds ties away from zero, and loses the sign of small numbers such as -0.4',
    );
    const isNaN = write.compareFloats(input, 'uno', input);
    const bits = write.select(isNaN, write.constants(I32, 0)[0], write.cast(Bitcast, input, I32));
    const magnitude = write.apply(AndI, bits, write.constants(I32, 0x7fffffff)[0]);
    const sign = write.cast(TruncI, write.apply(ShRUI, bits, write.constants(I32, 31)[0]), I4);
    // The bits of positive floats are in the order of their values, so the code is the number of ties passed.
    const code = FLOAT4_TIES.map((tie, index) => {
      const [bound] = write.constants(I32, floatFromNumber(F32.format, tie));
      return write.cast(ExtUI, write.compare(magnitude, index % 2 === 0 ? 'ugt' : 'uge', bound), I4);
    }).reduce((sum, passed) => write.apply(AddI, sum, passed));
    return write.cast(Bitcast, write.apply(OrI, write.apply(ShLI, sign, write.constants(I4, 3)[0]), code), FLOAT4.type);
  },
};

/**
 * Narrows to f32 toward zero, and sets the last bit where that is inexact. No tie then appears that was none before,
 * so a second rounding gives what a single one would.
 */
export function roundToOddF32(write: ArithWriter, input: Value): Value {
  const wide = scalarOf(input.type);
  const nearest = write.cast(arith.TruncF, input, F32);
  const back = write.cast(arith.ExtF, nearest, wide);
  const isPositive = write.compareFloats(input, 'ogt', write.constants(wide, 0)[0]);
  const hasGrown = write.compare(write.compareFloats(back, 'ogt', input), 'eq', isPositive);
  const bits = write.cast(Bitcast, nearest, I32);
  const towardZero = write.apply(arith.SubI, bits, write.cast(ExtUI, hasGrown, I32));
  const odd = write.apply(OrI, towardZero, write.constants(I32, 1)[0]);
  return write.cast(Bitcast, write.select(write.compareFloats(back, 'one', input), odd, bits), F32);
}
