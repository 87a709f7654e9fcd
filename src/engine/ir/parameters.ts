// The parameters of a dialect's type or attribute. They are plain data: numbers, strings, booleans, types, attributes,
// and arrays and records of these. Equal parameters must list a record's fields in the same order.
import type { Attribute, AttributeKind } from './attributes/attributes.ts';
import { INVALID_TYPE } from './types/builtin-types.ts';
import type { Type, TypeKind } from './types/types.ts';

/** The types and attributes among the parameters, in order. */
export function forEachUniquedPart(params: unknown, visit: (part: Type | Attribute) => void): void {
  if (typeof params !== 'object' || params === null) return;
  if (Array.isArray(params)) for (const part of params) forEachUniquedPart(part, visit);
  else if (isUniqued(params)) visit(params);
  else for (const name in params) forEachUniquedPart(params[name as keyof object], visit);
}

/** A copy with each type and attribute replaced, in the order of `forEachUniquedPart`. */
export function mapUniquedParts(params: unknown, change: (part: Type | Attribute) => Type | Attribute): unknown {
  if (typeof params !== 'object' || params === null) return params;
  if (Array.isArray(params)) return params.map((part) => mapUniquedParts(part, change));
  if (isUniqued(params)) return change(params);
  return Object.fromEntries(Object.entries(params).map(([name, part]) => [name, mapUniquedParts(part, change)]));
}

/** Some kinds name both a type and an attribute, so `kind` alone does not tell. */
export function isType(item: Type | Attribute): item is Type {
  switch (item.kind) {
    case 'integer':
    case 'float':
    case 'opaque':
      return !('type' in item);
    case 'array':
      return 'element' in item;
    case 'dialect':
      return 'parts' in item;
    case 'invalid':
      return item === INVALID_TYPE;
    default:
      return !Object.hasOwn(ATTRIBUTE_ONLY_KINDS, item.kind);
  }
}

// prettier-ignore
const ATTRIBUTE_ONLY_KINDS: Record<Exclude<AttributeKind, TypeKind>, true> = {
  unit: true, string: true, type: true, dictionary: true, symbol: true, 'dense-array': true, dense: true,
  'dense-strings': true, sparse: true, resource: true, strided: true, 'affine-map': true, 'integer-set': true,
  distinct: true, location: true,
};

export function isUniqued(item: object): item is Type | Attribute {
  return 'cachedText' in item;
}
