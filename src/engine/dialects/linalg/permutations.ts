// Permutations, as lists of dimensions and as indexing maps.
import { substitute } from '../../ir/affine/expressions.ts';
import type { AffineMap } from '../../ir/affine/maps.ts';
import { positionsUpTo } from '../../support/lists.ts';
import { projectedLoops, projection } from './structured.ts';

export function invert(permutation: readonly number[]): number[] {
  return permutation.map((_, position) => permutation.indexOf(position));
}

export function isPermutation(map: AffineMap): boolean {
  return projectedLoops(map)?.length === map.dimCount;
}

export function inverseMap(permutation: AffineMap): AffineMap {
  return projection(permutation.dimCount, invert(projectedLoops(permutation)!));
}

/** `outer` applied to the results of `inner`. */
export function compose(outer: AffineMap, inner: AffineMap): AffineMap {
  return { ...inner, results: outer.results.map((expr) => substitute(expr, inner.results, [])) };
}

/** The loops whose counter indexes no dimension by itself, so that these maps do not give their sizes. */
export function unsizedLoops(maps: readonly AffineMap[]): number[] {
  const results = maps.flatMap((map) => map.results);
  const sized = new Set(results.map((expr) => expr.kind === 'dim' && expr.position));
  const loopCount = maps.reduce((most, { dimCount }) => Math.max(most, dimCount), 0);
  return positionsUpTo(loopCount).filter((loop) => !sized.has(loop));
}

/** Whether operands with these maps alone would give each of `loopCount` loops its size. */
export function sizesEveryLoop(maps: readonly AffineMap[], loopCount: number): boolean {
  return unsizedLoops([...maps, projection(loopCount, [])]).length === 0;
}
