// For a number that is not a literal of the float type before it. The parser stands at that number.
import { F64 } from '../../ir/types/builtin-types.ts';
import type { FloatType } from '../../ir/types/types.ts';
import { replacementFix, type Details, type Fix } from '../../support/diagnostics.ts';
import { isNaN, isNegative, largest } from '../../support/float/classify.ts';
import { floatFromInteger, floatToNumber } from '../../support/float/convert.ts';
import { fitsUnsigned } from '../../support/integers.ts';
import { convertLiteral, floatLiteralText } from '../float-literals.ts';
import { quotedType } from '../type-text.ts';
import type { Parser } from './parser.ts';

export function integerAsFloatFix(parser: Parser, type: FloatType): Fix {
  const value = parser.bigint();
  const { bits, isExact } = floatFromInteger(type.format, value);
  // A decimal literal is a double, which LLVM narrows if that is exact, and never widens.
  const takesDecimal = type === F64 || (isExact && type.format.width < 64);
  const digits = parser.spelling() === '-0' ? '-0' : value;
  return replacementFix(parser.span(), takesDecimal ? `${digits}.0` : floatLiteralText({ type, bits }));
}

/** `double` has the bits that LLVM reads the literal as. */
export function inexactLiteralAdvice(parser: Parser, type: FloatType, double: bigint): Details {
  const { format } = type;
  const advice = (message: string, bits: bigint): Details => ({
    notes: [{ message }],
    fixes: [replacementFix(parser.span(), floatLiteralText({ type, bits }))],
  });
  if (parser.spelling().startsWith('0x') && fitsUnsigned(double, format.width)) {
    return advice(
      `as the ${format.width} bits of a ${quotedType(type)} this is ${floatToNumber(format, double)}, but LLVM reads a plain '0x' as the bits of a 'double'`,
      double,
    );
  }
  const { bits } = convertLiteral(F64.format, format, double);
  // A format without infinity overflows to NaN, which is near to nothing.
  const hasOverflowed = format.specials !== 'ieee' && isNaN(format, bits) && !isNaN(F64.format, double);
  const nearest = hasOverflowed ? largest(format, isNegative(F64.format, double)) : bits;
  return advice(
    `LLVM does not round a literal, and the nearest ${quotedType(type)} is ${floatLiteralText({ type, bits: nearest })}`,
    nearest,
  );
}
