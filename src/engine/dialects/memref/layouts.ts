// The types of views: what sizes, strides and offset each kind of view has, given those of its source.
import { stridedAttr } from '../../ir/attributes/builtin-attributes.ts';
import type { Context } from '../../ir/context.ts';
import { memRefType } from '../../ir/types/builtin-types.ts';
import { hasIdentityLayout, stridesOf, type Strides } from '../../ir/types/strides.ts';
import { DYNAMIC, type MemRefType } from '../../ir/types/types.ts';
import { shapeOf, staticPart } from '../shared/mixed-values.ts';
import { collapsedShape, type Reassociation } from '../shared/reassociation.ts';
import { droppedDims, rankReductionMask, withoutDropped, type Slice } from '../shared/slices.ts';

/** Absent where it is known only at run time. */
export type Extent = number | undefined;

export function extentOf(size: number): Extent {
  return size === DYNAMIC ? undefined : size;
}

function times(a: Extent, b: Extent): Extent {
  if (a === 0 || b === 0) return 0;
  return a === undefined || b === undefined ? undefined : a * b;
}

function plus(a: Extent, b: Extent): Extent {
  return a === undefined || b === undefined ? undefined : a + b;
}

/** Has the element and the memory space of `like`. Without `layout`, it is row-major. */
export function viewType(context: Context, like: MemRefType, shape: readonly number[], layout?: Strides): MemRefType {
  const strided = layout && stridedAttr(context, layout.strides, layout.offset);
  return memRefType(context, shape, like.element, strided, like.memorySpace);
}

/** Whether its elements are known to follow each other in row-major order, wherever they start. */
export function isContiguous(type: MemRefType): boolean {
  if (hasIdentityLayout(type)) return type.isRanked;
  const strides = stridesOf(type)?.strides;
  if (!strides || type.shape.includes(DYNAMIC)) return false;
  let [dimension, wanted] = [strides.length - 1, 1];
  while (dimension >= 0 && strides[dimension] === wanted) wanted *= type.shape[dimension--];
  return type.shape.slice(0, dimension + 1).every((size) => size === 1);
}

/** Of a strided `source`. With `shape`, the dimensions of size 1 that it lacks are dropped. */
export function subviewType(context: Context, source: MemRefType, slice: Slice, shape?: readonly number[]): MemRefType {
  const sizes = shapeOf(slice.sizes);
  return reducedSubviewType(context, source, slice, (shape && rankReductionMask(sizes, shape)) ?? []);
}

export function reducedSubviewType(
  context: Context,
  source: MemRefType,
  slice: Slice,
  dropped: readonly boolean[],
): MemRefType {
  const whole = stridesOf(source)!;
  const offset = staticPart(slice.offsets).reduce((sum, at, i) => plus(sum, times(at, whole.strides[i])), whole.offset);
  const strides = staticPart(slice.strides).map((step, i) => times(step, whole.strides[i]));
  const shape = withoutDropped(shapeOf(slice.sizes), dropped);
  return viewType(context, source, shape, { offset, strides: withoutDropped(strides, dropped) });
}

/** The dimensions that `reduced` drops from `full`. Its strides tell apart those of size 1. */
export function droppedByLayout(full: MemRefType, reduced: MemRefType): boolean[] | undefined {
  const [all, kept] = [stridesOf(full)?.strides, stridesOf(reduced)?.strides];
  return all && kept && droppedDims(full.shape, reduced.shape, (i, j) => all[i] === kept[j]);
}

/** Nothing where the layout of `source` is not a strided one. */
export function expandedType(
  context: Context,
  source: MemRefType,
  shape: readonly number[],
  groups: Reassociation,
): MemRefType | undefined {
  if (hasIdentityLayout(source)) return viewType(context, source, shape);
  const layout = stridesOf(source);
  if (!layout) return undefined;
  const strides: Extent[] = shape.map(() => 1);
  groups.forEach((group, i) => {
    let stride = layout.strides[i];
    for (const dimension of group.toReversed()) {
      strides[dimension] = stride;
      stride = times(stride, extentOf(shape[dimension]));
    }
  });
  return viewType(context, source, shape, { offset: layout.offset, strides });
}

/**
 * The first dimension whose elements do not run on into those of the next in its group. Where a stride is unknown,
 * that counts as a gap only if `isStrict`.
 */
export function firstGap(source: MemRefType, groups: Reassociation, isStrict: boolean = false): number | undefined {
  const { strides } = stridesOf(source)!;
  const collapsed = collapsedStrides(source, groups);
  for (const [i, group] of [...groups.entries()].reverse()) {
    let wanted = collapsed[i];
    for (const dimension of group.slice(1).reverse()) {
      wanted = times(wanted, extentOf(source.shape[dimension]));
      if (source.shape[dimension - 1] === 1) continue;
      const actual = strides[dimension - 1];
      const isUnknown = wanted === undefined || actual === undefined;
      if (isUnknown ? isStrict : wanted !== actual) return dimension - 1;
    }
  }
  return undefined;
}

/** The dimension whose stride a collapsed group takes: its last that is not of size 1. */
export function innermostOf({ shape }: MemRefType, group: readonly number[]): number {
  return group.findLast((dimension) => shape[dimension] !== 1) ?? group[0];
}

/** An innermost `?` may turn out to be 1, so it leaves the stride open. */
function collapsedStrides(source: MemRefType, groups: Reassociation): Extent[] {
  const { strides } = stridesOf(source)!;
  return groups.map((group) => {
    const last = innermostOf(source, group);
    return source.shape[last] !== DYNAMIC || last === group[0] ? strides[last] : undefined;
  });
}

/** Whether collapsing is known to be possible without a copy. */
export function isCollapsible(source: MemRefType, groups: Reassociation): boolean {
  return hasIdentityLayout(source) || (!!stridesOf(source) && firstGap(source, groups, true) === undefined);
}

/** Nothing where it is known to be impossible. */
export function collapsedType(context: Context, source: MemRefType, groups: Reassociation): MemRefType | undefined {
  const shape = collapsedShape(source.shape, groups);
  if (hasIdentityLayout(source)) return viewType(context, source, shape);
  const layout = stridesOf(source);
  if (!layout || firstGap(source, groups) !== undefined) return undefined;
  return viewType(context, source, shape, { offset: layout.offset, strides: collapsedStrides(source, groups) });
}

/** Dimension `i` of the result is dimension `order[i]` of the strided `source`. */
export function transposedType(context: Context, source: MemRefType, order: readonly number[]): MemRefType {
  const { strides, offset } = stridesOf(source)!;
  const shape = order.map((i) => source.shape[i]);
  return viewType(context, source, shape, { offset, strides: order.map((i) => strides[i]) });
}
