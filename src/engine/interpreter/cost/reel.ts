// The order in which cells are accessed, in bounded memory. Whenever the reel is full, each two frames become one.

/** Where a frame has several of them in one cell, it keeps the last in this order. */
const ACCESS_KINDS = ['load', 'store', 'miss'] as const;
export type AccessKind = (typeof ACCESS_KINDS)[number];

/** The cells that were accessed in a stretch of the run. */
export type AccessFrame = Readonly<Record<AccessKind, Uint32Array>>;

export interface Frames {
  readonly frames: readonly AccessFrame[];
  /** Loads and stores, as they are counted. The last frame may have fewer. */
  readonly accessesPerFrame: number;
}

const MOST_FRAMES = 1024;
/** In all the frames together. */
const MOST_CELLS = 2 ** 20;

export class Reel {
  private frames: AccessFrame[] = [];
  private keptCells = 0;
  private accessesPerFrame = 1;
  /** Of the frame in hand: its accesses, its cells, and for each cell one more than the index of its kind. */
  private accesses = 0;
  private cells: number[] = [];
  private readonly ranks: Uint8Array;

  constructor(cellCount: number) {
    this.ranks = new Uint8Array(cellCount);
  }

  /** Comes before the marks of each access. */
  advance(): void {
    if (this.accesses === this.accessesPerFrame) {
      this.endFrame();
      this.accesses = 0;
      const isFull = this.frames.length >= MOST_FRAMES || this.keptCells > MOST_CELLS;
      if (isFull && this.frames.length % 2 === 0) this.halve();
    }
    this.accesses++;
  }

  mark(cell: number, kind: AccessKind): void {
    const { ranks } = this;
    if (ranks[cell] === 0) this.cells.push(cell);
    ranks[cell] = Math.max(ranks[cell], ACCESS_KINDS.indexOf(kind) + 1);
  }

  finish(): Frames {
    if (this.cells.length > 0) this.endFrame();
    return { frames: this.frames, accessesPerFrame: this.accessesPerFrame };
  }

  private endFrame(): void {
    const { cells, ranks } = this;
    const [load, store, miss] = ACCESS_KINDS.map((_, index) =>
      Uint32Array.from(cells.filter((cell) => ranks[cell] === index + 1)),
    );
    this.frames.push({ load, store, miss });
    this.keptCells += cells.length;
    for (const cell of cells) ranks[cell] = 0;
    this.cells = [];
  }

  private halve(): void {
    const { frames } = this;
    [this.frames, this.keptCells] = [[], 0];
    for (const [index, frame] of frames.entries()) {
      for (const kind of ACCESS_KINDS) for (const cell of frame[kind]) this.mark(cell, kind);
      if (index % 2 === 1) this.endFrame();
    }
    this.accessesPerFrame *= 2;
  }
}
