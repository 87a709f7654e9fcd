// Globals, aliases and functions, as the linker needs them.
import {
  AllocatedType,
  Constructors,
  Destructors,
  ProvidedObject,
  semanticsOf,
  SymbolAddress,
  SymbolLinkage,
  VariableType,
  type Linkage,
  type PrioritizedFunction,
} from '../../../interpreter/interfaces.ts';
import type { Machine } from '../../../interpreter/machine/machine.ts';
import { sourceNameOf } from '../../../interpreter/runtime/external.ts';
import { fileInGlobal } from '../../../interpreter/runtime/files.ts';
import { MissingSymbol, Trap } from '../../../interpreter/stops.ts';
import { emitSymbolAddress } from '../../../interpreter/toolkit/calls.ts';
import type { Datum } from '../../../interpreter/values/datum.ts';
import type { Attribute } from '../../../ir/attributes/attributes.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Region } from '../../../ir/region.ts';
import { symbolNameOf } from '../../../ir/symbols.ts';
import { PTR } from '../../../ir/types/llvm-types.ts';
import { fromByteString, type ByteString } from '../../../support/byte-string.ts';
import type { CaseOf } from '../../../syntax/declare/enums.ts';
import type { Linkages } from '../enums.ts';
import * as llvm from '../operations.ts';
import { llvmConstant } from './constants.ts';

/** New memory is zero already, which spares a huge array from being built as a value. */
function isZeroSplat(value: Attribute): boolean {
  return value.kind === 'dense' && value.isSplat && value.values[0] === 0n;
}

function givesZero(initializer: Region): boolean {
  const source = initializer.first!.last!.operands[0].definingOp?.definition;
  return source === llvm.Zero || source === llvm.Undef;
}

function hasContents({ value, initializer }: ViewOf<typeof llvm.Global>): boolean {
  return value !== undefined || !initializer.isEmpty;
}

function globalAddress(machine: Machine, global: ViewOf<typeof llvm.Global>): Datum {
  const { linker, codecs } = machine;
  const { operation, sym_name, global_type } = global;
  const stream = fileInGlobal(machine, sym_name);
  const isDefined = hasContents(global) || global.linkage !== 'external';
  if (global.linkage === 'extern_weak') return 0;
  if (!isDefined && !stream && sym_name !== '__dso_handle') {
    const provided = ProvidedObject.of(operation, machine);
    if (provided !== undefined) return provided;
    throw new MissingSymbol(
      `'${sourceNameOf(operation)}' is not defined in this module, nor in the interpreter's runtime`,
    );
  }
  const parts = linker.resolution.partsOf(operation).map((part) => llvm.Global.match(part)!);
  const size = parts.reduce((sum, part) => sum + codecs.of(part.global_type).stride, 0);
  const alignment = global.alignment ?? codecs.layout.abiAlignment(global_type);
  const object = linker.objectOf(operation, size, global.constant ? 'constant' : 'global', alignment);
  linker.initializeLater(() => {
    let at = 0;
    for (const { value, initializer, global_type: type } of parts) {
      const codec = codecs.of(type);
      if (!isDefined && type === PTR) codec.write(object, at, stream ?? 0);
      else if (value && !isZeroSplat(value)) codec.write(object, at, llvmConstant(value, type));
      else if (!initializer.isEmpty && !givesZero(initializer)) codec.write(object, at, linker.evaluate(initializer));
      at += codec.stride;
    }
  });
  return object.base;
}

function aliasesNamedBy({ linker }: Machine, alias: Operation): Operation[] {
  const named: Operation[] = [];
  alias.forEachChild((op) => {
    const name = llvm.AddressOf.match(op)?.global_name;
    const symbol = name === undefined ? undefined : linker.symbols.lookup(op, name);
    if (symbol?.definition === llvm.Alias) named.push(symbol);
  });
  return named;
}

/** A chain can be of any length, so its far end is settled first, and nothing recurses. */
function aliasAddress(machine: Machine, alias: Operation): Datum {
  const { linker } = machine;
  const path = [alias];
  const entered = new Set(path);
  for (;;) {
    const last = path.at(-1)!;
    const next = aliasesNamedBy(machine, last).find((named) => !linker.hasAddress(named));
    if (next && entered.has(next)) {
      const message = `the alias '${fromByteString(symbolNameOf(next)!)}' leads back to itself`;
      throw new Trap('unsupported', message, [{ message: 'it is defined here', span: next.span }]);
    }
    if (next) {
      entered.add(next);
      path.push(next);
    } else if (last === alias) return linker.evaluate(alias.regions[0]);
    else linker.remembered(path.pop()!, () => linker.evaluate(last.regions[0]));
  }
}

const LINKAGES: Readonly<Record<CaseOf<typeof Linkages>, Linkage>> = {
  private: 'local',
  internal: 'local',
  extern_weak: 'optional',
  available_externally: 'available',
  linkonce: 'linkonce',
  linkonce_odr: 'linkonce',
  weak: 'weak',
  weak_odr: 'weak',
  common: 'common',
  external: 'strong',
  appending: 'appending',
};

function linkageOf(stated: CaseOf<typeof Linkages>, isDefined: boolean): Linkage {
  return stated === 'external' && !isDefined ? 'declared' : LINKAGES[stated];
}

function prioritized(names: readonly ByteString[], priorities: readonly number[]): PrioritizedFunction[] {
  return names.map((name, i) => ({ name, priority: priorities[i] }));
}

export const SYMBOL_SEMANTICS: readonly Model[] = [
  semanticsOf(llvm.AddressOf, (op, code) => emitSymbolAddress(op.operation, code, op.global_name)),
  semanticsOf(llvm.DsoLocalEquivalent, (op, code) => emitSymbolAddress(op.operation, code, op.function_name)),

  SymbolAddress.attach(llvm.Global, (global, machine) => globalAddress(machine, global)),
  SymbolAddress.attach(llvm.Alias, ({ operation }, machine) => aliasAddress(machine, operation)),
  SymbolAddress.attach(llvm.IFunc, ({ operation, resolver }, { linker }) =>
    linker.evaluate(linker.symbols.lookup(operation, resolver)!.regions[0]),
  ),
  SymbolAddress.attach(llvm.Func, ({ linkage }) => (linkage === 'extern_weak' ? 0 : undefined)),

  SymbolLinkage.attach(llvm.Func, ({ linkage, body }) => linkageOf(linkage, !body.isEmpty)),
  SymbolLinkage.attach(llvm.Global, (global) => linkageOf(global.linkage, hasContents(global))),
  SymbolLinkage.attach(llvm.Alias, ({ linkage }) => LINKAGES[linkage]),
  SymbolLinkage.attach(llvm.IFunc, ({ linkage }) => LINKAGES[linkage]),

  Constructors.attach(llvm.GlobalCtors, ({ ctors, priorities }) => prioritized(ctors, priorities)),
  Destructors.attach(llvm.GlobalDtors, ({ dtors, priorities }) => prioritized(dtors, priorities)),
  VariableType.attach(llvm.Global, ({ constant, global_type }) => (constant ? undefined : global_type)),
  AllocatedType.attach(llvm.Global, ({ global_type }) => global_type),
];
