// The three ways to write the numbers of a shaped constant, read alike.
import type { Context } from '../context.ts';
import { bitWidth, elementCount } from '../types/queries.ts';
import type { ShapedType, Type } from '../types/types.ts';
import type { Attribute, DenseAttr, ResourceAttr, SparseAttr } from './attributes.ts';
import { denseElementAt } from './queries.ts';

export type ElementsAttr = DenseAttr | SparseAttr | ResourceAttr;

/** Scalars in row-major order, two for each complex element. A splat has only the first. */
export interface Elements {
  readonly type: Type;
  readonly count: number;
  readonly isSplat: boolean;
  /** An integer, or the bits of a float. */
  at(position: number): bigint;
}

export function isElementsAttr(attribute: Attribute | undefined): attribute is ElementsAttr {
  return attribute?.kind === 'dense' || attribute?.kind === 'sparse' || attribute?.kind === 'resource';
}

/** A string says why they cannot be read. */
export function readElements(context: Context, attribute: ElementsAttr): Elements | string {
  if (attribute.kind === 'sparse') return sparseElements(attribute);
  if (attribute.kind === 'resource') return resourceElements(context, attribute);
  return elementsOf(attribute.type, attribute.isSplat, (position) => attribute.values[position]);
}

function elementsOf(shape: ShapedType, isSplat: boolean, at: (position: number) => bigint): Elements {
  const { element } = shape;
  if (element.kind !== 'complex') return { type: element, count: elementCount(shape), isSplat, at };
  const pairAt = (position: number): bigint => at(isSplat ? position % 2 : position);
  return { type: element.element, count: 2 * elementCount(shape), isSplat: false, at: pairAt };
}

function sparseElements({ type, indices, values }: SparseAttr): Elements | string {
  if (values.kind !== 'dense' || type.element.kind === 'complex') return 'unsupported constant value';
  const given = new Map<number, bigint>();
  const rank = type.shape.length;
  for (let entry = 0; entry < elementCount(values.type); entry++) {
    const coordinate = (axis: number): number => Number(denseElementAt(indices, entry * rank + axis));
    given.set(
      type.shape.reduce((position, size, axis) => position * size + coordinate(axis), 0),
      denseElementAt(values, entry),
    );
  }
  return elementsOf(type, given.size === 0, (position) => given.get(position) ?? 0n);
}

/** After `0x`, a resource starts with its alignment in four bytes. */
const RESOURCE_HEADER = 10;

function resourceElements(context: Context, { type, name }: ResourceAttr): Elements | string {
  const digits = context.resources.get(name)?.slice(RESOURCE_HEADER);
  if (digits === undefined) return 'resource does not exist';
  const elements = elementsOf(type, false, (position) => {
    const bytes = digits.slice(position * size, (position + 1) * size).match(/../g)!;
    return BigInt(`0x${bytes.reverse().join('')}`);
  });
  const size: number = 2 * Math.ceil(bitWidth(elements.type) / 8);
  const fits = size > 0 && digits.length === size * elements.count;
  return fits ? elements : 'raw data size does not match element type size';
}
