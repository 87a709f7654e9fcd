// The elements of a tensor or a memref, laid out as tables.
import { productOf } from '../support/lists.ts';

/** A shaped value, with element (i, j, ...) at `offset + i * strides[0] + j * strides[1] + ...`. */
export interface Elements {
  readonly sizes: readonly number[];
  readonly strides: readonly number[];
  readonly offset: number;
  textAt(position: number): string;
}

/** Of a large value it holds only the first planes, rows and columns. */
export interface Grid {
  readonly sizes: readonly number[];
  readonly planes: readonly Plane[];
  readonly isCut: boolean;
}

/** The last two dimensions, at one index of those before them. A value with one dimension is one row. */
export interface Plane {
  readonly index: readonly number[];
  readonly rows: readonly (readonly string[])[];
}

const LONGEST_SIDE = 32;
const MOST_CELLS = 2048;
const MOST_PLANES = 16;

/** Nothing for a value that has no dimensions, or no elements. */
export function gridOf(elements: Elements): Grid | undefined {
  const { sizes, strides, offset } = elements;
  if (sizes.length === 0 || sizes.includes(0)) return undefined;
  const outer = sizes.slice(0, -2);
  const [height, width] = [1, ...sizes].slice(-2).map((size) => Math.min(size, LONGEST_SIDE));
  const [down, across] = [0, ...strides].slice(-2);
  const count = Math.min(productOf(outer), MOST_PLANES, Math.floor(MOST_CELLS / (height * width)));

  const planes = times(count, (number) => {
    const index = outer.map((size, dimension) => Math.floor(number / productOf(outer.slice(dimension + 1))) % size);
    const corner = index.reduce((position, at, dimension) => position + at * strides[dimension], offset);
    const rows = times(height, (row) =>
      times(width, (column) => elements.textAt(corner + row * down + column * across)),
    );
    return { index, rows };
  });
  return { sizes, planes, isCut: count * height * width < productOf(sizes) };
}

function times<Item>(length: number, make: (index: number) => Item): Item[] {
  return Array.from({ length }, (_, index) => make(index));
}
