// The `[offsets] [sizes] [strides]` of `memref.subview` and of the slices of tensors.
import { Index, variadic } from '../../ir/definition/constraints.ts';
import type { Problem } from '../../ir/definition/op-spec.ts';
import { DYNAMIC } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import {
  areEqualLists,
  dynamicPart,
  foldConstant,
  knownNumber,
  mixedList,
  mixedListSyntax,
  staticListProperty,
  staticPart,
  verifyMixedList,
  type Mixed,
  type StaticList,
} from './mixed-values.ts';
import { sizeText } from './sizes.ts';

/** Along each dimension of the whole: where the slice starts, how many elements it takes, and how far apart. */
export interface Slice {
  readonly offsets: readonly Mixed[];
  readonly sizes: readonly Mixed[];
  readonly strides: readonly Mixed[];
}

export interface StoredSlice {
  readonly offsets: readonly Value[];
  readonly sizes: readonly Value[];
  readonly strides: readonly Value[];
  readonly static_offsets: StaticList;
  readonly static_sizes: StaticList;
  readonly static_strides: StaticList;
}

export const SLICE_OPERANDS = { offsets: variadic(Index), sizes: variadic(Index), strides: variadic(Index) };

export const SLICE_PROPERTIES = {
  static_offsets: staticListProperty,
  static_sizes: staticListProperty,
  static_strides: staticListProperty,
};

export const SLICE_DIRECTIVES = {
  Offsets: mixedListSyntax('offsets', 'static_offsets'),
  Sizes: mixedListSyntax('sizes', 'static_sizes'),
  Strides: mixedListSyntax('strides', 'static_strides'),
};

export const SLICE_FORMAT = `'' custom<Offsets>($offsets, $static_offsets) custom<Sizes>($sizes, $static_sizes)
  custom<Strides>($strides, $static_strides)`;

export function sliceOf(op: StoredSlice): Slice {
  return {
    offsets: mixedList(op.static_offsets, op.offsets),
    sizes: mixedList(op.static_sizes, op.sizes),
    strides: mixedList(op.static_strides, op.strides),
  };
}

/** To build an operation: `{ source, ...storedSlice(slice) }`. */
export function storedSlice({ offsets, sizes, strides }: Slice): StoredSlice {
  return {
    offsets: dynamicPart(offsets),
    sizes: dynamicPart(sizes),
    strides: dynamicPart(strides),
    static_offsets: staticPart(offsets),
    static_sizes: staticPart(sizes),
    static_strides: staticPart(strides),
  };
}

/** All the elements of a box, with none left out between them. */
export function denseSlice({ offsets, sizes }: Omit<Slice, 'strides'>): Slice {
  return { offsets, sizes, strides: sizes.map(() => 1) };
}

/** All of something with these sizes. */
export function wholeSlice(sizes: readonly Mixed[]): Slice {
  return denseSlice({ offsets: sizes.map(() => 0), sizes });
}

export function hasUnitStrides({ strides }: Slice): boolean {
  return strides.every((stride) => knownNumber(stride) === 1);
}

export function hasZeroOffsets({ offsets }: Slice): boolean {
  return offsets.every((offset) => knownNumber(offset) === 0);
}

/** Whether the slice is known to be all of a static shape. */
export function coversAll(slice: Slice, shape: readonly number[]): boolean {
  return !shape.includes(DYNAMIC) && areEqualSlices(slice, wholeSlice(shape));
}

export function areEqualSlices(left: Slice, right: Slice): boolean {
  return (
    areEqualLists(left.offsets, right.offsets) &&
    areEqualLists(left.sizes, right.sizes) &&
    areEqualLists(left.strides, right.strides)
  );
}

/** With numbers in place of constant operands. Nothing where there is none that a verifier would take. */
export function withConstantsFolded(op: StoredSlice): Slice | undefined {
  const { offsets, sizes, strides } = sliceOf(op);
  const folded = {
    offsets: offsets.map((offset) => foldConstant(offset, 0)),
    sizes: sizes.map((size) => foldConstant(size, 0)),
    strides: strides.map((stride) => foldConstant(stride)),
  };
  const left = dynamicPart([...folded.offsets, ...folded.sizes, ...folded.strides]).length;
  return left < op.offsets.length + op.sizes.length + op.strides.length ? folded : undefined;
}

/** That each list has an item for each dimension, and that none is negative where it may not be. */
export function verifySliceLists(op: StoredSlice, rank: number, offsetCount: number = rank): Problem | undefined {
  const negative = (noun: string, items: StaticList): Problem | undefined => {
    const wrong = items.find((item = 0) => item < 0);
    return wrong === undefined ? undefined : `expected ${noun} to be non-negative, but got ${wrong}`;
  };
  return (
    verifyMixedList('offset', offsetCount, op.static_offsets, op.offsets) ??
    verifyMixedList('size', rank, op.static_sizes, op.sizes) ??
    verifyMixedList('stride', rank, op.static_strides, op.strides) ??
    negative('offsets', op.static_offsets) ??
    negative('sizes', op.static_sizes)
  );
}

/** Where the numbers of a slice show that it leaves `shape`. */
export function verifyInBounds({ offsets, sizes, strides }: Slice, shape: readonly number[]): Problem | undefined {
  for (const [i, limit] of shape.entries()) {
    const [offset, size, stride] = [offsets[i], sizes[i], strides[i]];
    if (limit === DYNAMIC || typeof offset !== 'number') continue;
    if (offset >= limit) return `offset ${i} is out-of-bounds: ${offset} >= ${limit}`;
    if (typeof size !== 'number' || typeof stride !== 'number') continue;
    const last = offset + (size - 1) * stride;
    if (last >= limit) return `slice along dimension ${i} runs out-of-bounds: ${last} >= ${limit}`;
  }
  return undefined;
}

/**
 * For each dimension of `full`, whether `reduced` leaves it out, as it may one of size 1. Among neighbours of size 1
 * the first are dropped, unless `agrees` objects to a pair. Nothing where `reduced` is no such reduction.
 */
export function droppedDims(
  full: readonly number[],
  reduced: readonly number[],
  agrees: (fullDim: number, reducedDim: number) => boolean = () => true,
): boolean[] | undefined {
  const dropped = full.map(() => false);
  let next = reduced.length - 1;
  for (let i = full.length - 1; i >= 0; i--) {
    if (next >= 0 && full[i] === reduced[next] && agrees(i, next)) next--;
    else if (full[i] === 1) dropped[i] = true;
    else return undefined;
  }
  return next < 0 ? dropped : undefined;
}

/** Like `droppedDims`, but drops the last among neighbours of size 1: upstream's `computeRankReductionMask`. */
export function rankReductionMask(full: readonly number[], reduced: readonly number[]): boolean[] | undefined {
  return droppedDims(full.toReversed(), reduced.toReversed())?.reverse();
}

export function withoutDropped<T>(items: readonly T[], dropped: readonly boolean[]): T[] {
  return items.filter((_, i) => !dropped[i]);
}

/** Spreads the items of the kept dimensions over all of them. */
export function withDropped<T>(items: readonly T[], dropped: readonly boolean[], filler: T): T[] {
  let next = 0;
  return dropped.map((isDropped) => (isDropped ? filler : items[next++]));
}

/** Why a slice of these sizes cannot have `shape`, naming the dimension at fault. */
export function whyNotReduction(sizes: readonly number[], shape: readonly number[]): string | undefined {
  if (droppedDims(sizes, shape)) return undefined;
  if (shape.length > sizes.length) return `the slice has ${sizes.length} dimensions, but its type has ${shape.length}`;
  if (shape.length < sizes.length)
    return `only sizes of 1 can be dropped from [${sizes.map(sizeText).join(', ')}], which does not give [${shape.map(sizeText).join(', ')}]`;
  const wrong = sizes.findIndex((size, i) => size !== shape[i]);
  return `dimension ${wrong} has size ${sizeText(sizes[wrong])} in the slice, but ${sizeText(shape[wrong])} in its type`;
}
