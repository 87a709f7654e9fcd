// <stdlib.h>, C++'s allocation functions, and the hooks that compilers call on their own.
import { I32 } from '../../ir/types/builtin-types.ts';
import { PTR } from '../../ir/types/llvm-types.ts';
import type { Type } from '../../ir/types/types.ts';
import { fromByteString } from '../../support/byte-string.ts';
import { signedMax, signedMin, unsignedMax } from '../../support/integers.ts';
import type { Callback, Driver, Machine } from '../machine/machine.ts';
import { store } from '../memory/codecs.ts';
import { Exit, Trap } from '../stops.ts';
import { definedNumber, type Datum, type Scalar } from '../values/datum.ts';
import { compact } from '../values/integers.ts';
import type { Call, RuntimeFunctions } from './call.ts';

function allocate(call: Call, size: number, alignment?: number): number {
  return call.memory.allocate(size, 'heap', call.span, alignment).base;
}

function reallocate(call: Call): number {
  const [address, size] = [call.integer(0), call.size(1)];
  const kept = address === 0 ? 0 : Math.min(size, call.memory.heapObjectAt(address).size);
  const moved = allocate(call, size);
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
function* sort(call: Call): Driver<void> {
  const [base, count, size] = [Number(call.integer(0)), call.size(1), call.size(2)];
  const original = call.memory.readBytes(base, count * size).slice();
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
  const target = call.memory.overwrite(base, count * size);
  order.forEach((from, to) => target.set(original.subarray(from * size, (from + 1) * size), to * size));
}

/** `strtol` and its kin. They saturate, and store where they stopped if `end` is not null. */
function readInteger(call: Call, end: Scalar, givenRadix: number, isSigned: boolean): Scalar {
  const text = call.string(0);
  const [lead, sign, hex] = /^[ \t-\r]*([-+]?)(0x(?=[0-9a-f]))?/i.exec(text)!;
  const takesPrefix = hex !== undefined && (givenRadix === 0 || givenRadix === 16);
  const start = hex && !takesPrefix ? lead.length - hex.length : lead.length;
  const radix = takesPrefix ? 16 : givenRadix || (text[start] === '0' ? 8 : 10);
  let [at, magnitude] = [start, 0n];
  for (; parseInt(text[at] ?? '', 36) < radix; at++)
    magnitude = magnitude * BigInt(radix) + BigInt(parseInt(text[at], 36));
  if (end !== 0) store(call.memory, call.machine.codecs.of(PTR), end, Number(call.integer(0)) + (at > start ? at : 0));
  const value = sign === '-' ? -magnitude : magnitude;
  if (!isSigned) return compact(magnitude > unsignedMax(64) ? -1n : value);
  return compact(value > signedMax(64) ? signedMax(64) : value < signedMin(64) ? signedMin(64) : value);
}

/** Newest first, and also those that a handler adds. */
export function* runExitHandlers(machine: Machine): Driver<void> {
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
  calloc: (call) => allocate(call, call.size(0) * call.size(1)),
  aligned_alloc: (call) => allocate(call, call.size(1), call.size(0)),
  realloc: reallocate,
  free,
  // new, new[], delete and delete[], as the Itanium ABI mangles them.
  _Znwm: malloc,
  _Znam: malloc,
  _ZdlPv: free,
  _ZdaPv: free,
  _ZdlPvm: free,
  _ZdaPvm: free,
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
  atexit(call) {
    call.machine.exitHandlers.push(callback(call, 0, []));
    return 0;
  },
  __cxa_atexit(call) {
    call.machine.exitHandlers.push(callback(call, 0, [call.integer(1)]));
    return 0;
  },
  // With one thread, the first byte of a static variable's guard is all there is to it.
  __cxa_guard_acquire: (call) => Number(call.memory.readBytes(call.integer(0), 1)[0] === 0),
  __cxa_guard_release: (call) => call.memory.writeString(call.integer(0), '\x01'),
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
