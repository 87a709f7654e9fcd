// A small `memref.alloca` that is only accessed at constant indices becomes one for each element.
import { constantIntegerOf } from '../../ir/folding.ts';
import { DestructurableAllocation, DestructurableUser, type MemberUse } from '../../ir/interfaces/destructurable.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import type { Slot } from '../../ir/interfaces/promotable.ts';
import type { Operation } from '../../ir/operation.ts';
import { memRefType } from '../../ir/types/builtin-types.ts';
import { elementCount, hasStaticShape } from '../../ir/types/queries.ts';
import type { Value } from '../../ir/value.ts';
import * as memref from './operations.ts';

const MOST_ELEMENTS = 16;

function elementUse(op: Operation, indices: readonly Value[], { type }: Slot): MemberUse | undefined {
  if (type.kind !== 'memref') return undefined;
  let position = 0;
  for (const [dimension, size] of type.shape.entries()) {
    const index = constantIntegerOf(indices[dimension]);
    if (index === undefined || index < 0n || index >= size) return undefined;
    position = position * size + Number(index);
  }
  return {
    needs: [position],
    rewire(members, rewriter) {
      const stored = op.operands.slice(0, -1 - indices.length);
      rewriter.modify(op, () => op.setOperands([...stored, members.get(position)!]));
    },
  };
}

export const MEMREF_DESTRUCTURING: readonly Model[] = [
  DestructurableAllocation.attach(memref.Alloca, ({ context, memref: { type } }) => {
    const count = hasStaticShape(type) ? elementCount(type) : 0;
    // With a layout, two positions may be one element.
    if (count < 2 || count > MOST_ELEMENTS || type.layout) return undefined;
    const element = memRefType(context, [], type.element);
    return {
      type,
      allocateMember: (builder) => builder.value(memref.Alloca, { dynamicSizes: [], symbolOperands: [] }, element),
    };
  }),
  DestructurableUser.attach(memref.Load, ({ operation, indices }, slot) => elementUse(operation, indices, slot)),
  DestructurableUser.attach(memref.Store, ({ operation, indices, value }, slot) =>
    value === slot.pointer ? undefined : elementUse(operation, indices, slot),
  ),
];
