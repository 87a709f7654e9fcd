import { floatFromNumber, floatToNumber } from '../../support/float/convert.ts';
import { FLOAT_FORMATS, type FloatFormat } from '../../support/float/formats.ts';
import type { Scalar } from './datum.ts';

/** Whether the format's values, NaN aside, are held as numbers. */
export function isNative(format: FloatFormat): boolean {
  return format === FLOAT_FORMATS.f32 || format === FLOAT_FORMATS.f64;
}

export function realFromBits(format: FloatFormat, bits: bigint): Scalar {
  const value = isNative(format) ? floatToNumber(format, bits) : NaN;
  return Number.isNaN(value) ? bits : value;
}

export function realToBits(format: FloatFormat, real: Scalar): bigint {
  return typeof real === 'number' ? floatFromNumber(format, real) : real;
}

/** Rounded to nearest. */
export function realFromNumber(format: FloatFormat, value: number): Scalar {
  if (Number.isNaN(value) || !isNative(format)) return floatFromNumber(format, value);
  return format === FLOAT_FORMATS.f32 ? Math.fround(value) : value;
}

export function realToNumber(format: FloatFormat, real: Scalar): number {
  return typeof real === 'number' ? real : floatToNumber(format, real);
}
