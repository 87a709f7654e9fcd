import { productOf } from '../../support/lists.ts';
import { DYNAMIC, type IntegerType, type ShapedType, type Type } from './types.ts';

/** `index` has the target's width, but its constants are held in this many bits. */
export const INDEX_WIDTH = 64;

export function isSignless(type: Type, width?: number): type is IntegerType & { signedness: 'signless' } {
  return type.kind === 'integer' && type.signedness === 'signless' && (width === undefined || type.width === width);
}

export function isSigned(type: Type): boolean {
  return type.kind === 'integer' && type.signedness === 'signed';
}

export function isUnsigned(type: Type): boolean {
  return type.kind === 'integer' && type.signedness === 'unsigned';
}

export function isIntegerOrIndex(type: Type): boolean {
  return type.kind === 'integer' || type.kind === 'index';
}

export function isNumberType({ kind }: Type): boolean {
  return kind === 'integer' || kind === 'index' || kind === 'float';
}

export function isSignlessOrIndex(type: Type): boolean {
  return isSignless(type) || type.kind === 'index';
}

export function isShaped(type: Type): type is ShapedType {
  return type.kind === 'vector' || type.kind === 'tensor' || type.kind === 'memref';
}

export function hasStaticShape(type: ShapedType): boolean {
  return type.kind === 'vector' || (type.isRanked && !type.shape.includes(DYNAMIC));
}

export function isScalableVector(type: Type): boolean {
  return type.kind === 'vector' ? type.scalable.includes(true) : type.kind === 'llvm-vector' && type.isScalable;
}

/** Zero for a type that is not a vector. */
export function laneCount(type: Type): number {
  if (type.kind === 'vector') return type.shape[0];
  return type.kind === 'llvm-vector' ? type.length : 0;
}

/** Of a static shape. A scalable dimension counts at its least. */
export function elementCount(type: ShapedType): number {
  return productOf(type.shape);
}

/** What an elementwise operation works on: the element of a vector or tensor, or else the type itself. */
export function scalarOf(type: Type): Type {
  return type.kind === 'vector' || type.kind === 'tensor' || type.kind === 'llvm-vector' ? type.element : type;
}

/** Of an integer, an index or a float. Zero for other types, whose size depends on a data layout. */
export function bitWidth(type: Type): number {
  switch (type.kind) {
    case 'integer':
      return type.width;
    case 'index':
      return INDEX_WIDTH;
    case 'float':
      return type.format.width;
    case 'ppc_fp128':
      return 128;
    default:
      return 0;
  }
}

export function sameTypes(left: readonly Type[], right: readonly Type[]): boolean {
  return left.length === right.length && left.every((type, i) => type === right[i]);
}

/** Whether the shapes could be equal at run time. Two types without a shape are compatible. */
export function haveCompatibleShapes(left: Type, right: Type): boolean {
  if (!isShaped(left) || !isShaped(right)) return !isShaped(left) && !isShaped(right);
  if ((left.kind !== 'vector' && !left.isRanked) || (right.kind !== 'vector' && !right.isRanked)) return true;
  if (left.kind === 'vector' && right.kind === 'vector' && left.scalable.join() !== right.scalable.join()) return false;
  return (
    left.shape.length === right.shape.length &&
    left.shape.every((size, i) => size === right.shape[i] || size === DYNAMIC || right.shape[i] === DYNAMIC)
  );
}

/** The types that this one is directly made of. */
export function partsOf(type: Type): readonly Type[] {
  switch (type.kind) {
    case 'function':
      return [...type.inputs, ...type.results];
    case 'llvm-function':
      return [type.result, ...type.parameters];
    case 'tuple':
      return type.members;
    case 'struct':
      return type.fields;
    case 'target':
      return type.types;
    case 'dialect':
      return type.parts;
    case 'pointer':
      return type.pointee ? [type.pointee] : [];
    default:
      return 'element' in type ? [type.element] : [];
  }
}
