// `std::istream`, apart from numbers.
import type { ByteString } from '../../../support/byte-string.ts';
import { EOF } from '../../machine/input.ts';
import type { Call, RuntimeFunction, RuntimeFunctions } from '../../runtime/call.ts';
import type { Datum } from '../../values/datum.ts';
import { stringAt } from '../strings.ts';
import { character, charsOf, pointer, wordsOf } from '../words.ts';
import { Ios, isSentryReady, manipulating, STATE } from './ios.ts';
import { isSpace, reading, startReading, type Reader } from './reader.ts';

/** The word of the stream that `gcount` gives. */
const COUNT = 1;

/** Skips no spaces, and records how many characters it took. */
function unformatted(read: (reader: Reader, call: Call) => Datum | void, ifFailed?: Datum): RuntimeFunction {
  const record = (call: Call, count: number): void => wordsOf(call.machine).set(pointer(call, 0), COUNT, count);
  const readAndRecord = (reader: Reader, call: Call): Datum | void => {
    const result = read(reader, call);
    record(call, reader.count);
    return result;
  };
  const run = reading(false, readAndRecord, ifFailed);
  return (call) => {
    record(call, 0);
    return run(call);
  };
}

const codeOf = (next: ByteString): number => (next === '' ? EOF : next.charCodeAt(0));

function takeAll(reader: Reader, count: number): ByteString {
  const text = reader.take(count);
  reader.failIf(text.length < count);
  return text;
}

const intoCharacter = (reader: Reader, call: Call): void =>
  call.memory.writeString(call.integer(1), takeAll(reader, 1));

/** `room` counts a closing NUL where `ending` is one, and so does the stream's width. */
function takeWord(reader: Reader, room: number, ending: ByteString): ByteString {
  const width = reader.ios.exchange('width', 0);
  const word = reader.takeWhile((next) => !isSpace(next), Math.min(width > 0 ? width : room, room) - ending.length);
  reader.failIf(word === '');
  return word + ending;
}

const delimiterOf = (call: Call, index: number): ByteString =>
  index < call.args.length ? character(call, index) : '\n';

function lineIntoString(reader: Reader, call: Call): void {
  const delimiter = delimiterOf(call, 2);
  stringAt(call, 1).assign(reader.takeWhile((next) => next !== delimiter));
  reader.accept(delimiter);
  reader.failIf(reader.count === 0);
}

/** `getline` takes the delimiter too, and fails where the line does not fit. `get` does neither. */
function lineIntoArray(takesDelimiter: boolean): RuntimeFunction {
  const read = unformatted((reader, call) => {
    const [room, delimiter] = [Number(call.integer(2)), delimiterOf(call, 3)];
    const line = reader.takeWhile((next) => next !== delimiter, room - 1);
    if (room > 0) call.memory.writeString(call.integer(1), `${line}\0`);
    const isCut = reader.peek() !== '' && takesDelimiter && reader.accept(delimiter) === '';
    reader.failIf(isCut || reader.count === 0);
  });
  return (call) => {
    if (call.integer(2) > 0) call.memory.writeString(call.integer(1), '\0');
    return read(call);
  };
}

function ignore(reader: Reader, call: Call): void {
  const most = call.args.length > 1 ? Number(call.integer(1)) : 1;
  const delimiter = call.args.length > 2 && call.integer(2) !== EOF ? character(call, 2) : undefined;
  reader.takeWhile((next) => next !== delimiter, most);
  if (delimiter && reader.count < most) reader.accept(delimiter);
}

/** A stream at its end can still step back. */
const steppingBack: RuntimeFunction = (call) => {
  const ios = Ios.ofStream(call.machine, pointer(call, 0));
  ios.clear(call, ios.get('state') & ~STATE.eof);
  return unformatted((reader) => {
    const byte = call.args.length > 1 ? codeOf(character(call, 1)) : undefined;
    if (!reader.buffer.unget(byte)) reader.state |= STATE.bad;
  })(call);
};

export const INPUT: RuntimeFunctions = {
  ...manipulating('std::istream', 'operator>>'),
  ...Object.fromEntries(
    ['char', 'signed char', 'unsigned char'].map((type) => [
      `std::operator>>(std::istream&, ${type}&)`,
      reading(true, intoCharacter),
    ]),
  ),
  'std::operator>>(std::istream&, std::string&)': reading(
    true,
    (reader, call) => void stringAt(call, 1).assign(takeWord(reader, Infinity, '')),
  ),
  'std::__istream_extract(std::istream&, char*, long)': reading(true, (reader, call) =>
    call.memory.writeString(call.integer(1), takeWord(reader, call.size(2), '\0')),
  ),
  'std::operator>>(std::istream&, char*)': reading(true, (reader, call) =>
    call.memory.writeString(call.integer(1), takeWord(reader, Infinity, '\0')),
  ),
  'std::getline(std::istream&, std::string&)': reading(false, lineIntoString),
  'std::getline(std::istream&, std::string&, char)': reading(false, lineIntoString),
  'std::ws(std::istream&)': reading(false, (reader) => void reader.takeWhile(isSpace)),
  'std::istream::get()': unformatted((reader) => codeOf(takeAll(reader, 1)), EOF),
  'std::istream::get(char&)': unformatted(intoCharacter),
  'std::istream::get(char*, long)': lineIntoArray(false),
  'std::istream::get(char*, long, char)': lineIntoArray(false),
  'std::istream::getline': lineIntoArray(true),
  'std::istream::read': unformatted((reader, call) =>
    call.memory.writeString(call.integer(1), takeAll(reader, call.size(2))),
  ),
  'std::istream::peek': unformatted((reader) => codeOf(reader.peek()), EOF),
  'std::istream::ignore': unformatted(ignore),
  'std::istream::unget': steppingBack,
  'std::istream::putback': steppingBack,
  'std::istream::gcount': (call) => wordsOf(call.machine).get(pointer(call, 0), COUNT),
  'std::istream::sentry::operator bool': isSentryReady,
  'std::istream::sentry::sentry'(call) {
    const reader = startReading(call, Ios.ofStream(call.machine, pointer(call, 1)), call.integer(2) === 0);
    charsOf(call.machine).set(pointer(call, 0), 0, Number(reader !== undefined));
  },
};
