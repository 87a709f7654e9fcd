// Short ways to make the operations whose result type follows from their operands.
import type { Builder } from '../../ir/builder.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Rewriter } from '../../ir/rewriter.ts';
import { elementCount, scalarOf } from '../../ir/types/queries.ts';
import type { Type, VectorType } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import type { ReductionKind } from './attributes.ts';
import { combiningOperation } from './combining.ts';
import * as vector from './operations.ts';
import { partType, positionsIn, vectorShapeOf, storedPosition, upTo, type Position } from './positions.ts';

export function typeOf({ type }: Value): VectorType {
  return type as VectorType;
}

export function part(builder: Builder, source: Value, position: Position): Value {
  const type = partType(builder.context, typeOf(source), position.length);
  return builder.value(vector.Extract, { source, ...storedPosition(position) }, type);
}

export function withPart(builder: Builder, dest: Value, position: Position, value: Value): Value {
  return builder.value(vector.Insert, { value, dest, ...storedPosition(position) });
}

/** Of a vector that has no other. */
export function onlyLane(builder: Builder, source: Value): Value {
  return part(
    builder,
    source,
    vectorShapeOf(source).map(() => 0),
  );
}

export function slice(builder: Builder, source: Value, offsets: readonly number[], sizes: readonly number[]): Value {
  const type = vector.slicedType(builder.context, typeOf(source), sizes);
  return builder.value(vector.ExtractStridedSlice, { source, offsets, sizes, strides: sizes.map(() => 1) }, type);
}

export function withSlice(builder: Builder, dest: Value, offsets: readonly number[], value: Value): Value {
  return builder.value(vector.InsertStridedSlice, { value, dest, offsets, strides: vectorShapeOf(value).map(() => 1) });
}

export function transposed(builder: Builder, source: Value, permutation: readonly number[]): Value {
  const type = vector.transposedType(builder.context, typeOf(source), permutation);
  return builder.value(vector.Transpose, { source, permutation }, type);
}

export function broadcast(builder: Builder, source: Value, type: Type): Value {
  return builder.value(vector.Broadcast, { source }, type);
}

export function reshaped(builder: Builder, source: Value, type: Type): Value {
  return builder.value(vector.ShapeCast, { source }, type);
}

/** What a reduction of this kind makes of two values, lane by lane. */
export function combined(builder: Builder, kind: ReductionKind, lhs: Value, rhs: Value): Value {
  return builder.foldedValue(combiningOperation(kind, scalarOf(lhs.type)), { lhs, rhs });
}

/** Ends a pattern. */
export function replaced(rewriter: Rewriter, op: Operation, ...values: Value[]): true {
  rewriter.replace(op, values);
  return true;
}

export function elementsOf(builder: Builder, source: Value): readonly Value[] {
  const type = typeOf(source);
  return builder.create(
    vector.ToElements,
    { source },
    upTo(elementCount(type)).map(() => type.element),
  ).results;
}

/** Replaces `op` with `start`, filled in at every position of its first `depth` dimensions. */
export function replaceByParts(
  op: Operation,
  rewriter: Rewriter,
  start: Value,
  depth: number,
  partAt: (position: number[], index: number) => Value,
): true {
  const positions = positionsIn(vectorShapeOf(start).slice(0, depth));
  const whole = positions.reduce((dest, position, i) => withPart(rewriter, dest, position, partAt(position, i)), start);
  return replaced(rewriter, op, whole);
}
