// C's format strings.
import type { ByteString } from '../../support/byte-string.ts';
import { classify, isNegative } from '../../support/float/classify.ts';
import { decode } from '../../support/float/exact.ts';
import type { FloatFormat } from '../../support/float/formats.ts';
import { tooMuchOutput } from '../machine/console.ts';
import type { Machine } from '../machine/machine.ts';
import { integerWidthsOf } from '../machine/target.ts';
import { MAX_OUTPUT_BYTES, unsupported } from '../stops.ts';
import type { Scalar } from '../values/datum.ts';
import { Width } from '../values/integers.ts';
import { realToBits } from '../values/reals.ts';
import { exponentialText, fixedText, generalText, hexadecimalText } from './float-text.ts';

/** The arguments after the format, one at a time. */
export interface FormatArguments {
  /** The conversion reads `least` bits of it, and C widens it to `most`. */
  integer(conversion: string, least: number, most: number): Scalar;
  pointer(conversion: string): Scalar;
  real(conversion: string, isLong: boolean): { format: FloatFormat; value: Scalar };
}

interface Conversion {
  readonly flags: string;
  readonly width: number;
  readonly precision: number | undefined;
  readonly letter: string;
}

const CONVERSION = /%([-+ #0']*)(\*|\d*)(?:\.(\*|\d*))?(hh|ll|[hljztLq]?)(.?)/gs;
const FLOAT_TEXTS = { f: fixedText, e: exponentialText, g: generalText, a: hexadecimalText };
const RADIXES: Readonly<Record<string, number>> = { d: 10, i: 10, u: 10, o: 8, x: 16, X: 16 };

export function formatText(format: ByteString, args: FormatArguments, { memory, target }: Machine): ByteString {
  const { int, long, size } = integerWidthsOf(target);
  const lengths: Record<string, number> = { '': int, hh: 8, h: 16, l: long, z: size, t: size };
  let total = 0;
  return format.replace(
    CONVERSION,
    (whole, flags: string, widthText: string, precisionText: string | undefined, length: string, letter: string) => {
      const number = (text: string): number => Number(text === '*' ? args.integer(whole, int, int) : text);
      const width = number(widthText);
      const precision = precisionText === undefined ? -1 : number(precisionText);
      const conversion = {
        flags: width < 0 ? `${flags}-` : flags,
        width: Math.abs(width),
        precision: precision < 0 ? undefined : precision,
        letter,
      };
      if ((total += conversion.width + (letter === 's' ? 0 : Math.max(precision, 0))) > MAX_OUTPUT_BYTES)
        throw tooMuchOutput();

      if (letter in RADIXES) {
        const bits = lengths[length] ?? 64;
        return integerText(new Width(bits), args.integer(whole, bits, Math.max(bits, int)), conversion);
      }
      if (letter.toLowerCase() in FLOAT_TEXTS) return realText(args.real(whole, length === 'L'), conversion);
      if (letter === '%') return '%';
      if (letter === 'c')
        return padded('', String.fromCharCode(Number(args.integer(whole, 8, int)) & 0xff), conversion, false);
      if (letter === 'p') return padded('', pointerText(args.pointer(whole)), conversion, false);
      if (letter !== 's' || length !== '') throw unsupported(`the conversion '${whole}'`);
      const address = args.pointer(whole);
      return padded('', address === 0 ? '(null)' : memory.readString(address, conversion.precision), conversion, false);
    },
  );
}

export function pointerText(address: Scalar): string {
  return address === 0 ? '(nil)' : `0x${BigInt.asUintN(64, BigInt(address)).toString(16)}`;
}

/** As `%g`, which is also how C++ streams print. */
export function shortRealText(value: Scalar, format: FloatFormat, precision?: number): string {
  return realText({ format, value }, { flags: '', width: 0, precision, letter: 'g' });
}

function signText(isMinus: boolean, flags: string): string {
  return isMinus ? '-' : flags.includes('+') ? '+' : flags.includes(' ') ? ' ' : '';
}

function padded(prefix: string, body: string, { flags, width }: Conversion, mayUseZeros: boolean): string {
  if (flags.includes('-')) return (prefix + body).padEnd(width);
  return mayUseZeros && flags.includes('0')
    ? prefix + body.padStart(width - prefix.length, '0')
    : (prefix + body).padStart(width);
}

function integerText(width: Width, argument: Scalar, conversion: Conversion): string {
  const { flags, precision, letter } = conversion;
  const isSigned = letter === 'd' || letter === 'i';
  const value = isSigned ? width.wrap(argument) : width.unsigned(width.wrap(argument));
  const digits = value === 0 ? '' : (value < 0 ? -value : value).toString(RADIXES[letter]);
  let body = digits.padStart(precision ?? 1, '0');
  let prefix = isSigned ? signText(value < 0, flags) : '';
  if (flags.includes('#') && letter === 'o' && !body.startsWith('0')) body = `0${body}`;
  if (flags.includes('#') && RADIXES[letter] === 16 && value !== 0) prefix = `0${letter}`;
  return padded(prefix, letter === 'X' ? body.toUpperCase() : body, conversion, precision === undefined);
}

export function realText({ format, value }: ReturnType<FormatArguments['real']>, conversion: Conversion): string {
  const { flags, precision, letter } = conversion;
  const style = letter.toLowerCase() as keyof typeof FLOAT_TEXTS;
  const bits = realToBits(format, value);
  const kind = classify(format, bits);
  const isFinite = kind !== 'nan' && kind !== 'infinity';
  const body = isFinite ? FLOAT_TEXTS[style](decode(format, bits), precision, flags.includes('#')) : kind.slice(0, 3);
  const prefix = signText(isNegative(format, bits), flags) + (isFinite && style === 'a' ? '0x' : '');
  const text = padded(prefix, body, conversion, isFinite);
  return style === letter ? text : text.toUpperCase();
}
