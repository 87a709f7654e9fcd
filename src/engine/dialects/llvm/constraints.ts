// The types that the LLVM dialect's operations take.
import {
  AnySignlessInteger,
  exactType,
  Int1,
  typeOfKind,
  typeWhere,
  type ValueConstraint,
} from '../../ir/definition/constraints.ts';
import { isLlvmDialectType } from '../../ir/text/llvm-type-text.ts';
import { TOKEN } from '../../ir/types/llvm-types.ts';
import { isSignless, scalarOf } from '../../ir/types/queries.ts';
import type { Type } from '../../ir/types/types.ts';
import { FLOAT_SPELLINGS } from '../../llvm-ir/type-text.ts';

const FLOATS: ReadonlySet<Type> = new Set(FLOAT_SPELLINGS.map(({ type }) => type));

export function isLlvmFloat(type: Type): boolean {
  return FLOATS.has(type);
}

export function isLlvmVector(type: Type): boolean {
  if (type.kind !== 'vector') return type.kind === 'llvm-vector';
  const { shape, element } = type;
  return shape.length === 1 && (isSignless(element) || isLlvmFloat(element) || element.kind === 'pointer');
}

/** Whether LLVM has such a type, whatever it is made of. */
export function isLlvmType(type: Type): boolean {
  if (type.kind === 'vector') return type.shape.length === 1;
  return isSignless(type) || isLlvmFloat(type) || isLlvmDialectType(type);
}

export const AnyLlvmType = typeWhere('LLVM dialect-compatible type', isLlvmType);
export const AnyLlvmFloat = typeWhere('floating point LLVM type', isLlvmFloat);
export const AnyLlvmVector = typeWhere('LLVM dialect-compatible vector type', isLlvmVector);
export const AnyPointer = typeOfKind('LLVM pointer type', 'pointer');
export const Token = exactType('LLVM token type', TOKEN);

export function vectorOf(element: ValueConstraint): ValueConstraint {
  const summary = `LLVM dialect-compatible vector of ${element.summary}`;
  return typeWhere(summary, (type) => isLlvmVector(type) && element.accepts(scalarOf(type)));
}

export function scalarOrVectorOf(element: ValueConstraint): ValueConstraint {
  const vector = vectorOf(element);
  return typeWhere(`${element.summary} or ${vector.summary}`, (type) => element.accepts(type) || vector.accepts(type));
}

export const IntegerOrVector = scalarOrVectorOf(AnySignlessInteger);
export const FloatOrVector = scalarOrVectorOf(AnyLlvmFloat);
export const PointerOrVector = scalarOrVectorOf(AnyPointer);
export const BoolOrVector = scalarOrVectorOf(Int1);
export const AnyAggregate = typeWhere('LLVM aggregate type', isLlvmAggregate);
export const NonAggregate = typeWhere(
  'LLVM-compatible non-aggregate type',
  (type) => isLlvmType(type) && !isLlvmAggregate(type),
);
export const PrimitiveType = typeWhere('primitive LLVM type', isPrimitive);
export const LoadableType = typeWhere(
  'LLVM type with size',
  (type) => isPrimitive(type) && !(type.kind === 'struct' && type.state !== 'defined'),
);

function isLlvmAggregate(type: Type): boolean {
  return type.kind === 'struct' || type.kind === 'array';
}

function isPrimitive(type: Type): boolean {
  return isLlvmType(type) && type.kind !== 'void' && type.kind !== 'llvm-function';
}
