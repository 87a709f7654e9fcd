// Conversions between f32 and the float types that hardware may lack, done on their bits.
import * as arith from '../../../dialects/arith/operations.ts';
import { BF16, F32, I16, I32, I8, floatType, integerType } from '../../../ir/types/builtin-types.ts';
import type { FloatType } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { floatFromNumber } from '../../../support/float/convert.ts';
import { FLOAT_FORMATS } from '../../../support/float/formats.ts';
import type { ArithWriter } from './arith-writer.ts';

const { AddI, AndI, Bitcast, ExtUI, OrI, ShLI, ShRUI, SubI, TruncI } = arith;
const I4 = integerType(4);
const MANTISSA_BITS = 23;

export interface SmallFloat {
  readonly type: FloatType;
  /** Whether conversions to and from other types than f32 are expanded too, by way of f32. */
  readonly servesAnyType: boolean;
  /** Whether the step between f32 and such a type has the fastmath flags of the conversion. */
  readonly passesFlagsOn?: boolean;
  toF32(write: ArithWriter, input: Value): Value;
  fromF32(write: ArithWriter, input: Value): Value;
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

/** The exponent of an f32. */
export const SCALE: SmallFloat = {
  type: floatType(FLOAT_FORMATS.f8E8M0FNU),
  servesAnyType: true,
  passesFlagsOn: true,
  toF32(write, input) {
    const bits = write.cast(Bitcast, input, I8);
    const [nan] = write.constants(I8, -1);
    const [wideNaN, mantissaBits] = write.constants(I32, -1, MANTISSA_BITS);
    const exponent = write.apply(ShLI, write.cast(ExtUI, bits, I32), mantissaBits);
    return write.cast(Bitcast, write.select(write.compare(bits, 'eq', nan), wideNaN, exponent), F32);
  },
  fromF32(write, input) {
    const exponent = write.apply(ShRUI, write.cast(Bitcast, input, I32), write.constants(I32, MANTISSA_BITS)[0]);
    return write.cast(Bitcast, write.cast(TruncI, exponent, I8), SCALE.type);
  },
};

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
  fromF32(write, input) {
    const wide = (lane: number): Value => write.constants(I32, lane)[0];
    const [one, three] = write.constants(I4, 1, 3);
    const keptBit = wide(MANTISSA_BITS - 1);
    const [byteZero, byteMinusOne] = write.constants(I8, 0, -1);
    const wideZero = wide(0);
    const [most, least] = write.constants(F32, floatFromNumber(F32.format, 6), floatFromNumber(F32.format, -6));
    const clamped = write.apply(arith.MaxNumF, write.apply(arith.MinNumF, most, input), least);
    const bits = write.cast(Bitcast, clamped, I32);

    const sign = write.apply(ShLI, write.cast(TruncI, write.apply(ShRUI, bits, wide(31)), I4), three);
    const biasDifference = wide(126);
    const exponent = write.apply(SubI, write.apply(ShRUI, bits, wide(MANTISSA_BITS)), biasDifference);
    const head = write.apply(AddI, sign, write.apply(ShLI, write.cast(TruncI, exponent, I4), one));
    const mantissa = write.apply(ShRUI, write.apply(AndI, bits, wide(0x400000)), keptBit);
    const truncated = write.apply(AddI, head, write.cast(TruncI, mantissa, I4));

    const mantissaMask = wide(0x7fffff);
    const byteExponent = write.cast(TruncI, exponent, I8);
    const isBelowOne = write.compare(byteExponent, 'sle', byteZero);
    const isFromQuarter = write.compare(byteExponent, 'eq', byteMinusOne);
    const hasMantissa = write.compare(write.apply(AndI, bits, mantissaMask), 'ugt', wideZero);
    const roundsToHalf = write.apply(AndI, isFromQuarter, hasMantissa);
    const isFromHalf = write.compare(byteExponent, 'eq', byteZero);
    const [minusOne, zero] = write.constants(I4, -1, 0);
    const small = write.select(roundsToHalf, zero, write.select(isBelowOne, minusOne, truncated));
    const floor = write.select(isFromHalf, truncated, small);

    const [droppedMask, half] = write.constants(I32, 0x3fffff, 0x200000);
    const roundsUp = write.apply(OrI, write.compare(write.apply(AndI, bits, droppedMask), 'uge', half), isBelowOne);
    return write.cast(Bitcast, write.select(roundsUp, write.apply(AddI, floor, one), floor), FLOAT4.type);
  },
};
