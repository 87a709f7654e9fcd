// The `[[0, 1], [2]]` of `collapse_shape` and `expand_shape`, on buffers and on tensors.
import type { Problem } from '../../ir/definition/op-spec.ts';
import { DYNAMIC } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import { productOf } from '../../support/lists.ts';
import { arrayProperty, i64Property } from '../../syntax/declare/properties.ts';
import type { StaticList } from './mixed-values.ts';

/** For each dimension of the collapsed shape, the neighbouring dimensions of the expanded one that make it up. */
export type Reassociation = readonly (readonly number[])[];

export const reassociationProperty = arrayProperty(arrayProperty(i64Property));

export const COLLAPSE_FORMAT = `$src $reassociation attr-dict ':' type($src) 'into' type($result)`;

function mergedSize(sizes: readonly number[]): number {
  return sizes.includes(DYNAMIC) ? DYNAMIC : productOf(sizes);
}

export function collapsedShape(expanded: readonly number[], groups: Reassociation): number[] {
  return groups.map((group) => mergedSize(group.map((i) => expanded[i])));
}

/** Groups of these lengths, from dimension 0 on. */
export function groupsOfLengths(lengths: readonly number[]): Reassociation {
  let next = 0;
  return lengths.map((length) => Array.from({ length }, () => next++));
}

/** That `groups` leads from the one shape to the other. */
export function verifyReassociation(
  collapsed: readonly number[],
  expanded: readonly number[],
  groups: Reassociation,
): Problem | undefined {
  if (groups.length !== collapsed.length)
    return `invalid number of reassociation groups: found ${groups.length}, expected ${collapsed.length}`;
  if (groups.length === 0) {
    const wrong = expanded.findIndex((size) => size !== 1);
    return wrong < 0 ? undefined : `only sizes of 1 can be reshaped to or from rank 0, and dimension ${wrong} is not 1`;
  }
  const listed = groups.flat();
  if (listed.some((dimension, i) => dimension !== i)) return 'reassociation indices must be contiguous';
  if (listed.length > expanded.length) return `reassociation index ${expanded.length} is out of bounds`;
  if (listed.length < expanded.length)
    return `expanded rank (${expanded.length}) inconsistent with number of reassociation indices (${listed.length})`;
  if (groups.some((group) => group.length === 0)) return 'a reassociation group must not be empty';
  const wanted = collapsedShape(expanded, groups);
  const wrong = wanted.findIndex((size, i) => size !== collapsed[i]);
  if (wrong < 0) return undefined;
  if (wanted[wrong] === DYNAMIC || collapsed[wrong] === DYNAMIC)
    return `collapsed dim (${wrong}) must be dynamic if and only if reassociation group is dynamic`;
  const factors = groups[wrong].map((i) => expanded[i]).join(' x ');
  return `collapsed dim size (${collapsed[wrong]}) must equal reassociation group size (${wanted[wrong]}): dimension ${wrong} stands for dimensions [${groups[wrong].join(', ')}], which are ${factors}`;
}

/** That the `output_shape` of an `expand_shape` is that of its result. */
export function verifyOutputShape(
  shape: readonly number[],
  statics: StaticList,
  operands: readonly Value[],
): Problem | undefined {
  if (statics.length !== shape.length)
    return `expected number of static shape bounds to be equal to the output rank (${shape.length}) but found ${statics.length} inputs instead`;
  const gaps = statics.filter((size) => size === undefined).length;
  if (gaps !== operands.length)
    return `mismatch in dynamic dims in output_shape and static_output_shape: static_output_shape has ${gaps} dynamic dims while output_shape has ${operands.length} values`;
  const wrong = shape.findIndex((size, i) => size !== DYNAMIC && size !== statics[i]);
  return wrong < 0
    ? undefined
    : `invalid output shape provided at pos ${wrong}: the result has size ${shape[wrong]} there, not ${statics[wrong] ?? 'a value'}`;
}

/** Two reshapes in one direction as one. `outer` groups the dimensions that `inner` has collapsed to. */
export function composeReassociations(outer: Reassociation, inner: Reassociation): Reassociation {
  return outer.map((group) => group.flatMap((i) => inner[i]));
}

/** The groups that collapse the one shape to the other. Nothing where there are none, or `?`s leave a choice. */
export function reassociationForCollapse(
  expanded: readonly number[],
  collapsed: readonly number[],
): Reassociation | undefined {
  if (expanded.length <= collapsed.length) return undefined;
  if (collapsed.length === 0) return expanded.every((size) => size === 1 || size === DYNAMIC) ? [] : undefined;
  const forward = groupLengths(expanded, collapsed);
  const backward = groupLengths(expanded.toReversed(), collapsed.toReversed())?.reverse();
  if (!forward || !backward) return undefined;
  // The two may disagree only about sizes of 1, which fit into either neighbour.
  const [owners, otherOwners] = [forward, backward].map((lengths) =>
    groupsOfLengths(lengths).flatMap((group, owner) => group.map(() => owner)),
  );
  const isSettled = expanded.every((size, i) => size === 1 || owners[i] === otherOwners[i]);
  return isSettled ? groupsOfLengths(forward) : undefined;
}

/** Each group is as short as it can be, and the last takes what is left. */
function groupLengths(expanded: readonly number[], collapsed: readonly number[]): number[] | undefined {
  const deadEnds = new Set<string>();
  const from = (start: number, group: number): number[] | undefined => {
    if (group === collapsed.length) return start === expanded.length ? [] : undefined;
    if (deadEnds.has(`${start} ${group}`)) return undefined;
    for (let end = start + 1; end <= expanded.length; end++) {
      const rest = mergedSize(expanded.slice(start, end)) === collapsed[group] ? from(end, group + 1) : undefined;
      if (rest) return [end - start, ...rest];
    }
    deadEnds.add(`${start} ${group}`);
    return undefined;
  };
  return from(0, 0);
}
