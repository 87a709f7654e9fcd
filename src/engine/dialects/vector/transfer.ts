// What `vector.transfer_read` and `vector.transfer_write` share. Their permutation map says, for each dimension of the
// vector, along which dimension of the base it runs.
import { constant, dim } from '../../ir/affine/expressions.ts';
import { affineMapAttr, type AffineMap } from '../../ir/affine/maps.ts';
import type { AffineMapAttr } from '../../ir/attributes/attributes.ts';
import type { Context } from '../../ir/context.ts';
import type { AnyView } from '../../ir/definition/op-spec.ts';
import { I1, vectorType } from '../../ir/types/builtin-types.ts';
import type { MemRefType, ShapedType, TensorType, VectorType } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';

export interface Transfer extends AnyView {
  readonly base: Value & { readonly type: TensorType | MemRefType };
  readonly indices: readonly Value[];
  readonly mask: (Value & { readonly type: VectorType }) | undefined;
  readonly permutation_map: AffineMapAttr;
  readonly in_bounds: readonly boolean[];
}

/** Stands for a dimension of the vector that runs along none of the base, and so repeats one element. */
export const BROADCAST = -1;

export function dimensionsOf({ results }: AffineMap): number[] {
  return results.map((expr) => (expr.kind === 'dim' ? expr.position : BROADCAST));
}

export function mapOfDimensions(context: Context, dimCount: number, dimensions: readonly number[]): AffineMapAttr {
  const results = dimensions.map((dimension) => (dimension === BROADCAST ? constant(0) : dim(dimension)));
  return affineMapAttr(context, { dimCount, symbolCount: 0, results });
}

/** The last `count` of `rank` dimensions. */
export function minorDimensions(rank: number, count: number): number[] {
  return Array.from({ length: count }, (_, i) => rank - count + i);
}

/** Whether the vector runs along the last dimensions of the base, in their order. */
export function isMinorIdentity({ permutation_map: map }: Pick<Transfer, 'permutation_map'>): boolean {
  const lead = map.dimCount - map.results.length;
  return lead >= 0 && dimensionsOf(map).every((dimension, i) => dimension === lead + i);
}

/** The map that is meant where none is written. */
export function defaultMap(
  context: Context,
  { shape, element }: ShapedType,
  vector: VectorType,
): AffineMapAttr | undefined {
  const rank = vector.shape.length - (element.kind === 'vector' ? element.shape.length : 0);
  return rank < 0 || rank > shape.length
    ? undefined
    : mapOfDimensions(context, shape.length, minorDimensions(shape.length, rank));
}

/** The vector's dimensions that a mask has: those that are not broadcast, in the order of the base. */
export function maskDimensions(dimensions: readonly number[]): number[] {
  return [...dimensions.keys()]
    .filter((i) => dimensions[i] !== BROADCAST)
    .sort((left, right) => dimensions[left] - dimensions[right]);
}

export function maskType(context: Context, { shape, scalable }: VectorType, dimensions: readonly number[]): VectorType {
  const kept = maskDimensions(dimensions);
  if (kept.length === 0) return vectorType(context, [1], I1);
  return vectorType(
    context,
    kept.map((i) => shape[i]),
    I1,
    kept.map((i) => scalable[i]),
  );
}

/** Whether the vector runs along the last dimensions of the base in their order, but for those that it broadcasts. */
export function isMinorWithBroadcasts(rank: number, dimensions: readonly number[]): boolean {
  const lead = rank - dimensions.length;
  return lead >= 0 && dimensions.every((dimension, i) => dimension === BROADCAST || dimension === lead + i);
}

/**
 * The transposition that gives a vector with these dimensions, from one that runs along the last of `rank` in their
 * order. Broadcast dimensions take the places that are left. Nothing where it runs along an earlier one.
 */
export function permutationToMinor(rank: number, dimensions: readonly number[]): number[] | undefined {
  const lead = rank - dimensions.length;
  if (dimensions.some((dimension) => dimension !== BROADCAST && dimension < lead)) return undefined;
  const places = dimensions.map((dimension) => (dimension === BROADCAST ? undefined : dimension - lead));
  const free = [...places.keys()].filter((place) => !places.includes(place));
  return places.map((place) => place ?? free.shift()!);
}
