// Draws a row-major buffer as a grid of text, with the elements of a view marked.
import { rowMajorStrides } from '../../../interpreter/memory/descriptors.ts';
import { productOf } from '../../../support/lists.ts';
import type { Geometry } from '../geometry.ts';

const MOST_ROWS = 8;
const MOST_COLUMNS = 16;
const MOST_NUMBERED = 100;
/** Strides that interleave can leave many ways to try. */
const MOST_TRIES = 1000;

/** The lowest and the highest position of a view that is not empty. */
export function reachOf({ offset, sizes, strides }: Geometry): [number, number] {
  const end = (choose: typeof Math.min): number =>
    sizes.reduce((at, size, i) => at + choose(0, (size - 1) * strides[i]), offset);
  return [end(Math.min), end(Math.max)];
}

/** The number, in the view's own row-major order, of its element at a position. Nothing where it has none there. */
function elementAt(view: Geometry, position: number): number | undefined {
  const weights = rowMajorStrides(view.sizes);
  const axes = view.sizes
    .map((size, i) => ({ size, step: Math.abs(view.strides[i]), isReversed: view.strides[i] < 0, weight: weights[i] }))
    .filter(({ size, step }) => size > 1 && step > 0)
    .sort((a, b) => b.step - a.step);
  let tries = 0;
  const search = (depth: number, distance: number): number | undefined => {
    if (depth === axes.length) return distance === 0 ? 0 : undefined;
    const { size, step, isReversed, weight } = axes[depth];
    const slack = axes.slice(depth + 1).reduce((sum, axis) => sum + (axis.size - 1) * axis.step, 0);
    for (let i = Math.max(0, Math.ceil((distance - slack) / step)); i < size && i * step <= distance; i++) {
      if (tries++ > MOST_TRIES) break;
      const rest = search(depth + 1, distance - i * step);
      if (rest !== undefined) return rest + weight * (isReversed ? size - 1 - i : i);
    }
    return undefined;
  };
  return search(0, position - reachOf(view)[0]);
}

/** Whether the view goes through its elements in another order than that of memory, and is small enough to show it. */
export function isNumbered({ sizes, strides }: Geometry): boolean {
  const steps = strides.filter((_, i) => sizes[i] > 1);
  return productOf(sizes) <= MOST_NUMBERED && steps.some((step, i) => step < (steps[i + 1] ?? 0));
}

/** All indices where they are few. Otherwise both ends, and those around the view's ends. A gap is absent. */
function shownIndices(size: number, ends: readonly number[], most: number): (number | undefined)[] {
  if (size <= most) return [...Array(size).keys()];
  const [first, last] = [Math.min(...ends), Math.max(...ends)];
  const lead = Array.from({ length: most - 6 }, (_, i) => first - 1 + i);
  const kept = [...new Set([0, ...lead, last, last + 1, size - 1])]
    .filter((i) => i >= 0 && i < size)
    .sort((a, b) => a - b);
  return kept.flatMap((index, i) => (index - (kept[i - 1] ?? -1) > 1 ? [undefined, index] : index));
}

function aligned(table: readonly (readonly string[])[]): string[] {
  const widths = table[0].map((_, column) => Math.max(...table.map((row) => row[column].length)));
  return table.map((row) => row.map((cell, column) => cell.padStart(widths[column])).join(' '));
}

/** Of more than two dimensions, it draws the planes in which the view starts and ends. */
export function drawGrid(name: string, shape: readonly number[], view: Geometry): string[] {
  const [height = 1, width = 1] = [shape.at(-2), shape.at(-1)];
  const strides = rowMajorStrides(shape);
  const ends = reachOf(view);
  const rows = shownIndices(
    height,
    ends.map((end) => Math.floor(end / width) % height),
    MOST_ROWS,
  );
  const columns = shownIndices(
    width,
    ends.map((end) => end % width),
    MOST_COLUMNS,
  );
  const showsOrder = isNumbered(view);
  const cell = (position: number): string => {
    const element = elementAt(view, position);
    return element === undefined ? '·' : showsOrder ? `${element}` : '■';
  };
  const planes = new Set(ends.map((end) => end - (end % (height * width))));
  return [...planes].flatMap((start) => {
    const lines = rows.map((row) => [
      shape.length < 2 ? '' : `${row ?? '⋮'}`,
      ...columns.map((column) => (row === undefined || column === undefined ? '' : cell(start + row * width + column))),
    ]);
    const outer = shape.slice(0, -2).map((size, i) => Math.floor(start / strides[i]) % size);
    const title = outer.length > 0 ? [`${name}[${outer.join(', ')}, :, :]`] : [];
    return [...title, ...aligned([['', ...columns.map((column) => `${column ?? '…'}`)], ...lines])].map((line) =>
      line.trimEnd(),
    );
  });
}
