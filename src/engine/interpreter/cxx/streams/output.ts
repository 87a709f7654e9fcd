// `std::ostream`.
import type { ByteString } from '../../../support/byte-string.ts';
import { tooMuchOutput } from '../../machine/console.ts';
import { EOF } from '../../machine/input.ts';
import type { Call, RuntimeFunction, RuntimeFunctions } from '../../runtime/call.ts';
import { realText } from '../../runtime/printf.ts';
import { MAX_OUTPUT_BYTES } from '../../stops.ts';
import { stringAt } from '../strings.ts';
import { character, charsOf, pointer, wordsOf } from '../words.ts';
import { bufferAt, take } from './buffers.ts';
import { Ios, isSentryReady, manipulating, STATE } from './ios.ts';
import { INTEGER_KINDS, REAL_NAMES, type IntegerKind } from './number-types.ts';

type Writer = (call: Call, ios: Ios) => ByteString;

/** `internal` pads after this. */
const SIGN_OR_BASE = /^([-+]|0x)?/i;

function isReady(call: Call, ios: Ios): boolean {
  if (ios.get('state') & STATE.bad) ios.addState(call, STATE.fail);
  return ios.get('state') === STATE.good;
}

/** Writes nothing to a stream that has failed. Gives the stream. */
function unformatted(textOf: Writer): RuntimeFunction {
  return (call) => {
    const ios = Ios.ofStream(call.machine, pointer(call, 0));
    if (isReady(call, ios) && !ios.buffer(call).write(textOf(call, ios))) ios.addState(call, STATE.bad);
    return call.integer(0);
  };
}

function bounded(count: number): number {
  if (count > MAX_OUTPUT_BYTES) throw tooMuchOutput();
  return count;
}

/** Pads to the width, which holds for this one item. */
function formatted(textOf: Writer, prefix: RegExp = /^/): RuntimeFunction {
  return unformatted((call, ios) => {
    const text = textOf(call, ios);
    const padding = ios.fill.repeat(bounded(Math.max(ios.exchange('width', 0) - text.length, 0)));
    if (ios.has('internal')) return text.replace(prefix, (found) => found + padding);
    return ios.has('left') && !ios.has('right') ? text + padding : padding + text;
  });
}

function integerText(ios: Ios, given: bigint, { bits, isSigned }: IntegerKind): ByteString {
  const radix = ios.radix ?? 10;
  if (radix === 10 && isSigned) return (given >= 0n && ios.has('showpos') ? '+' : '') + given.toString();
  const base = ios.has('showbase') && given !== 0n ? ({ 8: '0', 16: '0x' }[radix] ?? '') : '';
  const text = base + BigInt.asUintN(bits, given).toString(radix);
  return ios.has('uppercase') ? text.toUpperCase() : text;
}

const boolText: Writer = (call, ios) => {
  const isTrue = call.shownInteger(1) !== 0;
  return ios.has('boolalpha') ? String(isTrue) : integerText(ios, BigInt(isTrue), { bits: 64, isSigned: true });
};

const addressText: Writer = (call) => {
  const address = BigInt.asUintN(64, BigInt(call.shownInteger(1)));
  return address === 0n ? '0' : `0x${address.toString(16)}`;
};

const floatText: Writer = (call, ios) => {
  const style = ios.has('fixed') ? (ios.has('scientific') ? 'a' : 'f') : ios.has('scientific') ? 'e' : 'g';
  const precision = bounded(ios.get('precision'));
  return realText(call.shownReal(1), {
    flags: (ios.has('showpos') ? '+' : '') + (ios.has('showpoint') ? '#' : ''),
    width: 0,
    precision: style === 'a' || precision < 0 ? undefined : precision,
    letter: ios.has('uppercase') && style !== 'f' ? style.toUpperCase() : style,
  });
};

const NUMBER_WRITERS: readonly (readonly [string, Writer])[] = [
  ...INTEGER_KINDS.map(([type, kind]): [string, Writer] => [
    type,
    (call, ios) => integerText(ios, BigInt(call.shownInteger(1)), kind),
  ]),
  ...REAL_NAMES.map((type) => [type, floatText] as const),
  ['bool', boolText],
  ['void const*', addressText],
];

const writeCharacter = formatted((call) => String.fromCharCode(Number(call.shownInteger(1)) & 0xff));
const writeText = formatted((call) => call.string(1));
const counted: Writer = (call) => call.memory.readText(call.integer(1), call.size(2));

const writeTextOrFail: RuntimeFunction = (call) => {
  if (pointer(call, 1) !== 0) return writeText(call);
  Ios.ofStream(call.machine, pointer(call, 0)).addState(call, STATE.bad);
  return call.integer(0);
};

const restOfBuffer: Writer = (call, ios) => {
  const source = bufferAt(call, pointer(call, 1));
  let text = '';
  for (let byte; (byte = take(source)) !== EOF;) text += String.fromCharCode(byte);
  if (text === '') ios.addState(call, STATE.fail);
  return text;
};

/** Nothing waits in a buffer. */
const flush: RuntimeFunction = (call) => call.integer(0);

export const OUTPUT: RuntimeFunctions = {
  ...manipulating('std::ostream', 'operator<<'),
  ...Object.fromEntries(
    NUMBER_WRITERS.flatMap(([type, textOf]) =>
      ['operator<<', '_M_insert'].map((name) => [`std::ostream::${name}(${type})`, formatted(textOf, SIGN_OR_BASE)]),
    ),
  ),
  ...Object.fromEntries(
    ['char', 'signed char', 'unsigned char'].flatMap((type) => [
      [`std::operator<<(std::ostream&, ${type})`, writeCharacter],
      [`std::operator<<(std::ostream&, ${type} const*)`, writeTextOrFail],
    ]),
  ),
  'std::operator<<(std::ostream&, std::string const&)': formatted((call) => stringAt(call, 1).text()),
  'std::__ostream_insert(std::ostream&, char const*, long)': formatted(counted),
  'std::ostream::operator<<(std::nullptr_t)': formatted(() => 'nullptr'),
  'std::ostream::operator<<(std::streambuf*)': unformatted(restOfBuffer),
  'std::ostream::put': unformatted((call) => character(call, 1)),
  'std::ostream::write': unformatted(counted),
  'std::endl(std::ostream&)': unformatted(() => '\n'),
  'std::ends(std::ostream&)': unformatted(() => '\0'),
  'std::flush(std::ostream&)': flush,
  'std::ostream::flush': flush,
  'std::ostream::sentry::sentry'(call) {
    const { machine } = call;
    charsOf(machine).set(pointer(call, 0), 0, Number(isReady(call, Ios.ofStream(machine, pointer(call, 1)))));
    wordsOf(machine).set(pointer(call, 0), 1, pointer(call, 1));
  },
  'std::ostream::sentry::operator bool': isSentryReady,
  'std::ostream::sentry::~sentry': () => {},
};
