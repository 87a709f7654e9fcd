// What a C++ program may use without defining it. Functions are looked up by their demangled names.
import type { ByteString } from '../../support/byte-string.ts';
import { demangle, textOf } from '../../support/demangle.ts';
import type { Callee, Machine } from '../machine/machine.ts';
import type { RuntimeFunction, RuntimeFunctions } from '../runtime/call.ts';
import { CLOCKS } from './clocks.ts';
import { COROUTINE_CALLS } from './coroutines.ts';
import { EXCEPTIONS, throwingCallee } from './exceptions.ts';
import { HASHING } from './hashing.ts';
import { LANGUAGE_SUPPORT } from './language.ts';
import { LIST } from './list.ts';
import { deleting, exceptionVtable, STANDARD_EXCEPTION_MEMBERS } from './standard-exceptions.ts';
import { BUFFERS } from './streams/buffers.ts';
import { STREAM_CLASSES, streamObject } from './streams/classes.ts';
import { NUMBER_INPUT } from './streams/input-numbers.ts';
import { INPUT } from './streams/input.ts';
import { IOS } from './streams/ios.ts';
import { OUTPUT } from './streams/output.ts';
import { SEEKING } from './streams/seeking.ts';
import { NPOS, STRINGS } from './strings.ts';
import { TREE } from './tree.ts';
import { libraryType, typeInfoVtable } from './type-info.ts';
import { staticTable, wordsOf } from './words.ts';

/** A name without parameters stands for all its overloads. */
type Table = ReadonlyMap<string, RuntimeFunction>;

const tableOf = (...groups: RuntimeFunctions[]): Table => new Map(groups.flatMap((group) => Object.entries(group)));

const ON_ANY_TARGET = tableOf(LANGUAGE_SUPPORT, EXCEPTIONS, STANDARD_EXCEPTION_MEMBERS, COROUTINE_CALLS, TREE, LIST);

/** These know the layouts and constants of 64-bit targets only. */
const ON_64_BITS = tableOf(
  STRINGS,
  HASHING,
  CLOCKS,
  BUFFERS,
  IOS,
  OUTPUT,
  INPUT,
  NUMBER_INPUT,
  SEEKING,
  STREAM_CLASSES,
);

/** Such a constructor is given its vtables by the derived class, so it is not the one of the same name that we have. */
const BUILDS_STREAM_AS_BASE = /^_ZN(S[iod]|St7__cxx11\d+basic_[io]?stringstream\w+)C2E/;

const has64Bits = (machine: Machine): boolean => wordsOf(machine).size === 8;

/** As the tables spell them. Allocators and tags hold nothing, so they are left out. */
function simplified(parameters: readonly string[]): string[] {
  return parameters
    .filter((type) => !/^std::(allocator<char>|\w+_iterator_tag)/.test(type))
    .map((type) => type.replace(/^unsigned long$/, 'size_t').replace(/^__gnu_cxx::__normal_iterator<.*/, 'iterator'));
}

export function cxxFunction(machine: Machine, symbol: ByteString): Callee | undefined {
  const demangled = demangle(symbol) ?? { name: symbol };
  const { name, parameters } = demangled;
  if (BUILDS_STREAM_AS_BASE.test(symbol)) return undefined;
  const keys = [textOf(demangled), textOf({ name, parameters: parameters && simplified(parameters) }), name, symbol];
  const tables = has64Bits(machine) ? [ON_ANY_TARGET, ON_64_BITS] : [ON_ANY_TARGET];
  const [run] = keys.flatMap((key) => tables.flatMap((table) => table.get(key) ?? []));
  return run && throwingCallee(machine, keys[0], symbol.endsWith('D0Ev') ? deleting(run) : run);
}

export function cxxObject(machine: Machine, symbol: ByteString): number | undefined {
  if (symbol.startsWith('_ZTI')) return libraryType(machine, symbol.slice('_ZTI'.length));
  // A zero in the second only makes `std::shared_ptr` count atomically.
  if (symbol === '_ZSt7nothrow' || symbol === '__libc_single_threaded') return staticTable(machine, symbol, () => [0]);
  if (/^_ZNSt7__cxx1112basic_string.*4nposE$/.test(symbol)) return staticTable(machine, symbol, () => [NPOS]);
  const stream = has64Bits(machine) ? streamObject(machine, demangle(symbol)?.name ?? symbol) : undefined;
  return stream ?? typeInfoVtable(machine, symbol) ?? exceptionVtable(machine, symbol);
}
