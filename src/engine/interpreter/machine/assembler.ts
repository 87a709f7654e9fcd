import type { Block } from '../../ir/block.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Region } from '../../ir/region.ts';
import type { Value } from '../../ir/value.ts';
import { Executable } from '../interfaces.ts';
import { Trap, unsupported } from '../stops.ts';
import type { Datum } from '../values/datum.ts';
import type { Machine } from './machine.ts';
import { BEGINS_OPERATION, type Instruction, type Routine, type Slots } from './routine.ts';

/** A place in the code, which may be jumped to before it is placed. */
export interface Label {
  at: number;
}

/** Turns the body of a function into a routine. Semantics emit their instructions through it. */
export class Assembler {
  readonly machine: Machine;
  private readonly code: Instruction[] = [];
  private readonly sources: Operation[] = [];
  private readonly template: (Datum | undefined)[] = [];
  private readonly slotOf = new Map<Value, number>();
  private readonly blockLabels = new Map<Block, Label>();
  private current: Operation;

  private constructor(machine: Machine, owner: Operation) {
    this.machine = machine;
    this.current = owner;
  }

  static assemble(machine: Machine, body: Region): Routine {
    const op = body.parentOp!;
    const assembler = new Assembler(machine, op);
    const parameterCount = assembler.slots(body.first!.arguments).length;
    assembler.region(body);
    const { code, sources, template, slotOf } = assembler;
    const routine = { op, code, sources, template: template as Slots, parameterCount, slotOf };
    // The initializer of a global is worked out before the program starts.
    return machine.instrumentation && op.has('function') ? machine.instrumentation.instrument(routine) : routine;
  }

  slot(value: Value): number {
    let slot = this.slotOf.get(value);
    if (slot === undefined) this.slotOf.set(value, (slot = this.temporary()));
    return slot;
  }

  slots(values: readonly Value[]): number[] {
    return values.map((value) => this.slot(value));
  }

  temporary(initial?: Datum): number {
    return this.template.push(initial) - 1;
  }

  /** Puts a value in its slot from the start of the frame, so that it costs nothing to run. */
  constant(value: Value, datum: Datum): void {
    this.template[this.slot(value)] = datum;
    this.nothing();
  }

  /** The value, where it is a constant that has been emitted already. */
  knownValue(value: Value): Datum | undefined {
    return this.template[this.slot(value)];
  }

  /** For an operation with no effect. Someone who is stepping still stops at it. */
  nothing(): void {
    if (this.machine.isStepped) this.emit(() => {});
  }

  emit(instruction: Instruction): void {
    this.code.push(instruction);
    this.sources.push(this.current);
  }

  /** Emits `result = compute(...operands)`. It is the simplest way to write semantics, and `emit` the fastest. */
  compute(
    result: Value | undefined,
    operands: readonly Value[],
    compute: (...operands: Datum[]) => Datum | void,
  ): void {
    const from = this.slots(operands);
    const to = result ? this.slot(result) : this.temporary();
    const [first] = from;
    if (from.length === 1) return this.emit((slots) => void (slots[to] = compute(slots[first]) ?? 0));
    this.emit((slots) => {
      slots[to] = compute(...from.map((slot) => slots[slot])) ?? 0;
    });
  }

  label(): Label {
    return { at: -1 };
  }

  /** Makes the label point at the next instruction to be emitted. */
  place(label: Label = this.label()): Label {
    label.at = this.code.length;
    return label;
  }

  /** A closure that copies values all at once, as block arguments need, and jumps to `label`. */
  transfer(values: readonly Value[], targets: readonly Value[], label: Label): (slots: Slots) => number {
    const [from, to] = [this.slots(values), this.slots(targets)];
    if (from.length === 0) return () => label.at;
    if (from.length === 1) {
      const [[source], [target]] = [from, to];
      return (slots) => {
        slots[target] = slots[source];
        return label.at;
      };
    }
    const staged: Datum[] = from.map(() => 0);
    return (slots) => {
      for (let i = 0; i < from.length; i++) staged[i] = slots[from[i]];
      for (let i = 0; i < from.length; i++) slots[to[i]] = staged[i];
      return label.at;
    };
  }

  /** The `transfer` along an edge of the control-flow graph. */
  edge(target: Block, operands: readonly Value[]): (slots: Slots) => number {
    return this.transfer(operands, target.arguments, this.labelOf(target));
  }

  /** `leave` emits the terminators, such as a yield, whose semantics are up to the operation around them. */
  region(region: Region, leave?: (terminator: Operation) => void): void {
    const owner = this.current;
    for (let block = region.first; block; block = block.next) {
      this.place(this.labelOf(block));
      for (let op = block.first; op; op = op.next) {
        this.current = op;
        if (this.machine.instrumentation && !op.has('constant')) this.emit(BEGINS_OPERATION);
        if (leave && !op.next && !Executable.isImplementedBy(op) && !op.has('unregistered')) leave(op);
        else this.operation(op);
      }
    }
    this.current = owner;
  }

  /** All that `emit` emits counts as the present operation, even its regions: a step goes over it, and a fault is its own. */
  asOneStep(emit: () => void): void {
    const start = this.code.length;
    emit();
    this.sources.fill(this.current, start);
  }

  /** What cannot be run is a fault only if the program gets there. */
  private operation(op: Operation): void {
    const start = this.code.length;
    try {
      if (!Executable.isImplementedBy(op)) throw unsupported(`'${op.name}'`);
      Executable.of(op, this);
      for (const result of op.results)
        if (result.type.kind === 'tensor') this.emit(this.machine.accountingFor(this.slot(result)));
    } catch (trap) {
      if (!(trap instanceof Trap)) throw trap;
      this.code.length = this.sources.length = start;
      this.emit(() => {
        throw trap;
      });
    }
  }

  private labelOf(block: Block): Label {
    let label = this.blockLabels.get(block);
    if (!label) this.blockLabels.set(block, (label = this.label()));
    return label;
  }
}
