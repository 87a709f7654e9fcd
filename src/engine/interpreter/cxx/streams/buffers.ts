// Where the characters of a stream come from and go to: the console, or the string of a `std::stringbuf`.
import type { ByteString } from '../../../support/byte-string.ts';
import type { Stream } from '../../machine/console.ts';
import { EOF, type ByteReader } from '../../machine/input.ts';
import type { Machine } from '../../machine/machine.ts';
import type { Call, RuntimeFunction, RuntimeFunctions } from '../../runtime/call.ts';
import { unsupported } from '../../stops.ts';
import { functionAddress } from '../exceptions.ts';
import { StringObject } from '../string-object.ts';
import { stringAt } from '../strings.ts';
import { character, intsOf, perMachine, pointer, staticObject, staticTable, wordsOf, type Fields } from '../words.ts';

export const OPEN_MODE = { app: 1, ate: 2, in: 8, out: 16 };

/** The words of a `std::streambuf`, and then those that a `std::stringbuf` adds. */
const [GET_START, GET, GET_END, PUT_START, PUT, LOCALE, MODE, STRING] = [1, 2, 3, 4, 5, 7, 8, 9];
export const STRING_BUFFER_WORDS = STRING + 4;

export interface StreamBuffer extends ByteReader {
  /** Puts a byte back, by default the one just taken. It and `write` say whether they could. */
  unget(byte?: number): boolean;
  write(text: ByteString): boolean;
}

export function take(buffer: StreamBuffer): number {
  const byte = buffer.peek();
  if (byte !== EOF) buffer.skip();
  return byte;
}

export class StringBuffer implements StreamBuffer {
  readonly string: StringObject;
  private readonly call: Call;
  private readonly address: number;
  private readonly words: Fields;

  constructor(call: Call, address: number) {
    this.call = call;
    this.address = address;
    this.words = wordsOf(call.machine);
    this.string = new StringObject(call, address + STRING * this.words.size);
  }

  get readAt(): number {
    return this.field(GET) - this.field(GET_START);
  }

  get writtenAt(): number {
    return this.field(PUT) - this.field(PUT_START);
  }

  private get mode(): number {
    return intsOf(this.call.machine).get(this.address + MODE * this.words.size);
  }

  construct(text: ByteString, mode: number): void {
    const vtable = bufferVtable(this.call.machine, 'stringbuf') + 2 * this.words.size;
    this.words.set(this.address, 0, vtable, ...Array<number>(LOCALE).fill(0));
    this.string.construct(text);
    this.open(mode);
  }

  open(mode: number = this.mode): void {
    intsOf(this.call.machine).set(this.address + MODE * this.words.size, 0, mode);
    this.place(0, mode & (OPEN_MODE.app | OPEN_MODE.ate) ? this.string.length : 0);
  }

  /** It leaves no room to put into, so inlined code cannot write past the string's length. */
  place(readAt: number, writtenAt: number): void {
    const { mode } = this;
    const { data, length } = this.string;
    const end = data + length;
    if (mode & OPEN_MODE.in) this.words.set(this.address, GET_START, data, data + readAt, end);
    else this.words.set(this.address, GET_START, end, end, end);
    if (mode & OPEN_MODE.out) this.words.set(this.address, PUT_START, data, data + writtenAt, data + writtenAt);
  }

  peek(): number {
    const next = this.field(GET);
    return next < this.field(GET_END) ? this.call.memory.readBytes(next, 1)[0] : EOF;
  }

  skip(): void {
    this.words.set(this.address, GET, this.field(GET) + 1);
  }

  unget(byte?: number): boolean {
    if (this.readAt === 0) return false;
    const [previous] = this.call.memory.readBytes(this.field(GET) - 1, 1);
    if (byte !== undefined && byte !== previous) {
      if (!(this.mode & OPEN_MODE.out)) return false;
      this.call.memory.fill(this.field(GET) - 1, 1, byte);
    }
    this.words.set(this.address, GET, this.field(GET) - 1);
    return true;
  }

  write(text: ByteString): boolean {
    if (!(this.mode & OPEN_MODE.out)) return false;
    const { readAt, writtenAt, string } = this;
    string.splice(writtenAt, string.limit(writtenAt, text.length), text);
    this.place(readAt, writtenAt + text.length);
    return true;
  }

  private field(index: number): number {
    return this.words.get(this.address, index);
  }
}

const consoleBuffersOf = perMachine(() => new Map<number, StreamBuffer>());

function standardInput({ input }: Machine): StreamBuffer {
  return { peek: () => input.peek(), skip: () => input.skip(), unget: (byte) => input.unget(byte), write: () => false };
}

function standardOutput({ console }: Machine, stream: Stream): StreamBuffer {
  const write = (text: ByteString): boolean => {
    console.write(stream, text);
    return true;
  };
  return { peek: () => EOF, skip() {}, unget: () => false, write };
}

/** It holds no characters, so that streams and <stdio.h> can be mixed. */
export function newConsoleBuffer(machine: Machine, stream: Stream | 'stdin'): number {
  const words = wordsOf(machine);
  const address = staticObject(machine, MODE * words.size);
  words.set(address, 0, bufferVtable(machine, 'streambuf') + 2 * words.size);
  consoleBuffersOf(machine).set(address, stream === 'stdin' ? standardInput(machine) : standardOutput(machine, stream));
  return address;
}

export function bufferAt(call: Call, address: number): StreamBuffer {
  const { machine } = call;
  const ofConsole = consoleBuffersOf(machine).get(address);
  if (ofConsole) return ofConsole;
  const words = wordsOf(machine);
  if (words.get(address) === bufferVtable(machine, 'stringbuf') + 2 * words.size)
    return new StringBuffer(call, address);
  throw unsupported("a stream whose buffer is of the program's own class");
}

const self = (call: Call): StreamBuffer => bufferAt(call, pointer(call, 0));
const peek: RuntimeFunction = (call) => self(call).peek();
const bump: RuntimeFunction = (call) => take(self(call));
const put: RuntimeFunction = (call) => (self(call).write(character(call, 1)) ? character(call, 1).charCodeAt(0) : EOF);
const putMany: RuntimeFunction = (call) =>
  self(call).write(call.memory.readText(call.integer(1), call.size(2))) ? call.size(2) : 0;

// prettier-ignore
const VIRTUAL_NAMES = [
  '~streambuf', '~streambuf', 'imbue', 'setbuf', 'seekoff', 'seekpos', 'sync', 'showmanyc', 'xsgetn', 'underflow', 'uflow',
  'pbackfail', 'xsputn', 'overflow',
];

const VIRTUALS: RuntimeFunctions = { sync: () => 0, underflow: peek, uflow: bump, xsputn: putMany, overflow: put };

export function bufferVtable(machine: Machine, kind: 'streambuf' | 'stringbuf'): number {
  const entry = (name: string): number => {
    const missing = (): never => {
      throw unsupported(`'std::streambuf::${name}'`);
    };
    return functionAddress(machine, `std::streambuf::${name}`, VIRTUALS[name] ?? missing);
  };
  return staticTable(machine, `vtable of ${kind}`, () => [0, 0, ...VIRTUAL_NAMES.map(entry)]);
}

/** The members that a string stream shares with its buffer, which lies at `offset` in it. */
export function stringAccessors(type: string, offset: number): RuntimeFunctions {
  const bufferIn = (call: Call, index: number): StringBuffer => new StringBuffer(call, pointer(call, index) + offset);
  const assign: RuntimeFunction = (call) => {
    bufferIn(call, 0).string.assign(stringAt(call, 1).text());
    bufferIn(call, 0).open();
  };
  return {
    [`${type}::str()`]: (call) => void stringAt(call, 0).construct(bufferIn(call, 1).string.text()),
    [`${type}::str(std::string const&)`]: assign,
    [`${type}::str(std::string&&)`]: assign,
    [`${type}::view()`]: (call) => [bufferIn(call, 0).string.length, bufferIn(call, 0).string.data],
  };
}

const stringBuffer = (call: Call): StringBuffer => new StringBuffer(call, pointer(call, 0));

export const BUFFERS: RuntimeFunctions = {
  'std::streambuf::sgetc': peek,
  'std::streambuf::sbumpc': bump,
  'std::streambuf::sputc': put,
  'std::streambuf::sputn': putMany,
  ...stringAccessors('std::stringbuf', 0),
  'std::stringbuf::stringbuf()': (call) => stringBuffer(call).construct('', OPEN_MODE.in | OPEN_MODE.out),
  'std::stringbuf::stringbuf(std::_Ios_Openmode)': (call) => stringBuffer(call).construct('', call.size(1)),
  'std::stringbuf::stringbuf(std::string const&, std::_Ios_Openmode)': (call) =>
    stringBuffer(call).construct(stringAt(call, 1).text(), call.size(2)),
  'std::stringbuf::~stringbuf': (call) => stringBuffer(call).string.dispose(),
  'std::stringbuf::_M_stringbuf_init': (call) => stringBuffer(call).open(call.size(1)),
  'std::stringbuf::_M_sync': (call) => stringBuffer(call).place(call.size(2), call.size(3)),
};
