// A run of the very text that a pane shows, reported in the lines and names of that text.
import { guarded } from '../../driver/guard.ts';
import { Execution, type Ending, type Motion, type RunStatus } from '../../interpreter/execution.ts';
import type { Stream } from '../../interpreter/machine/console.ts';
import { Dominance } from '../../ir/dominance.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Value } from '../../ir/value.ts';
import { fromByteString } from '../../support/byte-string.ts';
import { Diagnostics, type Diagnostic, type Severity } from '../../support/diagnostics.ts';
import { LineIndex, type Position } from '../../support/line-index.ts';
import type { Span } from '../../support/span.ts';
import { writtenName } from '../graph/bodies.ts';
import { drawable } from '../graph/flow-graph.ts';
import type { PaneText } from '../parsed-text.ts';
import { declaredSignature, programIn, type Call } from './programs.ts';
import { StoppingPlaces } from './stopping-places.ts';

export interface RunState {
  readonly status: RunStatus;
  readonly output: readonly { readonly stream: Stream; readonly text: string }[];
  readonly ending: Ending | undefined;
  readonly problems: readonly RunProblem[];
  /** The innermost calls, where it has paused or failed. */
  readonly stack: readonly RunFrame[];
  /** Of the whole stack. */
  readonly depth: number;
}

export interface RunProblem extends RunNote {
  readonly code: string;
  readonly severity: Severity;
  readonly notes: readonly RunNote[];
}

export interface RunNote {
  readonly message: string;
  readonly line: number | undefined;
}

export interface RunFrame {
  readonly name: string;
  /** Of the operation that it is about to run, or has stopped in. */
  readonly line: number;
  /** Those that have been computed, in the order of their definitions. */
  readonly values: readonly RunValue[];
}

/** Its position is just after its name, where it is defined. */
export interface RunValue extends Position {
  readonly name: string;
  readonly text: string;
  /** From an earlier round of a loop, or a branch that has been left: the current operation cannot use it. */
  readonly isLeftover: boolean;
}

export interface PaneRunOptions extends Call {
  readonly pane: PaneText;
  /** Whether there will be steps or breakpoints. A run without them is faster. */
  readonly isStepped: boolean;
}

const MOST_FRAMES = 24;
const LONGEST_VALUE = 120;

export class PaneRun {
  private readonly pane: PaneText;
  private readonly lines: LineIndex;
  private readonly faults = new Diagnostics();
  private readonly dominance = new Dominance();
  private readonly program: Operation | undefined;
  private readonly execution: Execution | undefined;
  private knownPlaces: StoppingPlaces | undefined;
  private hasMoved = false;

  /** `source` is the module before any pass, whose signature the arguments follow. */
  constructor({ pane, ...request }: PaneRunOptions, source: Operation | undefined) {
    this.pane = pane;
    this.lines = new LineIndex(pane.text);
    const program = (this.program = guarded(this.faults, () => programIn(pane, this.faults)));
    const signature = declaredSignature(source, request);
    this.execution = program && guarded(this.faults, () => new Execution(program, { ...request, signature }));
  }

  /** Moves for about `milliseconds` at most. The first step stops before the first operation. */
  advance(motion: Motion, milliseconds: number, breakpoints: readonly number[]): RunState {
    const { execution } = this;
    if (execution) guarded(this.faults, () => this.move(execution, motion, milliseconds, breakpoints));
    const faults = this.faults.list().filter(({ severity }) => severity === 'error');
    const status = execution && faults.length === 0 ? execution.status : 'failed';
    const isHalted = execution && (status === 'paused' || status === 'failed');
    return {
      status,
      output: execution?.output ?? [],
      ending: execution?.ending,
      problems: [...faults, ...(execution?.diagnostics ?? [])].map((diagnostic) => this.problem(diagnostic)),
      stack: (isHalted && guarded(new Diagnostics(), () => this.frames(execution))) || [],
      depth: execution?.depth ?? 0,
    };
  }

  private get places(): StoppingPlaces {
    return (this.knownPlaces ??= new StoppingPlaces(this.pane, this.program!, this.lines));
  }

  private move(execution: Execution, motion: Motion, milliseconds: number, breakpoints: readonly number[]): void {
    const marked = breakpoints.length > 0 ? this.places.atBreakpoints(breakpoints) : undefined;
    const isBreakpoint = marked && ((op: Operation): boolean => marked.has(op));
    const hasArrived = (): boolean => {
      if (execution.status !== 'paused') return true;
      const [{ op }] = execution.stack(1);
      return motion === 'continue' ? (isBreakpoint?.(op) ?? false) : this.places.has(op);
    };
    const isAlreadyThere = !this.hasMoved && hasArrived();
    this.hasMoved = true;
    if (isAlreadyThere) return;
    do execution.resume(motion, milliseconds, isBreakpoint);
    while (!hasArrived());
  }

  private frames(execution: Execution): RunFrame[] {
    return execution.stack(MOST_FRAMES).map(({ name, op }, level) => ({
      name,
      line: this.lines.position(op.span.start).line,
      values: [...execution.values(level)]
        .sort((left, right) => left.value.span.start - right.value.span.start)
        .flatMap(({ value, text }) => {
          const name = this.nameOf(value);
          const isLeftover = !this.dominance.isAvailable(value, op);
          // Constants are in place before their turn comes.
          if (!name || (isLeftover && value.definingOp?.has('constant'))) return [];
          const position = this.lines.position(this.endOfName(value));
          return { ...position, name: drawable(name, LONGEST_VALUE), text: drawable(text, LONGEST_VALUE), isLeftover };
        }),
    }));
  }

  /** Nothing for a value that the text does not name. */
  private nameOf(value: Value): string | undefined {
    if (this.pane.language === 'mlir') return /^%[^\s=]+$/.exec(writtenName(this.pane.text, value))?.[0];
    const isInstruction = !value.definingOp || this.places.has(value.definingOp);
    return value.name !== undefined && isInstruction ? `%${fromByteString(value.name)}` : undefined;
  }

  /** The span of an LLVM value is its whole instruction or parameter, in which a number may go unwritten. */
  private endOfName({ span, argumentOf }: Value): number {
    if (this.pane.language === 'mlir' || argumentOf?.isEntry) return span.end;
    return span.start + (/^%("[^"]*"|[^\s=]+)/.exec(this.pane.text.slice(span.start, span.end))?.[0].length ?? 0);
  }

  private problem({ code, severity, message, span, notes }: Diagnostic): RunProblem {
    const lineOf = (place: Span | undefined): number | undefined =>
      place?.end ? this.lines.position(place.start).line : undefined;
    return {
      code,
      severity,
      message,
      line: lineOf(span),
      // The stack is reported by itself.
      notes: notes
        .filter((note) => !/^called from|more calls$/.test(note.message))
        .map((note) => ({ message: note.message, line: lineOf(note.span) })),
    };
  }
}
