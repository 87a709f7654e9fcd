// A run can be told what a global holds at its start, as a counterexample needs.
import type { Operation } from '../ir/operation.ts';
import { symbolNameOf } from '../ir/symbols.ts';
import type { Type } from '../ir/types/types.ts';
import { fromByteString } from '../support/byte-string.ts';
import { VariableType } from './interfaces.ts';
import type { Machine } from './machine/machine.ts';
import type { Datum } from './values/datum.ts';

/** Those that are not constant, by name with its `@`. Of two with one name, it is the earlier module's. */
export function globalVariables(...modules: readonly Operation[]): Map<string, Operation> {
  const globals = new Map<string, Operation>();
  for (const module of modules.toReversed())
    module.forEachChild((op) => VariableType.of(op) && globals.set(`@${fromByteString(symbolNameOf(op)!)}`, op));
  return globals;
}

/** In place of its initializer, so before anything has asked for its address. A memref becomes the global's buffer. */
export function setGlobal(
  { linker, codecs }: Machine,
  global: Operation,
  { datum, type }: { datum: Datum; type: Type },
): void {
  linker.place(global, () => {
    if (type.kind === 'memref') return datum;
    const codec = codecs.of(type);
    const object = linker.objectOf(global, codec.stride, 'global');
    codec.write(object, 0, datum);
    return object.base;
  });
}
