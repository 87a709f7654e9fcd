// Records the accesses to a run's buffers, as cells of a picture of each.
import { fromByteString } from '../../support/byte-string.ts';
import { NO_SPAN, type Span } from '../../support/span.ts';
import type { Machine } from '../machine/machine.ts';
import type { Allocation } from '../memory/allocation.ts';
import { shapeOf } from './buffer-shapes.ts';
import type { Access, AccessListener } from './meter.ts';
import { Reel, type Frames } from './reel.ts';

export interface BufferPicture {
  /** With its sigil. */
  readonly name: string | undefined;
  /** Absent for an argument. */
  readonly createdAt: Span | undefined;
  /** Absent where nothing tells them, and the rows are then of no meaning. */
  readonly sizes: readonly number[] | undefined;
  readonly bytes: number;
  /** In cells, each of which is an element or a block of them. */
  readonly rows: number;
  readonly columns: number;
  /** Cells are numbered through all the pictures, row by row. */
  readonly firstCell: number;
}

export interface Recording extends Frames {
  readonly buffers: readonly BufferPicture[];
  /** Whether there were too many buffers to draw them all. */
  readonly isCut: boolean;
}

const MOST_BUFFERS = 12;
const MOST_CELLS_A_SIDE = 128;
/** What is smaller is taken for a variable if it has no shape, and for a message if it is constant. */
const LEAST_SHAPELESS_BYTES = 32;
const WIDEST_SCALAR_BYTES = 8;
const USUAL_ELEMENT_BYTES = 4;
const SHORTEST_WRAPPED_ROW = 32;

/** Where in its picture each element of a buffer is. */
interface Layout {
  readonly picture: BufferPicture;
  readonly address: number;
  readonly elementBytes: number;
  readonly count: number;
  readonly rowLength: number;
  /** The elements in a cell, down and across. */
  readonly cellHeight: number;
  readonly cellWidth: number;
}

export class Recorder implements AccessListener {
  private readonly reel = new Reel(MOST_BUFFERS * MOST_CELLS_A_SIDE ** 2);
  private readonly layouts: Layout[] = [];
  /** By origin and size, so that all the buffers that one operation makes in a loop share a picture. */
  private readonly known = new Map<Span | Allocation, Map<number, Layout | undefined>>();
  private cellCount = 0;
  private isCut = false;
  private hasAdvanced = true;

  accessed({ object, offset, size, isStore, isCounted, isMiss }: Access, machine: Machine): void {
    const layout = this.layoutOf(object, size, machine);
    if (isCounted) this.hasAdvanced = false;
    if (!layout) return;
    if (!this.hasAdvanced) this.reel.advance();
    this.hasAdvanced = true;
    const { picture, elementBytes, count, rowLength, cellHeight, cellWidth } = layout;
    const kind = isMiss ? 'miss' : isStore ? 'store' : 'load';
    const end = Math.min(count, (offset + size) / elementBytes);
    for (let element = Math.floor(offset / elementBytes); element < end; element++) {
      const row = Math.floor(element / rowLength / cellHeight);
      this.reel.mark(picture.firstCell + row * picture.columns + Math.floor((element % rowLength) / cellWidth), kind);
    }
  }

  /** The buffers are in the order of their making. */
  finish(): Recording {
    const buffers = this.layouts.toSorted((a, b) => a.address - b.address).map(({ picture }) => picture);
    return { ...this.reel.finish(), buffers, isCut: this.isCut };
  }

  private layoutOf(object: Allocation, accessBytes: number, machine: Machine): Layout | undefined {
    const origin = object.createdAt === NO_SPAN ? object : object.createdAt;
    let bySize = this.known.get(origin);
    if (!bySize) this.known.set(origin, (bySize = new Map()));
    if (!bySize.has(object.size))
      bySize.set(object.size, this.isCut ? undefined : this.layOut(object, accessBytes, machine));
    return bySize.get(object.size);
  }

  private layOut(object: Allocation, accessBytes: number, machine: Machine): Layout | undefined {
    const shape = object.size > 1 ? shapeOf(object, machine) : undefined;
    const isSmall = object.size < LEAST_SHAPELESS_BYTES;
    if (shape?.count === 1 || (isSmall && (!shape || object.storage === 'constant'))) return undefined;
    if (this.layouts.length === MOST_BUFFERS) {
      this.isCut = true;
      return undefined;
    }
    // A lowered buffer may be a little larger than its elements, to be aligned.
    const likelyBytes = shape ? 2 ** Math.floor(Math.log2(object.size / shape.count)) : USUAL_ELEMENT_BYTES;
    const elementBytes = shape?.elementBytes ?? (accessBytes <= WIDEST_SCALAR_BYTES ? accessBytes : likelyBytes);
    const count = shape?.count ?? Math.ceil(object.size / elementBytes);
    const rowLength = shape && shape.sizes.length > 1 ? shape.sizes.at(-1)! : wrappedLength(count);
    const rowCount = Math.ceil(count / rowLength);
    const [cellHeight, cellWidth] = [rowCount, rowLength].map((length) => Math.ceil(length / MOST_CELLS_A_SIDE));
    const symbol = machine.linker.nameOf(object);
    const picture = {
      name: symbol === undefined ? shape?.name && `%${shape.name}` : `@${fromByteString(symbol)}`,
      createdAt: object.createdAt === NO_SPAN ? undefined : object.createdAt,
      sizes: shape?.sizes,
      bytes: object.size,
      rows: Math.ceil(rowCount / cellHeight),
      columns: Math.ceil(rowLength / cellWidth),
      firstCell: this.cellCount,
    };
    this.cellCount += picture.rows * picture.columns;
    this.layouts.push({ picture, address: object.base, elementBytes, count, rowLength, cellHeight, cellWidth });
    return this.layouts.at(-1);
  }
}

/** A long list is wrapped into about a square, at a power of two. */
function wrappedLength(count: number): number {
  return count <= SHORTEST_WRAPPED_ROW ? count : 2 ** Math.round(Math.log2(count) / 2);
}
