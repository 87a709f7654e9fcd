// A structured operation runs as the loops that it stands for, on buffers and on tensors alike.
import { semanticsOf, semanticsOfEach } from '../../interpreter/interfaces.ts';
import type { Assembler } from '../../interpreter/machine/assembler.ts';
import type { Instruction, Slots } from '../../interpreter/machine/routine.ts';
import { load, store } from '../../interpreter/memory/codecs.ts';
import { ranked } from '../../interpreter/memory/descriptors.ts';
import { undefinedBehaviour, unsupported } from '../../interpreter/stops.ts';
import { addressing, type Index as Subscript } from '../../interpreter/toolkit/memrefs.ts';
import type { Datum } from '../../interpreter/values/datum.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import { NO_ORIGIN } from '../../ir/origin.ts';
import { INDEX } from '../../ir/types/builtin-types.ts';
import type { MemRefType } from '../../ir/types/types.ts';
import { Value } from '../../ir/value.ts';
import { NO_SPAN } from '../../support/span.ts';
import { evaluators } from '../affine/semantics.ts';
import { Index, STRUCTURED_OPS } from './operations.ts';
import { findOverrun, findUnequalSize } from './shape-mismatch.ts';
import { LinalgOp, loopSources, payloadUses, type Structured } from './structured.ts';

/** The element of one operand that the present iteration works on. */
interface Access {
  /** Runs before the loops, and gives the operand's sizes. */
  open(slots: Slots): readonly number[];
  read(slots: Slots): Datum;
  write(slots: Slots, element: Datum): void;
}

function bufferAccess(code: Assembler, buffer: Value & { type: MemRefType }, subscripts: readonly Subscript[]): Access {
  const { memory, codecs } = code.machine;
  const [from, codec] = [code.slot(buffer), codecs.of(buffer.type.element)];
  const [source, target] = (['load', 'store'] as const).map((kind) => addressing(code, buffer, subscripts, kind));
  return {
    open: (slots) => ranked(slots[from]).sizes,
    read: (slots) => load(memory, codec, source(slots)),
    write: (slots, element) => store(memory, codec, target(slots), element),
  };
}

function accessTo(code: Assembler, op: Structured, operand: number, counters: readonly Value[]): Access {
  const value = op.operation.operand(operand);
  const subscripts = evaluators(code, op.indexingMaps[operand], counters);
  if (value.type.kind === 'memref') return bufferAccess(code, value as Value & { type: MemRefType }, subscripts);
  if (value.type.kind === 'tensor') throw unsupported('a structured operation on tensors');
  const from = code.slot(value);
  return { open: () => [], read: (slots) => slots[from], write() {} };
}

/** The slots of one loop. */
interface Loop {
  readonly counter: number;
  readonly size: number;
}

function checkedLoopSizes(op: Structured, shapes: readonly (readonly number[])[]): number[] {
  const mismatch = findUnequalSize(op, shapes) ?? findOverrun(op, shapes);
  if (mismatch) throw undefinedBehaviour(`mismatched shapes: ${mismatch.message}`, ...mismatch.notes);
  return loopSources(op).map(({ operand, dimension }) => shapes[operand][dimension]);
}

/** Gives the body its arguments, and each `linalg.index` in it its counter. */
function startIteration(
  code: Assembler,
  op: Structured,
  accesses: readonly Access[],
  loops: readonly Loop[],
): Instruction {
  const reads = accesses.flatMap(({ read }, i) =>
    payloadUses(op, i) ? { to: code.slot(op.body.arguments[i]), read } : [],
  );
  for (const inner of op.body.operations()) {
    const index = Index.match(inner);
    const from = index && loops[index.dim].counter;
    if (index) reads.push({ to: code.slot(index.result), read: (slots) => slots[from!] });
  }
  return (slots) => {
    for (const { to, read } of reads) slots[to] = read(slots);
  };
}

/** Counts on, as an odometer does. Says whether there is another iteration. */
function advance(slots: Slots, loops: readonly Loop[]): boolean {
  for (let depth = loops.length - 1; depth >= 0; depth--) {
    const { counter, size } = loops[depth];
    const next = (slots[counter] as number) + 1;
    const goesOn = next < (slots[size] as number);
    slots[counter] = goesOn ? next : 0;
    if (goesOn) return true;
  }
  return false;
}

function emitLoopNest(op: Structured, code: Assembler): void {
  const counters = op.iteratorTypes.map(() => new Value(INDEX, NO_ORIGIN));
  const loops = counters.map((counter) => ({ counter: code.slot(counter), size: code.temporary() }));
  const accesses = op.operation.operands.map((_, operand) => accessTo(code, op, operand, counters));
  const [top, end] = [code.label(), code.label()];

  code.emit((slots) => {
    const sizes = checkedLoopSizes(
      op,
      accesses.map(({ open }) => open(slots)),
    );
    loops.forEach(({ counter, size }, depth) => ([slots[counter], slots[size]] = [0, sizes[depth]]));
    return sizes.includes(0) ? end.at : top.at;
  });
  code.place(top);
  code.emit(startIteration(code, op, accesses, loops));
  code.region(op.body.region!, ({ operands }) => {
    const writes = operands.map((value, i) => ({
      from: code.slot(value),
      write: accesses[op.inputs.length + i].write,
    }));
    code.emit((slots) => {
      for (const { from, write } of writes) write(slots, slots[from]);
      return advance(slots, loops) ? top.at : end.at;
    });
  });
  code.place(end);
}

export const LINALG_SEMANTICS: readonly Model[] = [
  ...semanticsOfEach(STRUCTURED_OPS, ({ operation }, code) => {
    const emit = (): void => emitLoopNest(LinalgOp.of(operation)!, code);
    // A body that the text leaves out has no lines to step through.
    if (operation.regions[0].span === NO_SPAN) code.asOneStep(emit);
    else emit();
  }),
  semanticsOf(Index, (_, code) => code.nothing()),
];
