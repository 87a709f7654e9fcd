// The fields of a float format and, for a small one, every value that it has.
import type { FloatType } from '../../ir/types/types.ts';
import { FLOAT_SPELLINGS } from '../../llvm-ir/type-text.ts';
import { HEX_BYTES } from '../../support/byte-string.ts';
import { classify, fieldsOf, isNegative } from '../../support/float/classify.ts';
import { decode, exactDecimal } from '../../support/float/exact.ts';
import type { FloatFacts, FloatValue } from './report.ts';

const WIDEST_LISTED = 8;

export function floatFactsOf(type: FloatType): FloatFacts {
  const { format } = type;
  const count = format.width > WIDEST_LISTED ? 0 : 2 ** format.width;
  return {
    signBits: Number(format.hasSign),
    exponentBits: format.exponentBits,
    mantissaBits: Number(fieldsOf(format).exponentShift),
    bias: format.bias,
    values: Array.from({ length: count }, (_, bits) => valueOf(type, BigInt(bits))),
  };
}

function valueOf(type: FloatType, bits: bigint): FloatValue {
  const { format } = type;
  const kind = classify(format, bits);
  const sign = isNegative(format, bits) ? '-' : '';
  const letter = FLOAT_SPELLINGS.find((spelling) => spelling.type === type)?.hexLetter;
  const llvm = letter && `0x${letter}${HEX_BYTES[Number(bits)]}`;
  if (kind === 'nan') return { kind, decimal: 'NaN', formula: undefined, llvm };
  if (kind === 'infinity') return { kind, decimal: `${sign}∞`, formula: undefined, llvm };

  const { significand, exponent } = decode(format, bits);
  const digits = significand.toString(2).padStart(format.precision, '0');
  return {
    kind,
    decimal: sign + exactDecimal(significand, exponent),
    formula: { significand: sign + digits.replace(/^.(?=.)/, '$&.'), exponent: exponent + format.precision - 1 },
    llvm,
  };
}
