import type { Operation } from '../../ir/operation.ts';
import { symbolNameOf } from '../../ir/symbols.ts';
import { fromByteString } from '../../support/byte-string.ts';
import { ProvidedFunction, SourceName } from '../interfaces.ts';
import type { Callee, Machine } from '../machine/machine.ts';
import { Trap } from '../stops.ts';
import { cFunction, mlirHelper } from './library.ts';

export function sourceNameOf(symbol: Operation): string {
  return SourceName.of(symbol) ?? fromByteString(symbolNameOf(symbol)!);
}

/** What a call of a function without a body runs. */
export function externalFunction(machine: Machine, func: Operation): Callee {
  const name = symbolNameOf(func)!;
  const helper = mlirHelper(machine, name);
  const found =
    helper && machine.hasMlirHelpers ? helper : (cFunction(machine, name) ?? ProvidedFunction.of(func, machine));
  if (found) return found;
  return () => {
    throw new Trap('unsupported', `'${sourceNameOf(func)}' has no body, and is not in the interpreter's runtime`, [
      { message: 'it is declared here', span: func.span },
      ...(helper ? [{ message: "MLIR's helper of that name is only for MLIR, and for LLVM IR exported from it" }] : []),
    ]);
  };
}
