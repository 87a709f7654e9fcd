// <ctype.h> in the C locale. The header of glibc turns most of it into look-ups in tables, which are here too.
import { I16, I32 } from '../../ir/types/builtin-types.ts';
import { PTR } from '../../ir/types/llvm-types.ts';
import type { Type } from '../../ir/types/types.ts';
import { NO_SPAN } from '../../support/span.ts';
import { undefinedBehaviour } from '../stops.ts';
import type { Call, RuntimeFunction, RuntimeFunctions } from './call.ts';

/** In the order of their bits in the table. */
const CLASSES = Object.entries({
  isupper: /[A-Z]/,
  islower: /[a-z]/,
  isalpha: /[a-zA-Z]/,
  isdigit: /[0-9]/,
  isxdigit: /[0-9a-fA-F]/,
  isspace: /[ \t-\r]/,
  isprint: /[ -~]/,
  isgraph: /[!-~]/,
  isblank: /[ \t]/,
  iscntrl: /[^ -~]/,
  ispunct: /[!-/:-@[-`{-~]/,
  isalnum: /[a-zA-Z0-9]/,
});

/** The tables take a `char` of either signedness, and EOF. */
const [LEAST, MOST, EOF] = [-128, 255, -1];

const isAmong = (pattern: RegExp, code: number): boolean =>
  code >= 0 && code < 128 && pattern.test(String.fromCharCode(code));

/** The table is big-endian on every target, so the header's masks differ. */
function maskOf({ machine }: Call, bit: number): number {
  return 1 << (machine.target.layout.specification.isBigEndian ? bit : bit ^ 8);
}

function classesOf(call: Call, code: number): number {
  return CLASSES.reduce((mask, [, pattern], bit) => (isAmong(pattern, code) ? mask | maskOf(call, bit) : mask), 0);
}

function shifted(code: number, pattern: RegExp, shift: number): number {
  if (code >= LEAST && code < EOF) return code + 256;
  return isAmong(pattern, code) ? code + shift : code;
}

const upper = (code: number): number => shifted(code, /[a-z]/, -32);
const lower = (code: number): number => shifted(code, /[A-Z]/, 32);

/** Gives the address of a pointer to the entry for zero. */
function table(entry: Type, valueAt: (code: number, call: Call) => number): RuntimeFunction {
  return (call) => {
    const { linker, memory, codecs } = call.machine;
    return linker.remembered(call.name, () => {
      const [codec, pointer] = [codecs.of(entry), codecs.of(PTR)];
      const entries = memory.allocate((MOST - LEAST + 1) * codec.stride, 'constant', NO_SPAN);
      for (let code = LEAST; code <= MOST; code++)
        codec.write(entries, (code - LEAST) * codec.stride, valueAt(code, call));
      const holder = memory.allocate(pointer.size, 'constant', NO_SPAN);
      pointer.write(holder, 0, entries.base - LEAST * codec.stride);
      return holder.base;
    }) as number;
  };
}

function test(pattern: RegExp, bit: number): RuntimeFunction {
  return (call) => {
    const code = Number(call.integer(0));
    if (code < LEAST || code > MOST) throw undefinedBehaviour(`'${call.name}' is given ${code}, which is no character`);
    return isAmong(pattern, code) ? maskOf(call, bit) : 0;
  };
}

export const CTYPE: RuntimeFunctions = {
  ...Object.fromEntries(CLASSES.map(([name, pattern], bit) => [name, test(pattern, bit)])),
  isascii: (call) => Number(call.size(0) < 128),
  toascii: (call) => Number(call.integer(0)) & 0x7f,
  toupper: (call) => upper(Number(call.integer(0))),
  tolower: (call) => lower(Number(call.integer(0))),
  __ctype_b_loc: table(I16, (code, call) => classesOf(call, code)),
  __ctype_toupper_loc: table(I32, upper),
  __ctype_tolower_loc: table(I32, lower),
};
