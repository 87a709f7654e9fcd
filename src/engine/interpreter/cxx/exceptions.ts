// What `throw` and `catch` compile to, `std::exception_ptr` and `std::terminate`.
import { PTR } from '../../ir/types/llvm-types.ts';
import type { Type } from '../../ir/types/types.ts';
import { fromByteString } from '../../support/byte-string.ts';
import type { Callback, Callee, Coroutine, Machine } from '../machine/machine.ts';
import type { Call, RuntimeFunction, RuntimeFunctions } from '../runtime/call.ts';
import { calleeFor } from '../runtime/library.ts';
import { Trap } from '../stops.ts';
import type { Datum } from '../values/datum.ts';
import { EXCEPTION } from './standard-classes.ts';
import { libraryType, typeName, upcast } from './type-info.ts';
import { unwinderOf, type Exception } from './unwinding.ts';
import { pointer, wordsOf } from './words.ts';

/** Where `what` is in the vtable of `std::exception`, after the two destructors. */
const WHAT = 2;
const EXCEPTION_ALIGNMENT = 16;

/** How a function of the library throws, from however deep in its own code. */
export class Thrown extends Error {
  readonly exception: Exception;

  constructor(exception: Exception) {
    super('a C++ exception');
    this.exception = exception;
  }
}

export function throwingCallee(machine: Machine, name: string, run: RuntimeFunction): Callee {
  return calleeFor(machine, name, (call) => {
    try {
      return run(call);
    } catch (error) {
      if (error instanceof Thrown) return raise(call, error.exception);
      throw error;
    }
  })!;
}

/** For a vtable. */
export function functionAddress(machine: Machine, name: string, run: RuntimeFunction): number {
  return machine.linker.addressOfCallee(name, throwingCallee(machine, name, run));
}

/** A call through a pointer, with pointers for arguments. */
export function callAt({ linker }: Machine, address: Datum, args: readonly Datum[], result?: Type): Callback {
  const resultTypes = result ? [result] : [];
  return { callee: linker.calleeAt(address), args, argumentTypes: args.map(() => PTR), resultTypes };
}

/** Hands control on, and never comes back. */
export function jump(go: () => void): Callback {
  return { callee: go, args: [], argumentTypes: [], resultTypes: [] };
}

export function allocateException({ memory, span }: Call, size: number): number {
  return memory.allocate(size, 'heap', span, EXCEPTION_ALIGNMENT).forget().base;
}

export function newException({ machine, span }: Call, object: number, type: number, destructor: number): Exception {
  const exception = { object, type, destructor, thrownAt: span, references: 0, caught: object };
  unwinderOf(machine).exceptions.set(object, exception);
  return exception;
}

function* raise(call: Call, exception: Exception): Coroutine<void> {
  const unwinder = unwinderOf(call.machine);
  exception.references++;
  if (unwinder.hasHandler(exception, call.site.op)) {
    unwinder.inFlight++;
    yield jump(() => unwinder.unwind(exception, call.site.op));
  } else {
    unwinder.handled.push(exception);
    yield* terminate(call, 'nothing catches');
  }
}

function* described({ machine, memory }: Call, { type, object }: Exception): Coroutine<string> {
  const text = `an exception of type '${fromByteString(typeName(machine, type))}'`;
  const standard = upcast(machine, type, object, libraryType(machine, EXCEPTION.mangled)!);
  if (standard === undefined) return text;
  const words = wordsOf(machine);
  const [message] = yield callAt(machine, words.get(words.get(standard), WHAT), [standard], PTR);
  return `${text}: ${fromByteString(memory.readString(message))}`;
}

function* terminate(call: Call, cause: string = 'std::terminate is called for'): Coroutine<void> {
  const { terminateHandler, handled } = unwinderOf(call.machine);
  if (terminateHandler !== 0) yield callAt(call.machine, terminateHandler, []);
  const exception = handled.at(-1);
  if (!exception) throw new Trap('abort', 'the program called std::terminate');
  const notes = exception.thrownAt === call.span ? [] : [{ message: 'it was thrown here', span: exception.thrownAt }];
  throw new Trap('abort', `${cause} ${yield* described(call, exception)}`, notes);
}

function* release({ machine, memory, span }: Call, exception: Exception | undefined): Coroutine<void> {
  if (!exception || --exception.references > 0) return;
  unwinderOf(machine).exceptions.delete(exception.object);
  if (exception.destructor !== 0) yield callAt(machine, exception.destructor, [exception.object]);
  memory.free(exception.object, span);
}

function givenException(call: Call): Exception {
  return unwinderOf(call.machine).exceptionAt(call.integer(0));
}

/** An `exception_ptr` is the address of the thrown object, or null. */
function heldAt({ machine }: Call, holder: number): Exception | undefined {
  const object = wordsOf(machine).get(holder);
  return object === 0 ? undefined : unwinderOf(machine).exceptionAt(object);
}

export function releaseHeld(call: Call, holder: number): Coroutine<void> {
  const exception = heldAt(call, holder);
  wordsOf(call.machine).set(holder, 0, 0);
  return release(call, exception);
}

function retainHeld(call: Call): void {
  const exception = heldAt(call, pointer(call, 0));
  if (exception) exception.references++;
}

function hold(call: Call, object: number): void {
  wordsOf(call.machine).set(pointer(call, 0), 0, object);
  retainHeld(call);
}

function rethrow(call: Call, exception: Exception | undefined): Coroutine<void> {
  return exception ? raise(call, exception) : terminate(call);
}

const describedByArguments = (call: Call): Exception =>
  newException(call, pointer(call, 0), pointer(call, 1), pointer(call, 2));

const EXCEPTION_PTR = 'std::__exception_ptr::exception_ptr';

export const EXCEPTIONS: RuntimeFunctions = {
  __cxa_allocate_exception: (call) => allocateException(call, call.size(0)),
  __cxa_free_exception: (call) => call.memory.free(call.integer(0), call.span),
  __cxa_init_primary_exception: (call) => describedByArguments(call).object,
  __cxa_throw: (call) => raise(call, describedByArguments(call)),
  __cxa_rethrow: (call) => rethrow(call, unwinderOf(call.machine).handled.at(-1)),
  __cxa_get_exception_ptr: (call) => givenException(call).caught,
  __cxa_begin_catch(call) {
    const [unwinder, exception] = [unwinderOf(call.machine), givenException(call)];
    unwinder.inFlight--;
    unwinder.handled.push(exception);
    return exception.caught;
  },
  __cxa_end_catch: (call) => release(call, unwinderOf(call.machine).handled.pop()),
  __cxa_current_exception_type: (call) => unwinderOf(call.machine).handled.at(-1)?.type ?? 0,
  __cxa_call_unexpected(call) {
    unwinderOf(call.machine).handled.push(givenException(call));
    return terminate(call, "the function's exception specification forbids");
  },
  'std::terminate()': (call) => terminate(call),
  'std::set_terminate'(call) {
    const unwinder = unwinderOf(call.machine);
    const previous = unwinder.terminateHandler;
    unwinder.terminateHandler = pointer(call, 0);
    return previous;
  },
  'std::uncaught_exceptions()': (call) => unwinderOf(call.machine).inFlight,
  'std::uncaught_exception()': (call) => Number(unwinderOf(call.machine).inFlight > 0),
  'std::current_exception()': (call) => hold(call, unwinderOf(call.machine).handled.at(-1)?.object ?? 0),
  'std::rethrow_exception': (call) => rethrow(call, heldAt(call, pointer(call, 0))),
  [`${EXCEPTION_PTR}::exception_ptr(void*)`]: (call) => hold(call, pointer(call, 1)),
  [`${EXCEPTION_PTR}::_M_addref()`]: retainHeld,
  [`${EXCEPTION_PTR}::_M_release()`]: (call) => releaseHeld(call, pointer(call, 0)),
};
