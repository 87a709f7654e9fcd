import type { OpDefinition } from '../../ir/definition/op-definition.ts';
import type { AnyView } from '../../ir/definition/op-spec.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import { SymbolDeclaration, Terminators, type TerminatorNames } from '../../ir/interfaces/quick-fixes.ts';
import { typeText } from '../../ir/text/style.ts';
import type { LlvmFunctionType, Type } from '../../ir/types/types.ts';
import { typesOf } from '../../ir/value.ts';
import { signatureText } from '../shared/signature-text.ts';
import * as llvm from './operations.ts';

/** Each version of the dialect has its own definitions of these. */
interface Definitions {
  readonly Call: OpDefinition<llvm.PlainCall>;
  readonly Invoke: OpDefinition<llvm.PlainCall>;
  readonly AddressOf: OpDefinition;
  readonly Func: OpDefinition<AnyView & { readonly function_type: LlvmFunctionType }>;
  readonly Global: OpDefinition<AnyView & { readonly global_type: Type }>;
}

function declareCallee({ operation, calleeOperands }: llvm.PlainCall, name: string): string {
  const stated = operation.attribute('var_callee_type');
  const variadic = stated?.kind === 'type' && stated.value.kind === 'llvm-function' ? stated.value : undefined;
  const inputs = variadic?.parameters ?? typesOf(calleeOperands);
  return `${llvm.Func.name} ${name}${signatureText(inputs, typesOf(operation.results), variadic !== undefined)}`;
}

function declareGlobal({ operation }: AnyView, name: string): string | undefined {
  const { type } = operation.results[0];
  if (type.kind !== 'pointer' || type.pointee?.kind === 'llvm-function') return undefined;
  const space = type.addressSpace === 0 ? '' : ` {addr_space = ${type.addressSpace} : i32}`;
  return `${llvm.Global.name} external ${name}()${space} : ${type.pointee ? typeText(type.pointee) : 'i8'}`;
}

function returning(type: Type): TerminatorNames {
  return { branch: llvm.Br.name, exit: { name: llvm.Return.name, types: type.kind === 'void' ? [] : [type] } };
}

export function quickFixModels({ Call, Invoke, AddressOf, Func, Global }: Definitions): Model[] {
  return [
    SymbolDeclaration.attach(Call, declareCallee),
    SymbolDeclaration.attach(Invoke, declareCallee),
    SymbolDeclaration.attach(AddressOf, declareGlobal),
    Terminators.attach(Func, ({ function_type }) => ({
      ...returning(function_type.result),
      unreachable: llvm.Unreachable.name,
    })),
    Terminators.attach(Global, ({ global_type }) => returning(global_type)),
  ];
}

export const LLVM_QUICK_FIXES: readonly Model[] = quickFixModels(llvm);
