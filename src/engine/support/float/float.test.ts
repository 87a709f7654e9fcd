import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { compare, fma, maximum, minnum, remainder, roundToIntegral, sqrt, subtract } from './arithmetic.ts';
import { convertFloat, floatFromInteger, floatFromNumber, floatToInteger, floatToNumber } from './convert.ts';
import { FLOAT_FORMATS } from './formats.ts';
import { parseDecimalFloat, parseMlirFloat } from './parse.ts';
import { llvmDecimalText, mlirFloatText } from './print.ts';
import { answerText, FLOAT_TABLES } from './recorded-cases.ts';
import digests from './recorded-digests.json';

const { f8E4M3FN, f16, f32, f64, f80, f128 } = FLOAT_FORMATS;
const double = (value: number) => floatFromNumber(f64, value);

test('folds, reads and prints as mlir-opt does', () => {
  const ours = FLOAT_TABLES.map(({ name, format, cases }) => {
    const answers = cases().map((each) => answerText(format, each));
    return [name, createHash('sha256').update(answers.join('\n')).digest('hex').slice(0, 16)];
  });
  expect(Object.fromEntries(ours)).toEqual(digests);
});

describe('decimals', () => {
  test('wide formats are read at their own precision, and printed in hex where a double would round them', () => {
    expect(mlirFloatText(f80, parseMlirFloat(f80, '0.1'))).toBe('0x3FFBCCCCCCCCCCCCCCCD');
    expect(mlirFloatText(f128, parseMlirFloat(f128, '0.1'))).toBe('0x3FFB999999999999999999999999999A');
    expect(mlirFloatText(f128, floatFromNumber(f128, 0.1))).toBe('0.100000000000000005551115123125782702');
  });

  test('a digit far down decides a tie', () => {
    const tie = `2049.${'0'.repeat(50_000)}`;
    expect(floatToNumber(f16, parseDecimalFloat(f16, tie))).toBe(2048);
    expect(floatToNumber(f16, parseDecimalFloat(f16, `${tie}1`))).toBe(2050);
  });

  test('absurd exponents overflow and underflow', () => {
    expect(parseDecimalFloat(f32, `1e${'9'.repeat(400)}`)).toBe(0x7f800000n);
    expect(parseDecimalFloat(f32, '-1e-999999999999')).toBe(0x80000000n);
    expect(parseDecimalFloat(f32, '0e999999999999')).toBe(0n);
  });

  test('LLVM IR has a decimal only for what is exact as a double', () => {
    expect(llvmDecimalText(f64, double(0.1))).toBe('1.000000e-01');
    expect(llvmDecimalText(f32, floatFromNumber(f32, 0.1))).toBeUndefined();
  });
});

describe('conversions', () => {
  test('NaNs keep their sign and the top of their payload', () => {
    expect(convertFloat(f32, f64, 0xffc00001n)).toEqual({ bits: 0xfff8000020000000n, isExact: true });
    expect(convertFloat(f32, f16, 0x7f800001n)).toEqual({ bits: 0x7e00n, isExact: false });
    expect(convertFloat(f16, f80, 0x7e00n).bits).toBe(0x7fffc000000000000000n);
  });

  test('overflow follows the rounding mode', () => {
    expect(floatFromInteger(f8E4M3FN, 465n).bits).toBe(0x7fn);
    expect(floatFromInteger(f8E4M3FN, 465n, 'toward-zero').bits).toBe(0x7en);
    expect(floatFromInteger(f16, -70_000n, 'upward').bits).toBe(0xfbffn);
  });

  test('integers are truncated, and invalid outside their type', () => {
    expect(floatToInteger(f64, double(-128.9), 8, true)).toEqual({ value: -128n, isValid: true, isExact: false });
    expect(floatToInteger(f64, double(-0.5), 8, false)).toEqual({ value: 0n, isValid: true, isExact: false });
    expect(floatToInteger(f64, double(256), 8, false)).toEqual({ value: 255n, isValid: false, isExact: false });
  });
});

describe('arithmetic', () => {
  test.each([2, 0.1, 1e300, 5e-324, 12_345.678, -0])('sqrt(%d) is the native one', (value) => {
    expect(sqrt(f64, double(value))).toBe(double(Math.sqrt(value)));
  });

  test('fma rounds once', () => {
    expect(fma(f64, double(0.1), double(10), double(-1))).toBe(double(2 ** -54));
  });

  test('remainder goes to the even multiple', () => {
    expect([5, 7, -4].map((value) => remainder(f64, double(value), double(2)))).toEqual([1, -1, -0].map(double));
  });

  test('each mode rounds to its own integer', () => {
    const modes = ['nearest-even', 'nearest-away', 'toward-zero', 'upward', 'downward'] as const;
    expect(modes.map((mode) => roundToIntegral(f64, double(-0.5), mode))).toEqual([-0, -1, -0, -0, -1].map(double));
  });

  test('zeros are equal, yet ordered by minimum and maximum', () => {
    expect(compare(f64, double(-0), double(0))).toBe('equal');
    expect(maximum(f64, double(-0), double(0))).toBe(double(0));
    expect(subtract(f64, double(1), double(1), 'downward')).toBe(double(-0));
  });

  test('minnum skips a quiet NaN but not a signaling one', () => {
    expect(minnum(f16, 0x7e00n, 0x3c00n)).toBe(0x3c00n);
    expect(minnum(f16, 0x3c00n, 0x7c01n)).toBe(0x7e01n);
  });
});
