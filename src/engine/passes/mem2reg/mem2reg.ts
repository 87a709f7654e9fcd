import type { Operation } from '../../ir/operation.ts';
import type { Region } from '../../ir/region.ts';
import { Rewriter } from '../../ir/rewriter.ts';
import { layoutAround } from '../llvm/lower-to-llvm.ts';
import { definePass } from '../manager/pass.ts';
import { LLVM_SLOTS } from './llvm-slots.ts';
import { ControlFlow } from './merge-points.ts';
import { Promotion, usersOf } from './promotion.ts';
import { MEMREF_SLOTS } from './memref-slots.ts';

const RULES = [LLVM_SLOTS, MEMREF_SLOTS];
const ALLOCATIONS = new Map(RULES.flatMap(({ allocations }) => allocations));
const USES = new Map(RULES.flatMap(({ uses }) => uses));

export const mem2reg = definePass({
  name: 'mem2reg',
  summary: 'Turns stack slots that are only loaded and stored into plain values and block arguments.',
  run(root) {
    const rewriter = new Rewriter(root.context);
    const layout = layoutAround(root);
    const flows = new Map<Region, ControlFlow>();

    function promote(op: Operation): boolean {
      const [pointer] = op.results;
      const allocation = pointer.isUsed ? ALLOCATIONS.get(op.definition)!(op) : undefined;
      if (!allocation) return false;
      const slot = { pointer, type: allocation.type, layout };
      const users = usersOf(slot, USES);
      if (!users) return false;
      const region = op.block!.region!;
      if (!flows.has(region)) flows.set(region, new ControlFlow(region));
      return new Promotion(slot, allocation, users, rewriter).run(flows.get(region)!);
    }

    let pending: Operation[] = [];
    root.walkPostOrder((op) => ALLOCATIONS.has(op.definition) && pending.push(op));
    // A slot whose address was kept in another becomes promotable once that one is gone.
    for (let count = Infinity; pending.length < count;) {
      count = pending.length;
      pending = pending.filter((op) => !promote(op));
    }
    return rewriter.hasChanged;
  },
});
