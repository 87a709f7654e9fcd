// A literal's value depends on the type that is written after it, so its text is kept until that type has been read.
import { quotedType } from '../../ir/text/style.ts';
import { bitWidth, isIntegerOrIndex, isSigned, isUnsigned } from '../../ir/types/queries.ts';
import type { FloatType, Type } from '../../ir/types/types.ts';
import { replacementFix } from '../../support/diagnostics.ts';
import { parseMlirFloat } from '../../support/float/parse.ts';
import { fitsSigned, fitsUnsigned } from '../../support/integers.ts';
import type { Span } from '../../support/span.ts';
import type { Parser } from './parser.ts';

export interface Literal {
  readonly kind: 'integer' | 'float' | 'boolean';
  /** Without the sign. */
  readonly digits: string;
  readonly isNegative: boolean;
  readonly span: Span;
}

export function parseLiteral(parser: Parser): Literal {
  const { start } = parser;
  const isNegative = parser.accept('-');
  const kind = !isNegative && (parser.at('true') || parser.at('false')) ? 'boolean' : parser.kind;
  if (kind !== 'integer' && kind !== 'float' && kind !== 'boolean') {
    throw parser.expected('constant integer or floating point value');
  }
  return { kind, digits: parser.take(), isNegative, span: parser.spanFrom(start) };
}

/** An integer's value, or a float's bits. */
export function valueOfLiteral(parser: Parser, literal: Literal, type: Type): bigint {
  const { kind, digits, isNegative, span } = literal;
  if (kind === 'boolean') {
    if (type.kind !== 'integer' || type.width !== 1)
      throw parser.failure("expected i1 type for 'true' or 'false' values", span);
    return digits === 'true' ? 1n : 0n;
  }
  if (type.kind === 'float') return floatBits(parser, literal, type);
  if (kind === 'float' || !isIntegerOrIndex(type)) {
    const noun = kind === 'float' ? 'floating point value' : 'integer literal';
    throw parser.failure(`${noun} not valid for specified type ${quotedType(type)}`, span);
  }
  if (isNegative && isUnsigned(type))
    throw parser.failure('negative integer literal not valid for unsigned integer type', span);
  const value = isNegative ? -BigInt(digits) : BigInt(digits);
  const mustFitSigned = isNegative || isSigned(type) || type.kind === 'index';
  if ((mustFitSigned ? fitsSigned : fitsUnsigned)(value, bitWidth(type))) return value;
  throw parser.failure(`integer constant out of range for attribute of type ${quotedType(type)}`, span);
}

function floatBits(parser: Parser, { kind, digits, isNegative, span }: Literal, { format }: FloatType): bigint {
  const text = (isNegative ? '-' : '') + digits;
  if (kind === 'float') return parseMlirFloat(format, text);
  if (!digits.startsWith('0x')) {
    throw parser.failure('unexpected decimal integer literal for a floating point value', span, {
      notes: [{ message: 'add a trailing dot to make the literal a float' }],
      fixes: [replacementFix(span, `${text}.0`)],
    });
  }
  if (isNegative) throw parser.failure('hexadecimal float literal should not have a leading minus', span);
  if (!fitsUnsigned(BigInt(digits), format.width))
    throw parser.failure('hexadecimal float constant out of range for type', span);
  return BigInt(digits);
}
