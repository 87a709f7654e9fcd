// Gives symbols their addresses and their code, each when it is first needed.
import type { Operation } from '../../ir/operation.ts';
import type { Region } from '../../ir/region.ts';
import { symbolNameOf, SymbolTables } from '../../ir/symbols.ts';
import { quotedTypes } from '../../ir/text/style.ts';
import { typesOf, type Value } from '../../ir/value.ts';
import { fromByteString, type ByteString } from '../../support/byte-string.ts';
import { NO_SPAN } from '../../support/span.ts';
import { Prologue, SymbolAddress } from '../interfaces.ts';
import type { Allocation } from '../memory/allocation.ts';
import { externalFunction } from '../runtime/external.ts';
import { Trap, undefinedBehaviour } from '../stops.ts';
import { defined, type Datum } from '../values/datum.ts';
import { Assembler } from './assembler.ts';
import type { Callee, Machine } from './machine.ts';
import { isDeclaration, Resolution } from './resolution.ts';
import type { CallSite, Frame, Routine } from './routine.ts';
import { areAlike, resultTypesOf } from './signatures.ts';

export class Linker {
  readonly module: Operation;
  /** That one, and then those linked to it. */
  readonly modules: readonly Operation[];
  readonly resolution: Resolution;
  readonly symbols = new SymbolTables();
  private readonly machine: Machine;
  private readonly addresses = new Map<Operation | string, Datum>();
  private readonly owners = new Map<Allocation, Operation>();
  private readonly callees = new Map<Operation, Callee>();
  private readonly runtimeCallees = new Map<Datum, Callee>();
  /** A queue, since globals can refer to one another in chains of any length. */
  private readonly uninitialized: (() => void)[] = [];
  private isInitializing = false;

  constructor(machine: Machine, module: Operation, linked: readonly Operation[] = []) {
    this.machine = machine;
    this.module = module;
    this.modules = [module, ...linked];
    this.resolution = new Resolution(this.modules, machine.codecs);
  }

  /** The symbol whose object this is. */
  ownerOf(object: Allocation): Operation | undefined {
    return this.owners.get(object);
  }

  nameOf(object: Allocation): ByteString | undefined {
    const owner = this.ownerOf(object);
    return owner && symbolNameOf(owner);
  }

  addressOf(named: Operation): Datum {
    const symbol = this.resolution.resolve(named);
    return this.remembered(
      symbol,
      () => SymbolAddress.of(symbol, this.machine) ?? this.objectOf(symbol, 0, 'code').base,
    );
  }

  /** Gives a symbol, or the one that it resolves to, an address of the caller's making. */
  place(named: Operation, make: () => Datum): void {
    this.remembered(this.resolution.resolve(named), make);
  }

  hasAddress(symbol: Operation): boolean {
    return this.addresses.has(this.resolution.resolve(symbol));
  }

  /** `initialize` runs before the code that needs the global does. */
  initializeLater(initialize: () => void): void {
    this.uninitialized.push(initialize);
  }

  /** Makes an address once for each key: a symbol, a block's tag, or the name of an object of the runtime. */
  remembered(key: Operation | string, make: () => Datum): Datum {
    let address = this.addresses.get(key);
    if (address === undefined) this.addresses.set(key, (address = make()));
    return address;
  }

  objectOf(symbol: Operation, size: number, storage: 'global' | 'constant' | 'code', alignment?: number): Allocation {
    const object = this.machine.memory.allocate(size, storage, symbol.span, alignment);
    this.owners.set(object, symbol);
    return object;
  }

  /** For a function that has no symbol, such as one in a vtable of the runtime. It is made once for each name. */
  addressOfCallee(name: string, callee: Callee): number {
    return this.remembered(name, () => {
      const { base } = this.machine.memory.allocate(0, 'code', NO_SPAN);
      this.runtimeCallees.set(base, callee);
      return base;
    }) as number;
  }

  calleeAt(address: Datum): Callee {
    const object = this.machine.memory.objectAt(defined(address, 'calling through'));
    const target = object && object.base === address ? this.owners.get(object) : undefined;
    if (!target?.has('function')) {
      const ofRuntime = this.runtimeCallees.get(address);
      if (ofRuntime) return ofRuntime;
      throw undefinedBehaviour(`calling ${address === 0 ? 'a null pointer' : 'a pointer that is not a function'}`);
    }
    const callee = this.calleeOf(target);
    return (args, site) => {
      checkSignature(target, site);
      callee(args, site);
    };
  }

  /** Unlike `calleeAt`, it does not check the signature, which the verifier has done for a direct call. */
  calleeOf(symbol: Operation): Callee {
    let callee = this.callees.get(symbol);
    if (!callee) this.callees.set(symbol, (callee = this.link(symbol)));
    return callee;
  }

  private link(symbol: Operation): Callee {
    if (!symbol.has('function')) return (args, site) => this.calleeAt(this.addressOf(symbol))(args, site);
    const definition = this.resolution.resolve(symbol);
    const callee =
      definition === symbol || isDeclaration(definition) ? this.ownCallee(symbol) : this.linkedCallee(definition);
    return Prologue.of(symbol, this.machine, callee) ?? callee;
  }

  private ownCallee(func: Operation): Callee {
    const [body] = func.regions;
    if (body.isEmpty) return externalFunction(this.machine, func);
    let routine: Routine | undefined;
    return (args, site) => this.machine.enter((routine ??= this.prepare(body)), args, site);
  }

  /** No verifier has seen both modules, so it is checked as a call through a pointer is. */
  private linkedCallee(definition: Operation): Callee {
    let callee: Callee | undefined;
    return (args, site) => {
      if (!callee) {
        callee = this.calleeAt(this.addressOf(definition));
        this.initializeGlobals();
      }
      callee(args, site);
    };
  }

  private prepare(body: Region): Routine {
    const routine = Assembler.assemble(this.machine, body);
    this.initializeGlobals();
    return routine;
  }

  private initializeGlobals(): void {
    if (this.isInitializing) return;
    this.isInitializing = true;
    for (let initialize; (initialize = this.uninitialized.pop());) initialize();
    this.isInitializing = false;
  }

  /** What a region without arguments returns. */
  evaluate(region: Region): Datum {
    return this.runToEnd(region).result;
  }

  /** Like `evaluate`, but gives any value that the region computes. */
  valuesIn(region: Region): (value: Value) => Datum {
    const { slots, routine } = this.runToEnd(region).frame;
    return (value) => slots[routine.slotOf.get(value)!];
  }

  /** Its frame goes on top of whatever is running. */
  private runToEnd(region: Region): { result: Datum; frame: Frame } {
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
    const frame = machine.top;
    machine.run(INITIALIZER_BUDGET, floor);
    if (machine.frames.length > floor) throw new Trap('limit', 'the initializer or resolver does not finish');
    return { result, frame };
  }
}

const INITIALIZER_BUDGET = 10_000_000;

/** Through a pointer, a function can be called with any types. Arguments beyond its own do no harm. */
function checkSignature(target: Operation, { argumentTypes, resultTypes }: CallSite): void {
  const parameters = target.regions[0].first?.arguments;
  if (!parameters) return;
  const results = resultTypesOf(target);
  if (
    parameters.every(({ type: wanted }, i) => areAlike(wanted, argumentTypes[i])) &&
    resultTypes.every((wanted, i) => areAlike(wanted, results[i]))
  )
    return;
  const message = `it is defined here, as (${quotedTypes(typesOf(parameters))}) -> ${quotedTypes(results)}`;
  throw undefinedBehaviour(`calling '${fromByteString(symbolNameOf(target)!)}' with a signature that is not its own`, {
    message,
    span: target.span,
  });
}
