// A memory that tells of all that is done to it. A run that is not counted has the plain one, and so pays nothing.
import type { ByteString } from '../../support/byte-string.ts';
import type { Span } from '../../support/span.ts';
import type { Allocation, Storage } from '../memory/allocation.ts';
import { Memory } from '../memory/memory.ts';
import type { Datum } from '../values/datum.ts';

export interface MemoryListener {
  allocated(object: Allocation, alignment: number): void;
  released(object: Allocation): void;
  accessed(object: Allocation, offset: number, size: number, isStore: boolean): void;
  copied(size: number): void;
}

export class MeteredMemory extends Memory {
  private readonly listener: MemoryListener;

  constructor(pointerWidth: number, listener: MemoryListener) {
    super(pointerWidth);
    this.listener = listener;
  }

  override allocate(size: number, storage: Storage, at: Span, alignment: number = 1): Allocation {
    const object = super.allocate(size, storage, at, alignment);
    this.listener.allocated(object, alignment);
    return object;
  }

  override release(object: Allocation, at: Span): void {
    super.release(object, at);
    this.listener.released(object);
  }

  override forReading(address: Datum, size: number): Allocation {
    const object = super.forReading(address, size);
    this.listener.accessed(object, object.offsetOf(address), size, false);
    return object;
  }

  override forWriting(address: Datum, size: number): Allocation {
    const object = super.forWriting(address, size);
    this.listener.accessed(object, object.offsetOf(address), size, true);
    return object;
  }

  override copy(target: Datum, source: Datum, size: number): void {
    super.copy(target, source, size);
    this.listener.copied(size);
  }

  override readString(address: Datum, most: number = Infinity): ByteString {
    const text = super.readString(address, most);
    if (text !== '') this.forReading(address, Math.min(text.length + 1, most));
    return text;
  }
}
