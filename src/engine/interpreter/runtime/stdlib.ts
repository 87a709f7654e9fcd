// <stdlib.h>, C++'s allocation functions, and the hooks that compilers call on their own.
import { I32 } from '../../ir/types/builtin-types.ts';
import { PTR } from '../../ir/types/llvm-types.ts';
import { bitWidth } from '../../ir/types/queries.ts';
import type { Type } from '../../ir/types/types.ts';
import { fromByteString } from '../../support/byte-string.ts';
import { fitsSigned, isPowerOfTwo } from '../../support/integers.ts';
import type { Callback, Coroutine, Machine } from '../machine/machine.ts';
import { integerWidthsOf } from '../machine/target.ts';
import { store } from '../memory/codecs.ts';
import { Exit, Trap, undefinedBehaviour } from '../stops.ts';
import { definedNumber, type Datum, type Scalar } from '../values/datum.ts';
import { compact, Width } from '../values/integers.ts';
import type { Call, RuntimeFunctions } from './call.ts';
import { EINVAL, ENOMEM, setErrno } from './errno.ts';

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

/** It tries the elements in glibc's order, which decides among equal ones. */
function* search(call: Call): Coroutine<number> {
  const [key, base, size] = [call.integer(0), Number(call.integer(1)), call.size(3)];
  for (let [low, high] = [0, call.size(2)]; low < high;) {
    const middle = Math.floor((low + high) / 2);
    const [result] = yield callback(call, 4, [key, base + middle * size], [I32]);
    const sign = definedNumber(result, 'searching by');
    if (sign === 0) return base + middle * size;
    if (sign < 0) high = middle;
    else low = middle + 1;
  }
  return 0;
}

/** The pair comes back as the target has it: through a pointer, packed into an integer, or as it is. */
function divide(call: Call): Datum | void {
  const first = call.args.length - 2;
  const [dividend, divisor] = [BigInt(call.integer(first)), BigInt(call.integer(first + 1))];
  const type = call.site.argumentTypes[first];
  const width = new Width(bitWidth(type));
  if (divisor === 0n) throw undefinedBehaviour(`'${call.name}' divides by zero`);
  if (!fitsSigned(dividend / divisor, bitWidth(type))) throw undefinedBehaviour(`'${call.name}' overflows`);
  const pair = [dividend / divisor, dividend % divisor].map((part) => width.wrap(part));
  const codec = call.machine.codecs.of(type);
  if (first > 0)
    return pair.forEach((part, i) => store(call.memory, codec, Number(call.integer(0)) + i * codec.size, part));
  if (call.site.resultTypes[0]?.kind !== 'integer') return pair;
  const [low, high] = call.machine.target.layout.specification.isBigEndian ? pair.toReversed() : pair;
  return compact((BigInt(high) << BigInt(bitWidth(type))) | BigInt(width.unsigned(low)));
}

/** Newest first, and also those that a handler adds. */
export function* runExitHandlers(machine: Machine): Coroutine<void> {
  for (let handler; (handler = machine.exitHandlers.pop());) yield handler;
}

function abort(message: string): never {
  throw new Trap('abort', message);
}

const absolute = (call: Call): Scalar => (call.integer(0) < 0 ? -call.integer(0) : call.integer(0));
const malloc = (call: Call): number => allocate(call, call.size(0));
const free = (call: Call): void => call.memory.free(call.integer(0), call.span);

export const STDLIB: RuntimeFunctions = {
  malloc,
  calloc: allocateZeroed,
  aligned_alloc: allocateAligned,
  posix_memalign(call) {
    if (!isPowerOfTwo(BigInt(call.size(1))) || call.size(1) < call.machine.codecs.of(PTR).size) return EINVAL;
    const address = allocate(call, call.size(2), call.size(1));
    if (address === 0) return ENOMEM;
    store(call.memory, call.machine.codecs.of(PTR), call.integer(0), address);
    return 0;
  },
  realloc: reallocate,
  free,
  qsort: sort,
  bsearch: search,
  abs: absolute,
  labs: absolute,
  llabs: absolute,
  imaxabs: absolute,
  div: divide,
  ldiv: divide,
  lldiv: divide,
  getenv: () => 0,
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
