// What the language itself calls, apart from exceptions: new and delete, casts, and the guards of static locals.
import { fromByteString } from '../../support/byte-string.ts';
import type { Call, RuntimeFunction, RuntimeFunctions } from '../runtime/call.ts';
import { allocate } from '../runtime/stdlib.ts';
import { Trap, undefinedBehaviour } from '../stops.ts';
import { callAt } from './exceptions.ts';
import { standardException } from './standard-exceptions.ts';
import { dynamicCast } from './type-info.ts';
import { charsOf, pointer } from './words.ts';

/** With one thread, a guard only says whether its variable is initialized, and whether that is under way. */
const [IS_DONE, IS_BEGUN] = [0, 1];

export function allocateOrThrow(call: Call, size: number, alignment?: number): number {
  const address = allocate(call, size, alignment);
  if (address === 0) throw standardException(call, 'bad_alloc');
  return address;
}

function acquireGuard(call: Call): number {
  const [chars, guard] = [charsOf(call.machine), pointer(call, 0)];
  if (chars.get(guard, IS_DONE) !== 0) return 0;
  if (chars.get(guard, IS_BEGUN) !== 0) throw undefinedBehaviour('the initializer of a static local needs itself');
  chars.set(guard, IS_BEGUN, 1);
  return 1;
}

/** Takes the function and its argument. */
function destroyAtExit(call: Call): number {
  call.machine.exitHandlers.push(callAt(call.machine, call.integer(0), [call.integer(1)]));
  return 0;
}

const NEW_FORMS: RuntimeFunctions = {
  size_t: (call) => allocateOrThrow(call, call.size(0)),
  'size_t, std::align_val_t': (call) => allocateOrThrow(call, call.size(0), call.size(1)),
  'size_t, std::nothrow_t const&': (call) => allocate(call, call.size(0)),
  'size_t, std::align_val_t, std::nothrow_t const&': (call) => allocate(call, call.size(0), call.size(1)),
};

const DELETE_FORMS = ['', ', size_t'].flatMap((size) =>
  ['', ', std::align_val_t'].flatMap((alignment) =>
    ['', ', std::nothrow_t const&'].map((nothrow) => `void*${size}${alignment}${nothrow}`),
  ),
);

const free: RuntimeFunction = (call) => call.memory.free(call.integer(0), call.span);

const OPERATORS = ['', '[]'].flatMap((array) =>
  ['unsigned long', 'unsigned int'].flatMap((size) =>
    [
      ...Object.entries(NEW_FORMS).map(([form, run]) => [`operator new${array}(${form})`, run] as const),
      ...DELETE_FORMS.map((form) => [`operator delete${array}(${form})`, free] as const),
    ].map(([signature, run]) => [signature.replace('size_t', size), run] as const),
  ),
);

export const LANGUAGE_SUPPORT: RuntimeFunctions = {
  ...Object.fromEntries(OPERATORS),
  __dynamic_cast: dynamicCast,
  __cxa_guard_acquire: acquireGuard,
  __cxa_guard_release: (call) => charsOf(call.machine).set(pointer(call, 0), IS_DONE, 1, 0),
  __cxa_guard_abort: (call) => charsOf(call.machine).set(pointer(call, 0), IS_BEGUN, 0),
  __cxa_thread_atexit: destroyAtExit,
  __cxa_pure_virtual() {
    throw undefinedBehaviour('calling a pure virtual function');
  },
  'std::__glibcxx_assert_fail'(call) {
    throw new Trap('abort', `assertion failed: ${fromByteString(call.string(3))}`);
  },
};
