import type { Operation } from '../../ir/operation.ts';
import type { Type } from '../../ir/types/types.ts';
import type { Diagnostics } from '../../support/diagnostics.ts';
import type { Span } from '../../support/span.ts';
import type { Allocation } from '../memory/allocation.ts';
import { Codecs } from '../memory/codecs.ts';
import { Memory } from '../memory/memory.ts';
import { TensorMemory } from '../memory/tensor-memory.ts';
import { MAX_CALL_DEPTH, Trap } from '../stops.ts';
import { Poison, type Datum, type Lane, type Scalar } from '../values/datum.ts';
import { Tensor } from '../values/tensor.ts';
import { Console } from './console.ts';
import { StandardInput, type InputSource } from './input.ts';
import { Linker } from './linker.ts';
import { Frame, FRAME_CHANGED, type CallSite, type Instruction, type Routine } from './routine.ts';
import type { Target } from './target.ts';

/** Starts a call: pushes a frame, or delivers the results at once. */
export type Callee = (args: readonly Datum[], site: CallSite) => void;

/** A call from the runtime back into the program, as `qsort` makes them. */
export interface Callback {
  readonly callee: Callee;
  readonly args: readonly Datum[];
  readonly argumentTypes: readonly Type[];
  readonly resultTypes: readonly Type[];
}

/** Runtime code that calls into the program. It yields each call, so the program can pause inside one. */
export type Coroutine<Result> = Generator<Callback, Result, readonly Datum[]>;

/** Picks what a `freeze` makes of poison or undef. */
export type Freezer = (lane: Poison, type: Type) => Scalar;

/** Watches a run, by giving it a memory and instructions of its own. Semantics then take no shortcut around either. */
export interface Instrumentation {
  /** Is called while the machine is being made. */
  memoryFor(machine: Machine, pointerWidth: number): Memory;
  /** Is given each function once, before it first runs. */
  instrument(routine: Routine): Routine;
}

export interface MachineSettings {
  /** Whether someone may step through it, in which case constants and hints are places to stop too. */
  readonly isStepped?: boolean;
  /** Whether a declared `printString` and the like are those of MLIR's runner libraries, as they are by default. */
  readonly hasMlirHelpers?: boolean;
  /** Further modules of the program, whose spans name their files. */
  readonly linked?: readonly Operation[];
  /** Standard input, which is empty by default. */
  readonly input?: InputSource;
  readonly instrumentation?: Instrumentation;
}

export interface MachineOptions extends MachineSettings {
  readonly target: Target;
  /** Takes the warnings. */
  readonly diagnostics: Diagnostics;
}

const BYTES_PER_SLOT = 8;
/** About how many elements of a tensor are made in the time of one instruction. */
const ELEMENTS_PER_INSTRUCTION = 16;

/** The state of a running program. Frames are explicit, so it can stop after any instruction. */
export class Machine {
  readonly frames: Frame[] = [];
  readonly memory: Memory;
  readonly codecs: Codecs;
  readonly linker: Linker;
  readonly console = new Console();
  readonly input: StandardInput;
  readonly target: Target;
  readonly isStepped: boolean;
  readonly hasMlirHelpers: boolean;
  readonly instrumentation: Instrumentation | undefined;
  /** What `atexit` has been given, oldest first. */
  readonly exitHandlers: Callback[] = [];
  readonly diagnostics: Diagnostics;
  /** Without one, poison is frozen to the bits that were computed. */
  freeze: Freezer | undefined = undefined;
  private readonly tensors = new TensorMemory(this.frames);
  /** What the last instruction has cost beyond the usual, in instructions. */
  private surcharge = 0;

  constructor(module: Operation, options: MachineOptions) {
    const { width } = options.target.layout.pointer();
    this.instrumentation = options.instrumentation;
    this.memory = options.instrumentation?.memoryFor(this, width) ?? new Memory(width);
    this.codecs = new Codecs(module.context, options.target.layout);
    this.input = new StandardInput(options.input);
    this.target = options.target;
    this.isStepped = options.isStepped ?? false;
    this.hasMlirHelpers = options.hasMlirHelpers ?? true;
    this.diagnostics = options.diagnostics;
    this.linker = new Linker(this, module, options.linked);
  }

  get top(): Frame {
    return this.frames[this.frames.length - 1];
  }

  /** Runs at most `budget` instructions, and stops early where only `floor` frames are left. */
  run(budget: number, floor: number = 0): void {
    while (budget > 0 && this.frames.length > floor) {
      const frame = this.top;
      const { slots } = frame;
      const { code } = frame.routine;
      let { next } = frame;
      try {
        while (budget-- > 0) {
          const jump = code[next](slots);
          if (jump === undefined) next++;
          else if (jump !== FRAME_CHANGED) next = jump;
          else {
            next++;
            break;
          }
        }
      } finally {
        frame.next = next;
      }
      budget -= this.surcharge;
      this.surcharge = 0;
    }
  }

  /** An instruction that counts the tensor in a slot against the limits on memory and time. */
  accountingFor(slot: number): Instruction {
    return (slots) => {
      const tensor = slots[slot];
      if (!(tensor instanceof Tensor)) return undefined;
      this.surcharge = Math.floor(this.tensors.admit(tensor) / ELEMENTS_PER_INSTRUCTION);
      return this.surcharge > 0 ? FRAME_CHANGED : undefined;
    };
  }

  enter(routine: Routine, args: readonly Datum[], site: CallSite): void {
    if (this.frames.length >= MAX_CALL_DEPTH) {
      throw new Trap('limit', `stack overflow: calls are nested deeper than the limit of ${MAX_CALL_DEPTH}`);
    }
    this.memory.charge(routine.template.length * BYTES_PER_SLOT);
    this.frames.push(new Frame(routine, site, args));
  }

  leave(results: readonly Datum[], at: Span): void {
    this.pop(at).site.deliver(results);
  }

  /** Ends the present function without a return, as an exception does. */
  pop(at: Span): Frame {
    this.releaseStack(0, at);
    const frame = this.frames.pop()!;
    this.memory.charge(-frame.routine.template.length * BYTES_PER_SLOT);
    return frame;
  }

  /** An object that lives until the present function returns. It starts out undef. */
  allocateOnStack(size: number, at: Span, alignment?: number): Allocation {
    const object = this.memory.allocate(size, 'stack', at, alignment).forget();
    this.top.stackObjects.push(object);
    return object;
  }

  /** Of the present function, all but the first `kept`. */
  releaseStack(kept: number, at: Span): void {
    const { stackObjects } = this.top;
    while (stackObjects.length > kept) this.memory.release(stackObjects.pop()!, at);
  }

  /** Makes the coroutine's calls one after another, as each returns, and hands its result to `finish`. */
  drive<Result>(coroutine: Coroutine<Result>, op: Operation, finish: (result: Result) => void): void {
    let answer: readonly Datum[] | undefined = [];
    let isDriving = false;
    // A loop, since a callback that is itself in the runtime answers before it returns.
    const deliver = (results: readonly Datum[]): void => {
      answer = results;
      if (isDriving) return;
      isDriving = true;
      while (answer) {
        const step = coroutine.next(answer);
        answer = undefined;
        if (step.done) finish(step.value);
        else step.value.callee(step.value.args, { ...step.value, op, deliver });
      }
      isDriving = false;
    };
    deliver(answer);
  }

  /** The bits of a value that is about to be printed. Poison is printed too, with a warning. */
  shown(lane: Lane, at: Span): Scalar {
    if (!(lane instanceof Poison)) return lane;
    const message = `this prints ${lane.noun}, so compiled code may print something else`;
    this.diagnostics.warning('poison', at, message, { notes: [lane.note] });
    return lane.bits;
  }
}
