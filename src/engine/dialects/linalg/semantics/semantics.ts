// A structured operation runs as the loops that it stands for, on buffers and on tensors alike.
import { semanticsOf, semanticsOfEach } from '../../../interpreter/interfaces.ts';
import type { Assembler, Label } from '../../../interpreter/machine/assembler.ts';
import type { Instruction } from '../../../interpreter/machine/routine.ts';
import { undefinedBehaviour } from '../../../interpreter/stops.ts';
import { emitCopy } from '../../../interpreter/toolkit/regions.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import { NO_ORIGIN } from '../../../ir/origin.ts';
import { INDEX } from '../../../ir/types/builtin-types.ts';
import { Value } from '../../../ir/value.ts';
import { NO_SPAN } from '../../../support/span.ts';
import { Index, STRUCTURED_OPS } from '../operations.ts';
import { findOverrun, findUnequalSize, operandLabel } from '../shape-mismatch.ts';
import { LinalgOp, loopSources, payloadUses, type Structured } from '../structured.ts';
import { cursorFor, type Cursor } from './cursor.ts';
import { isMultiplyAdd, multiplyAddShortcut, type Shortcut } from './multiply-add.ts';
import { Odometer } from './odometer.ts';
import { storageOf, type Storage } from './storage.ts';

type Shapes = readonly (readonly number[])[];

/** A tensor or a buffer among the operands. */
interface Walked {
  readonly operand: number;
  readonly storage: Storage;
  readonly cursor: Cursor;
}

class LoopNest {
  private readonly op: Structured;
  private readonly code: Assembler;
  private readonly counters: readonly Value[];
  private readonly walked: readonly Walked[];
  private readonly odometer: Odometer;
  private readonly shortcut: Shortcut | undefined;
  /** In a loop, an operation mostly meets the same shapes each time. */
  private lastChecked: { readonly key: string; readonly sizes: readonly number[] } | undefined = undefined;

  /** `isWatched` says whether somebody may step through the body, or counts what it does. */
  constructor(op: Structured, code: Assembler, isWatched: boolean) {
    this.op = op;
    this.code = code;
    this.counters = op.iteratorTypes.map(() => new Value(INDEX, NO_ORIGIN));
    this.walked = op.operation.operands.flatMap((_, operand) => {
      const storage = storageOf(code, op.operation, operand);
      if (!storage) return [];
      return {
        operand,
        storage,
        cursor: cursorFor(code, op.indexingMaps[operand], this.counters, operandLabel(op, operand)),
      };
    });
    const cursors = this.walked.map(({ cursor }) => cursor);
    this.odometer = new Odometer(
      code,
      code.slots(this.counters),
      cursors.map(({ position }) => position),
    );
    const isEven = cursors.length === op.operation.operandCount && cursors.every(({ locate }) => !locate);
    this.shortcut = !isWatched && isEven && isMultiplyAdd(op) ? multiplyAddShortcut(op, this.odometer) : undefined;
  }

  emit(): void {
    const { op, code } = this;
    const [top, end] = [code.label(), code.label()];
    const scalars = op.body.arguments.filter(({ index }) => !this.walked.some(({ operand }) => operand === index));
    emitCopy(
      code,
      scalars.map(({ index }) => op.inputs[index]),
      scalars,
    );
    code.emit(this.start(end));
    code.place(top);
    if (this.shortcut) code.emit(this.shortcut.run);
    this.emitLoads();
    code.region(op.body.region!, ({ operands }) => {
      this.emitStores(operands);
      code.emit(this.odometer.advance(top));
    });
    code.place(end);
  }

  private start(end: Label): Instruction {
    const { op, walked, odometer, shortcut } = this;
    return (slots) => {
      const layouts = walked.map(({ storage }) => storage.open(slots));
      const shapes = op.indexingMaps.map((): readonly number[] => []);
      walked.forEach(({ operand }, i) => (shapes[operand] = layouts[i][1]));
      const sizes = this.checkedSizes(shapes);
      shortcut?.prepare(walked.map(({ storage }) => storage.floats(slots)));
      odometer.start(
        slots,
        sizes,
        walked.map(({ cursor }, i) => cursor.start(slots, layouts[i])),
      );
      return sizes.includes(0) ? end.at : undefined;
    };
  }

  private checkedSizes(shapes: Shapes): readonly number[] {
    const [{ op }, key] = [this, shapes.join()];
    if (this.lastChecked?.key !== key) {
      const mismatch = findUnequalSize(op, shapes) ?? findOverrun(op, shapes);
      if (mismatch) throw undefinedBehaviour(`mismatched shapes: ${mismatch.message}`, ...mismatch.notes);
      this.lastChecked = { key, sizes: loopSources(op).map(({ operand, dimension }) => shapes[operand][dimension]) };
    }
    return this.lastChecked.sizes;
  }

  /** Gives the body its arguments, and each `linalg.index` in it its counter. */
  private emitLoads(): void {
    const { op, code } = this;
    for (const { operand, storage, cursor } of this.walked) {
      const isRead = payloadUses(op, operand);
      if (cursor.locate && (isRead || operand >= op.inputs.length)) code.emit(cursor.locate);
      if (isRead) code.emit(storage.loader(cursor.position, code.slot(op.body.arguments[operand])));
    }
    const indices = op.body.operations().flatMap((inner) => Index.match(inner) ?? []);
    emitCopy(
      code,
      indices.map(({ dim }) => this.counters[dim]),
      indices.map(({ result }) => result),
    );
  }

  private emitStores(elements: readonly Value[]): void {
    const { op, code } = this;
    for (const { operand, storage, cursor } of this.walked) {
      const element = elements[operand - op.inputs.length];
      if (element) code.emit(storage.storer(code.slot(element), cursor.position));
    }
  }
}

export const LINALG_SEMANTICS: readonly Model[] = [
  ...semanticsOfEach(STRUCTURED_OPS, ({ operation }, code) => {
    // A body that the text leaves out has no lines to step through.
    const isImplied = operation.regions[0].span === NO_SPAN;
    const isWatched = (code.machine.isStepped && !isImplied) || code.machine.instrumentation !== undefined;
    const nest = new LoopNest(LinalgOp.of(operation)!, code, isWatched);
    if (isImplied) code.asOneStep(() => nest.emit());
    else nest.emit();
  }),
  semanticsOf(Index, (_, code) => code.nothing()),
];
