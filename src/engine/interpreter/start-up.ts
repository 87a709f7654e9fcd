// What happens around the entry function: constructors before it, and exit handlers and destructors after.
import * as llvm from '../dialects/llvm/operations.ts';
import type { Operation } from '../ir/operation.ts';
import { typesOf } from '../ir/value.ts';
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
