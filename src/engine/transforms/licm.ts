import { remarkOnDeparture } from '../ir/departures.ts';
import { allEffects, isEffectFree, isSpeculatable } from '../ir/effects.ts';
import { findHazard } from '../ir/interfaces/hazards.ts';
import { LoopLike } from '../ir/interfaces/loop-like.ts';
import type { Operation } from '../ir/operation.ts';
import type { Region } from '../ir/region.ts';
import { Rewriter } from '../ir/rewriter.ts';
import { definePass } from '../passes/pass.ts';

export const loopInvariantCodeMotion = definePass({
  name: 'loop-invariant-code-motion',
  summary: 'Moves what is the same in every iteration out of scf and affine loops.',
  isFunctionLocal: true,
  run(root) {
    const rewriter = new Rewriter(root.context);
    // Inner loops first, so that an operation can rise through several.
    root.walkPostOrder((op) => hoistInvariants(op, rewriter));
    return rewriter.hasChanged;
  },
});

/** Does nothing to an operation that is no loop. */
export function hoistInvariants(loop: Operation, rewriter: Rewriter): void {
  for (const region of LoopLike.of(loop)?.regions ?? []) hoistFrom(region, loop, rewriter);
}

function hoistFrom(body: Region, loop: Operation, rewriter: Rewriter): void {
  const queue = body.blocks().flatMap((block) => block.operations());
  for (const op of queue) {
    if (op.block?.region !== body || !canBeHoisted(op, loop)) continue;
    rewriter.move(op, loop.block!, loop);
    for (const result of op.results) for (const user of result.users()) queue.push(user);
  }
}

function canBeHoisted(op: Operation, loop: Operation): boolean {
  if (op.has('terminator') || !isInvariant(op, loop) || !isSpeculatable(op) || !isEffectFree(op)) return false;
  const hazard = findHazard(op);
  if (!hazard || isCertainToRun(op, loop)) return true;
  const fault = `hoists this although the loop may never come to it, and '${hazard.op.name}' is undefined behaviour where ${hazard.condition}`;
  remarkOnDeparture(op, 'hoisted-hazard', fault);
  return false;
}

/** Whether a run that comes to the loop also comes to `op`, and shows nothing on the way. */
function isCertainToRun(op: Operation, loop: Operation): boolean {
  if (op.block !== LoopLike.of(loop)!.enteredRegion?.first) return false;
  for (let earlier = op.previous; earlier; earlier = earlier.previous) {
    const onlyTouchesMemory = earlier.regions.length === 0 && allEffects(earlier)?.every(({ on }) => on);
    if (!onlyTouchesMemory && !(isSpeculatable(earlier) && isEffectFree(earlier))) return false;
  }
  return true;
}

/** Whether all that it uses, also in its regions, is its own or comes from outside the loop. */
function isInvariant(op: Operation, loop: Operation): boolean {
  let usesLoopValue = false;
  op.walk(({ operands }) => {
    usesLoopValue ||= operands.some(({ block }) => loop.contains(block!.parentOp) && !op.contains(block!.parentOp));
  });
  return !usesLoopValue;
}
