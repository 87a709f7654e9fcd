// `>>` for numbers. What is no number reads as zero, and one out of range as the nearest in range. Both fail the stream.
import { F32, F64, F80, F128, integerType } from '../../../ir/types/builtin-types.ts';
import { isInfinite, isNegative, largest } from '../../../support/float/classify.ts';
import { parseDecimalFloat } from '../../../support/float/parse.ts';
import { greaterOf, lesserOf, signedMax, signedMin, unsignedMax } from '../../../support/integers.ts';
import { isX86 } from '../../machine/target.ts';
import { store } from '../../memory/codecs.ts';
import type { Call, RuntimeFunctions } from '../../runtime/call.ts';
import { Width } from '../../values/integers.ts';
import { realFromBits } from '../../values/reals.ts';
import { charsOf, pointer } from '../words.ts';
import { INTEGER_KINDS, REAL_NAMES, type IntegerKind } from './number-types.ts';
import { reading, type Reader } from './reader.ts';

type Extractor = (reader: Reader, call: Call) => void;

/** No integer type has this many digits in any radix, so the rest need not be added up. */
const MOST_DIGITS = 32;

const takeDigits = (reader: Reader, radix: number = 10): string =>
  reader.takeWhile((next) => parseInt(next, 36) < radix);

function readInteger(reader: Reader, { bits, isSigned }: IntegerKind): bigint {
  const isNegated = reader.accept('+-') === '-';
  const stated = reader.ios.radix;
  const zero = reader.accept('0');
  const isHex = zero !== '' && (stated ?? 16) === 16 && reader.accept('xX') !== '';
  const radix = stated ?? (isHex ? 16 : zero ? 8 : 10);
  const digits = (isHex ? '' : zero) + takeDigits(reader, radix);
  let magnitude = 0n;
  for (const digit of digits.replace(/^0+/, '').slice(0, MOST_DIGITS))
    magnitude = magnitude * BigInt(radix) + BigInt(parseInt(digit, radix));
  const value = isNegated ? -magnitude : magnitude;
  const nearest = isSigned
    ? greaterOf(signedMin(bits), lesserOf(value, signedMax(bits)))
    : magnitude > unsignedMax(bits)
      ? unsignedMax(bits)
      : value;
  reader.failIf(digits === '' || nearest !== value);
  return nearest;
}

function integerExtractor(kind: IntegerKind): Extractor {
  const [type, width] = [integerType(kind.bits), new Width(kind.bits)];
  return (reader, call) =>
    store(call.memory, call.machine.codecs.of(type), call.integer(1), width.wrap(readInteger(reader, kind)));
}

function readBool(reader: Reader): boolean {
  if (!reader.ios.has('boolalpha')) {
    const value = readInteger(reader, { bits: 64, isSigned: true });
    reader.failIf(value !== 0n && value !== 1n);
    return value !== 0n;
  }
  const word = reader.peek() === 't' ? 'true' : 'false';
  let matched = 0;
  const isWhole = reader.takeWhile((next) => next === word[matched++], word.length) === word;
  reader.failIf(!isWhole);
  return isWhole && word === 'true';
}

function readDecimal(reader: Reader): string {
  const mantissa = reader.accept('+-') + takeDigits(reader) + (reader.accept('.') && `.${takeDigits(reader)}`);
  const hasDigits = /\d/.test(mantissa);
  const exponent = hasDigits && reader.accept('eE') ? `e${reader.accept('+-')}${takeDigits(reader)}` : '';
  const isNumber = hasDigits && /^$|\d/.test(exponent);
  reader.failIf(!isNumber);
  return isNumber ? mantissa + exponent : '0';
}

function realExtractor(name: (typeof REAL_NAMES)[number]): Extractor {
  return (reader, { machine, memory, args }) => {
    const widest = isX86(machine.target) ? F80 : F128;
    const type = { float: F32, double: F64, 'long double': widest }[name];
    const { format } = type;
    const bits = parseDecimalFloat(format, readDecimal(reader));
    reader.failIf(isInfinite(format, bits));
    const nearest = isInfinite(format, bits) ? largest(format, isNegative(format, bits)) : bits;
    store(memory, machine.codecs.of(type), args[1], realFromBits(format, nearest));
  };
}

const EXTRACTORS: readonly (readonly [string, Extractor])[] = [
  ...INTEGER_KINDS.map(([type, kind]) => [type, integerExtractor(kind)] as const),
  ...REAL_NAMES.map((type) => [type, realExtractor(type)] as const),
  ['bool', (reader, call) => charsOf(call.machine).set(pointer(call, 1), 0, Number(readBool(reader)))],
];

export const NUMBER_INPUT: RuntimeFunctions = Object.fromEntries(
  EXTRACTORS.flatMap(([type, extract]) =>
    ['operator>>', '_M_extract'].map((name) => [`std::istream::${name}(${type}&)`, reading(true, extract)]),
  ),
);
