// What LLVM IR keeps in special globals and named metadata.
import { defineOp } from '../../../ir/definition/op-definition.ts';
import type { AnyView, Problem } from '../../../ir/definition/op-spec.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { SymbolTables } from '../../../ir/symbols.ts';
import type { ByteString } from '../../../support/byte-string.ts';
import {
  anyAttribute,
  arrayProperty,
  dialectProperty,
  i32Property,
  stringProperty,
  symbolProperty,
} from '../../../syntax/declare/properties.ts';
import { unresolvedSymbol } from '../../shared/symbol-uses.ts';
import { ModuleFlag } from '../metadata/module-flags.ts';
import { Func } from './functions.ts';

const ORDERED = { priorities: arrayProperty(i32Property), data: arrayProperty(anyAttribute) };
const ORDERED_FORMAT = `',' 'priorities' '=' $priorities ',' 'data' '=' $data attr-dict`;

/** Each name has to be that of a function with a body. */
export function verifyDefined(
  user: Operation,
  names: readonly ByteString[],
  symbols: SymbolTables,
): Problem | undefined {
  const isDefined = (target: Operation | undefined): boolean =>
    target?.name === Func.name && !target.regions[0].isEmpty;
  const missing = names.find((name) => !isDefined(symbols.lookup(user, name)));
  return missing === undefined
    ? undefined
    : unresolvedSymbol(user, missing, 'LLVM function with a definition', symbols);
}

function verifyStructors(
  { operation, priorities, data }: AnyView & { priorities: readonly unknown[]; data: readonly unknown[] },
  names: readonly ByteString[],
  symbols: SymbolTables,
): Problem | undefined {
  if (names.length !== priorities.length || names.length !== data.length)
    return 'functions, priorities and data must have the same number of elements';
  return verifyDefined(operation, names, symbols);
}

export const GlobalCtors = defineOp({
  name: 'llvm.mlir.global_ctors',
  summary: 'Lists the functions that run before main, lowest priority first.',
  properties: { ctors: arrayProperty(symbolProperty), ...ORDERED },
  format: `'ctors' '=' $ctors ${ORDERED_FORMAT}`,
  verifySymbols: (op, symbols) => verifyStructors(op, op.ctors, symbols),
});

export const GlobalDtors = defineOp({
  name: 'llvm.mlir.global_dtors',
  summary: 'Lists the functions that run after main, highest priority first.',
  properties: { dtors: arrayProperty(symbolProperty), ...ORDERED },
  format: `'dtors' '=' $dtors ${ORDERED_FORMAT}`,
  verifySymbols: (op, symbols) => verifyStructors(op, op.dtors, symbols),
});

export const LinkerOptions = defineOp({
  name: 'llvm.linker_options',
  summary: 'Options that the object file hands to the linker.',
  properties: { options: arrayProperty(stringProperty) },
  parents: ['builtin.module'],
  format: `$options attr-dict`,
});

export const ModuleFlags = defineOp({
  name: 'llvm.module_flags',
  summary: 'Facts about the whole module, each with a rule for merging it when modules are linked.',
  properties: { flags: arrayProperty(dialectProperty(ModuleFlag)) },
  parents: ['builtin.module'],
  format: `$flags attr-dict`,
});
