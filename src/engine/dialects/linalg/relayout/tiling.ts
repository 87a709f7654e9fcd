// How the dimensions of a plain tensor and of its packed form correspond.
import { DYNAMIC } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { positionsUpTo } from '../../../support/lists.ts';
import { mixedList, type Mixed, type StaticList } from '../../shared/mixed-values.ts';

/** What the views of pack and unpack share. */
export interface Tiling {
  readonly outer_dims_perm: readonly number[];
  readonly inner_dims_pos: readonly number[];
  readonly static_inner_tiles: StaticList;
  readonly inner_tiles: readonly Value[];
}

export function tilesOf({ static_inner_tiles, inner_tiles }: Tiling): Mixed[] {
  return mixedList(static_inner_tiles, inner_tiles);
}

/** For each outer dimension of the packed tensor, the plain one whose tiles it counts. */
export function outerOrder({ outer_dims_perm }: Tiling, rank: number): readonly number[] {
  return outer_dims_perm.length > 0 ? outer_dims_perm : positionsUpTo(rank);
}

/** For each plain dimension, the packed ones that make it up: the outer one, and then its tile if it has one. */
export function packedDimensions(tiling: Tiling, rank: number): number[][] {
  const order = outerOrder(tiling, rank);
  return positionsUpTo(rank).map((dimension) => {
    const tile = tiling.inner_dims_pos.indexOf(dimension);
    return tile < 0 ? [order.indexOf(dimension)] : [order.indexOf(dimension), rank + tile];
  });
}

export function packedShape(tiling: Tiling, plain: readonly number[], tiles: readonly number[]): number[] {
  const outer = outerOrder(tiling, plain.length).map((dimension) => {
    const [size, tile] = [plain[dimension], tiles[tiling.inner_dims_pos.indexOf(dimension)] ?? 1];
    return size === DYNAMIC || tile === DYNAMIC ? DYNAMIC : Math.ceil(size / tile);
  });
  return [...outer, ...tiles];
}

/** Says which dimension is known to end in the middle of a tile. */
export function findPartialTile(
  tiling: Tiling,
  plain: readonly number[],
  tiles: readonly number[],
): string | undefined {
  const sizes = tiling.inner_dims_pos.map((dimension) => plain[dimension]);
  const at = sizes.findIndex((size, i) => size !== DYNAMIC && tiles[i] !== DYNAMIC && size % tiles[i] !== 0);
  if (at < 0) return undefined;
  return `dimension ${tiling.inner_dims_pos[at]} has size ${sizes[at]}, which tiles of ${tiles[at]} do not divide`;
}
