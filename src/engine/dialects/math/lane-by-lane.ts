import type { Builder } from '../../ir/builder.ts';
import type { Operation } from '../../ir/operation.ts';
import { scalarOf } from '../../ir/types/queries.ts';
import type { Value } from '../../ir/value.ts';
import { createConstant } from '../arith/constant.ts';
import * as vector from '../vector/operations.ts';
import { positionsIn, storedPosition } from '../vector/positions.ts';

/** The result of `op`, from a `compute` that takes scalars only. */
export function laneByLane(op: Operation, builder: Builder, compute: (scalars: readonly Value[]) => Value): Value {
  const { type } = op.soleResult!;
  if (type.kind !== 'vector') return compute(op.operands);
  return positionsIn(type.shape).reduce(
    (dest, position) => {
      const at = storedPosition(position);
      const lanes = op.operands.map((source) =>
        builder.value(vector.Extract, { source, ...at }, scalarOf(source.type)),
      );
      return builder.value(vector.Insert, { value: compute(lanes), dest, ...at });
    },
    createConstant(builder, type, 0),
  );
}
