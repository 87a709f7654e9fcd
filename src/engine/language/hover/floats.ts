import { PPC_FP128 } from '../../ir/types/llvm-types.ts';
import type { Type } from '../../ir/types/types.ts';
import { F64 } from '../../ir/types/builtin-types.ts';
import { typeText } from '../../ir/text/style.ts';
import { floatLiteralText } from '../../llvm-ir/float-literals.ts';
import { FLOAT_SPELLINGS, llvmTypeText } from '../../llvm-ir/type-text.ts';
import type { Language } from '../../driver/request.ts';
import { classify, fieldsOf, isNegative, isSignalingNaN } from '../../support/float/classify.ts';
import { decode, exactDecimal } from '../../support/float/exact.ts';
import type { FloatFormat } from '../../support/float/formats.ts';
import { fullPrecisionText, mlirFloatText } from '../../support/float/print.ts';
import { toUnsigned } from '../../support/integers.ts';
import { inCode, type Explanation } from './explanation.ts';

const LONGEST_EXACT = 64;

export function explainFloat(type: Type, bits: bigint, language: Language): Explanation {
  const inLlvm = FLOAT_SPELLINGS.some((spelling) => spelling.type === type)
    ? `${llvmTypeText(type)} ${floatLiteralText({ type, bits })}`
    : undefined;
  if (type.kind !== 'float') {
    const [leading, trailing] = [toUnsigned(bits, 64), bits >> 64n];
    return {
      code: inLlvm ?? llvmTypeText(PPC_FP128),
      prose: `The sum of two doubles: ${decimal(F64.format, leading)} and ${decimal(F64.format, trailing)}.`,
      excerpt: `${fields(F64.format, leading)}\n${fields(F64.format, trailing)}`,
      counterpart: 'a `llvm.bitcast` of its bits',
    };
  }
  const { format } = type;
  const inMlir = `${mlirFloatText(format, bits)} : ${typeText(type)}`;
  const value = decimal(format, bits);
  return {
    code: language === 'llvm' ? inLlvm! : inMlir,
    prose: `${value[0].toUpperCase()}${value.slice(1)}${classify(format, bits) === 'subnormal' ? ', which is subnormal' : ''}.`,
    excerpt: fields(format, bits),
    counterpart: inCode(language === 'llvm' ? inMlir : inLlvm) ?? 'no such float',
  };
}

function decimal(format: FloatFormat, bits: bigint): string {
  const kind = classify(format, bits);
  const sign = isNegative(format, bits) ? '-' : '';
  if (kind === 'nan') return isSignalingNaN(format, bits) ? 'a signaling NaN' : 'a quiet NaN';
  if (kind === 'infinity') return sign ? 'minus infinity' : 'infinity';
  const { significand, exponent } = decode(format, bits);
  const exact = exactDecimal(significand, exponent);
  return exact.length <= LONGEST_EXACT ? `exactly ${sign}${exact}` : `about ${fullPrecisionText(format, bits)}`;
}

function fields(format: FloatFormat, bits: bigint): string {
  const binary = bits.toString(2).padStart(format.width, '0');
  const exponentStart = Number(format.hasSign);
  const mantissaStart = format.width - Number(fieldsOf(format).exponentShift);
  const hex = bits
    .toString(16)
    .toUpperCase()
    .padStart(Math.ceil(format.width / 4), '0');
  const rows = [
    ['bits', `0x${hex}`],
    ['sign', binary.slice(0, exponentStart)],
    ['exponent', binary.slice(exponentStart, mantissaStart)],
    ['mantissa', binary.slice(mantissaStart)],
  ];
  return rows.flatMap(([name, digits]) => (digits === '' ? [] : name.padEnd(10) + digits)).join('\n');
}
