// What `_FORTIFY_SOURCE` turns calls into: the same function, also given the size of its destination.
import { Trap } from '../stops.ts';
import type { Call, RuntimeFunction, RuntimeFunctions } from './call.ts';
import { READING } from './reading.ts';
import { STDIO } from './stdio.ts';
import { STRINGS } from './strings.ts';

function checkRoom({ name }: Call, needed: number, room: number): void {
  if (needed > room)
    throw new Trap('abort', `buffer overflow detected: '${name}' needs ${needed} bytes, and has ${room}`);
}

/** Which argument is the destination's size, and how many bytes a call needs. */
const COPIES: Readonly<Record<string, readonly [number, (call: Call) => number]>> = {
  memcpy: [3, (call) => call.size(2)],
  mempcpy: [3, (call) => call.size(2)],
  memmove: [3, (call) => call.size(2)],
  memset: [3, (call) => call.size(2)],
  strncpy: [3, (call) => call.size(2)],
  strcpy: [2, (call) => call.string(1).length + 1],
  stpcpy: [2, (call) => call.string(1).length + 1],
  strcat: [2, (call) => call.string(0).length + call.string(1).length + 1],
  strncat: [3, (call) => call.string(0).length + call.string(1, call.size(2)).length + 1],
};

const copies = Object.entries(COPIES).map(([name, [position, needed]]): [string, RuntimeFunction] => [
  `__${name}_chk`,
  (call) => {
    const plain = call.as(name, position, 1);
    checkRoom(plain, needed(plain), call.size(position));
    return STRINGS[name](plain);
  },
]);

/** Each has a flag before its format, and those that fill a buffer have its size after that. */
const printing = (v: string): RuntimeFunctions => ({
  [`__${v}printf_chk`]: (call) => STDIO.printf(call.as(`${v}printf`, 0, 1)),
  [`__${v}fprintf_chk`]: (call) => STDIO.fprintf(call.as(`${v}fprintf`, 1, 1)),
  [`__${v}dprintf_chk`]: (call) => STDIO.dprintf(call.as(`${v}dprintf`, 1, 1)),
  [`__${v}asprintf_chk`]: (call) => STDIO.asprintf(call.as(`${v}asprintf`, 1, 1)),
  [`__${v}sprintf_chk`](call) {
    const plain = call.as(`${v}sprintf`, 1, 2);
    const length = STDIO.sprintf(plain) as number;
    checkRoom(plain, length + 1, call.size(2));
    return length;
  },
  [`__${v}snprintf_chk`](call) {
    const plain = call.as(`${v}snprintf`, 2, 2);
    checkRoom(plain, call.size(1), call.size(3));
    return STDIO.snprintf(plain);
  },
});

const reading: RuntimeFunctions = {
  __fgets_chk(call) {
    const plain = call.as('fgets', 1, 1);
    const line = READING.fgets(plain);
    if (line !== 0) checkRoom(plain, plain.string(0).length + 1, call.size(1));
    return line;
  },
  __fread_chk(call) {
    const plain = call.as('fread', 1, 1);
    checkRoom(plain, plain.size(1) * plain.size(2), call.size(1));
    return READING.fread(plain);
  },
  __read_chk(call) {
    const plain = call.as('read', 3, 1);
    checkRoom(plain, plain.size(2), call.size(3));
    return READING.read(plain);
  },
};

export const FORTIFIED: RuntimeFunctions = {
  ...reading,
  ...Object.fromEntries(copies),
  ...printing(''),
  ...printing('v'),
};
