// What the folders and patterns of `vector` share.
import type { Attribute } from '../../../ir/attributes/attributes.ts';
import type { AnyView } from '../../../ir/definition/op-spec.ts';
import { constantIntegerOf, constantOf, type Folded } from '../../../ir/folding.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { elementCount, isScalableVector } from '../../../ir/types/queries.ts';
import type { Type, VectorType } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { MAX_LANES } from '../../../support/limits.ts';
import { isSameList } from '../../../support/lists.ts';
import { lanesOf } from '../../arith/lanes.ts';
import { staticListProperty } from '../../shared/mixed-values.ts';
import { PoisonAttr } from '../../ub/operations.ts';
import { Broadcast, ShapeCast } from '../operations.ts';
import {
  POISON_INDEX,
  positionOf,
  storedPosition,
  vectorShapeOf,
  type Position,
  type StoredPosition,
} from '../positions.ts';

/** Upstream folds no insertion into a shared constant that has more lanes. */
const MOST_COPIED_LANES = 256;

export function poison({ context }: AnyView): Attribute {
  return PoisonAttr.create(context, null);
}

export function sizeOf(type: Type): number {
  return type.kind === 'vector' ? elementCount(type) : 1;
}

/** Every lane of a constant, also where they are all alike. */
export function allLanesOf(value: Value): readonly bigint[] | undefined {
  const lanes = isScalableVector(value.type) || sizeOf(value.type) > MAX_LANES ? undefined : lanesOf(constantOf(value));
  return lanes?.length === 1 ? Array<bigint>(sizeOf(value.type)).fill(lanes[0]) : lanes;
}

/** The lanes of a constant that something is inserted into, where a copy is worth its size. */
export function lanesToCopy(dest: Value): readonly bigint[] | undefined {
  return sizeOf(dest.type) > MOST_COPIED_LANES && !dest.hasOneUse ? undefined : allLanesOf(dest);
}

export function isStatic(position: Position): position is readonly number[] {
  return position.every((index) => typeof index === 'number');
}

/** The scalar or smaller vector that `value` repeats. */
export function broadcastSource(value: Value): Value | undefined {
  return Broadcast.match(value.definingOp)?.source;
}

/** Like `broadcastSource`, but also of a `vector.shape_cast` that only puts dimensions of one lane in front. */
export function repeatedIn(value: Value): Value | undefined {
  const source = ShapeCast.match(value.definingOp)?.source;
  if (!source) return broadcastSource(value);
  const lead = vectorShapeOf(value).length - source.type.shape.length;
  return lead >= 0 && isSameList(vectorShapeOf(value).slice(lead), source.type.shape) ? source : undefined;
}

export function replaceWithBroadcast(op: Operation, source: Value | undefined, rewriter: Rewriter): boolean {
  return source !== undefined && Boolean(rewriter.replaceWith(op, Broadcast, { source }));
}

/** The one scalar that fills all of these. */
export function commonScalar(values: readonly Value[]): Value | undefined {
  const [first, ...rest] = values.map((value) => broadcastSource(value) ?? value);
  return first.type.kind !== 'vector' && rest.every((other) => other === first) ? first : undefined;
}

export function setPosition(operation: Operation, leading: readonly Value[], position: Position): 'in-place' {
  const { dynamicPosition, static_position } = storedPosition(position);
  operation.setOperands([...leading, ...dynamicPosition]);
  operation.setAttribute('static_position', staticListProperty.write(operation.context, static_position));
  return 'in-place';
}

/** Writes the indices that are constants, and in bounds, into the position. */
export function foldIndices(op: AnyView & StoredPosition, leading: readonly Value[], { shape }: VectorType): Folded {
  const position = positionOf(op);
  const known = position.map((index, i) => {
    const value = typeof index === 'number' ? undefined : constantIntegerOf(index);
    return value !== undefined && value >= POISON_INDEX && value < shape[i] ? Number(value) : index;
  });
  if (known.some((index, i) => index !== position[i])) return setPosition(op.operation, leading, known);
  return position.includes(POISON_INDEX) ? poison(op) : undefined;
}

/** Gives the operation another first operand. */
export function setSource(operation: Operation, source: Value): 'in-place' {
  operation.setOperand(0, source);
  return 'in-place';
}

/** Whether the last `rank` dimensions agree. */
export function hasSameRows(left: VectorType, right: VectorType, rank: number): boolean {
  return rank === 0 || isSameList(left.shape.slice(-rank), right.shape.slice(-rank));
}

export function isBroadcastable(from: VectorType, to: VectorType): boolean {
  const lead = to.shape.length - from.shape.length;
  return (
    lead >= 0 &&
    from.shape.every(
      (size, i) =>
        (size === 1 && !from.scalable[i]) ||
        (size === to.shape[lead + i] && from.scalable[i] === to.scalable[lead + i]),
    )
  );
}
