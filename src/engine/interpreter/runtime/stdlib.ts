// <stdlib.h>, C++'s allocation functions, and the hooks that compilers call on their own.
import { I32 } from '../../ir/types/builtin-types.ts';
import { PTR } from '../../ir/types/llvm-types.ts';
import type { Type } from '../../ir/types/types.ts';
import { fromByteString } from '../../support/byte-string.ts';
import { fitsSigned, fitsUnsigned, isPowerOfTwo, signedMax, signedMin } from '../../support/integers.ts';
import { NO_SPAN } from '../../support/span.ts';
import type { Callback, Coroutine, Machine } from '../machine/machine.ts';
import { integerWidthsOf } from '../machine/target.ts';
import { store } from '../memory/codecs.ts';
import { Exit, Trap } from '../stops.ts';
import { definedNumber, type Datum, type Scalar } from '../values/datum.ts';
import { compact } from '../values/integers.ts';
import type { Call, RuntimeFunctions } from './call.ts';

const [ENOMEM, EINVAL, ERANGE] = [12, 22, 34];

function errnoAddress({ machine, memory }: Call): number {
  return machine.linker.remembered('errno', () => memory.allocate(4, 'global', NO_SPAN).base) as number;
}

function setErrno(call: Call, code: number): void {
  store(call.memory, call.machine.codecs.of(I32), errnoAddress(call), code);
}

/** A real `malloc` refuses this much too, so the program gets null instead of being stopped at the memory limit. */
const HOPELESS_BYTES = 2 ** 36;

/** Null for a size that a real `malloc` would refuse. */
export function allocate(call: Call, size: number, alignment?: number): number {
  if (size < Math.min(HOPELESS_BYTES, 2 ** (integerWidthsOf(call.machine.target).size - 1) - 1))
    return call.memory.allocate(size, 'heap', call.span, alignment).forget().base;
  setErrno(call, ENOMEM);
  return 0;
}

function allocateZeroed(call: Call): number {
  const size = call.size(0) * call.size(1);
  const address = allocate(call, size);
  if (address !== 0) call.memory.overwrite(address, size);
  return address;
}

function allocateAligned(call: Call): number {
  const alignment = call.size(0);
  if (isPowerOfTwo(BigInt(alignment))) return allocate(call, call.size(1), alignment);
  setErrno(call, EINVAL);
  return 0;
}

/** If it fails, the old object stays. */
function reallocate(call: Call): number {
  const [address, size] = [call.integer(0), call.size(1)];
  const kept = address === 0 ? 0 : Math.min(size, call.memory.heapObjectAt(address).size);
  const moved = allocate(call, size);
  if (moved === 0) return 0;
  call.memory.copy(moved, address, kept);
  call.memory.free(address, call.span);
  return moved;
}

/** A call of the function that argument `index` points to, with pointers for arguments. */
function callback(call: Call, index: number, args: readonly Datum[], resultTypes: readonly Type[] = []): Callback {
  return {
    callee: call.machine.linker.calleeAt(call.integer(index)),
    args,
    argumentTypes: args.map(() => PTR),
    resultTypes,
  };
}

/** A merge sort of positions, which then moves the elements once. */
function* sort(call: Call): Coroutine<void> {
  const [base, count, size] = [Number(call.integer(0)), call.size(1), call.size(2)];
  if (count * size > 0) call.memory.forWriting(base, count * size);
  let order = Uint32Array.from({ length: size > 0 ? count : 0 }, (_, position) => position);
  for (let run = 1; run < order.length; run *= 2) {
    const merged = new Uint32Array(count);
    for (let start = 0; start < count; start += 2 * run) {
      const [middle, end] = [Math.min(start + run, count), Math.min(start + 2 * run, count)];
      for (let [left, right, out] = [start, middle, start]; out < end; out++) {
        let takesLeft = right === end;
        if (left < middle && right < end) {
          const [sign] = yield callback(call, 3, [base + order[left] * size, base + order[right] * size], [I32]);
          takesLeft = definedNumber(sign, 'sorting by') <= 0;
        }
        merged[out] = order[takesLeft ? left++ : right++];
      }
    }
    order = merged;
  }
  const original = call.memory.allocate(count * size, 'stack', call.span);
  call.memory.copy(original.base, base, count * size);
  order.forEach((from, to) => call.memory.copy(base + to * size, original.base + from * size, size));
  call.memory.release(original, call.span);
}

/** `strtol` and its kin. They saturate, and store where they stopped if `end` is not null. */
function readInteger(call: Call, end: Scalar, givenRadix: number, isSigned: boolean): Scalar {
  const text = call.string(0);
  const [lead, sign, prefix = ''] = /^[ \t-\r]*([-+]?)(0x(?=[0-9a-f])|0b(?=[01]))?/i.exec(text)!;
  const announced = /x/i.test(prefix) ? 16 : prefix && call.name.startsWith('__isoc23') ? 2 : undefined;
  const takesPrefix = announced !== undefined && (givenRadix === 0 || givenRadix === announced);
  const start = takesPrefix ? lead.length : lead.length - prefix.length;
  const radix = takesPrefix ? announced : givenRadix || (text[start] === '0' ? 8 : 10);
  let [at, magnitude] = [start, 0n];
  for (; parseInt(text[at] ?? '', 36) < radix; at++)
    magnitude = magnitude * BigInt(radix) + BigInt(parseInt(text[at], 36));
  if (end !== 0) store(call.memory, call.machine.codecs.of(PTR), end, Number(call.integer(0)) + (at > start ? at : 0));
  const value = sign === '-' ? -magnitude : magnitude;
  const bits = call.name.endsWith('ll') ? 64 : integerWidthsOf(call.machine.target).long;
  if (isSigned ? fitsSigned(value, bits) : fitsUnsigned(magnitude, bits)) return compact(value);
  setErrno(call, ERANGE);
  return isSigned ? compact(value < 0n ? signedMin(bits) : signedMax(bits)) : -1;
}

/** Newest first, and also those that a handler adds. */
export function* runExitHandlers(machine: Machine): Coroutine<void> {
  for (let handler; (handler = machine.exitHandlers.pop());) yield handler;
}

function abort(message: string): never {
  throw new Trap('abort', message);
}

const absolute = (call: Call): Scalar => (call.integer(0) < 0 ? -call.integer(0) : call.integer(0));
const strtol = (call: Call): Scalar => readInteger(call, call.integer(1), call.size(2), !call.name.includes('strtou'));
const atoi = (call: Call): Scalar => readInteger(call, 0, 10, true);
const malloc = (call: Call): number => allocate(call, call.size(0));
const free = (call: Call): void => call.memory.free(call.integer(0), call.span);

export const STDLIB: RuntimeFunctions = {
  malloc,
  calloc: allocateZeroed,
  aligned_alloc: allocateAligned,
  realloc: reallocate,
  free,
  qsort: sort,
  abs: absolute,
  labs: absolute,
  llabs: absolute,
  atoi,
  atol: atoi,
  atoll: atoi,
  strtol,
  strtoll: strtol,
  strtoul: strtol,
  strtoull: strtol,
  // What glibc's header calls them in C23 and C++, where they also read `0b`.
  __isoc23_strtol: strtol,
  __isoc23_strtoll: strtol,
  __isoc23_strtoul: strtol,
  __isoc23_strtoull: strtol,
  __errno_location: errnoAddress,
  atexit(call) {
    call.machine.exitHandlers.push(callback(call, 0, []));
    return 0;
  },
  __cxa_atexit(call) {
    call.machine.exitHandlers.push(callback(call, 0, [call.integer(1)]));
    return 0;
  },
  *exit(call) {
    const code = Number(call.shownInteger(0));
    yield* runExitHandlers(call.machine);
    throw new Exit(code);
  },
  _Exit(call) {
    throw new Exit(Number(call.shownInteger(0)));
  },
  abort: () => abort('the program called abort'),
  __assert_fail: (call) => abort(`assertion failed: ${fromByteString(call.string(0))}`),
};
