// For rewrites that change a type wherever it occurs.
import type { Attribute } from '../attributes/attributes.ts';
import { arrayAttr, dictionaryAttr, typeAttr } from '../attributes/builtin-attributes.ts';
import type { Context } from '../context.ts';
import { isType, mapUniquedParts } from '../parameters.ts';
import { complexType, functionType, tupleType, withElement } from './builtin-types.ts';
import { dialectType } from './dialect-types.ts';
import {
  arrayType,
  literalStructType,
  llvmFunctionType,
  llvmVectorType,
  pointerType,
  targetType,
} from './llvm-types.ts';
import type { DialectType, Type } from './types.ts';

/** The same kind of type made of other parts, given as `partsOf` lists them. A struct comes out literal. */
export function withParts(context: Context, type: Type, parts: readonly Type[]): Type {
  switch (type.kind) {
    case 'function':
      return functionType(context, parts.slice(0, type.inputs.length), parts.slice(type.inputs.length));
    case 'llvm-function':
      return llvmFunctionType(context, parts[0], parts.slice(1), type.isVariadic);
    case 'tuple':
      return tupleType(context, parts);
    case 'complex':
      return complexType(context, parts[0]);
    case 'vector':
    case 'tensor':
    case 'memref':
      return withElement(context, type, parts[0]);
    case 'pointer':
      return pointerType(context, type.addressSpace, parts[0]);
    case 'array':
      return arrayType(context, type.length, parts[0]);
    case 'llvm-vector':
      return llvmVectorType(context, type.length, parts[0], type.isScalable);
    case 'struct':
      return literalStructType(context, parts, type.isPacked);
    case 'target':
      return targetType(context, type.name, parts, type.integers);
    case 'dialect':
      return withTypeParameters(context, type, parts);
    default:
      return type;
  }
}

function withTypeParameters(context: Context, { definition, params }: DialectType, parts: readonly Type[]): Type {
  let next = 0;
  const inLeaf = (leaf: Attribute): Attribute => (leaf.kind === 'type' ? typeAttr(context, parts[next++]) : leaf);
  const changed = mapUniquedParts(params, (part) => (isType(part) ? parts[next++] : mapLeaves(context, part, inLeaf)));
  return dialectType(context, definition, changed);
}

/** Changes each attribute that holds no others, at any depth of lists and dictionaries. */
export function mapLeaves(context: Context, attribute: Attribute, change: (leaf: Attribute) => Attribute): Attribute {
  const inner = (part: Attribute): Attribute => mapLeaves(context, part, change);
  if (attribute.kind === 'array') return arrayAttr(context, attribute.elements.map(inner));
  if (attribute.kind !== 'dictionary') return change(attribute);
  return dictionaryAttr(
    context,
    [...attribute.entries].map(([name, value]) => [name, inner(value)]),
  );
}
