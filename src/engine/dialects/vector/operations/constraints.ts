// What the declarations share.
import { optional, typeOfKind, type ValueConstraint } from '../../../ir/definition/constraints.ts';
import type { DerivedType, Effect, Problem } from '../../../ir/definition/op-spec.ts';
import { quotedType } from '../../../ir/text/style.ts';
import { I1 } from '../../../ir/types/builtin-types.ts';
import { isScalableVector } from '../../../ir/types/queries.ts';
import type { MemRefType, TensorType, Type } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import type { OpParser } from '../../../syntax/parser/op-parser.ts';

export const FixedVector = typeOfKind(
  'fixed-length vector of any type values',
  'vector',
  (type) => !isScalableVector(type),
);
export const FloatVector = typeOfKind(
  'vector of floating-point values',
  'vector',
  ({ element }) => element.kind === 'float',
);
export const Mask = typeOfKind('vector of 1-bit signless integer values', 'vector', ({ element }) => element === I1);

export const laneOf = (from: string): DerivedType => ({
  from,
  derive: (type) => (type.kind === 'vector' ? type.element : undefined),
  summary: 'the scalars have the element type of the vector',
});

export const RankedVector = typeOfKind('vector of any type values', 'vector', ({ shape }) => shape.length > 0);
export const RankedMask = typeOfKind(Mask.summary, 'vector', (type) => type.shape.length > 0 && Mask.accepts(type));
export const TensorResult = optional(typeOfKind('ranked tensor of any type values', 'tensor', (type) => type.isRanked));

export const TensorOrMemRef: ValueConstraint<'single', TensorType | MemRefType> = {
  arity: 'single',
  summary: 'memref or ranked tensor of any type values',
  accepts: (type): type is TensorType | MemRefType =>
    (type.kind === 'tensor' || type.kind === 'memref') && type.isRanked,
};

/** Only a write to a tensor has a result, which is the new tensor. */
export function verifyWriteResult(base: Value, result: Value | undefined): Problem | undefined {
  if (base.type.kind !== 'tensor') return result && 'has no result when it writes to a memref';
  return result?.type === base.type
    ? undefined
    : `must have the type of its base, ${quotedType(base.type)}, as its result`;
}

/** Tensors are values, so reading and writing them is no effect. */
export function effectOn(base: Value, kind: 'read' | 'write'): Effect[] {
  return base.type.kind === 'memref' ? [{ kind, on: base }] : [];
}

/** `: type, type`. */
export function parseTypePair(parser: OpParser): [Type, Type] {
  parser.expect(':');
  const first = parser.type();
  parser.expect(',');
  return [first, parser.type()];
}
