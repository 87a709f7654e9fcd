// Counts what each operation of a run costs.
import type { Operation } from '../../ir/operation.ts';
import { CACHE_LINE_BYTES } from '../../support/limits.ts';
import type { Instrumentation, Machine } from '../machine/machine.ts';
import { BEGINS_OPERATION, type Instruction, type Routine } from '../machine/routine.ts';
import type { Allocation } from '../memory/allocation.ts';
import type { Memory } from '../memory/memory.ts';
import { Cache } from './cache.ts';
import { addCounts, noCounts, type Counts } from './counts.ts';
import { MeteredMemory, type MemoryListener } from './metered-memory.ts';
import { Placement } from './placement.ts';

/** A read or a write, or as much of one as lies in a line. */
export interface Access {
  readonly object: Allocation;
  readonly offset: number;
  readonly size: number;
  readonly isStore: boolean;
  /** Not where its operation has touched the line already. */
  readonly isCounted: boolean;
  readonly isMiss: boolean;
}

export interface AccessListener {
  accessed(access: Access, machine: Machine): void;
}

export class Meter implements Instrumentation, MemoryListener {
  readonly byOperation = new Map<Operation, Counts>();
  private readonly cache: Cache;
  private readonly placement = new Placement();
  private readonly listener: AccessListener | undefined;
  private machine!: Machine;
  /** Those of the operation that is running. */
  private counts = noCounts();
  /** What its instruction has touched: twice the line, plus one for a store. Few touch more than the first. */
  private firstTouch = -1;
  private readonly laterTouches = new Set<number>();

  constructor(cacheBytes: number, listener?: AccessListener) {
    this.listener = listener;
    this.cache = new Cache(cacheBytes / CACHE_LINE_BYTES);
  }

  get total(): Counts {
    return [...this.byOperation.values()].reduce(addCounts, noCounts());
  }

  memoryFor(machine: Machine, pointerWidth: number): Memory {
    this.machine = machine;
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
      const isCounted = this.isNewTouch(2 * line + Number(isStore));
      const isMiss = isCounted && !this.cache.touch(line);
      if (isCounted && isStore) counts.stores++;
      else if (isCounted) counts.loads++;
      if (isMiss) counts.misses++;
      if (!this.listener) continue;
      const start = Math.max(address, line * CACHE_LINE_BYTES);
      const end = Math.min(address + size, (line + 1) * CACHE_LINE_BYTES);
      this.listener.accessed(
        { object, offset: offset + start - address, size: end - start, isStore, isCounted, isMiss },
        this.machine,
      );
    }
  }

  /** Setting up the arguments and reading the results are not the program's doing. */
  private get isRunning(): boolean {
    return this.machine.frames.length > 0;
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
