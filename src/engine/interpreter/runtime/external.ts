import type { Operation } from '../../ir/operation.ts';
import { symbolNameOf } from '../../ir/symbols.ts';
import { fromByteString } from '../../support/byte-string.ts';
import { ProvidedFunction, SourceName } from '../interfaces.ts';
import type { Callee, Machine } from '../machine/machine.ts';
import { MissingSymbol } from '../stops.ts';
import { cFunction, mlirHelper } from './library.ts';

/** In the crates `core`, `alloc` and `std` under either mangling, or a hook of the allocator or of panics. */
const IN_RUST_LIBRARY =
  /^(_ZN(4core|5alloc|3std|\d+_\$LT\$).*17h[\da-f]{16}E$|_R.*(4core|5alloc|3std|7___rustc)|(__)?rust_)/;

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
    throw new MissingSymbol(`'${sourceNameOf(func)}' has no body, and is not in the interpreter's runtime`, [
      { message: 'it is declared here', span: func.span },
      ...(IN_RUST_LIBRARY.test(name)
        ? [{ message: "it is in Rust's precompiled library, which the module does not hold" }]
        : []),
      ...(helper ? [{ message: "MLIR's helper of that name is only for MLIR, and for LLVM IR exported from it" }] : []),
    ]);
  };
}
