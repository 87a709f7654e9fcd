import { CONTROL_FLOW_ANALYSES } from '../analysis/control-flow.ts';
import { isEffectFree } from '../ir/effects.ts';
import { RunsRegionsOnce } from '../ir/interfaces/region-branch.ts';
import type { Operation } from '../ir/operation.ts';
import type { Region } from '../ir/region.ts';
import { Rewriter } from '../ir/rewriter.ts';
import { definePass } from '../passes/pass.ts';

export const controlFlowSink = definePass({
  name: 'control-flow-sink',
  summary: 'Moves what only one branch of an if or a switch uses into that branch.',
  isFunctionLocal: true,
  preserves: CONTROL_FLOW_ANALYSES,
  run(root) {
    const rewriter = new Rewriter(root.context);
    root.walkPostOrder((op) => {
      if (RunsRegionsOnce.of(op)) for (const region of op.regions) sinkInto(region, rewriter);
    });
    return rewriter.hasChanged;
  },
});

function sinkInto(region: Region, rewriter: Rewriter): void {
  const users = region.blocks().flatMap((block) => block.operations());
  for (let user; (user = users.pop());) {
    for (const { definingOp: op } of user.operands) {
      if (!op || !canBeSunk(op, region)) continue;
      rewriter.explain(op, 'only needed in one branch', region.parentOp);
      rewriter.move(op, region.first!, region.first!.first);
      users.push(op);
    }
  }
}

function canBeSunk(op: Operation, region: Region): boolean {
  if (op.block!.region === region || op.has('terminator') || op.contains(region.parentOp)) return false;
  for (const result of op.results) {
    for (let use = result.firstUse; use; use = use.next) if (!region.contains(use.owner.block!.region)) return false;
  }
  return isEffectFree(op);
}
