// A `memref.alloca` of one element is a stack slot too.
import { allocation, use, type SlotRules } from '../../ir/interfaces/promotable.ts';
import { Poison } from '../ub/operations.ts';
import * as memref from './operations.ts';

export const MEMREF_SLOTS: SlotRules = {
  allocations: [
    allocation(memref.Alloca, ({ memref: { type } }) =>
      type.shape.every((size) => size === 1)
        ? { type: type.element, initial: (builder) => builder.value(Poison, {}, type.element) }
        : undefined,
    ),
  ],
  uses: [
    use(memref.Load, ({ result }) => ({ read: (current, rewriter) => rewriter.replaceAllUses(result, current) })),
    use(memref.Store, ({ value }, slot) => (value === slot.pointer ? undefined : { write: () => value })),
  ],
};
