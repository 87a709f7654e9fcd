// <string.h>.
import type { ByteString } from '../../support/byte-string.ts';
import { checkApart } from '../memory/faults.ts';
import type { Lane, Scalar } from '../values/datum.ts';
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

/** The length of the start of the first string that consists of bytes in the second, or of bytes not in it. */
function spanLength(call: Call, isMember: boolean): number {
  const [text, set] = [call.string(0), call.string(1)];
  let length = 0;
  while (length < text.length && set.includes(text[length]) === isMember) length++;
  return length;
}

function duplicate(call: Call, text: ByteString): number {
  const { base } = call.memory.allocate(text.length + 1, 'heap', call.span);
  call.memory.writeString(base, `${text}\0`);
  return base;
}

export const STRINGS: RuntimeFunctions = {
  memcpy: (call) => copyBytes(call, 'copyApart'),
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
  strspn: (call) => spanLength(call, true),
  strcspn: (call) => spanLength(call, false),
  strdup: (call) => duplicate(call, call.string(0)),
  strndup: (call) => duplicate(call, call.string(0, call.size(1))),
};
