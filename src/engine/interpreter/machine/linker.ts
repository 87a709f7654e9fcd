// Gives symbols their addresses and their code, each when it is first needed.
import * as llvm from '../../dialects/llvm/operations.ts';
import type { Attribute } from '../../ir/attributes/attributes.ts';
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Region } from '../../ir/region.ts';
import { SymbolTables, symbolNameOf } from '../../ir/symbols.ts';
import { quotedTypes } from '../../ir/text/style.ts';
import { PTR } from '../../ir/types/llvm-types.ts';
import { typesOf } from '../../ir/value.ts';
import { fromByteString, type ByteString } from '../../support/byte-string.ts';
import type { Allocation } from '../memory/allocation.ts';
import { STREAM_GLOBALS } from '../runtime/stdio.ts';
import { Trap, undefinedBehaviour } from '../stops.ts';
import { defined, type Datum } from '../values/datum.ts';
import { constantDatum } from '../values/typed.ts';
import { Assembler } from './assembler.ts';
import type { Callee, Machine, MachineOptions } from './machine.ts';
import type { CallSite, Routine } from './routine.ts';
import { byValueTypes, resultTypesOf } from './signatures.ts';

export class Linker {
  readonly module: Operation;
  readonly symbols = new SymbolTables();
  private readonly machine: Machine;
  private readonly library: MachineOptions['library'];
  private readonly addresses = new Map<Operation | Attribute, Datum>();
  private readonly owners = new Map<Allocation, Operation>();
  private readonly callees = new Map<Operation, Callee>();
  /** A queue, since globals can refer to one another in chains of any length. */
  private readonly uninitialized: (() => void)[] = [];
  private isInitializing = false;

  constructor(machine: Machine, module: Operation, library: MachineOptions['library']) {
    this.machine = machine;
    this.module = module;
    this.library = library;
  }

  /** The symbol whose object this is. */
  nameOf(object: Allocation): ByteString | undefined {
    const owner = this.owners.get(object);
    return owner && symbolNameOf(owner);
  }

  addressOf(symbol: Operation): Datum {
    return this.remembered(symbol, () => {
      const [global, alias, ifunc] = [llvm.Global.match(symbol), llvm.Alias.match(symbol), llvm.IFunc.match(symbol)];
      if (global) return this.globalAddress(global);
      if (ifunc) return this.evaluate(this.symbols.lookup(symbol, ifunc.resolver)!.regions[0]);
      if (!alias) return llvm.Func.match(symbol)?.linkage === 'extern_weak' ? 0 : this.objectOf(symbol, 0, 'code').base;
      // An alias that leads back to itself then ends in null, not in a stack overflow.
      this.addresses.set(symbol, 0);
      return this.evaluate(alias.initializer);
    });
  }

  /** The one address that stands for a symbol or a label. */
  remembered(key: Operation | Attribute, make: () => Datum): Datum {
    let address = this.addresses.get(key);
    if (address === undefined) this.addresses.set(key, (address = make()));
    return address;
  }

  objectOf(symbol: Operation, size: number, storage: 'global' | 'constant' | 'code', alignment?: number): Allocation {
    const object = this.machine.memory.allocate(size, storage, symbol.span, alignment);
    this.owners.set(object, symbol);
    return object;
  }

  calleeAt(address: Datum): Callee {
    const object = this.machine.memory.objectAt(defined(address, 'calling through'));
    const target = object && object.base === address ? this.owners.get(object) : undefined;
    if (!target?.has('function'))
      throw undefinedBehaviour(`calling ${address === 0 ? 'a null pointer' : 'a pointer that is not a function'}`);
    const callee = this.calleeOf(target);
    return (args, site) => {
      checkSignature(target, site);
      callee(args, site);
    };
  }

  /** For calls whose types are known to fit. */
  calleeOf(symbol: Operation): Callee {
    let callee = this.callees.get(symbol);
    if (!callee) this.callees.set(symbol, (callee = this.link(symbol)));
    return callee;
  }

  private link(symbol: Operation): Callee {
    if (!symbol.has('function')) return (args, site) => this.calleeAt(this.addressOf(symbol))(args, site);
    const [body] = symbol.regions;
    let routine: Routine | undefined;
    if (!body.isEmpty) return (args, site) => this.machine.enter((routine ??= this.prepare(body)), args, site);
    const name = symbolNameOf(symbol)!;
    return (
      this.library(this.machine, name) ??
      (() => {
        const notes = [{ message: 'it is declared here', span: symbol.span }];
        throw new Trap(
          'unsupported',
          `'${fromByteString(name)}' has no body, and is not in the interpreter's runtime`,
          notes,
        );
      })
    );
  }

  private prepare(body: Region): Routine {
    const { machine } = this;
    const routine = Assembler.assemble(machine, body, (code) => {
      for (const [index, type] of byValueTypes(body.parentOp!).entries()) {
        if (!type) continue;
        const argument = body.first!.arguments[index];
        const { stride } = machine.codecs.of(type);
        code.compute(argument, [argument], (original) => {
          const copy = machine.allocateOnStack(stride, argument.span).base;
          machine.memory.copy(copy, original, stride);
          return copy;
        });
      }
    });
    this.initializeGlobals();
    return routine;
  }

  private globalAddress(global: ViewOf<typeof llvm.Global>): Datum {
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
    const codec = this.machine.codecs.of(global_type);
    const object = this.objectOf(operation, codec.stride, global.constant ? 'constant' : 'global', global.alignment);
    this.uninitialized.push(() => {
      if (!isDefined && global_type === PTR) codec.write(object, 0, stream ?? 0);
      else if (value && !isZeroSplat(value)) codec.write(object, 0, constantDatum(value, global_type));
      else if (!initializer.isEmpty && !givesZero(initializer)) codec.write(object, 0, this.evaluate(initializer));
    });
    return object.base;
  }

  private initializeGlobals(): void {
    if (this.isInitializing) return;
    this.isInitializing = true;
    for (let initialize; (initialize = this.uninitialized.pop());) initialize();
    this.isInitializing = false;
  }

  /** Runs a region without arguments to its end, above whatever is running. */
  private evaluate(region: Region): Datum {
    const { machine } = this;
    let result: Datum = 0;
    const floor = machine.frames.length;
    const site: CallSite = {
      op: region.parentOp!,
      argumentTypes: [],
      resultTypes: [],
      deliver: ([first]) => (result = first),
    };
    machine.enter(this.prepare(region), [], site);
    machine.run(INITIALIZER_BUDGET, floor);
    if (machine.frames.length > floor) throw new Trap('limit', 'the initializer or resolver does not finish');
    return result;
  }
}

const INITIALIZER_BUDGET = 10_000_000;

/** New memory is zero already, which spares a huge array from being built as a value. */
function isZeroSplat(value: Attribute): boolean {
  return value.kind === 'dense' && value.isSplat && value.values[0] === 0n;
}

function givesZero(initializer: Region): boolean {
  const source = initializer.first!.last!.operands[0].definingOp?.definition;
  return source === llvm.Zero || source === llvm.Undef;
}

/** Through a pointer, a function can be called with any types. Arguments beyond its own do no harm. */
function checkSignature(target: Operation, { argumentTypes, resultTypes }: CallSite): void {
  const parameters = target.regions[0].first?.arguments;
  if (!parameters) return;
  const results = resultTypesOf(target);
  if (
    parameters.every(({ type: wanted }, i) => wanted === argumentTypes[i]) &&
    resultTypes.every((wanted, i) => wanted === results[i])
  )
    return;
  const message = `it is defined here, as (${quotedTypes(typesOf(parameters))}) -> ${quotedTypes(results)}`;
  throw undefinedBehaviour(`calling '${fromByteString(symbolNameOf(target)!)}' with a signature that is not its own`, {
    message,
    span: target.span,
  });
}
