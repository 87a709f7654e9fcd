// The `[%i, 1]` of `vector.extract` and `vector.insert`: constants in a property, and operands for the rest.
import type { Context } from '../../ir/context.ts';
import type { AnyView, Problem } from '../../ir/definition/op-spec.ts';
import { quotedType } from '../../ir/text/style.ts';
import { vectorType } from '../../ir/types/builtin-types.ts';
import type { Type, VectorType } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import { checkLanes } from '../../support/limits.ts';
import { positionsUpTo, productOf } from '../../support/lists.ts';
import {
  dynamicPart,
  mixedList,
  mixedListSyntax,
  staticPart,
  type Mixed,
  type StaticList,
} from '../shared/mixed-values.ts';

/** As a position or in a shuffle mask, it asks for poison. */
export const POISON_INDEX = -1;

export type Position = readonly Mixed[];

export interface StoredPosition {
  readonly dynamicPosition: readonly Value[];
  readonly static_position: StaticList;
}

export function positionOf({ dynamicPosition, static_position }: StoredPosition): Position {
  return mixedList(static_position, dynamicPosition);
}

/** To build one: `{ source, ...storedPosition([i, 0]) }`. */
export function storedPosition(position: Position): StoredPosition {
  return { dynamicPosition: dynamicPart(position), static_position: staticPart(position) };
}

export const POSITION_SYNTAX = mixedListSyntax('dynamicPosition', 'static_position');

/** What is left of a vector after this many indices. */
export function partType(context: Context, { shape, scalable, element }: VectorType, depth: number): Type {
  return depth === shape.length ? element : vectorType(context, shape.slice(depth), element, scalable.slice(depth));
}

export function verifyPosition(op: AnyView & StoredPosition, whole: VectorType, part: Type): Problem | undefined {
  const { static_position: indices, dynamicPosition } = op;
  if (indices.filter((index) => index === undefined).length !== dynamicPosition.length)
    return 'mismatch between dynamic and static positions';
  if (indices.length > whole.shape.length) return 'expected position attribute of rank no greater than vector rank';
  const wrong = indices.findIndex((index = 0, i) => index !== POISON_INDEX && (index < 0 || index >= whole.shape[i]));
  if (wrong >= 0)
    return `expected position attribute #${wrong + 1} to be a non-negative integer smaller than the corresponding vector dimension or poison (-1)`;
  const wanted = partType(op.context, whole, indices.length);
  const isLoneLane = part.kind === 'vector' && part.shape.join() === '1' && part.element === wanted;
  return part === wanted || isLoneLane
    ? undefined
    : `the part at this position is ${quotedType(wanted)}, not ${quotedType(part)}`;
}

/** Where the part at `position` starts among the lanes in row-major order. */
export function linearIndex({ shape }: VectorType, position: readonly number[]): number {
  return shape.reduce((outer, size, i) => outer * size + (position[i] ?? 0), 0);
}

/** Every position in these dimensions, in row-major order. */
export function positionsIn(shape: readonly number[]): number[][] {
  checkLanes(productOf(shape));
  const extend = (positions: number[][], length: number): number[][] =>
    positions.flatMap((outer) => Array.from({ length }, (_, index) => [...outer, index]));
  return shape.reduce(extend, [[]]);
}

/** Empty for a scalar. */
export function vectorShapeOf({ type }: Value): readonly number[] {
  return type.kind === 'vector' ? type.shape : [];
}

/** The numbers of so many lanes, within the limit on those. */
export function upTo(length: number): number[] {
  checkLanes(length);
  return positionsUpTo(length);
}

/** The items that a transposition by `permutation` would turn into these. */
export function untransposed<T>(items: readonly T[], permutation: readonly number[]): T[] {
  return items.map((_, i) => items[permutation.indexOf(i)]);
}

/** For each lane of a transposition, its number in the source. */
export function transposedLanes(from: VectorType, permutation: readonly number[]): number[] {
  const shape = permutation.map((dimension) => from.shape[dimension]);
  return positionsIn(shape).map((position) => linearIndex(from, untransposed(position, permutation)));
}

/** For each lane of a slice, its number in the whole. The slice may lack leading dimensions. */
export function sliceLanes(whole: VectorType, offsets: readonly number[], { shape }: VectorType): number[] {
  const [start, lead] = [linearIndex(whole, offsets), whole.shape.slice(shape.length).map(() => 0)];
  return positionsIn(shape).map((position) => start + linearIndex(whole, [...lead, ...position]));
}

/** For each lane of a broadcast, its number in the source. */
export function broadcastLanes(from: readonly number[], to: readonly number[]): number[] {
  const lead = to.length - from.length;
  return positionsIn(to).map((position) =>
    from.reduce((outer, size, i) => outer * size + (position[lead + i] % size), 0),
  );
}

/** For each lane of two interleaved vectors of this length, its number among those of both in a row. */
export function interleavedLanes(length: number): number[] {
  return upTo(length).flatMap((lane) => [lane, length + lane]);
}
