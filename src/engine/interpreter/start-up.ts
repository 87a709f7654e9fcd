// What happens around the entry function: constructors before it, and exit handlers and destructors after.
import type { OpInterface } from '../ir/interfaces/op-interface.ts';
import type { Operation } from '../ir/operation.ts';
import { typesOf } from '../ir/value.ts';
import { Constructors, Destructors, type PrioritizedFunction } from './interfaces.ts';
import type { Callback, Coroutine, Machine } from './machine/machine.ts';
import { resultTypesOf } from './machine/signatures.ts';
import { runExitHandlers } from './runtime/stdlib.ts';
import type { Datum } from './values/datum.ts';

/** Lowest priority first. */
function listedFunctions({ linker }: Machine, list: OpInterface<readonly PrioritizedFunction[]>): Callback[] {
  const listed: { priority: number; callback: Callback }[] = [];
  for (const module of linker.modules)
    module.forEachChild((op) => {
      for (const { name, priority } of list.of(op) ?? []) {
        const callee = linker.calleeAt(linker.addressOf(linker.symbols.lookup(op, name)!));
        listed.push({ priority, callback: { callee, args: [], argumentTypes: [], resultTypes: [] } });
      }
    });
  return listed.sort((a, b) => a.priority - b.priority).map(({ callback }) => callback);
}

export function* wholeProgram(machine: Machine, entry: Operation, args: readonly Datum[]): Coroutine<readonly Datum[]> {
  for (const destructor of listedFunctions(machine, Destructors)) machine.exitHandlers.push(destructor);
  for (const constructor of listedFunctions(machine, Constructors)) yield constructor;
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
