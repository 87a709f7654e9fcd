import { NO_SPAN, type Span } from '../../support/span.ts';
import type { Poison } from '../values/datum.ts';

export type Storage = 'stack' | 'heap' | 'global' | 'constant' | 'code';

/** `dormant` is a stack slot outside its lifetime markers. */
export type Liveness = 'live' | 'dormant' | 'released';

const NO_BYTES = new Uint8Array(0);
const NO_VIEW = new DataView(NO_BYTES.buffer);
/** A buffer this small stays with a released allocation, since making one costs more than a whole call. */
const LARGEST_RECYCLED = { heap: 256, stack: 8192 };

/** One object of the program. Its address range is reused, long after it is released. */
export class Allocation {
  readonly base: number;
  /** Allocations of one class can take over each other's addresses. */
  readonly sizeClass: number;
  size = 0;
  /** `size` while it may be read, and otherwise -1: one comparison checks both bounds and lifetime. */
  readable = -1;
  /** Likewise. */
  writable = -1;
  bytes = NO_BYTES;
  view = NO_VIEW;
  storage: Storage = 'stack';
  liveness: Liveness = 'released';
  createdAt: Span = NO_SPAN;
  releasedAt: Span = NO_SPAN;
  /** By offset, for each byte that holds poison. */
  poison: Map<number, Poison> | undefined = undefined;

  constructor(base: number, sizeClass: number) {
    this.base = base;
    this.sizeClass = sizeClass;
  }

  /** Starts a new life, filled with zeros. */
  renew(size: number, storage: Storage, createdAt: Span): void {
    if (size > this.bytes.length) {
      this.bytes = new Uint8Array(Math.max(size, 16));
      this.view = new DataView(this.bytes.buffer);
    } else if (size > 16) this.bytes.fill(0, 0, size);
    else for (let at = 0; at < size; at += 4) this.view.setInt32(at, 0);
    this.size = size;
    this.storage = storage;
    this.createdAt = createdAt;
    this.poison = undefined;
    this.become('live', NO_SPAN);
  }

  become(liveness: Liveness, at: Span): void {
    this.liveness = liveness;
    this.releasedAt = at;
    this.readable = liveness === 'live' ? this.size : -1;
    this.writable = this.storage === 'constant' ? -1 : this.readable;
    if (liveness === 'released' && this.bytes.length > LARGEST_RECYCLED[this.storage === 'heap' ? 'heap' : 'stack'])
      [this.bytes, this.view] = [NO_BYTES, NO_VIEW];
  }

  poisonIn(offset: number, size: number): Poison | undefined {
    for (let at = offset; this.poison && at < offset + size; at++) if (this.poison.has(at)) return this.poison.get(at);
    return undefined;
  }

  /** Without `poison`, the bytes become clean. */
  markPoison(offset: number, size: number, poison: Poison | undefined): void {
    for (let at = offset; at < offset + size && (poison || this.poison?.size); at++) {
      if (poison) (this.poison ??= new Map()).set(at, poison);
      else this.poison!.delete(at);
    }
    if (this.poison?.size === 0) this.poison = undefined;
  }
}
