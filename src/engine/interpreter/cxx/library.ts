// What a C++ program may use without defining it. Functions are looked up by their demangled names.
import type { ByteString } from '../../support/byte-string.ts';
import { demangle, textOf } from '../../support/demangle.ts';
import type { Callee, Machine } from '../machine/machine.ts';
import type { RuntimeFunction, RuntimeFunctions } from '../runtime/call.ts';
import { COROUTINE_CALLS } from './coroutines.ts';
import { EXCEPTIONS, throwingCallee } from './exceptions.ts';
import { HASHING } from './hashing.ts';
import { LANGUAGE_SUPPORT } from './language.ts';
import { LIST } from './list.ts';
import { deleting, exceptionVtable, STANDARD_EXCEPTION_MEMBERS } from './standard-exceptions.ts';
import { STRINGS } from './strings.ts';
import { TREE } from './tree.ts';
import { libraryType, typeInfoVtable } from './type-info.ts';
import { staticTable, wordsOf } from './words.ts';

/** A name without parameters stands for all its overloads. */
type Table = ReadonlyMap<string, RuntimeFunction>;

const tableOf = (...groups: RuntimeFunctions[]): Table => new Map(groups.flatMap((group) => Object.entries(group)));

const ON_ANY_TARGET = tableOf(LANGUAGE_SUPPORT, EXCEPTIONS, STANDARD_EXCEPTION_MEMBERS, COROUTINE_CALLS, TREE, LIST);

/** These know the layouts and constants of 64-bit targets only. */
const ON_64_BITS = tableOf(STRINGS, HASHING);

const has64Bits = (machine: Machine): boolean => wordsOf(machine).size === 8;

/** As the tables spell them. An allocator holds nothing, so it is left out. */
function simplified(parameters: readonly string[]): string[] {
  return parameters
    .filter((type) => !type.startsWith('std::allocator<char>'))
    .map((type) => type.replace(/^unsigned long$/, 'size_t').replace(/^__gnu_cxx::__normal_iterator<.*/, 'iterator'));
}

export function cxxFunction(machine: Machine, symbol: ByteString): Callee | undefined {
  const demangled = demangle(symbol) ?? { name: symbol };
  const { name, parameters } = demangled;
  const keys = [textOf(demangled), textOf({ name, parameters: parameters && simplified(parameters) }), name];
  const tables = has64Bits(machine) ? [ON_ANY_TARGET, ON_64_BITS] : [ON_ANY_TARGET];
  const [run] = keys.flatMap((key) => tables.flatMap((table) => table.get(key) ?? []));
  return run && throwingCallee(machine, keys[0], symbol.endsWith('D0Ev') ? deleting(run) : run);
}

export function cxxObject(machine: Machine, symbol: ByteString): number | undefined {
  if (symbol.startsWith('_ZTI')) return libraryType(machine, symbol.slice('_ZTI'.length));
  // A zero in the second only makes `std::shared_ptr` count atomically.
  if (symbol === '_ZSt7nothrow' || symbol === '__libc_single_threaded') return staticTable(machine, symbol, () => [0]);
  return typeInfoVtable(machine, symbol) ?? exceptionVtable(machine, symbol);
}
