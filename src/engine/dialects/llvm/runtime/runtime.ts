import { cxxFunction, cxxObject } from '../../../interpreter/cxx/library.ts';
import { ProvidedFunction, ProvidedObject, SourceName } from '../../../interpreter/interfaces.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import { fromByteString, type ByteString } from '../../../support/byte-string.ts';
import { demangle, textOf } from '../../../support/demangle.ts';
import type { Package } from '../../package.ts';
import * as llvm from '../operations.ts';
import { LLVM_SEMANTICS } from '../semantics/semantics.ts';
import { CALL_INTRINSIC_SEMANTICS } from './called-intrinsics.ts';
import { COROUTINE_SEMANTICS } from './coroutines.ts';
import { EXCEPTION_SEMANTICS } from './exceptions.ts';

function sourceName({ sym_name }: { readonly sym_name: ByteString }): string | undefined {
  const demangled = demangle(sym_name);
  return demangled && fromByteString(textOf(demangled));
}

const models: readonly Model[] = [
  ...LLVM_SEMANTICS,
  ...EXCEPTION_SEMANTICS,
  ...COROUTINE_SEMANTICS,
  CALL_INTRINSIC_SEMANTICS,
  ProvidedFunction.attach(llvm.Func, ({ sym_name }, machine) => cxxFunction(machine, sym_name)),
  ProvidedObject.attach(llvm.Global, ({ sym_name }, machine) => cxxObject(machine, sym_name)),
  SourceName.attach(llvm.Func, sourceName),
  SourceName.attach(llvm.Global, sourceName),
];

/** What it takes to run the dialect, and C++. It is a package of its own, since an import needs none of it. */
export const llvmRuntimePackage: Package = { dialects: [{ name: 'llvm', operations: [], models }] };
