// The input functions of <stdio.h> that take bytes as they are.
import { I32, I64 } from '../../ir/types/builtin-types.ts';
import { PTR } from '../../ir/types/llvm-types.ts';
import type { ByteString } from '../../support/byte-string.ts';
import { EOF, type StandardInput } from '../machine/input.ts';
import { integerWidthsOf } from '../machine/target.ts';
import { load, store } from '../memory/codecs.ts';
import { MAX_MEMORY_BYTES, outOfMemory } from '../stops.ts';
import { definedNumber, type Scalar } from '../values/datum.ts';
import type { Call, RuntimeFunctions } from './call.ts';
import { descriptorAt, inputAt, inputFor } from './files.ts';
import { allocate } from './stdlib.ts';

const NEWLINE = 10;
/** What glibc's `getline` starts with. */
const FIRST_LINE_BYTES = 120;

/** At most `most` bytes, up to and with the delimiter. */
function takeText(input: StandardInput, most: number, delimiter?: number): ByteString {
  const pieces: ByteString[] = [];
  const piece: number[] = [];
  for (let count = 0, byte; count < most && (byte = input.take()) !== EOF; count++) {
    if (count === MAX_MEMORY_BYTES) throw outOfMemory();
    if (piece.push(byte) === 4096) pieces.push(String.fromCharCode(...piece.splice(0)));
    if (byte === delimiter) break;
  }
  return pieces.join('') + String.fromCharCode(...piece);
}

/** Into the first argument. Gives the number of bytes. */
function readInto(call: Call, input: StandardInput, most: number): number {
  const text = takeText(input, most);
  if (text !== '') call.memory.writeString(call.integer(0), text);
  return text.length;
}

function giveLine(call: Call, line: ByteString): Scalar {
  call.memory.writeString(call.integer(0), `${line}\0`);
  return call.integer(0);
}

/** Into a buffer on the heap, which is replaced where it is too small. */
function readDelimited(call: Call, delimiter: number, input: StandardInput): number {
  const { memory, codecs, target } = call.machine;
  const [pointer, size] = [codecs.of(PTR), codecs.of(integerWidthsOf(target).size === 64 ? I64 : I32)];
  const use = `calling '${call.name}' with`;
  let buffer = definedNumber(load(memory, pointer, call.integer(0)), use);
  const capacity = buffer === 0 ? 0 : definedNumber(load(memory, size, call.integer(1)), use);
  const line = takeText(input, Infinity, delimiter);
  if (line.length >= capacity) {
    const grown = Math.max(line.length + 1, 2 * capacity || FIRST_LINE_BYTES);
    if (capacity > 0) memory.free(buffer, call.span);
    store(memory, pointer, call.integer(0), (buffer = allocate(call, grown)));
    store(memory, size, call.integer(1), grown);
  }
  if (line === '') return EOF;
  memory.writeString(buffer, `${line}\0`);
  return line.length;
}

const getc = (call: Call): number => inputAt(call, 0).take();
const getdelim = (call: Call): number => readDelimited(call, Number(call.integer(2)) & 0xff, inputAt(call, 3));

export const READING: RuntimeFunctions = {
  getchar: (call) => call.machine.input.take(),
  getc,
  fgetc: getc,
  _IO_getc: getc,
  __uflow: getc,
  ungetc(call) {
    const byte = Number(call.integer(0));
    return byte !== EOF && inputAt(call, 1).unget(byte & 0xff) ? byte & 0xff : EOF;
  },
  fgets(call) {
    const capacity = Number(call.integer(1));
    const line = takeText(inputAt(call, 2), capacity - 1, NEWLINE);
    return line === '' && capacity !== 1 ? 0 : giveLine(call, line);
  },
  gets(call) {
    const line = takeText(call.machine.input, Infinity, NEWLINE);
    return line === '' ? 0 : giveLine(call, line.replace(/\n$/, ''));
  },
  getline: (call) => readDelimited(call, NEWLINE, inputAt(call, 2)),
  getdelim,
  __getdelim: getdelim,
  fread: (call) => Math.floor(readInto(call, inputAt(call, 3), call.size(1) * call.size(2)) / (call.size(1) || 1)),
  read: (call) => readInto(call.as('read', 0, 1), inputFor(call, Number(call.integer(0))), call.size(2)),
  feof: (call) => Number(descriptorAt(call, 0) === 0 && call.machine.input.hasMetEnd),
  ferror: () => 0,
  clearerr(call) {
    if (descriptorAt(call, 0) === 0) call.machine.input.hasMetEnd = false;
  },
};
