// What happens around the entry function: constructors before it, and exit handlers and destructors after.
import * as llvm from '../dialects/llvm/operations.ts';
import type { Operation } from '../ir/operation.ts';
import { symbolNameOf } from '../ir/symbols.ts';
import { I32 } from '../ir/types/builtin-types.ts';
import { PTR } from '../ir/types/llvm-types.ts';
import { typesOf } from '../ir/value.ts';
import { NO_SPAN } from '../support/span.ts';
import { ArgumentError, parseArgument } from './arguments.ts';
import type { Callback, Driver, Machine } from './machine/machine.ts';
import { resultTypesOf } from './machine/signatures.ts';
import { runExitHandlers } from './runtime/stdlib.ts';
import type { Datum } from './values/datum.ts';

/** Lowest priority first. */
function listedFunctions({ linker }: Machine, list: 'ctors' | 'dtors'): Callback[] {
  const listed: { priority: number; callback: Callback }[] = [];
  linker.module.forEachChild((op) => {
    const view = list === 'ctors' ? llvm.GlobalCtors.match(op) : llvm.GlobalDtors.match(op);
    if (!view) return;
    for (const [index, name] of ('ctors' in view ? view.ctors : view.dtors).entries()) {
      const callee = linker.calleeAt(linker.addressOf(linker.symbols.lookup(op, name)!));
      listed.push({
        priority: view.priorities[index],
        callback: { callee, args: [], argumentTypes: [], resultTypes: [] },
      });
    }
  });
  return listed.sort((a, b) => a.priority - b.priority).map(({ callback }) => callback);
}

/** C's `main` gets a command line of just its own name, where nothing else is given. */
function commandLine(machine: Machine, count: number): Datum[] {
  const codec = machine.codecs.of(PTR);
  const argv = machine.memory.allocate(2 * codec.stride, 'global', NO_SPAN);
  codec.write(argv, 0, parseArgument(machine, '"main"', PTR));
  return [1, argv.base, argv.base + codec.stride].slice(0, count);
}

export function entryArguments(machine: Machine, entry: Operation, written: readonly string[]): Datum[] {
  const types = typesOf(entry.regions[0].first!.arguments);
  const isMain =
    symbolNameOf(entry) === 'main' && types.length <= 3 && types.every((type, i) => type === (i === 0 ? I32 : PTR));
  if (isMain && written.length === 0) return commandLine(machine, types.length);
  if (written.length !== types.length)
    throw new ArgumentError(`the function takes ${types.length} arguments, and is given ${written.length}`);
  return types.map((type, index) => {
    try {
      return parseArgument(machine, written[index], type);
    } catch (error) {
      throw error instanceof ArgumentError ? new ArgumentError(`argument ${index + 1}: ${error.message}`) : error;
    }
  });
}

export function* wholeProgram(machine: Machine, entry: Operation, args: readonly Datum[]): Driver<readonly Datum[]> {
  for (const destructor of listedFunctions(machine, 'dtors')) machine.exitHandlers.push(destructor);
  for (const constructor of listedFunctions(machine, 'ctors')) yield constructor;
  const argumentTypes = typesOf(entry.regions[0].first!.arguments);
  const results = yield {
    callee: machine.linker.calleeOf(entry),
    args,
    argumentTypes,
    resultTypes: resultTypesOf(entry),
  };
  yield* runExitHandlers(machine);
  return results;
}
