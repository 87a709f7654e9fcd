import { NO_SPAN, type Span } from '../../support/span.ts';
import { ALL_BITS, Poison, Undef, type Datum } from '../values/datum.ts';
import { Backing } from './buffers.ts';

export type Storage = 'stack' | 'heap' | 'global' | 'constant' | 'code';

/** `dormant` is a stack slot outside its lifetime markers, which reads as poison and cannot be written. */
export type Liveness = 'live' | 'dormant' | 'released';

const KNOWN_BYTE = 0xff;
const NO_BACKING = new Backing(0, 0);

/** One object of the program. Its address range is reused, long after it is released. */
export class Allocation {
  readonly base: number;
  /** Allocations of one class can take over each other's addresses. */
  readonly sizeClass: number;
  size = 0;
  /** `size` while it may be read, and otherwise -1: one comparison checks both bounds and lifetime. */
  readable = -1;
  /** The same for writing. */
  writable = -1;
  private backing = NO_BACKING;
  view = NO_BACKING.view;
  storage: Storage = 'stack';
  liveness: Liveness = 'released';
  createdAt: Span = NO_SPAN;
  releasedAt: Span = NO_SPAN;
  /** By offset, for each byte that holds poison. */
  private poison: Map<number, Poison> | undefined = undefined;
  /** All bytes before this offset are written. Most objects are filled from the front, and need no other record. */
  private written = 0;
  /** Whether `known` is in use. If not, nothing after `written` is written. */
  private isPatchy = false;
  /** The last undef that was stored here, to tell where it came from. */
  private storedUndef: Undef | undefined = undefined;

  constructor(base: number, sizeClass: number) {
    this.base = base;
    this.sizeClass = sizeClass;
  }

  get bytes(): Uint8Array {
    return this.backing.bytes;
  }

  /** Of an address inside it. As a 32-bit integer, since offsets that are floats slow every access down. */
  offsetOf(address: Datum): number {
    return ((address as number) - this.base) | 0;
  }

  /** Reuses the address range for a new object, all of which counts as written. */
  renew(size: number, storage: Storage, createdAt: Span, backing: Backing): void {
    this.backing = backing;
    this.view = backing.view;
    this.size = size | 0;
    this.storage = storage;
    this.createdAt = createdAt;
    this.forget();
    this.written = this.size;
    this.become('live', NO_SPAN);
  }

  /** Makes all of it undef, as fresh memory is. */
  forget(): this {
    this.written = 0;
    this.isPatchy = false;
    this.poison = this.storedUndef = undefined;
    return this;
  }

  become(liveness: Liveness, at: Span): void {
    this.liveness = liveness;
    this.releasedAt = at;
    this.readable = liveness === 'released' ? -1 : this.size;
    this.writable = liveness === 'live' && this.storage !== 'constant' ? this.size : -1;
    if (liveness === 'dormant') this.forget();
  }

  /** Gives up its buffer. */
  release(at: Span): Backing {
    const { backing } = this;
    this.backing = NO_BACKING;
    this.view = NO_BACKING.view;
    this.become('released', at);
    return backing;
  }

  /** Whether these bytes hold neither poison nor undef. */
  isPlain(offset: number, size: number): boolean {
    return (
      (offset + size <= this.written || this.isKnown(offset, size)) && !(this.poison && this.poisonIn(offset, size))
    );
  }

  markPlain(offset: number, size: number): void {
    if (this.poison) this.clearPoison(offset, size);
    const end = (offset + size) | 0;
    if (end <= this.written) return;
    if (this.isPatchy || offset > this.written) this.markKnown(offset, size, KNOWN_BYTE);
    if (offset <= this.written) this.written = end;
  }

  poisonIn(offset: number, size: number): Poison | undefined {
    if (this.liveness === 'dormant')
      return new Poison(0, 'this stack slot is read outside its lifetime', this.releasedAt);
    for (let at = offset; this.poison && at < offset + size; at++) if (this.poison.has(at)) return this.poison.get(at);
    return undefined;
  }

  markPoison(offset: number, size: number, poison: Poison): void {
    this.markPlain(offset, size);
    for (let at = offset; at < offset + size; at++) (this.poison ??= new Map()).set(at, poison);
  }

  /** The bits of one byte that are undef. */
  unknownAt(offset: number): number {
    if (offset < this.written) return 0;
    return this.isPatchy ? KNOWN_BYTE ^ this.known()[offset] : KNOWN_BYTE;
  }

  /** The undef that a read of its unwritten bytes gives. */
  get undef(): Undef {
    return this.storedUndef ?? new Undef(0, ALL_BITS, 'this memory is read where it was never written', this.createdAt);
  }

  /** In each of the bytes, the bits of `unknown` become undef, and the others plain. */
  markUndef(offset: number, size: number, unknown: number, undef: Undef): void {
    if (unknown === 0) return this.markPlain(offset, size);
    if (this.poison) this.clearPoison(offset, size);
    this.markKnown(offset, size, KNOWN_BYTE ^ unknown);
    this.written = Math.min(this.written, offset);
    this.storedUndef = undef;
  }

  /** Takes over the bytes of `source`, which may be this object, with their poison and undef. */
  copyFrom(source: Allocation, start: number, offset: number, size: number): void {
    this.bytes.set(source.bytes.subarray(start, start + size), offset);
    if (source.isPlain(start, size)) return this.markPlain(offset, size);
    if (source.liveness === 'dormant') return this.markPoison(offset, size, source.poisonIn(start, size)!);
    const poisoned = [...(source.poison ?? [])].filter(([at]) => at >= start && at < start + size);
    if (this.poison) this.clearPoison(offset, size);
    this.known().set(source.known().subarray(start, start + size), offset);
    this.written = Math.min(this.written, offset);
    this.storedUndef = source.undef;
    for (const [at, poison] of poisoned) this.markPoison(offset + at - start, 1, poison);
  }

  private isKnown(offset: number, size: number): boolean {
    if (!this.isPatchy) return false;
    const known = this.known();
    for (let at = offset; at < offset + size; at++) if (known[at] !== KNOWN_BYTE) return false;
    return true;
  }

  private markKnown(offset: number, size: number, bits: number): void {
    const known = this.known();
    if (size > 16) known.fill(bits, offset, offset + size);
    else for (let at = offset; at < offset + size; at++) known[at] = bits;
  }

  /** For each byte, the bits that are not undef. The record starts when it is first asked for. */
  private known(): Uint8Array {
    const known = (this.backing.shadow ??= new Uint8Array(this.bytes.length));
    if (!this.isPatchy) known.fill(KNOWN_BYTE, 0, this.written).fill(0, this.written, this.size);
    this.isPatchy = true;
    return known;
  }

  private clearPoison(offset: number, size: number): void {
    const poison = this.poison!;
    for (let at = offset; at < offset + size && poison.size > 0; at++) poison.delete(at);
    if (poison.size === 0) this.poison = undefined;
  }
}
