// A tensor at run time: a value that never changes, with sizes that its type need not know.
import { productOf } from '../../support/lists.ts';
import { MAX_MEMORY_BYTES, outOfMemory, undefinedBehaviour } from '../stops.ts';
import type { Datum } from './datum.ts';

/** An element takes a word of the host's memory, whatever its type. */
export const BYTES_PER_ELEMENT = 8;

export function sizesText(sizes: readonly number[]): string {
  return `[${sizes.join(', ')}]`;
}

/** Stops the program where no tensor can have these sizes. */
function checkedCount(sizes: readonly number[]): number {
  if (sizes.some((size) => size < 0)) throw undefinedBehaviour(`a tensor of shape ${sizesText(sizes)}`);
  const count = sizes.includes(0) ? 0 : productOf(sizes);
  if (count * BYTES_PER_ELEMENT > MAX_MEMORY_BYTES) throw outOfMemory();
  return count;
}

/**
 * The elements of a line of tensors, each made from the last by an update. It holds those of the newest, and what each
 * update overwrote, from which an older tensor rebuilds its own should it ever be read again.
 */
export class Storage {
  readonly count: number;
  readonly overwritten: { readonly positions: number[]; readonly elements: Datum[] } = { positions: [], elements: [] };
  /** Whether it has been counted against the limit on memory. */
  isCounted = false;
  /** Whether somebody may hold the array of elements, which then stays as it is. */
  isLent = false;
  private contents: Datum[] | (() => Datum[]);

  constructor(count: number, contents: Datum[] | (() => Datum[])) {
    this.count = count;
    this.contents = contents;
  }

  get elements(): Datum[] {
    if (typeof this.contents === 'function') this.contents = this.contents();
    return this.contents;
  }

  get version(): number {
    return this.overwritten.positions.length;
  }

  copyAt(version: number): Storage {
    const elements = this.elements.slice();
    const { positions, elements: former } = this.overwritten;
    for (let i = positions.length - 1; i >= version; i--) elements[positions[i]] = former[i];
    return new Storage(this.count, elements);
  }
}

export class Tensor {
  readonly sizes: readonly number[];
  /** Only the census of memory looks at it. */
  storage: Storage;
  private version: number;

  private constructor(sizes: readonly number[], storage: Storage) {
    this.sizes = sizes;
    this.storage = storage;
    this.version = storage.version;
  }

  /** It takes the array over. */
  static of(sizes: readonly number[], elements: Datum[]): Tensor {
    return new Tensor(sizes, new Storage(checkedCount(sizes), elements));
  }

  /** Takes no memory until an element is read or written. */
  static filled(sizes: readonly number[], element: Datum): Tensor {
    const count = checkedCount(sizes);
    // oxlint-disable-next-line no-new-array -- many times as quick as Array.from
    return new Tensor(sizes, new Storage(count, () => new Array<Datum>(count).fill(element)));
  }

  /** `elementAt` is called for each position in row-major order. */
  static generate(sizes: readonly number[], elementAt: (position: number) => Datum): Tensor {
    const count = checkedCount(sizes);
    const elements: Datum[] = [];
    for (let position = 0; position < count; position++) elements.push(elementAt(position));
    return Tensor.of(sizes, elements);
  }

  get count(): number {
    return this.storage.count;
  }

  /** In row-major order. It makes the next update a copy, so `at` is the way to read a few. */
  get elements(): readonly Datum[] {
    const storage = this.current();
    storage.isLent = true;
    return storage.elements;
  }

  at(position: number): Datum {
    return this.current().elements[position];
  }

  /** The same elements under other sizes, whose product is the same. */
  reshaped(sizes: readonly number[]): Tensor {
    return new Tensor(sizes, this.current());
  }

  map(change: (element: Datum, position: number) => Datum): Tensor {
    return Tensor.of(this.sizes, this.elements.map(change));
  }

  /** A tensor that has `values` at `positions`. A run of updates costs no more than the elements that they write. */
  with(positions: readonly number[], values: readonly Datum[]): Tensor {
    let storage = this.current();
    // The record of what was overwritten is kept shorter than the elements, so a copy is paid for by as many writes.
    const isInPlace = !storage.isLent && storage.version + positions.length < storage.count;
    if (!isInPlace) storage = storage.copyAt(this.version);
    const { elements, overwritten } = storage;
    for (let i = 0; i < positions.length; i++) {
      if (isInPlace) {
        overwritten.positions.push(positions[i]);
        overwritten.elements.push(elements[positions[i]]);
      }
      elements[positions[i]] = values[i];
    }
    return new Tensor(this.sizes, storage);
  }

  private current(): Storage {
    if (this.version !== this.storage.version) [this.storage, this.version] = [this.storage.copyAt(this.version), 0];
    return this.storage;
  }
}
