// Counts through a nest of loops, the innermost fastest, and moves the cursors along.
import type { Assembler, Label } from '../../../interpreter/machine/assembler.ts';
import type { Instruction, Slots } from '../../../interpreter/machine/routine.ts';

/** A loop's size, and how far each cursor moves when its counter goes up and those inside it start again. */
type LoopPlan = readonly [size: number, moves: readonly number[]];

/** All its state is in slots, since a body may call the function that it is in. */
export class Odometer {
  readonly counters: readonly number[];
  readonly positions: readonly number[];
  private readonly plans: number;

  /** From the slots of the loops' counters, and those of the cursors' positions. */
  constructor(code: Assembler, counters: readonly number[], positions: readonly number[]) {
    this.counters = counters;
    this.positions = positions;
    this.plans = code.temporary();
  }

  /** `steps` says, for each cursor, how far it moves with each loop's counter. */
  start(slots: Slots, sizes: readonly number[], steps: readonly (readonly number[])[]): void {
    const moveAt = (depth: number, step: readonly number[]): number =>
      sizes.reduce((move, size, inner) => (inner > depth ? move - step[inner] * (size - 1) : move), step[depth]);
    slots[this.plans] = sizes.map((size, depth): LoopPlan => [size, steps.map((step) => moveAt(depth, step))]);
    for (const counter of this.counters) slots[counter] = 0;
  }

  plansIn(slots: Slots): readonly LoopPlan[] {
    return slots[this.plans] as readonly LoopPlan[];
  }

  /** The instruction that ends an iteration, and jumps to `top` where there is another. */
  advance(top: Label): Instruction {
    const { counters, positions } = this;
    return (slots) => {
      const numbers = slots as number[];
      for (let depth = counters.length - 1; depth >= 0; depth--) {
        const plan = this.plansIn(slots)[depth];
        if (++numbers[counters[depth]] < plan[0]) {
          for (let i = 0; i < positions.length; i++) numbers[positions[i]] += plan[1][i];
          return top.at;
        }
        numbers[counters[depth]] = 0;
      }
      return undefined;
    };
  }
}
