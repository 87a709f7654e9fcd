// The addresses that the cache sees. The interpreter's own lie far apart and are slow to be used again, so as to catch
// stray pointers. With those, each call would find its stack cold.
import { roundUp } from '../../support/integers.ts';
import { CACHE_LINE_BYTES } from '../../support/limits.ts';
import type { Allocation } from '../memory/allocation.ts';

/** Above any stack. */
const HEAP_START = 2 ** 29;

export class Placement {
  private readonly addresses = new Map<Allocation, number>();
  /** By their size in whole lines, newest last. */
  private readonly freed = new Map<number, number[]>();
  private stackTop = 0;
  private heapTop = HEAP_START;

  addressOf(object: Allocation): number {
    return this.addresses.get(object)!;
  }

  /** Small stack slots are packed. Anything else starts on a line, where the last freed block of its size was. */
  place(object: Allocation, alignment: number): void {
    const { size, storage } = object;
    if (storage === 'stack') {
      const address = roundUp(this.stackTop, size >= CACHE_LINE_BYTES ? CACHE_LINE_BYTES : alignment);
      this.addresses.set(object, address);
      this.stackTop = address + size;
      return;
    }
    const padded = roundUp(size, CACHE_LINE_BYTES);
    const reused = this.freed.get(padded)?.pop();
    this.addresses.set(object, reused ?? this.heapTop);
    if (reused === undefined) this.heapTop += padded;
  }

  release(object: Allocation): void {
    const address = this.addressOf(object);
    this.addresses.delete(object);
    if (object.storage === 'stack') {
      this.stackTop = Math.min(this.stackTop, address);
      return;
    }
    const padded = roundUp(object.size, CACHE_LINE_BYTES);
    if (!this.freed.get(padded)?.push(address)) this.freed.set(padded, [address]);
  }
}
