// A `std::string` in the program's memory: a pointer, a length, and a capacity or else a short text in its place.
import type { ByteString } from '../../support/byte-string.ts';
import type { Call } from '../runtime/call.ts';
import { allocateOrThrow } from './language.ts';
import { standardException } from './standard-exceptions.ts';
import { wordsOf, type Fields } from './words.ts';

export const [DATA, LENGTH, CAPACITY] = [0, 1, 2];
const LOCAL_CAPACITY = 15;
export const MAX_LENGTH = 2n ** 62n - 1n;

export class StringObject {
  readonly address: number;
  private readonly call: Call;
  private readonly words: Fields;

  constructor(call: Call, address: number) {
    this.call = call;
    this.address = address;
    this.words = wordsOf(call.machine);
  }

  get data(): number {
    return this.words.get(this.address, DATA);
  }

  get length(): number {
    return this.words.get(this.address, LENGTH);
  }

  get localData(): number {
    return this.address + CAPACITY * this.words.size;
  }

  get isLocal(): boolean {
    return this.data === this.localData;
  }

  get capacity(): number {
    return this.isLocal ? LOCAL_CAPACITY : this.words.get(this.address, CAPACITY);
  }

  /** A live view. */
  get bytes(): Uint8Array {
    return this.call.memory.readBytes(this.data, this.length);
  }

  text(position: number = 0, most: number = Infinity): ByteString {
    return this.call.memory.readText(this.data + position, this.limit(position, most));
  }

  /** How many of `most` characters there are from the position on. */
  limit(position: number, most: number): number {
    return Math.min(most, this.length - position);
  }

  /** `member` is the name that the exception gives. */
  checked(position: number, member: string): number {
    if (position <= this.length) return position;
    const [given, size] = [sizeText(position), `this->size() (which is ${this.length})`];
    throw standardException(this.call, 'out_of_range', `${member}: __pos (which is ${given}) > ${size}`);
  }

  /** Takes the memory for uninitialized. */
  construct(text: ByteString): this {
    const isLocal = text.length <= LOCAL_CAPACITY;
    if (isLocal) this.words.set(this.address, DATA, this.localData);
    else this.words.set(this.address, DATA, this.allocate(text.length), text.length, text.length);
    this.call.memory.writeString(this.data, text);
    this.setLength(text.length);
    return this;
  }

  /** Takes the memory for uninitialized, and leaves the other string empty. */
  constructByMoving(other: StringObject): void {
    if (other.isLocal) this.construct(other.text());
    else this.words.set(this.address, DATA, other.data, other.length, other.capacity);
    other.construct('');
  }

  dispose(): void {
    if (!this.isLocal) this.call.memory.free(this.data, this.call.span);
  }

  setLength(length: number): void {
    this.words.set(this.address, LENGTH, length);
    this.call.memory.writeString(this.data + length, '\0');
  }

  splice(position: number, removed: number, text: ByteString): this {
    const { memory } = this.call;
    const length = this.length - removed + text.length;
    if (length > this.capacity) this.moveAroundGap(position, removed, text.length);
    else if (removed !== text.length) {
      const start = this.data + position;
      memory.copy(start + text.length, start + removed, this.length - position - removed);
    }
    memory.writeString(this.data + position, text);
    this.setLength(length);
    return this;
  }

  assign(text: ByteString): this {
    return this.splice(0, this.length, text);
  }

  append(text: ByteString): this {
    return this.splice(this.length, 0, text);
  }

  reserve(capacity: number): void {
    if (capacity > this.capacity) this.moveTo(grownCapacity(capacity, this.capacity));
  }

  shrink(): void {
    const text = this.text();
    if (text.length === this.capacity) return;
    this.dispose();
    this.construct(text);
  }

  /** Moves to a new buffer, in which `gap` unwritten characters stand for the removed ones. The length stays. */
  moveAroundGap(position: number, removed: number, gap: number): void {
    const { memory } = this.call;
    const tail = this.length - position - removed;
    const capacity = grownCapacity(position + gap + tail, this.capacity);
    const moved = this.allocate(capacity);
    memory.copy(moved, this.data, position);
    memory.copy(moved + position + gap, this.data + position + removed, tail);
    this.adopt(moved, capacity);
  }

  /** A buffer, with room for the closing NUL. */
  allocate(capacity: number): number {
    if (capacity > MAX_LENGTH) throw standardException(this.call, 'length_error', 'basic_string::_M_create');
    return allocateOrThrow(this.call, capacity + 1);
  }

  private moveTo(capacity: number): void {
    const moved = this.allocate(capacity);
    this.call.memory.copy(moved, this.data, this.length + 1);
    this.adopt(moved, capacity);
  }

  private adopt(buffer: number, capacity: number): void {
    this.dispose();
    this.words.set(this.address, DATA, buffer);
    this.words.set(this.address, CAPACITY, capacity);
  }
}

/** It at least doubles, so that appending costs constant time on average. */
export function grownCapacity(wanted: number, old: number): number {
  return wanted > old ? Math.max(wanted, 2 * old) : wanted;
}

/** A size beyond the exact numbers is as a rule `npos`, to which the nearest number is 2^64. */
export function sizeText(size: number): string {
  return String(size === 2 ** 64 ? BigInt(size) - 1n : BigInt(size));
}
