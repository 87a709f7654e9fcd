// Between the float literals of LLVM IR and the bits of a type.
import { F64 } from '../ir/types/builtin-types.ts';
import { bitWidth } from '../ir/types/queries.ts';
import type { Type } from '../ir/types/types.ts';
import { isNaN } from '../support/float/classify.ts';
import { convertFloat, floatFromNumber } from '../support/float/convert.ts';
import type { Rounded } from '../support/float/exact.ts';
import { FLOAT_FORMATS, type FloatFormat } from '../support/float/formats.ts';
import { llvmDecimalText } from '../support/float/print.ts';
import { toUnsigned } from '../support/integers.ts';
import type { FloatConstant } from './model/values.ts';
import { FLOAT_SPELLINGS } from './type-text.ts';

const DOUBLE = FLOAT_FORMATS.f64;

/** A literal has a type of its own: the one that its letter names, or else `double`. */
export interface FloatLiteral {
  readonly type: Type;
  /** Absent where there are too many digits. */
  readonly bits: bigint | undefined;
}

/** Like `convertFloat`, but a signaling NaN stays one. */
export function convertLiteral(from: FloatFormat, to: FloatFormat, bits: bigint): Rounded {
  if (!isNaN(from, bits) || to.specials !== 'ieee') return convertFloat(from, to, bits);
  const shift = BigInt(to.precision - from.precision);
  const payload = toUnsigned(bits, from.precision - 1);
  const sign = (bits >> BigInt(from.width - 1)) << BigInt(to.width - 1);
  const exponent = toUnsigned(-1n, to.exponentBits) << BigInt(to.precision - 1);
  return { bits: sign | exponent | (payload << shift), isExact: (payload << shift) >> shift === payload };
}

function hexValue(digits: string): bigint {
  return BigInt(`0x0${digits}`);
}

/** x87 can store numbers with a wrong leading bit. LLVM reads them as NaN, or at the least exponent as normal. */
function canonicalX87(top: bigint, significand: bigint): bigint {
  const hasLeadingBit = significand >> 63n === 1n;
  const hasExponent = (top & 0x7fffn) !== 0n;
  const repair = hasExponent === hasLeadingBit ? 0n : hasExponent ? 0x7fffn : 1n;
  return ((top | repair) << 64n) | significand;
}

export function readFloatLiteral(text: string): FloatLiteral {
  if (!text.startsWith('0x')) return { type: F64, bits: floatFromNumber(DOUBLE, Number(text)) };
  const spelling = FLOAT_SPELLINGS.find(({ hexLetter }) => hexLetter === text[2]);
  const type = spelling?.type ?? F64;
  const digits = text.slice(spelling ? 3 : 2);
  const width = bitWidth(type);
  if (width <= 64) return { type, bits: hexValue(digits) >> BigInt(width) === 0n ? hexValue(digits) : undefined };
  if (digits.length > width / 4) return { type, bits: undefined };
  if (width === 80) return { type, bits: canonicalX87(hexValue(digits.slice(0, 4)), hexValue(digits.slice(4))) };
  // The low half is written first.
  const split = digits.length < 16 ? 0 : 16;
  return { type, bits: (hexValue(digits.slice(split)) << 64n) | hexValue(digits.slice(0, split)) };
}

function hexText(bits: bigint, width: number): string {
  return bits
    .toString(16)
    .toUpperCase()
    .padStart(width / 4, '0');
}

export function floatLiteralText({ type, bits }: Pick<FloatConstant, 'type' | 'bits'>): string {
  const letter = FLOAT_SPELLINGS.find((spelling) => spelling.type === type)?.hexLetter;
  const width = bitWidth(type);
  if (width === 128) return `0x${letter}${hexText(toUnsigned(bits, 64), 64)}${hexText(bits >> 64n, 64)}`;
  if (letter || type.kind !== 'float') return `0x${letter}${hexText(bits, width)}`;
  return llvmDecimalText(type.format, bits) ?? `0x${hexText(convertLiteral(type.format, DOUBLE, bits).bits, 4)}`;
}
