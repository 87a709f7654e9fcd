import { CONTROL_FLOW_ANALYSES, DominanceFrontiers } from '../../analysis/control-flow.ts';
import { targetLayoutAround } from '../../dialects/llvm/conversion/lower-to-llvm.ts';
import { LLVM_SLOTS } from '../../dialects/llvm/promotion/slots.ts';
import { MEMREF_SLOTS } from '../../dialects/memref/promotion.ts';
import type { Operation } from '../../ir/operation.ts';
import { Rewriter } from '../../ir/rewriter.ts';
import { definePass } from '../../passes/pass.ts';
import { Promotion, usersOf } from './promotion.ts';

const RULES = [LLVM_SLOTS, MEMREF_SLOTS];
const ALLOCATIONS = new Map(RULES.flatMap(({ allocations }) => allocations));
const USES = new Map(RULES.flatMap(({ uses }) => uses));

export const mem2reg = definePass({
  name: 'mem2reg',
  summary: 'Turns stack slots that are only loaded and stored into plain values and block arguments.',
  preserves: CONTROL_FLOW_ANALYSES,
  run(root, _, { analyses }) {
    const rewriter = new Rewriter(root.context);
    const layout = targetLayoutAround(root);
    const frontiers = analyses.get(DominanceFrontiers, root);

    function promote(op: Operation): boolean {
      const [pointer] = op.results;
      const allocation = pointer.isUsed ? ALLOCATIONS.get(op.definition)!(op) : undefined;
      if (!allocation) return false;
      const slot = { pointer, type: allocation.type, layout };
      const users = usersOf(slot, USES);
      if (!users) return false;
      return new Promotion(slot, allocation, users, rewriter).run(frontiers.of(op.block!.region!));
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
