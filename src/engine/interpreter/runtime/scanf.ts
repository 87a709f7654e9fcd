// The `scanf` family. As in glibc, a conversion looks one byte ahead, and what it has taken stays taken if it fails.
import { F32, F64, I16, I32, I64, I8 } from '../../ir/types/builtin-types.ts';
import type { Type } from '../../ir/types/types.ts';
import { fromByteString, type ByteString } from '../../support/byte-string.ts';
import { EOF, readerOf, type ByteReader } from '../machine/input.ts';
import { integerWidthsOf } from '../machine/target.ts';
import { store } from '../memory/codecs.ts';
import { MAX_MEMORY_BYTES, outOfMemory, undefinedBehaviour, unsupported } from '../stops.ts';
import type { Scalar } from '../values/datum.ts';
import { Width } from '../values/integers.ts';
import type { Call, RuntimeFunctions } from './call.ts';
import { inputAt } from './files.ts';
import { formatArguments, longDoubleOf, variadicArguments } from './format-arguments.ts';
import { parseInteger, parseReal, readsBinary } from './numbers.ts';
import type { FormatArguments } from './printf.ts';
import { duplicate } from './strings.ts';

const DIRECTIVE = /%(\*?)'?(\d*)(m?)(hh|ll|[hlLqjzt]?)(\[\^?\]?[^\]]*\]|.?)|./gs;
const SPACE = /[ \t-\r]/;
const RADIXES: Readonly<Record<string, number>> = { d: 10, u: 10, i: 0, o: 8, x: 16, X: 16, p: 16, b: 2 };
const INTEGERS: Readonly<Record<number, Type>> = { 8: I8, 16: I16, 32: I32, 64: I64 };

type Pattern = Pick<RegExp, 'test'>;

/** The bytes that one directive takes, up to its width. */
class Field {
  text: ByteString = '';
  private readonly reader: ByteReader;
  private readonly width: number;

  constructor(reader: ByteReader, width: number = Infinity) {
    this.reader = reader;
    this.width = width;
  }

  take(pattern: Pattern): boolean {
    const byte = this.text.length < this.width ? this.reader.peek() : EOF;
    if (byte === EOF || !pattern.test(String.fromCharCode(byte))) return false;
    if (this.text.length > MAX_MEMORY_BYTES / 32) throw outOfMemory();
    this.text += String.fromCharCode(byte);
    this.reader.skip();
    return true;
  }

  /** Whether there was any. */
  takeAll(pattern: Pattern): boolean {
    const before = this.text.length;
    while (this.take(pattern));
    return this.text.length > before;
  }

  /** In either case. */
  takeWord(word: string): boolean {
    return word.split('').every((letter) => this.take({ test: (found) => found.toLowerCase() === letter }));
  }
}

function takeInteger(field: Field, givenRadix: number, allowsBinary: boolean): boolean {
  field.take(/[-+]/);
  const hasZero = field.take(/0/);
  let radix = givenRadix || (hasZero ? 8 : 10);
  if (hasZero && (givenRadix === 0 || givenRadix === 16) && field.take(/x/i)) radix = 16;
  else if (hasZero && (givenRadix === 2 || (givenRadix === 0 && allowsBinary)) && field.take(/b/i)) radix = 2;
  return field.takeAll({ test: (digit) => parseInt(digit, 36) < radix }) || hasZero;
}

function takeReal(field: Field): boolean {
  field.take(/[-+]/);
  if (field.take(/n/i)) return field.takeWord('an');
  if (field.take(/i/i)) return field.takeWord('nf') && (!field.take(/i/i) || field.takeWord('nity'));
  const hasZero = field.take(/0/);
  const isHex = hasZero && field.take(/x/i);
  const digit = isHex ? /[\da-f]/i : /\d/;
  const hasWhole = field.takeAll(digit) || (hasZero && !isHex);
  const hasFraction = field.take(/\./) && field.takeAll(digit);
  if (!hasWhole && !hasFraction) return false;
  if (field.take(isHex ? /p/i : /e/i)) {
    field.take(/[-+]/);
    field.takeAll(/\d/);
  }
  return true;
}

/** Of `[a-z_]` or `[^,]`. */
function scanSet(specifier: ByteString): Pattern {
  const isNegated = specifier[1] === '^';
  const members = specifier
    .slice(isNegated ? 2 : 1, -1)
    .replace(/(.)-(?=(.))/gs, (range, first: string, last: string) => {
      const [from, to] = [first.charCodeAt(0), last.charCodeAt(0)];
      return from > to ? range : String.fromCharCode(...Array.from({ length: to - from }, (_, i) => from + i));
    });
  return { test: (byte) => members.includes(byte) !== isNegated };
}

class Scan implements ByteReader {
  private readonly call: Call;
  private readonly reader: ByteReader;
  private readonly targets: FormatArguments;
  private bytesRead = 0;
  private assigned = 0;

  constructor(call: Call, reader: ByteReader, targets: FormatArguments) {
    this.call = call;
    this.reader = reader;
    this.targets = targets;
  }

  peek(): number {
    return this.reader.peek();
  }

  skip(): void {
    this.reader.skip();
    this.bytesRead++;
  }

  /** The number of assignments, or `EOF` where the input ends before the first. */
  follow(format: ByteString): number {
    for (const directive of format.matchAll(DIRECTIVE)) {
      const [written, , , , , specifier] = directive;
      const isSpace = specifier === undefined && SPACE.test(written);
      if (isSpace || /^[^cn[]/.test(specifier ?? '')) new Field(this).takeAll(SPACE);
      if (isSpace) continue;
      if (specifier !== 'n' && this.peek() === EOF) return this.assigned || EOF;
      const isLiteral = specifier === undefined || specifier === '%';
      if (!(isLiteral ? new Field(this).take({ test: (byte) => byte === written[0] }) : this.convert(directive))) break;
    }
    return this.assigned;
  }

  private convert([written, suppressed, width, allocates, length, specifier]: RegExpMatchArray): boolean {
    const { call } = this;
    const { memory, codecs, target } = call.machine;
    const field = new Field(this, Number(width) || (specifier === 'c' ? 1 : Infinity));
    const assign = (write: (address: Scalar) => void): true => {
      if (suppressed) return true;
      write(this.targets.pointer(written));
      if (specifier !== 'n') this.assigned++;
      return true;
    };
    const { int, long, size } = integerWidthsOf(target);
    const assignInteger = (value: Scalar, bits: number): true =>
      assign((address) => store(memory, codecs.of(INTEGERS[bits]), address, new Width(bits).wrap(value)));
    const bits = specifier === 'p' ? size : ({ '': int, hh: 8, h: 16, l: long, z: size, t: size }[length] ?? 64);

    if (specifier === 'n') return assignInteger(this.bytesRead, bits);
    if (Object.hasOwn(RADIXES, specifier)) {
      const radix = RADIXES[specifier];
      if (!takeInteger(field, radix, readsBinary(call))) return false;
      const digits = radix === 2 ? field.text.replace(/0b/i, '0') : field.text;
      return assignInteger(parseInteger(call, digits, radix, Math.max(bits, long), /[di]/.test(specifier)).value, bits);
    }
    if (/^[aefg]$/i.test(specifier)) {
      if (!takeReal(field)) return false;
      const type = length === '' ? F32 : length === 'l' ? F64 : longDoubleOf(target);
      return assign((address) =>
        store(memory, codecs.of(type), address, parseReal(call, field.text, type.format).value),
      );
    }
    const conversion = `'${fromByteString(written)}' in '${call.name}'`;
    if (/^[$SC]/.test(specifier) || (/^[sc[]/.test(specifier) && length !== '')) throw unsupported(conversion);
    if (!/^(s|c|\[.+\])$/s.test(specifier)) throw undefinedBehaviour(`${conversion} is no conversion`);
    if (!field.takeAll(specifier === 's' ? /[^ \t-\r]/ : specifier === 'c' ? /./s : scanSet(specifier))) return false;
    if (allocates) return assignInteger(suppressed ? 0 : duplicate(call, field.text), size);
    return assign((address) => memory.writeString(address, specifier === 'c' ? field.text : `${field.text}\0`));
  }
}

function scan(call: Call, reader: ByteReader, formatIndex: number): number {
  const targets = formatArguments(call, variadicArguments(call, formatIndex + 1));
  return new Scan(call, reader, targets).follow(call.string(formatIndex));
}

const FAMILY: RuntimeFunctions = {
  scanf: (call) => scan(call, call.machine.input, 0),
  fscanf: (call) => scan(call, inputAt(call, 0), 1),
  sscanf: (call) => scan(call, readerOf(call.string(0)), 1),
};

/** glibc's header renames them for each standard of C. */
export const SCANF: RuntimeFunctions = Object.fromEntries(
  ['', 'v', '__isoc99_', '__isoc99_v', '__isoc23_', '__isoc23_v'].flatMap((prefix) =>
    Object.entries(FAMILY).map(([name, run]) => [prefix + name, run]),
  ),
);
