import type { AnalysisManager } from '../../analysis/analysis-manager.ts';
import { CONTROL_FLOW_ANALYSES, DominanceFrontiers } from '../../analysis/control-flow.ts';
import { PromotableAllocation } from '../../ir/interfaces/promotable.ts';
import type { Operation } from '../../ir/operation.ts';
import { Rewriter } from '../../ir/rewriter.ts';
import { definePass } from '../../passes/pass.ts';
import { Promotion, usersOf } from './promotion.ts';

export const mem2reg = definePass({
  name: 'mem2reg',
  className: 'Mem2Reg',
  summary: 'Turns stack slots that are only loaded and stored into plain values and block arguments.',
  isFunctionLocal: true,
  preserves: CONTROL_FLOW_ANALYSES,
  run: (root, _, { analyses }) => promoteSlots(root, new Rewriter(root.context), analyses),
});

/** Says whether there were any. */
export function promoteSlots(root: Operation, rewriter: Rewriter, analyses: AnalysisManager): boolean {
  const frontiers = analyses.get(DominanceFrontiers, root);
  let hasPromoted = false;

  function promote(op: Operation): boolean {
    const [pointer] = op.results;
    const allocation = pointer.isUsed ? PromotableAllocation.of(op) : undefined;
    if (!allocation) return false;
    const slot = { pointer, type: allocation.type };
    const users = usersOf(slot);
    if (!users) return false;
    return new Promotion(slot, allocation, users, rewriter).run(frontiers.of(op.block!.region!));
  }

  let pending = root.findAll((op) => PromotableAllocation.isImplementedBy(op));
  // A slot whose address was kept in another becomes promotable once that one is gone.
  for (let count = Infinity; pending.length < count;) {
    count = pending.length;
    pending = pending.filter((op) => !promote(op));
    hasPromoted ||= pending.length < count;
  }
  return hasPromoted;
}
