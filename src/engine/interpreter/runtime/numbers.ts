// Numbers from text: `strtol`, `strtod` and their kin, on which `scanf` builds too.
import { PTR } from '../../ir/types/llvm-types.ts';
import type { ByteString } from '../../support/byte-string.ts';
import { classify, infinity, nan, zero } from '../../support/float/classify.ts';
import { encode } from '../../support/float/exact.ts';
import { FLOAT_FORMATS, type FloatFormat } from '../../support/float/formats.ts';
import { parseDecimalFloat } from '../../support/float/parse.ts';
import { fitsSigned, fitsUnsigned, signedMax, signedMin } from '../../support/integers.ts';
import { integerWidthsOf } from '../machine/target.ts';
import { store } from '../memory/codecs.ts';
import type { Scalar } from '../values/datum.ts';
import { compact } from '../values/integers.ts';
import { realFromBits } from '../values/reals.ts';
import type { Call, RuntimeFunctions } from './call.ts';
import { EINVAL, ERANGE, setErrno } from './errno.ts';

/** `length` is that of the start of the text which is the number, and 0 where there is none. */
interface Parsed {
  readonly value: Scalar;
  readonly length: number;
}

/** From C23 on, and in C++, glibc's headers pick functions that also read `0b`. */
export const readsBinary = (call: Call): boolean => call.name.startsWith('__isoc23');

/** It saturates. A radix of 0 goes by the prefix. */
export function parseInteger(
  call: Call,
  text: ByteString,
  givenRadix: number,
  bits: number,
  isSigned: boolean,
): Parsed {
  const [lead, sign, prefix = ''] = /^[ \t-\r]*([-+]?)(0x(?=[0-9a-f])|0b(?=[01]))?/i.exec(text)!;
  const announced = /x/i.test(prefix) ? 16 : prefix && readsBinary(call) ? 2 : undefined;
  const takesPrefix = announced !== undefined && (givenRadix === 0 || givenRadix === announced);
  const start = takesPrefix ? lead.length : lead.length - prefix.length;
  const radix = takesPrefix ? announced : givenRadix || (text[start] === '0' ? 8 : 10);
  let [at, magnitude] = [start, 0n];
  for (; parseInt(text[at] ?? '', 36) < radix; at++)
    if (fitsUnsigned(magnitude, bits)) magnitude = magnitude * BigInt(radix) + BigInt(parseInt(text[at], 36));
  const length = at > start ? at : 0;
  const value = sign === '-' ? -magnitude : magnitude;
  if (isSigned ? fitsSigned(value, bits) : fitsUnsigned(magnitude, bits)) return { value: compact(value), length };
  setErrno(call, ERANGE);
  return { value: isSigned ? compact(value < 0n ? signedMin(bits) : signedMax(bits)) : -1, length };
}

const REAL =
  /^[ \t-\r]*([-+]?)(?:(inf(?:inity)?)|(nan(?:\(\w*\))?)|0x(?=\.?[\da-f])([\da-f]*)\.?([\da-f]*)(?:p([-+]?\d+))?|((?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?))/i;

/** Every format has overflowed, or reached zero, well before 2 to this power. */
const EXTREME_EXPONENT = 100_000;

export function parseReal(call: Call, text: ByteString, format: FloatFormat): Parsed {
  const [whole = '', sign, infinite, notNumber, hexWhole, hexFraction, power = '0', decimal] = REAL.exec(text) ?? [];
  const negative = sign === '-';
  const parsed = (bits: bigint): Parsed => ({ value: realFromBits(format, bits), length: whole.length });
  if (infinite) return parsed(infinity(format, negative));
  if (notNumber) return parsed(nan(format, negative));
  const digits = decimal?.split(/e/i)[0] ?? (whole && hexWhole + hexFraction);
  if (/^[0.]*$/.test(digits)) return parsed(zero(format, negative));

  const exponent = (): number =>
    Math.max(-EXTREME_EXPONENT, Math.min(Number(power) - 4 * hexFraction.length, EXTREME_EXPONENT));
  const { bits, isExact } = decimal
    ? { bits: parseDecimalFloat(format, sign + decimal), isExact: false }
    : encode(format, { negative, significand: BigInt(`0x${digits}`), exponent: exponent() });
  if (!isExact && classify(format, bits) !== 'normal') setErrno(call, ERANGE);
  return parsed(bits);
}

/** Stores where the number ends, if the second argument asks for that. */
function withEnd(call: Call, { value, length }: Parsed): Scalar {
  const end = call.integer(1);
  if (end !== 0) store(call.memory, call.machine.codecs.of(PTR), end, Number(call.integer(0)) + length);
  return value;
}

function widthOf({ name, machine }: Call): number {
  return /(ll|max)$/.test(name) ? 64 : integerWidthsOf(machine.target).long;
}

function strtol(call: Call): Scalar {
  const radix = call.size(2);
  if (radix !== 1 && radix <= 36)
    return withEnd(call, parseInteger(call, call.string(0), radix, widthOf(call), !call.name.includes('strtou')));
  setErrno(call, EINVAL);
  return 0;
}

function realArgument(call: Call): Parsed {
  const [type] = call.site.resultTypes;
  return parseReal(call, call.string(0), type?.kind === 'float' ? type.format : FLOAT_FORMATS.f64);
}

const atoi = (call: Call): Scalar => parseInteger(call, call.string(0), 10, widthOf(call), true).value;
const strtod = (call: Call): Scalar => withEnd(call, realArgument(call));

export const NUMBERS: RuntimeFunctions = {
  ...Object.fromEntries(
    ['strtol', 'strtoll', 'strtoul', 'strtoull', 'strtoimax', 'strtoumax'].flatMap((name) => [
      [name, strtol],
      [`__isoc23_${name}`, strtol],
    ]),
  ),
  atoi,
  atol: atoi,
  atoll: atoi,
  atof: (call) => realArgument(call).value,
  strtof: strtod,
  strtod,
  strtold: strtod,
};
