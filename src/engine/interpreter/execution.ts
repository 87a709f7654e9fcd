// One run of a program, which can be paused, stepped and looked into.
import type { Operation } from '../ir/operation.ts';
import { symbolNameOf } from '../ir/symbols.ts';
import { isIntegerOrIndex } from '../ir/types/queries.ts';
import type { Value } from '../ir/value.ts';
import { fromByteString } from '../support/byte-string.ts';
import { Diagnostics, type Diagnostic, type Note } from '../support/diagnostics.ts';
import { suggestName } from '../support/near-miss.ts';
import { NO_SPAN, type Span } from '../support/span.ts';
import { ArgumentError } from './arguments.ts';
import {
  passArguments,
  readArguments,
  signatureOf,
  takeResults,
  type Signature,
  type TypedDatum,
} from './entry-call.ts';
import { definedFunctions } from './entry-points.ts';
import type { Grid } from './grid.ts';
import { findLeaks, type Leak } from './leaks.ts';
import type { Stream } from './machine/console.ts';
import { Machine, type MachineSettings } from './machine/machine.ts';
import type { Clash } from './machine/resolution.ts';
import type { Frame } from './machine/routine.ts';
import { MemoryInspector, type CloseLook, type Glance } from './memory-inspector.ts';
import { sourceNameOf } from './runtime/external.ts';
import { wholeProgram } from './start-up.ts';
import { Exit, MAX_SECONDS, MissingSymbol, Trap } from './stops.ts';
import { targetOf } from './target.ts';
import { ValueWriter } from './value-text.ts';
import type { Datum, Lane } from './values/datum.ts';

export interface RunRequest extends MachineSettings {
  readonly entry: string;
  /** As a person types them: `42`, `1.5`, `[1, 2]`, `"text"`. */
  readonly arguments: readonly string[];
  /** That of the function in the source, where passes may have changed it. Arguments and results are at its types. */
  readonly signature?: Signature;
  /** Whether the ending spells out every item of a long list, as a comparison needs. */
  readonly isUnabridged?: boolean;
}

/** A step goes to the next operation to run; `over` goes to the next one that is not in a function called from here. */
export type Motion = 'continue' | 'step' | 'over';

export type RunStatus =
  /** Its time slice is used up. Resuming it with the same motion goes on. */
  | 'running'
  | 'paused'
  /** It returned, or called `exit`. */
  | 'finished'
  /** An error among the diagnostics says why. */
  | 'failed';

export interface Ending {
  /** What `exit` was given, or else the entry's one integer result, or else 0. */
  readonly exitCode: number;
  /** Empty after `exit`. */
  readonly results: readonly string[];
  /** The contents that memref arguments, and pointers to lists, have at the end, by position. */
  readonly buffers: readonly (string | undefined)[];
  /** The buffers that were never freed, and not returned. Empty after `exit`. */
  readonly leaks: readonly Leak[];
}

/** For each of an ending's results and buffers that is a tensor or a memref. */
export interface EndingGrids {
  readonly results: readonly (Grid | undefined)[];
  readonly buffers: readonly (Grid | undefined)[];
}

export interface HeldValue {
  readonly value: Value;
  glance(): Glance;
  closeLook(): CloseLook;
}

const INSTRUCTIONS_PER_CLOCK_CHECK = 5000;
const MOST_SHOWN_CALLS = 12;
const MOST_RESULT_ITEMS = 1024;

/** Of a verified module of MLIR 22. It starts paused before its first operation, or failed. */
export class Execution {
  status: RunStatus = 'paused';
  ending: Ending | undefined = undefined;
  /** Whether it has failed for want of a function or a global. */
  lacksSymbol = false;
  private readonly log = new Diagnostics();
  private readonly machine: Machine;
  /** The depth of calls at which the motion in progress began. */
  private startDepth = 0;
  private args: readonly TypedDatum[] = [];
  private results: readonly TypedDatum[] | undefined = undefined;
  private knownInspector: MemoryInspector | undefined = undefined;

  constructor(module: Operation, request: RunRequest) {
    const { target, fault } = targetOf(module, ...(request.linked ?? []));
    const machine = new Machine(module, { ...request, target, diagnostics: this.log });
    this.machine = machine;
    const { modules, resolution } = machine.linker;
    const functions = new Map(modules.toReversed().flatMap((each) => [...definedFunctions(each)]));
    const entry = functions.get(request.entry);
    if (fault) this.trapped(fault, module);
    else if (resolution.clashes.length > 0) for (const clash of resolution.clashes) this.clashed(clash);
    else if (entry) this.guarded(entry, () => this.start(entry, request));
    else {
      const { notes } = suggestName(NO_SPAN, request.entry, functions.keys(), '@');
      this.fail('no-entry', NO_SPAN, `there is no function '@${request.entry}' with a body to run`, notes ?? []);
    }
  }

  get diagnostics(): Diagnostic[] {
    return this.log.list();
  }

  /** Once the entry function has returned. */
  get grids(): EndingGrids | undefined {
    const gridsOf = (values: readonly TypedDatum[]): (Grid | undefined)[] =>
      values.map((value) => this.inspector.grid(value));
    return this.results && { results: gridsOf(this.results), buffers: gridsOf(this.args) };
  }

  /** Both streams, in the order of writing. */
  get output(): { readonly stream: Stream; readonly text: string }[] {
    return this.machine.console.chunks.map(({ stream, bytes }) => ({ stream, text: fromByteString(bytes) }));
  }

  /** The very bytes of one stream, which need not be text. */
  bytesOf(stream: Stream): Uint8Array {
    const { chunks } = this.machine.console;
    const bytes = chunks.flatMap((chunk) => (chunk.stream === stream ? chunk.bytes : [])).join('');
    return Uint8Array.from(bytes, (byte) => byte.charCodeAt(0));
  }

  /** Innermost first: each function, with the operation that it is about to run or has stopped in. */
  stack(most: number = Infinity): { readonly name: string; readonly op: Operation }[] {
    const { frames, top } = this.machine;
    return frames
      .slice(Math.max(0, frames.length - most))
      .map((frame) => ({ name: nameOf(frame), op: frame.routine.sources[frame === top ? frame.next : frame.next - 1] }))
      .reverse();
  }

  get hasReadInput(): boolean {
    return this.machine.input.wasRead;
  }

  get depth(): number {
    return this.machine.frames.length;
  }

  /** The values of a frame that hold something so far. Level 0 is the innermost. */
  *values(level: number = 0): Iterable<HeldValue> {
    const frame = this.machine.frames.at(-1 - level);
    if (!frame) return;
    const { inspector } = this;
    inspector.learnFrom(frame);
    for (const [value, slot] of frame.routine.slotOf) {
      const datum: Datum | undefined = frame.slots[slot];
      if (datum === undefined) continue;
      yield {
        value,
        glance: () => inspector.glance(datum, value.type),
        closeLook: () => inspector.closeLook(datum, value.type),
      };
    }
  }

  /** Moves for at most about `milliseconds`. It also pauses before an operation for which `isBreakpoint` holds, but never in a linked file. */
  resume(motion: Motion, milliseconds: number, isBreakpoint?: (op: Operation) => boolean): RunStatus {
    if (this.status === 'finished' || this.status === 'failed') return this.status;
    if (this.status === 'paused') this.startDepth = this.depth;
    this.status = 'running';
    const { machine } = this;
    const clock = (): number => performance.now() - machine.input.waitedMilliseconds;
    const deadline = clock() + milliseconds;
    const shouldPause = (op: Operation): boolean =>
      op.span.file === undefined &&
      (motion === 'step' || (motion === 'over' && this.depth <= this.startDepth) || (isBreakpoint?.(op) ?? false));

    this.guarded(undefined, () => {
      do {
        if (motion === 'continue' && !isBreakpoint) machine.run(INSTRUCTIONS_PER_CLOCK_CHECK);
        else this.runWatching(shouldPause);
      } while (this.status === 'running' && clock() < deadline);
    });
    return this.status;
  }

  /** Runs to the end, or fails at the time limit. */
  finish(seconds: number = MAX_SECONDS): RunStatus {
    if (this.resume('continue', seconds * 1000) !== 'running') return this.status;
    this.trapped(new Trap('limit', `the program is still running after the limit of ${seconds} seconds`), undefined);
    return this.status;
  }

  private get inspector(): MemoryInspector {
    return (this.knownInspector ??= new MemoryInspector(this.machine, this.args));
  }

  private start(entry: Operation, request: RunRequest): void {
    const { machine } = this;
    const actual = signatureOf(entry);
    const declared = request.signature ?? actual;
    const args = (this.args = readArguments(machine, entry, request.arguments, declared));
    const textOf = ({ datum, type }: TypedDatum): string =>
      new ValueWriter(machine, { mostInList: request.isUnabridged ? Infinity : MOST_RESULT_ITEMS }).value(datum, type);
    machine.drive(wholeProgram(machine, entry, passArguments(machine, args, declared, actual)), entry, (returned) => {
      const results = (this.results = takeResults(machine, returned, declared, actual));
      const code = results.length === 1 && isIntegerOrIndex(results[0].type) ? (results[0].datum as Lane) : 0;
      this.status = 'finished';
      this.ending = {
        exitCode: Number(BigInt.asIntN(32, BigInt(machine.shown(code, entry.span)))),
        results: results.map(textOf),
        buffers: args.map((argument) => (argument.type.kind === 'memref' ? textOf(argument) : undefined)),
        leaks: findLeaks(
          machine,
          returned.map((datum, i) => ({ datum, type: actual.results[i] })),
        ),
      };
    });
  }

  private runWatching(shouldPause: (op: Operation) => boolean): void {
    const { machine } = this;
    for (let count = 0; count < INSTRUCTIONS_PER_CLOCK_CHECK && this.status === 'running'; count++) {
      machine.run(1);
      if (this.status !== 'running') return;
      const { routine, next } = machine.top;
      const op = routine.sources[next];
      if (op !== routine.sources[next - 1] && shouldPause(op)) this.status = 'paused';
    }
  }

  private guarded(fallback: Operation | undefined, work: () => void): void {
    try {
      work();
    } catch (stop) {
      this.lacksSymbol = stop instanceof MissingSymbol;
      if (stop instanceof Trap) this.trapped(stop, fallback);
      else if (stop instanceof ArgumentError) this.fail('bad-argument', fallback!.span, stop.message, []);
      else if (stop instanceof Exit)
        [this.status, this.ending] = ['finished', { exitCode: stop.code, results: [], buffers: [], leaks: [] }];
      else {
        this.status = 'failed';
        throw stop;
      }
    }
  }

  private trapped({ kind, message, notes }: Trap, fallback: Operation | undefined): void {
    const [here, ...callers] = this.stack(MOST_SHOWN_CALLS);
    const calls: Note[] = callers.map(({ name, op }) => ({ message: `called from '@${name}'`, span: op.span }));
    if (this.depth > MOST_SHOWN_CALLS) calls.push({ message: `and ${this.depth - MOST_SHOWN_CALLS} more calls` });
    this.fail(kind, (here?.op ?? fallback)?.span ?? NO_SPAN, message, [...notes, ...calls]);
  }

  private clashed({ first, second }: Clash): void {
    this.fail('defined-twice', second.span, `'${sourceNameOf(second)}' is defined in two of the linked modules`, [
      { message: 'the other definition is here', span: first.span },
    ]);
  }

  private fail(code: string, span: Span, message: string, notes: readonly Note[]): void {
    this.status = 'failed';
    this.log.error(code, span, message, { notes });
  }
}

function nameOf({ routine }: Frame): string {
  return fromByteString(symbolNameOf(routine.op) ?? '');
}
