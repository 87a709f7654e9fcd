// Tensors are never freed by the program, so what they take is found by looking at what the frames still hold.
import type { Frame } from '../machine/routine.ts';
import { MAX_MEMORY_BYTES, outOfMemory } from '../stops.ts';
import { BYTES_PER_ELEMENT, Tensor, type Storage } from '../values/tensor.ts';

export class TensorMemory {
  private readonly frames: readonly Frame[];
  /** What the last census found, and all that has been made since. */
  private mostElements = 0;

  constructor(frames: readonly Frame[]) {
    this.frames = frames;
  }

  /** Counts a tensor that a frame has just received against the limit. Gives the number of elements that are new. */
  admit({ storage }: Tensor): number {
    if (storage.isCounted) return 0;
    storage.isCounted = true;
    this.mostElements += storage.count;
    if (this.isOverLimit) this.mostElements = this.census();
    if (this.isOverLimit) throw outOfMemory();
    return storage.count;
  }

  private get isOverLimit(): boolean {
    return this.mostElements * BYTES_PER_ELEMENT > MAX_MEMORY_BYTES;
  }

  private census(): number {
    const held = new Set<Storage>();
    for (const { slots } of this.frames)
      for (const datum of slots) if (datum instanceof Tensor) held.add(datum.storage);
    return [...held].reduce((total, { count }) => total + count, 0);
  }
}
