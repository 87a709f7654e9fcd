// <string.h>.
import { PTR } from '../../ir/types/llvm-types.ts';
import type { ByteString } from '../../support/byte-string.ts';
import { NO_SPAN } from '../../support/span.ts';
import { load, store } from '../memory/codecs.ts';
import { checkApart } from '../memory/faults.ts';
import { definedNumber, type Datum, type Lane, type Scalar } from '../values/datum.ts';
import type { Call, RuntimeFunctions } from './call.ts';

function compareStrings(left: ByteString, right: ByteString): number {
  let at = 0;
  while (at < left.length && left[at] === right[at]) at++;
  return (left.charCodeAt(at) || 0) - (right.charCodeAt(at) || 0);
}

function compareBytes(call: Call): number {
  const [left, right] = [0, 1].map((index) => call.memory.readBytes(call.integer(index), call.size(2)));
  const at = left.findIndex((byte, i) => byte !== right[i]);
  return at < 0 ? 0 : left[at] - right[at];
}

function copyBytes(call: Call, how: 'copy' | 'copyApart'): Scalar {
  call.memory[how](call.integer(0), call.integer(1), call.size(2));
  return call.integer(0);
}

/** Copies the second argument, or `most` bytes of it, to an offset from the first, and gives the address of the new NUL. */
function copyString(call: Call, offset: number, most: number = Infinity, end: ByteString = '\0'): number {
  const [target, source, text] = [Number(call.integer(0)) + offset, Number(call.integer(1)), call.string(1, most)];
  call.memory.writeString(target, text + end);
  checkApart(call.name, target, text.length + end.length, source, Math.min(text.length + 1, most));
  return target + text.length;
}

function append(call: Call, most?: number): Scalar {
  copyString(call, call.string(0).length, most);
  return call.integer(0);
}

/** A pointer into the first argument, or null for the position -1. */
function found(call: Call, position: number): number {
  return position < 0 ? 0 : Number(call.integer(0)) + position;
}

function characterAt(call: Call, index: number): string {
  return String.fromCharCode(Number(call.integer(index)) & 0xff);
}

export function duplicate(call: Call, text: ByteString): number {
  const { base } = call.memory.allocate(text.length + 1, 'heap', call.span);
  call.memory.writeString(base, `${text}\0`);
  return base;
}

const lowerCase = (text: ByteString): ByteString => text.replace(/[A-Z]/g, (letter) => letter.toLowerCase());

/** How many bytes from `start` on are in the set, or are not. It reads no further, so splitting a text takes linear time. */
function runLength({ memory }: Call, start: number, set: ByteString, isMember: boolean): number {
  let length = 0;
  for (let byte; (byte = memory.readString(start + length, 1)) && set.includes(byte) === isMember;) length++;
  return length;
}

/** Ends the token at `start` with a NUL. Gives where the rest begins, or null where there was no delimiter. */
function cutToken(call: Call, start: number): number {
  const end = start + runLength(call, start, call.string(1), false);
  if (call.memory.readString(end, 1) === '') return 0;
  call.memory.writeString(end, '\0');
  return end + 1;
}

function pointerIn(call: Call, holder: Datum): number {
  return definedNumber(load(call.memory, call.machine.codecs.of(PTR), holder), `calling '${call.name}' with`);
}

/** `holder` keeps the place between calls. */
function nextToken(call: Call, holder: Datum): number {
  const rest = Number(call.integer(0)) || pointerIn(call, holder);
  const start = rest + runLength(call, rest, call.string(1), true);
  const isAtEnd = call.memory.readString(start, 1) === '';
  store(
    call.memory,
    call.machine.codecs.of(PTR),
    holder,
    cutToken(call, start) || start + call.memory.readString(start).length,
  );
  return isAtEnd ? 0 : start;
}

export const STRINGS: RuntimeFunctions = {
  memcpy: (call) => copyBytes(call, 'copyApart'),
  mempcpy: (call) => Number(copyBytes(call, 'copyApart')) + call.size(2),
  memmove: (call) => copyBytes(call, 'copy'),
  memset(call) {
    call.memory.fill(call.integer(0), call.size(2), call.args[1] as Lane);
    return call.integer(0);
  },
  memcmp: compareBytes,
  bcmp: compareBytes,
  memchr(call) {
    // It stops at the first match, so the size may promise more than the object has.
    const [start, wanted, size] = [Number(call.integer(0)), Number(call.integer(1)) & 0xff, call.size(2)];
    for (let at = 0; at < size; at++) if (call.memory.readBytes(start + at, 1)[0] === wanted) return start + at;
    return 0;
  },
  strlen: (call) => call.string(0).length,
  strnlen: (call) => call.string(0, call.size(1)).length,
  strcmp: (call) => compareStrings(call.string(0), call.string(1)),
  strncmp: (call) => compareStrings(call.string(0, call.size(2)), call.string(1, call.size(2))),
  strcpy(call) {
    copyString(call, 0);
    return call.integer(0);
  },
  stpcpy: (call) => copyString(call, 0),
  strncpy(call) {
    const end = copyString(call, 0, call.size(2), '');
    call.memory.fill(end, Number(call.integer(0)) + call.size(2) - end, 0);
    return call.integer(0);
  },
  strcat: (call) => append(call),
  strncat: (call) => append(call, call.size(2)),
  strchr: (call) => found(call, `${call.string(0)}\0`.indexOf(characterAt(call, 1))),
  strrchr: (call) => found(call, `${call.string(0)}\0`.lastIndexOf(characterAt(call, 1))),
  strstr: (call) => found(call, call.string(0).indexOf(call.string(1))),
  strspn: (call) => runLength(call, Number(call.integer(0)), call.string(1), true),
  strcspn: (call) => runLength(call, Number(call.integer(0)), call.string(1), false),
  strpbrk(call) {
    const at = Number(call.integer(0)) + runLength(call, Number(call.integer(0)), call.string(1), false);
    return call.memory.readString(at, 1) === '' ? 0 : at;
  },
  strtok: (call) =>
    nextToken(
      call,
      call.machine.linker.remembered('strtok', () => call.memory.allocate(8, 'global', NO_SPAN, 8).base),
    ),
  strtok_r: (call) => nextToken(call, call.integer(2)),
  strsep(call) {
    const start = pointerIn(call, call.integer(0));
    if (start !== 0) store(call.memory, call.machine.codecs.of(PTR), call.integer(0), cutToken(call, start));
    return start;
  },
  strcoll: (call) => compareStrings(call.string(0), call.string(1)),
  strcasecmp: (call) => compareStrings(lowerCase(call.string(0)), lowerCase(call.string(1))),
  strncasecmp: (call) =>
    compareStrings(lowerCase(call.string(0, call.size(2))), lowerCase(call.string(1, call.size(2)))),
  strdup: (call) => duplicate(call, call.string(0)),
  strndup: (call) => duplicate(call, call.string(0, call.size(1))),
};
