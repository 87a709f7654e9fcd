// The members of <stdexcept>'s classes and their kin, and the helpers through which the headers throw them.
import type { ByteString } from '../../support/byte-string.ts';
import type { Coroutine, Machine } from '../machine/machine.ts';
import type { Call, RuntimeFunction, RuntimeFunctions } from '../runtime/call.ts';
import { formatArguments } from '../runtime/format-arguments.ts';
import { formatText } from '../runtime/printf.ts';
import { allocateException, functionAddress, newException, releaseHeld, Thrown } from './exceptions.ts';
import { NESTED_EXCEPTION, STANDARD_EXCEPTIONS, type StandardClass } from './standard-classes.ts';
import { libraryType } from './type-info.ts';
import { pointer, staticTable, staticText, wordsOf } from './words.ts';

/** The word after the vtable pointer: a message that the object owns, or the exception that is nested. */
const PAYLOAD = 1;

/** The largest class is `std::ios_base::failure`, which also has an error code. */
const MOST_WORDS = 4;

/** The destructor that `delete` calls. */
export function deleting(destroy: RuntimeFunction): RuntimeFunction {
  return function* (call): Coroutine<void> {
    const work = destroy(call);
    if (typeof work === 'object' && 'next' in work) yield* work;
    call.memory.free(call.integer(0), call.span);
  };
}

const messageOf = (call: Call, index: number): number => wordsOf(call.machine).get(pointer(call, index), PAYLOAD);

function destructorOf(standard: StandardClass): RuntimeFunction {
  if (standard === NESTED_EXCEPTION) return (call) => releaseHeld(call, pointer(call, 0) + wordsOf(call.machine).size);
  return standard.hasMessage ? (call) => call.memory.free(messageOf(call, 0), call.span) : () => {};
}

function whatOf({ name, hasMessage }: StandardClass): RuntimeFunction {
  if (hasMessage) return (call) => messageOf(call, 0);
  return ({ machine }) => staticText(machine, /function_call|weak_ptr/.test(name) ? name : `std::${name}`);
}

function vtableOf(machine: Machine, standard: StandardClass): number {
  const { name, mangled } = standard;
  return staticTable(machine, `_ZTV${mangled}`, () => [
    0,
    libraryType(machine, mangled)!,
    functionAddress(machine, `~${name}`, destructorOf(standard)),
    functionAddress(machine, `delete ${name}`, deleting(destructorOf(standard))),
    functionAddress(machine, `${name}::what`, whatOf(standard)),
  ]);
}

const CLASSES = [...STANDARD_EXCEPTIONS, NESTED_EXCEPTION];

export function exceptionVtable(machine: Machine, symbol: string): number | undefined {
  const standard = CLASSES.find(({ mangled }) => symbol === `_ZTV${mangled}`);
  return standard && vtableOf(machine, standard);
}

function setMessage({ machine, memory, span }: Call, object: number, message: ByteString): void {
  const copy = memory.allocate(message.length + 1, 'heap', span).base;
  memory.writeString(copy, message);
  wordsOf(machine).set(object, PAYLOAD, copy);
}

function construct(call: Call, standard: StandardClass, object: number, message: ByteString): void {
  const words = wordsOf(call.machine);
  words.set(object, 0, vtableOf(call.machine, standard) + 2 * words.size);
  if (standard.hasMessage) setMessage(call, object, message);
}

/** To be thrown by a function of the library. `name` is within `std`. */
export function standardException(call: Call, name: string, message: ByteString = ''): Thrown {
  const { machine } = call;
  const standard = STANDARD_EXCEPTIONS.find((known) => known.name === name)!;
  const words = wordsOf(machine);
  const object = allocateException(call, MOST_WORDS * words.size);
  construct(call, standard, object, message);
  const destructor = words.get(words.get(object));
  return new Thrown(newException(call, object, libraryType(machine, standard.mangled)!, destructor));
}

function throwing(name: string, message?: (call: Call) => ByteString): RuntimeFunction {
  return (call) => {
    throw standardException(call, name, message?.(call));
  };
}

function membersOf(standard: StandardClass): RuntimeFunctions {
  const { name, hasMessage } = standard;
  const [type, own] = [`std::${name}`, name.split('::').at(-1)!];
  const common = {
    [`${type}::~${own}()`]: destructorOf(standard),
    [`${type}::what()`]: whatOf(standard),
    [`std::__throw_${name}`]: throwing(name, hasMessage ? (call) => call.string(0) : undefined),
  };
  if (!hasMessage) return common;
  const from =
    (message: (call: Call) => ByteString): RuntimeFunction =>
    (call) =>
      construct(call, standard, pointer(call, 0), message(call));
  const othersMessage = (call: Call): ByteString => call.memory.readString(messageOf(call, 1));
  const assign = (call: Call): number => {
    const old = messageOf(call, 0);
    setMessage(call, pointer(call, 0), othersMessage(call));
    call.memory.free(old, call.span);
    return pointer(call, 0);
  };
  return {
    ...common,
    [`${type}::${own}(char const*)`]: from((call) => call.string(1)),
    [`${type}::${own}(std::string const&)`]: from((call) => {
      const [words, string] = [wordsOf(call.machine), pointer(call, 1)];
      return call.memory.readText(words.get(string), words.get(string, 1));
    }),
    [`${type}::${own}(${type} const&)`]: from(othersMessage),
    [`${type}::${own}(${type}&&)`]: from(othersMessage),
    [`${type}::operator=`]: assign,
  };
}

export const STANDARD_EXCEPTION_MEMBERS: RuntimeFunctions = {
  ...Object.fromEntries(CLASSES.flatMap((standard) => Object.entries(membersOf(standard)))),
  'std::__throw_out_of_range_fmt': throwing('out_of_range', (call) =>
    formatText(call.string(0), formatArguments(call, call.rest(1)), call.machine),
  ),
  __cxa_bad_cast: throwing('bad_cast'),
  __cxa_bad_typeid: throwing('bad_typeid'),
  __cxa_throw_bad_array_new_length: throwing('bad_array_new_length'),
};
