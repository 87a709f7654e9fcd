// A `memref.alloca` of one element is a stack slot too.
import type { Model } from '../../ir/interfaces/op-interface.ts';
import { PromotableAllocation, PromotableUser } from '../../ir/interfaces/promotable.ts';
import { Poison } from '../ub/operations.ts';
import * as memref from './operations.ts';

export const MEMREF_PROMOTION: readonly Model[] = [
  PromotableAllocation.attach(memref.Alloca, ({ memref: { type } }) =>
    type.shape.every((size) => size === 1)
      ? { type: type.element, initial: (builder) => builder.value(Poison, {}, type.element) }
      : undefined,
  ),
  PromotableUser.attach(memref.Load, ({ result }) => ({
    read: (current, rewriter) => rewriter.replaceAllUses(result, current),
  })),
  PromotableUser.attach(memref.Store, ({ value }, slot) =>
    value === slot.pointer ? undefined : { write: () => value },
  ),
];
