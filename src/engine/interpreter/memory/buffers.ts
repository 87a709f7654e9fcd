// The host's memory behind objects. A released object's addresses are quarantined, so that a stale pointer is caught.
// Its buffer is reused at once, since allocating a new one costs more than a whole call.

export class Backing {
  readonly bytes: Uint8Array;
  readonly view: DataView;
  /** For each byte, a mask of the bits that are not undef. Allocated when it is first needed. */
  shadow: Uint8Array | undefined = undefined;
  /** The position of its list among the spare ones. */
  readonly order: number;

  constructor(size: number, order: number) {
    this.bytes = new Uint8Array(size);
    this.view = new DataView(this.bytes.buffer);
    this.order = order;
  }
}

const [LEAST_ORDER, MOST_ORDER] = [3, 13];
/** Of each size. More than this are left to the garbage collector. */
const MOST_SPARE = 1024;

/** By the power of two that is their size, newest last. */
export class SpareBuffers {
  private readonly lists: (Backing[] | undefined)[] = [];

  /** Its first `size` bytes are zero. */
  take(size: number): Backing {
    const order = size <= 1 << LEAST_ORDER ? LEAST_ORDER : 32 - Math.clz32(size - 1);
    if (order > MOST_ORDER) return new Backing(size, order);
    const buffer = this.lists[order]?.pop();
    if (!buffer) return new Backing(1 << order, order);
    if (size > 64) buffer.bytes.fill(0, 0, size);
    else for (let at = 0; at < size; at += 8) buffer.view.setFloat64(at, 0);
    return buffer;
  }

  add(buffer: Backing): void {
    if (buffer.order > MOST_ORDER) return;
    const list = (this.lists[buffer.order] ??= []);
    if (list.length < MOST_SPARE) list.push(buffer);
  }
}
