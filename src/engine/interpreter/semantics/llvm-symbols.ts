// The LLVM dialect's globals, aliases and functions, as the linker needs them.
import * as llvm from '../../dialects/llvm/operations.ts';
import type { Attribute } from '../../ir/attributes/attributes.ts';
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Region } from '../../ir/region.ts';
import { symbolNameOf } from '../../ir/symbols.ts';
import { PTR } from '../../ir/types/llvm-types.ts';
import { fromByteString } from '../../support/byte-string.ts';
import type { Linkage } from '../machine/linker.ts';
import type { Callee, Machine } from '../machine/machine.ts';
import { cFunction, mlirHelper } from '../runtime/library.ts';
import { STREAM_GLOBALS } from '../runtime/stdio.ts';
import { Trap } from '../stops.ts';
import type { Datum } from '../values/datum.ts';
import { constantDatum } from '../values/typed.ts';
import { argumentCheck, passedObjects } from './promises.ts';

/** On a module that was read from LLVM IR which no MLIR tool wrote. */
export const NOT_FROM_MLIR = 'lowerdeck.not_from_mlir';

/** New memory is zero already, which spares a huge array from being built as a value. */
function isZeroSplat(value: Attribute): boolean {
  return value.kind === 'dense' && value.isSplat && value.values[0] === 0n;
}

function givesZero(initializer: Region): boolean {
  const source = initializer.first!.last!.operands[0].definingOp?.definition;
  return source === llvm.Zero || source === llvm.Undef;
}

function globalAddress({ linker, codecs }: Machine, global: ViewOf<typeof llvm.Global>): Datum {
  const { operation, sym_name, value, initializer, global_type } = global;
  const stream = STREAM_GLOBALS.get(sym_name);
  const isDefined = value !== undefined || !initializer.isEmpty || global.linkage !== 'external';
  if (global.linkage === 'extern_weak') return 0;
  if (!isDefined && !stream && sym_name !== '__dso_handle') {
    throw new Trap(
      'unsupported',
      `'${fromByteString(sym_name)}' is not defined in this module, nor in the interpreter's runtime`,
    );
  }
  const codec = codecs.of(global_type);
  const alignment = global.alignment ?? codecs.layout.abiAlignment(global_type);
  const object = linker.objectOf(operation, codec.stride, global.constant ? 'constant' : 'global', alignment);
  linker.initializeLater(() => {
    if (!isDefined && global_type === PTR) codec.write(object, 0, stream ?? 0);
    else if (value && !isZeroSplat(value)) codec.write(object, 0, constantDatum(value, global_type));
    else if (!initializer.isEmpty && !givesZero(initializer)) codec.write(object, 0, linker.evaluate(initializer));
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

function external(machine: Machine, func: Operation): Callee {
  const name = symbolNameOf(func)!;
  const helper = mlirHelper(machine, name);
  const found = helper && !machine.linker.module.attribute(NOT_FROM_MLIR) ? helper : cFunction(machine, name);
  if (found) return found;
  return () => {
    throw new Trap('unsupported', `'${fromByteString(name)}' has no body, and is not in the interpreter's runtime`, [
      { message: 'it is declared here', span: func.span },
      ...(helper ? [{ message: "MLIR's helper of that name is only for MLIR, and for LLVM IR exported from it" }] : []),
    ]);
  };
}

/** The function gets a copy of each object that is passed by value, in its own frame. */
function copyingObjects(machine: Machine, func: Operation, enter: Callee): Callee {
  const objects = passedObjects(machine, func);
  if (!objects || func.regions[0].isEmpty) return enter;
  const parameters = func.regions[0].first!.arguments;
  return (args, site) => {
    const copies = objects.map((object, index) => {
      if (!object) return undefined;
      const { stride } = machine.codecs.of(object.type);
      const copy = machine.memory.allocate(stride, 'stack', parameters[index].span, object.alignment);
      machine.memory.copy(copy.base, args[index], stride);
      return copy;
    });
    enter(
      args.map((datum, index) => copies[index]?.base ?? datum),
      site,
    );
    for (const copy of copies) if (copy) machine.top.stackObjects.push(copy);
  };
}

export const LINKAGE: Linkage = {
  addressOf(machine, symbol) {
    const { linker } = machine;
    const [global, ifunc] = [llvm.Global.match(symbol), llvm.IFunc.match(symbol)];
    if (global) return globalAddress(machine, global);
    if (ifunc) return linker.evaluate(linker.symbols.lookup(symbol, ifunc.resolver)!.regions[0]);
    if (symbol.definition === llvm.Alias) return aliasAddress(machine, symbol);
    return llvm.Func.match(symbol)?.linkage === 'extern_weak' ? 0 : undefined;
  },
  external,
  guarded(machine, func, plain) {
    const callee = copyingObjects(machine, func, plain);
    const check = argumentCheck(machine, func, llvm.Func.match(func)?.function_type.parameters ?? []);
    return check ? (args, site) => callee(check(args), site) : callee;
  },
};
