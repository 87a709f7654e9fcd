// One operation on an input stream, from its sentry to the state that it leaves.
import type { ByteString } from '../../../support/byte-string.ts';
import { EOF } from '../../machine/input.ts';
import type { Call, RuntimeFunction } from '../../runtime/call.ts';
import type { Datum } from '../../values/datum.ts';
import { pointer } from '../words.ts';
import type { StreamBuffer } from './buffers.ts';
import { Ios, STATE } from './ios.ts';

type Test = (next: ByteString) => boolean;

export const isSpace: Test = (next) => /[ \t-\r]/.test(next);

export class Reader {
  readonly ios: Ios;
  readonly buffer: StreamBuffer;
  /** What is to be added to the stream's. */
  state = STATE.good;
  /** Of the characters taken. */
  count = 0;

  constructor(call: Call, ios: Ios) {
    this.ios = ios;
    this.buffer = ios.buffer(call);
  }

  /** Empty at the end, which the stream then knows of. */
  peek(): ByteString {
    const byte = this.buffer.peek();
    if (byte !== EOF) return String.fromCharCode(byte);
    this.state |= STATE.eof;
    return '';
  }

  takeWhile(test: Test, most: number = Infinity): ByteString {
    let text = '';
    for (let next; text.length < most && (next = this.peek()) !== '' && test(next); text += next) this.buffer.skip();
    this.count += text.length;
    return text;
  }

  take(most: number): ByteString {
    return this.takeWhile(() => true, most);
  }

  /** The next character, if it is one of these. */
  accept(characters: ByteString): ByteString {
    return this.takeWhile((next) => characters.includes(next), 1);
  }

  failIf(hasFailed: boolean): void {
    if (hasFailed) this.state |= STATE.fail;
  }
}

/** Nothing where the stream has failed, or fails now for having only spaces left. */
export function startReading(call: Call, ios: Ios, skipsSpace: boolean): Reader | undefined {
  const reader = ios.get('state') === STATE.good ? new Reader(call, ios) : undefined;
  if (skipsSpace && ios.has('skipws')) reader?.takeWhile(isSpace);
  if (reader?.state === STATE.good) return reader;
  ios.addState(call, STATE.fail | (reader?.state ?? 0));
  return undefined;
}

/** The function gives what `read` does, or else the stream. */
export function reading(
  skipsSpace: boolean,
  read: (reader: Reader, call: Call) => Datum | void,
  ifFailed?: Datum,
): RuntimeFunction {
  return (call) => {
    const ios = Ios.ofStream(call.machine, pointer(call, 0));
    const reader = startReading(call, ios, skipsSpace);
    const result = reader ? read(reader, call) : ifFailed;
    if (reader) ios.addState(call, reader.state);
    return result ?? call.integer(0);
  };
}
