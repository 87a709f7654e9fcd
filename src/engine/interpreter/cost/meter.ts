// Counts what each operation of a run costs.
import type { Operation } from '../../ir/operation.ts';
import { CACHE_LINE_BYTES } from '../../support/limits.ts';
import { BEGINS_OPERATION, type Instrumentation } from '../machine/instrumentation.ts';
import type { Frame, Instruction, Routine } from '../machine/routine.ts';
import type { Allocation } from '../memory/allocation.ts';
import type { Memory } from '../memory/memory.ts';
import { Cache } from './cache.ts';
import { addCounts, noCounts, type Counts } from './counts.ts';
import { MeteredMemory, type MemoryListener } from './metered-memory.ts';
import { Placement } from './placement.ts';

export class Meter implements Instrumentation, MemoryListener {
  readonly byOperation = new Map<Operation, Counts>();
  private readonly cache: Cache;
  private readonly placement = new Placement();
  private frames: readonly Frame[] = [];
  /** Those of the operation that is running. */
  private counts = noCounts();
  /** What its instruction has touched: twice the line, plus one for a store. Few touch more than the first. */
  private firstTouch = -1;
  private readonly laterTouches = new Set<number>();

  constructor(cacheBytes: number) {
    this.cache = new Cache(cacheBytes / CACHE_LINE_BYTES);
  }

  get total(): Counts {
    return [...this.byOperation.values()].reduce(addCounts, noCounts());
  }

  memoryFor(pointerWidth: number, frames: readonly Frame[]): Memory {
    this.frames = frames;
    return new MeteredMemory(pointerWidth, this);
  }

  instrument(routine: Routine): Routine {
    const code = routine.code.map((instruction, index): Instruction => {
      const counts = this.countsOf(routine.sources[index]);
      if (instruction === BEGINS_OPERATION)
        return () => {
          counts.operations++;
        };
      return (slots) => {
        this.counts = counts;
        this.firstTouch = -1;
        return instruction(slots);
      };
    });
    return { ...routine, code };
  }

  allocated(object: Allocation, alignment: number): void {
    this.placement.place(object, alignment);
    if (this.isRunning && (object.storage === 'heap' || object.storage === 'stack'))
      this.counts.allocated += object.size;
  }

  released(object: Allocation): void {
    this.placement.release(object);
  }

  copied(size: number): void {
    if (this.isRunning) this.counts.copied += size;
  }

  accessed(object: Allocation, offset: number, size: number, isStore: boolean): void {
    if (!this.isRunning || size === 0) return;
    const { counts } = this;
    const address = this.placement.addressOf(object) + offset;
    for (let line = Math.floor(address / CACHE_LINE_BYTES); line * CACHE_LINE_BYTES < address + size; line++) {
      if (!this.isNewTouch(2 * line + Number(isStore))) continue;
      if (isStore) counts.stores++;
      else counts.loads++;
      if (!this.cache.touch(line)) counts.misses++;
    }
  }

  /** Setting up the arguments and reading the results are not the program's doing. */
  private get isRunning(): boolean {
    return this.frames.length > 0;
  }

  /** So that a vector costs the same whether it is moved whole or lane by lane. */
  private isNewTouch(touch: number): boolean {
    const { laterTouches } = this;
    if (this.firstTouch < 0) {
      this.firstTouch = touch;
      if (laterTouches.size > 0) laterTouches.clear();
      return true;
    }
    if (touch === this.firstTouch || laterTouches.has(touch)) return false;
    laterTouches.add(touch);
    return true;
  }

  private countsOf(op: Operation): Counts {
    let counts = this.byOperation.get(op);
    if (!counts) this.byOperation.set(op, (counts = noCounts()));
    return counts;
  }
}
