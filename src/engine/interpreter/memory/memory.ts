import type { ByteString } from '../../support/byte-string.ts';
import type { Span } from '../../support/span.ts';
import { MAX_MEMORY_BYTES, outOfMemory, undefinedBehaviour } from '../stops.ts';
import { Undef, bitsOf, defined, type Datum, type Lane } from '../values/datum.ts';
import { Allocation, type Storage } from './allocation.ts';
import { SpareBuffers } from './buffers.ts';
import { accessFault, checkApart, notesOn } from './faults.ts';

/** What an allocation costs beside its bytes, so that millions of empty ones reach the limit too. */
const OVERHEAD_BYTES = 128;

/** Few enough to be the arguments of one call. */
const BYTES_PER_PIECE = 4096;

/** How many allocations are released before the first one's addresses are used again. */
const QUARANTINE = { stack: 1024, heap: 262_144 };

/** Released allocations of one size class, oldest first. */
class Quarantine {
  private items: Allocation[] = [];
  private oldest = 0;

  add(allocation: Allocation): void {
    this.items.push(allocation);
  }

  takeBeyond(length: number): Allocation | undefined {
    if (this.items.length - this.oldest <= length) return undefined;
    if (this.oldest > length + QUARANTINE.stack) [this.items, this.oldest] = [this.items.slice(this.oldest), 0];
    return this.items[this.oldest++];
  }
}

class Quarantines {
  /** Nearly every object fits one granule. */
  private readonly smallest = new Quarantine();
  private readonly others = new Map<number, Quarantine>();

  of(sizeClass: number): Quarantine {
    if (sizeClass === 1) return this.smallest;
    let quarantine = this.others.get(sizeClass);
    if (!quarantine) this.others.set(sizeClass, (quarantine = new Quarantine()));
    return quarantine;
  }
}

/**
 * The address space is cut into granules, and each object starts in the middle of one that is its own.
 * So an address names its object even when it is far out of bounds: half a gigabyte, with 64-bit pointers.
 */
export class Memory {
  private readonly granule: number;
  /** Its reciprocal, which is exact, and quicker to multiply by than it is to divide by. */
  private readonly perGranule: number;
  private readonly granuleCount: number;
  /** By granule. The first is left to null. */
  private readonly objects: (Allocation | undefined)[] = [undefined];
  private readonly released = { stack: new Quarantines(), heap: new Quarantines() };
  private readonly buffers = new SpareBuffers();
  /** In bytes. Only `charge` and `release` change it. */
  used = 0;

  constructor(pointerWidth: number) {
    const addressBits = Math.min(pointerWidth - 1, 53);
    this.granule = 2 ** (addressBits > 47 ? 30 : addressBits > 20 ? 8 : 4);
    this.perGranule = 1 / this.granule;
    this.granuleCount = 2 ** addressBits / this.granule;
  }

  /** Counts bytes against the limit. A negative number gives them back. */
  charge(bytes: number): void {
    if (this.used + bytes > MAX_MEMORY_BYTES) throw outOfMemory();
    this.used += bytes;
  }

  allocate(size: number, storage: Storage, at: Span, alignment: number = 1): Allocation {
    if (size < 0) throw outOfMemory();
    this.charge(size + OVERHEAD_BYTES);
    const { granule, objects } = this;
    // The middle of a granule is aligned well enough for nearly everything. The rest starts at the edge of one.
    const spacing = alignment > granule / 2 ? Math.ceil(alignment / granule) : 0;
    const granules = Math.floor(size / granule + 0.75) + 1 + 2 * spacing;
    const sizeClass = granules + spacing * this.granuleCount;
    const isHeap = storage === 'heap';
    const hasRoom = objects.length + granules <= this.granuleCount;
    let allocation = (isHeap ? this.released.heap : this.released.stack)
      .of(sizeClass)
      .takeBeyond(!hasRoom ? 0 : isHeap ? QUARANTINE.heap : QUARANTINE.stack);
    if (!allocation) {
      if (!hasRoom) throw outOfMemory();
      const start = spacing === 0 ? objects.length + 0.5 : (Math.floor(objects.length / spacing) + 1) * spacing;
      allocation = new Allocation(start * granule, sizeClass);
      for (let i = 0; i < granules; i++) objects.push(allocation);
    }
    allocation.renew(size, storage, at, this.buffers.take(size));
    return allocation;
  }

  release(allocation: Allocation, at: Span): void {
    this.used -= allocation.size + OVERHEAD_BYTES;
    this.buffers.add(allocation.release(at));
    (allocation.storage === 'heap' ? this.released.heap : this.released.stack).of(allocation.sizeClass).add(allocation);
  }

  /** As C's `free`, which takes null too. */
  free(address: Datum, at: Span): void {
    if (address !== 0) this.release(this.heapObjectAt(address), at);
  }

  /** The live object that `malloc` returned this address for. */
  heapObjectAt(address: Datum): Allocation {
    const object = this.objectAt(address);
    if (object?.storage !== 'heap' || object.base !== address) {
      throw undefinedBehaviour(
        'freeing a pointer that did not come from an allocation function',
        ...notesOn(address, object),
      );
    }
    if (object.liveness === 'released') throw undefinedBehaviour('double free', ...notesOn(address, object));
    return object;
  }

  liveHeapObjects(): Set<Allocation> {
    const isLive = (object?: Allocation): object is Allocation =>
      object?.storage === 'heap' && object.liveness === 'live';
    return new Set(this.objects.filter(isLive));
  }

  /** The object that an address points into or near, in whatever state. */
  objectAt(address: Datum): Allocation | undefined {
    return typeof address === 'number' ? this.objects[(address * this.perGranule) | 0] : undefined;
  }

  /** Whether both addresses are in one object, or just past its end. */
  spans(first: number, second: number): boolean {
    const object = this.objectAt(first);
    if (!object) return false;
    const { base, size } = object;
    return first >= base && second >= base && first - base <= size && second - base <= size;
  }

  /** The object in which `size` bytes may be read at `address`. */
  forReading(address: Datum, size: number): Allocation {
    const object = this.objectAt(address);
    if (object && (address as number) >= object.base && (address as number) - object.base + size <= object.readable)
      return object;
    throw accessFault('load', address, size, this.objectAt(bitsOf(address as Lane)));
  }

  forWriting(address: Datum, size: number): Allocation {
    const object = this.objectAt(address);
    if (object && (address as number) >= object.base && (address as number) - object.base + size <= object.writable)
      return object;
    throw accessFault('store', address, size, this.objectAt(bitsOf(address as Lane)));
  }

  /** A live view, not a copy. */
  readBytes(address: Datum, size: number): Uint8Array {
    if (size === 0) return new Uint8Array();
    const { bytes, base } = this.forReading(address, size);
    return bytes.subarray((address as number) - base, (address as number) - base + size);
  }

  /** A copy, NULs and all. */
  readText(address: Datum, size: number): ByteString {
    const bytes = this.readBytes(address, size);
    let text = '';
    for (let at = 0; at < size; at += BYTES_PER_PIECE)
      text += String.fromCharCode(...bytes.subarray(at, at + BYTES_PER_PIECE));
    return text;
  }

  /** Gives the bytes to write into, which then count as plain. */
  overwrite(address: Datum, size: number): Uint8Array {
    if (size === 0) return new Uint8Array();
    const object = this.forWriting(address, size);
    const offset = (address as number) - object.base;
    object.markPlain(offset, size);
    return object.bytes.subarray(offset, offset + size);
  }

  /** As `memset`. */
  fill(address: Datum, size: number, byte: Lane): void {
    this.overwrite(address, size).fill(Number(bitsOf(byte)));
    if (size === 0 || typeof byte !== 'object') return;
    const object = this.objectAt(address)!;
    const offset = (address as number) - object.base;
    if (byte instanceof Undef) object.markUndef(offset, size, Number(byte.unknown & 0xffn), byte);
    else object.markPoison(offset, size, byte);
  }

  /** The two may overlap. Poison and undef are copied with the bytes. */
  copy(target: Datum, source: Datum, size: number): void {
    if (size === 0) return;
    const [from, to] = [this.forReading(source, size), this.forWriting(target, size)];
    to.copyFrom(from, (source as number) - from.base, (target as number) - to.base, size);
  }

  /** As `memcpy`, for which the two are apart or else the very same. */
  copyApart(target: Datum, source: Datum, size: number): void {
    this.copy(target, source, size);
    if (size > 0 && target !== source) checkApart('memcpy', target as number, size, source as number, size);
  }

  /** Up to the first NUL, or `most` bytes. */
  readString(address: Datum, most: number = Infinity): ByteString {
    if (most === 0) return '';
    const object = this.forReading(address, 1);
    const { bytes, base, size } = object;
    let text = '';
    for (let at = (address as number) - base; text.length < most; at++) {
      if (at >= size) this.forReading(base + at, 1);
      if (!object.isPlain(at, 1)) defined(object.poisonIn(at, 1) ?? object.undef, 'reading a string that runs into');
      if (bytes[at] === 0) break;
      text += String.fromCharCode(bytes[at]);
    }
    return text;
  }

  /** Adds no NUL. */
  writeString(address: Datum, text: ByteString): void {
    const bytes = this.overwrite(address, text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  }
}
