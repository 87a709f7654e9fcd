// Where the elements of a view lie, once every size is a number. The interpreter and the hover both ask this.
import { rowMajorStrides } from '../../interpreter/memory/descriptors.ts';
import type { OpDefinition, ViewOf } from '../../ir/definition/op-definition.ts';
import { OpInterface, type Model } from '../../ir/interfaces/op-interface.ts';
import { productOf } from '../../support/lists.ts';
import type { Mixed } from '../shared/mixed-values.ts';
import { outputShapeOf } from '../shared/reshape-rewrites.ts';
import { sliceOf, withoutDropped } from '../shared/slices.ts';
import { innermostOf } from './layouts.ts';
import { statedBy } from './metadata.ts';
import * as memref from './operations.ts';

/** In elements. */
export interface Geometry {
  readonly offset: number;
  readonly sizes: readonly number[];
  readonly strides: readonly number[];
}

/** Gives the geometry of a view from that of its source, or says why there is none. */
export type Derivation = (whole: Geometry, numberOf: (item: Mixed) => number) => Geometry | string;

export const ViewGeometry = new OpInterface<Derivation>();

export function rowMajorGeometry(sizes: readonly number[]): Geometry {
  return { offset: 0, sizes, strides: rowMajorStrides(sizes) };
}

function subview(op: ViewOf<typeof memref.SubView>): Derivation {
  const [slice, dropped] = [sliceOf(op), memref.droppedDimsOf(op)];
  return (whole, numberOf) => {
    const [offsets, sizes, steps] = [slice.offsets, slice.sizes, slice.strides].map((list) => list.map(numberOf));
    for (const [i, limit] of whole.sizes.entries()) {
      if (sizes[i] < 0) return `a subview has size ${sizes[i]} in dimension ${i}`;
      const outside = [offsets[i], offsets[i] + (sizes[i] - 1) * steps[i]].find((at) => at < 0 || at >= limit);
      if (outside !== undefined && !sizes.includes(0))
        return `a subview reaches index ${outside} in dimension ${i} of its source, whose size is ${limit}`;
    }
    const strides = steps.map((step, i) => step * whole.strides[i]);
    return {
      offset: offsets.reduce((sum, at, i) => sum + at * whole.strides[i], whole.offset),
      sizes: withoutDropped(sizes, dropped),
      strides: withoutDropped(strides, dropped),
    };
  };
}

function collapse({ src, reassociation: groups }: ViewOf<typeof memref.CollapseShape>): Derivation {
  return (whole) => {
    const sizesIn = (group: readonly number[]): number[] => group.map((i) => whole.sizes[i]);
    const strides = groups.map((group) => whole.strides[innermostOf(src.type, group)]);
    for (const [i, group] of groups.entries()) {
      const steps = rowMajorStrides(sizesIn(group));
      const apart = group.find((j, k) => whole.sizes[j] > 1 && whole.strides[j] !== steps[k] * strides[i]);
      if (apart !== undefined && !whole.sizes.includes(0))
        return `dimensions [${group.join(', ')}] are collapsed, but are not contiguous: dimension ${apart} has stride ${whole.strides[apart]}`;
    }
    return { offset: whole.offset, sizes: groups.map((group) => productOf(sizesIn(group))), strides };
  };
}

function expand(op: ViewOf<typeof memref.ExpandShape>): Derivation {
  const [outputShape, groups] = [outputShapeOf(op), op.reassociation];
  return (whole, numberOf) => {
    const sizes = outputShape.map(numberOf);
    const parts = groups.map((group) => group.map((i) => sizes[i]));
    const wrong = parts.findIndex((part, i) => productOf(part) !== whole.sizes[i] || part.some((size) => size < 0));
    if (wrong >= 0)
      return `dimension ${wrong}, of size ${whole.sizes[wrong]}, is expanded to ${parts[wrong].join(' x ')}`;
    const strides = parts.flatMap((part, i) => rowMajorStrides(part).map((step) => step * whole.strides[i]));
    return { offset: whole.offset, sizes, strides: groups.length > 0 ? strides : sizes };
  };
}

function reinterpretation(op: ViewOf<typeof memref.ReinterpretCast>): Derivation {
  const { offset, sizes, strides } = statedBy(op);
  return (_, numberOf) => ({ offset: numberOf(offset), sizes: sizes.map(numberOf), strides: strides.map(numberOf) });
}

function transposition({ permutation }: ViewOf<typeof memref.Transpose>): Derivation {
  const order = memref.orderOf(permutation);
  return ({ offset, sizes, strides }) => ({
    offset,
    sizes: order.map((i) => sizes[i]),
    strides: order.map((i) => strides[i]),
  });
}

export const VIEW_GEOMETRIES: readonly Model[] = [
  ViewGeometry.attach(memref.SubView, subview),
  ViewGeometry.attach(memref.CollapseShape, collapse),
  ViewGeometry.attach(memref.ExpandShape, expand),
  ViewGeometry.attach(memref.ReinterpretCast, reinterpretation),
  ViewGeometry.attach(memref.Transpose, transposition),
];

export const DERIVED_VIEWS: readonly OpDefinition[] = VIEW_GEOMETRIES.map(({ definition }) => definition);
