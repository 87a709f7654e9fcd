// <string.h>, and the character classes of <ctype.h> in the C locale.
import type { ByteString } from '../../support/byte-string.ts';
import { Poison, bitsOf, type Lane, type Scalar } from '../values/datum.ts';
import type { Call, RuntimeFunction, RuntimeFunctions } from './call.ts';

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

function copyBytes(call: Call): Scalar {
  call.memory.copy(call.integer(0), call.integer(1), call.size(2));
  return call.integer(0);
}

/** Writes at an offset from the first argument, which it gives back. */
function writeAt(call: Call, offset: number, text: ByteString): Scalar {
  call.memory.writeString(Number(call.integer(0)) + offset, text);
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
  call.memory.writeString(base, text);
  return base;
}

const characterClass =
  (pattern: RegExp): RuntimeFunction =>
  (call) =>
    Number(pattern.test(characterAt(call, 0)));

function shiftedCase(call: Call, pattern: RegExp, shift: number): number {
  return Number(call.integer(0)) + (pattern.test(characterAt(call, 0)) ? shift : 0);
}

export const STRINGS: RuntimeFunctions = {
  memcpy: copyBytes,
  memmove: copyBytes,
  memset(call) {
    const byte = call.args[1] as Lane;
    call.memory
      .overwrite(call.integer(0), call.size(2), byte instanceof Poison ? byte : undefined)
      .fill(Number(bitsOf(byte)));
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
  strcpy: (call) => writeAt(call, 0, `${call.string(1)}\0`),
  stpcpy: (call) => Number(writeAt(call, 0, `${call.string(1)}\0`)) + call.string(0).length,
  strncpy(call) {
    const text = call.string(1, call.size(2));
    call.memory.overwrite(call.integer(0), call.size(2)).fill(0);
    return writeAt(call, 0, text);
  },
  strcat: (call) => writeAt(call, call.string(0).length, `${call.string(1)}\0`),
  strncat: (call) => writeAt(call, call.string(0).length, `${call.string(1, call.size(2))}\0`),
  strchr: (call) => found(call, `${call.string(0)}\0`.indexOf(characterAt(call, 1))),
  strrchr: (call) => found(call, `${call.string(0)}\0`.lastIndexOf(characterAt(call, 1))),
  strstr: (call) => found(call, call.string(0).indexOf(call.string(1))),
  strspn: (call) => spanLength(call, true),
  strcspn: (call) => spanLength(call, false),
  strdup: (call) => duplicate(call, call.string(0)),
  strndup: (call) => duplicate(call, call.string(0, call.size(1))),
  isalpha: characterClass(/[a-zA-Z]/),
  isalnum: characterClass(/[a-zA-Z0-9]/),
  isdigit: characterClass(/[0-9]/),
  isspace: characterClass(/[ \t-\r]/),
  isupper: characterClass(/[A-Z]/),
  islower: characterClass(/[a-z]/),
  toupper: (call) => shiftedCase(call, /[a-z]/, -32),
  tolower: (call) => shiftedCase(call, /[A-Z]/, 32),
};
