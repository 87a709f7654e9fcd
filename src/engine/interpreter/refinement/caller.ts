// Calls one function again and again, and records all that can be seen of each call from outside.
import type { Operation } from '../../ir/operation.ts';
import { stridesOf } from '../../ir/types/strides.ts';
import { Diagnostics } from '../../support/diagnostics.ts';
import { NO_SPAN, type Span } from '../../support/span.ts';
import { passArguments, signatureOf, takeResults, type Signature, type TypedDatum } from '../entry-call.ts';
import { globalVariables, setGlobal } from '../globals.ts';
import { Machine, type Freezer, type MachineOptions, type MachineSettings } from '../machine/machine.ts';
import { asDatum, withoutRank } from '../memory/descriptors.ts';
import { bufferHolding } from '../memory/tensor-buffers.ts';
import { Exit, Trap } from '../stops.ts';
import { targetOf } from '../target.ts';
import type { Scalar } from '../values/datum.ts';
import type { Tensor } from '../values/tensor.ts';
import { ownsMemory, type Input, type Variable } from './inputs.ts';
import { Observer } from './observer.ts';
import { scalarTypesOf } from '../values/parts.ts';
import { survey, type Survey } from './survey.ts';

export interface Side extends MachineSettings {
  readonly module: Operation;
  readonly entry: Operation;
}

export interface Outcome {
  /** Why it did not return, and where. */
  readonly stop?: { readonly trap: Trap; readonly span: Span };
  /** What it gave to `exit`. */
  readonly exitCode?: number;
  /** A memref counts by its contents. */
  readonly results: readonly TypedDatum[];
  /** What arguments and globals hold at the end, by name. Nothing for one that was freed. */
  readonly memory: ReadonlyMap<string, TypedDatum | undefined>;
  readonly output: string;
  /** Poison that is printed may show as anything. */
  readonly printsPoison: boolean;
  /** What its pointers point to, by address. */
  readonly pointees: ReadonlyMap<Scalar, string>;
}

/** A machine that serves many calls is replaced before what they leave behind adds up. */
const CALLS_PER_MACHINE = 1024;
const BYTES_PER_MACHINE = 2 ** 24;

export class Caller {
  readonly survey: Survey;
  /** The types at which it is called, which are the source's. */
  readonly declared: Signature;
  private readonly side: Side;
  private readonly actual: Signature;
  private readonly stated: ReturnType<typeof targetOf>;
  /** The globals that it can write, by name. */
  readonly globals: ReadonlyMap<string, Operation>;
  private readonly needsNewMachines: boolean;
  private readonly options: MachineOptions;
  private machine: Machine | undefined;
  private calls = 0;
  private printsPoison = false;

  constructor(side: Side, declared?: Signature) {
    this.side = side;
    this.survey = survey(side.entry);
    this.actual = signatureOf(side.entry);
    this.stated = targetOf(side.module, ...(side.linked ?? []));
    this.declared = declared ?? this.actual;
    this.globals = globalVariables(side.module, ...(side.linked ?? []));
    const { inputs, results } = this.declared;
    // Addresses can then be seen, so they must be the same on both sides.
    const hasPointers = [...inputs, ...results].flatMap(scalarTypesOf).some(({ kind }) => kind === 'pointer');
    // A linked module may define what the survey takes for a function of the runtime.
    const callsLinked = this.survey.callsRuntime && !!side.linked?.length;
    this.needsNewMachines = hasPointers || callsLinked || this.survey.hasState;
    const diagnostics = new Diagnostics();
    diagnostics.warning = (code) => void (this.printsPoison ||= code === 'poison');
    this.options = { target: this.stated.target, diagnostics, ...side };
  }

  /** `watched` are the globals to look at afterwards. `budget` counts instructions. */
  call(
    variables: readonly Variable[],
    input: Input,
    watched: readonly Variable[],
    budget: number,
    freeze?: Freezer,
  ): Outcome {
    const { declared, actual, side } = this;
    const machine = this.nextMachine();
    const observer = new Observer(machine);
    let [results, stop, exitCode]: [TypedDatum[], Outcome['stop'], number?] = [[], undefined];
    [machine.freeze, this.printsPoison] = [freeze, false];
    try {
      if (this.stated.fault) throw this.stated.fault;
      const given: TypedDatum[] = [];
      for (const value of input)
        given.push(value.sameAs === undefined ? inMemory(machine, value) : given[value.sameAs]);
      const args = given.slice(0, declared.inputs.length);
      const buffers = args
        .map((value, i) => ({ name: variables[i].name, value }))
        .filter((_, i) => ownsMemory(input[i]));
      for (let i = args.length; i < given.length; i++)
        setGlobal(machine, this.globals.get(variables[i].name)!, given[i]);
      // Before either function makes an object of its own.
      for (const { name } of watched) machine.linker.addressOf(this.globals.get(name)!);
      for (const { name, value } of buffers) observer.share(name, value);

      machine.linker.calleeOf(side.entry)(passArguments(machine, args, declared, actual), {
        op: side.entry,
        argumentTypes: actual.inputs,
        resultTypes: actual.results,
        deliver: (returned) => {
          results = takeResults(machine, returned, declared, actual).map((result) => observer.read(result));
          for (const { name, value } of buffers) observer.watch(name, value);
          for (const global of watched) observer.watchGlobal(global, this.globals.get(global.name)!);
        },
      });
      machine.run(budget);
      if (machine.frames.length > 0) throw new Trap('limit', `it is still running after ${budget} operations`);
    } catch (error) {
      if (error instanceof Exit) exitCode = error.code;
      else if (!(error instanceof Trap)) throw error;
      else stop = { trap: error, span: (machine.top?.routine.sources[machine.top.next] ?? side.entry).span };
    }
    machine.frames.length = 0;
    const output = machine.console.chunks.splice(0).reduce((text, { bytes }) => text + bytes, '');
    if (output !== '' || stop?.trap.kind === 'limit') this.machine = undefined;
    const { memory, pointees } = observer;
    return { stop, exitCode, results, memory, pointees, output, printsPoison: this.printsPoison };
  }

  private nextMachine(): Machine {
    const { machine } = this;
    const isWorn = ++this.calls % CALLS_PER_MACHINE === 0 || (machine?.memory.used ?? 0) > BYTES_PER_MACHINE;
    if (machine && !isWorn && !this.needsNewMachines) return machine;
    return (this.machine = new Machine(this.side.module, this.options));
  }
}

function inMemory(machine: Machine, { datum, type }: TypedDatum): TypedDatum {
  if (type.kind !== 'memref') return { datum, type };
  const layout = type.isRanked ? stridesOf(type) : undefined;
  const buffer = bufferHolding(machine, datum as Tensor, type.element, NO_SPAN, layout);
  return { type, datum: type.isRanked ? asDatum(buffer) : withoutRank(machine, buffer, NO_SPAN) };
}
