// A run of the very text that a pane shows, reported in the lines and names of that text.
import type { Conversion } from '../../driver/conversion.ts';
import { Environment } from '../../driver/environment.ts';
import { guarded } from '../../driver/guard.ts';
import { readLinked } from '../../driver/linked-files.ts';
import { hasMlirHelpers } from '../../driver/program-source.ts';
import type { Signature } from '../../interpreter/entry-call.ts';
import {
  Execution,
  type Ending,
  type EndingGrids,
  type HeldValue,
  type Motion,
  type RunStatus,
} from '../../interpreter/execution.ts';
import type { Grid } from '../../interpreter/grid.ts';
import { remarkOnLeak } from '../../interpreter/leaks.ts';
import type { Stream } from '../../interpreter/machine/console.ts';
import { Dominance } from '../../ir/dominance.ts';
import type { Operation } from '../../ir/operation.ts';
import { typeText } from '../../ir/text/style.ts';
import type { Value } from '../../ir/value.ts';
import { llvmTypeText } from '../../llvm-ir/type-text.ts';
import { fromByteString } from '../../support/byte-string.ts';
import { Diagnostics, type Diagnostic, type Severity } from '../../support/diagnostics.ts';
import { LineIndex, type Position } from '../../support/line-index.ts';
import type { SourceFile, Span } from '../../support/span.ts';
import { drawable } from '../graph/flow-graph.ts';
import { writtenName } from '../graph/written.ts';
import type { PaneText } from '../parsed-text.ts';
import { programIn, type Call } from './programs.ts';
import { StoppingPlaces } from './stopping-places.ts';

export interface RunState {
  readonly status: RunStatus;
  readonly output: readonly { readonly stream: Stream; readonly text: string }[];
  readonly ending: Ending | undefined;
  readonly grids: EndingGrids | undefined;
  readonly problems: readonly RunProblem[];
  /** The innermost calls, where it has paused or failed. */
  readonly stack: readonly RunFrame[];
  /** Of the whole stack. */
  readonly depth: number;
  /** Whether it has failed for want of a function or a global, which a linked module could define. */
  readonly lacksSymbol: boolean;
  readonly hasReadInput: boolean;
}

export interface RunProblem extends RunNote {
  readonly code: string;
  readonly severity: Severity;
  readonly notes: readonly RunNote[];
}

export interface RunNote {
  readonly message: string;
  readonly line: number | undefined;
  /** The linked file that the line is in, if it is not in the pane. */
  readonly file?: string;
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
  /** From an earlier iteration of a loop, or a branch that has been left: the current operation cannot use it. */
  readonly isLeftover: boolean;
  /** Whether `inspect` can tell more than `text` does. */
  readonly hasMore: boolean;
}

/** A value in full, with the memory behind it. */
export interface Inspection {
  readonly text: string;
  readonly grid: Grid | undefined;
  /** `type` is that of the elements, where it is known. */
  readonly objects: readonly { readonly title: string; readonly type: string | undefined; readonly text: string }[];
  /** Whether there was too much even for this. */
  readonly isCut: boolean;
}

export interface PaneRunOptions extends Call {
  readonly pane: PaneText;
  /** Whether there will be steps or breakpoints. A run without them is faster. */
  readonly isStepped: boolean;
}

const MOST_FRAMES = 24;
const LONGEST_VALUE = 240;

export class PaneRun {
  private readonly pane: PaneText;
  private readonly lines: Pick<LineIndex, 'position'>;
  private readonly link: readonly SourceFile[];
  private readonly faults = new Diagnostics();
  private readonly dominance = new Dominance();
  private readonly program: Operation | undefined;
  private readonly execution: Execution | undefined;
  private knownPlaces: StoppingPlaces | undefined;
  private hasMoved = false;

  /**
   * `signature` is what the arguments follow, where passes may have changed the function's own.
   * `source` is the conversion of the pane's text. Where that has completed the text, it is the whole one that runs.
   */
  constructor({ pane: shown, ...request }: PaneRunOptions, signature?: Signature, source?: Conversion) {
    const pane = (this.pane = source ? { ...shown, text: source.request.text } : shown);
    const lines = new LineIndex(shown.text);
    this.lines = { position: (start) => lines.position(source?.originOf({ start, end: start + 1 }).start ?? start) };
    this.link = request.link ?? [];
    const environment = new Environment(pane);
    const program = (this.program = guarded(this.faults, () => programIn(environment, pane, this.faults)));
    const linked = readLinked(environment, this.link, this.faults);
    const run = { ...request, signature, linked, hasMlirHelpers: hasMlirHelpers(pane, this.link) };
    this.execution = program && linked && guarded(this.faults, () => new Execution(program, run));
  }

  /** Moves for about `milliseconds` at most. The first step stops before the first operation. */
  advance(motion: Motion, milliseconds: number, breakpoints: readonly number[]): RunState {
    const { execution } = this;
    if (execution) guarded(this.faults, () => this.move(execution, motion, milliseconds, breakpoints));
    const faults = this.faults.list().filter(({ severity }) => severity === 'error');
    const status = execution && faults.length === 0 ? execution.status : 'failed';
    const isHalted = execution && (status === 'paused' || status === 'failed');
    const leaks = execution?.ending?.leaks.map(remarkOnLeak) ?? [];
    return {
      status,
      output: execution?.output ?? [],
      ending: execution?.ending,
      grids: execution?.grids,
      problems: [...faults, ...(execution?.diagnostics ?? []), ...leaks].map((diagnostic) => this.problem(diagnostic)),
      stack: (isHalted && guarded(new Diagnostics(), () => this.frames())) || [],
      depth: execution?.depth ?? 0,
      lacksSymbol: execution?.lacksSymbol ?? false,
      hasReadInput: execution?.hasReadInput ?? false,
    };
  }

  canStopAt(line: number): boolean {
    return this.program !== undefined && this.places.forBreakpoint(line) !== undefined;
  }

  /** Of a value of the frame at `level`, while the run is halted. */
  inspect(level: number, { name, line }: Pick<RunValue, 'name' | 'line'>): Inspection | undefined {
    const found = this.namedValues(this.ownCalls()[level]?.level ?? level).find(
      (named) => named.name === name && named.line === line,
    );
    const look = found && guarded(new Diagnostics(), () => found.held.closeLook());
    const spell = this.pane.language === 'llvm' ? llvmTypeText : typeText;
    return look && { ...look, objects: look.objects.map((item) => ({ ...item, type: item.type && spell(item.type) })) };
  }

  private get places(): StoppingPlaces {
    return (this.knownPlaces ??= new StoppingPlaces(this.pane, this.program!, this.lines));
  }

  private move(execution: Execution, motion: Motion, milliseconds: number, breakpoints: readonly number[]): void {
    const marked =
      breakpoints.length > 0 ? new Set(breakpoints.map((line) => this.places.forBreakpoint(line))) : undefined;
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

  /** The innermost calls, without those of linked files, which have no lines in the pane. */
  private ownCalls(): { name: string; op: Operation; level: number }[] {
    const calls = this.execution?.stack(MOST_FRAMES) ?? [];
    return calls.flatMap((call, level) => (call.op.span.file === undefined ? { ...call, level } : []));
  }

  private frames(): RunFrame[] {
    return this.ownCalls().map(({ name, op, level }) => ({
      name,
      line: this.lines.position(op.span.start).line,
      values: this.namedValues(level).flatMap(({ held, ...named }) => {
        const isLeftover = !this.dominance.isAvailable(held.value, op);
        // A constant is in its slot from the start of the frame, before its operation has run.
        if (isLeftover && held.value.definingOp?.has('constant')) return [];
        const { text, hasMore } = held.glance();
        const shown = drawable(text, LONGEST_VALUE);
        return { ...named, text: shown, isLeftover, hasMore: hasMore || shown !== text };
      }),
    }));
  }

  /** In the order of their definitions. */
  private namedValues(level: number): (Position & { name: string; held: HeldValue })[] {
    return [...(this.execution?.values(level) ?? [])]
      .sort((left, right) => left.value.span.start - right.value.span.start)
      .flatMap((held) => {
        const name = this.nameOf(held.value);
        if (!name) return [];
        return { ...this.lines.position(this.endOfName(held.value)), name: drawable(name, LONGEST_VALUE), held };
      });
  }

  /** Nothing for a value that the text does not name. */
  private nameOf(value: Value): string | undefined {
    if (this.pane.language === 'mlir') return /^%[^\s=]+$/.exec(writtenName(this.pane.text, value))?.[0];
    const isInstruction = !value.definingOp || this.places.isFromInstruction(value.definingOp);
    return value.name !== undefined && isInstruction ? `%${fromByteString(value.name)}` : undefined;
  }

  /** The span of an LLVM value is its whole instruction or parameter, in which a number may go unwritten. */
  private endOfName({ span, argumentOf }: Value): number {
    if (this.pane.language === 'mlir' || argumentOf?.isEntry) return span.end;
    return span.start + (/^%("[^"]*"|[^\s=]+)/.exec(this.pane.text.slice(span.start, span.end))?.[0].length ?? 0);
  }

  private problem({ code, severity, message, span, notes }: Diagnostic): RunProblem {
    const placeOf = (place: Span | undefined): Omit<RunNote, 'message'> => {
      const file = this.link.find(({ name }) => name === place?.file);
      if (place?.file !== undefined && !file) return { line: undefined };
      const lines = file ? new LineIndex(file.text) : this.lines;
      return { line: place?.end ? lines.position(place.start).line : undefined, file: file?.name };
    };
    return {
      code,
      severity,
      message,
      ...placeOf(span),
      // The stack is reported by itself.
      notes: notes
        .filter((note) => !/^called from|more calls$/.test(note.message))
        .map((note) => ({ message: note.message, ...placeOf(note.span) })),
    };
  }
}
