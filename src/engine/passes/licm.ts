import { isEffectFree, isSpeculatable } from '../ir/effects.ts';
import type { Operation } from '../ir/operation.ts';
import type { Region } from '../ir/region.ts';
import { Rewriter } from '../ir/rewriter.ts';
import { definePass } from './manager/pass.ts';

export const loopInvariantCodeMotion = definePass({
  name: 'loop-invariant-code-motion',
  summary: 'Moves what is the same in every iteration out of scf and affine loops.',
  run(root) {
    const rewriter = new Rewriter(root.context);
    // Inner loops first, so that an operation can rise through several.
    root.walkPostOrder((op) => {
      if (op.has('loop')) for (const region of op.regions) hoistFrom(region, op, rewriter);
    });
    return rewriter.hasChanged;
  },
});

function hoistFrom(body: Region, loop: Operation, rewriter: Rewriter): void {
  const queue = body.blocks().flatMap((block) => block.operations());
  for (const op of queue) {
    if (op.block?.region !== body || op.has('terminator')) continue;
    if (!isInvariant(op, loop) || !isSpeculatable(op) || !isEffectFree(op)) continue;
    rewriter.move(op, loop.block!, loop);
    for (const result of op.results) for (const user of result.users()) queue.push(user);
  }
}

/** Whether all that it uses, also in its regions, is its own or comes from outside the loop. */
function isInvariant(op: Operation, loop: Operation): boolean {
  let usesLoopValue = false;
  op.walk(({ operands }) => {
    usesLoopValue ||= operands.some(({ block }) => loop.contains(block!.parentOp) && !op.contains(block!.parentOp));
  });
  return !usesLoopValue;
}
