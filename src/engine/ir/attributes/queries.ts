import type { Type } from '../types/types.ts';
import type { Attribute, DenseAttr } from './attributes.ts';

/** The type after the colon in `1 : i32`, for the attributes that have one. */
export function typeOfAttribute(attribute: Attribute | undefined): Type | undefined {
  return attribute && 'type' in attribute ? attribute.type : undefined;
}

/** The element at a row-major position, of elements that are not complex. */
export function denseElementAt(attribute: DenseAttr, position: number): bigint {
  return attribute.values[attribute.isSplat ? 0 : position];
}
