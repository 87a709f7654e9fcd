import { remarkOnDeparture } from '../ir/departures.ts';
import { allEffects, isEffectFree, isItselfSpeculatable, isSpeculatable, ownEffects } from '../ir/effects.ts';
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
    new Hoister(rewriter).hoistThroughout(root, 0);
    return rewriter.hasChanged;
  },
});

/** Out of this one loop. Does nothing to an operation that is no loop. */
export function hoistInvariants(loop: Operation, rewriter: Rewriter): void {
  new Hoister(rewriter).hoistFrom(loop);
}

/**
 * Moves each operation once, past all the loops that it can leave. In post-order, that gives what hoisting from one loop
 * after another gives, innermost first. A level counts the regions around an operation, from the root.
 */
class Hoister {
  private readonly rewriter: Rewriter;
  /** The operation at each level that holds the one being visited. */
  private readonly around: Operation[] = [];
  /** Of the regions around the one being visited. */
  private readonly levels = new Map<Region, number>();

  constructor(rewriter: Rewriter) {
    this.rewriter = rewriter;
  }

  hoistFrom(loop: Operation): void {
    this.visitChildren(loop, 0, (op, reach) => {
      if (isSpeculatable(op) && isEffectFree(op)) this.hoist(op, reach);
    });
  }

  /** Only loops lie between `op` and the level `reach`. Says whether `op` is speculatable and free of effects. */
  hoistThroughout(op: Operation, reach: number): boolean {
    let insideIsPure = true;
    this.visitChildren(op, reach, (child, childReach) => {
      if (this.hoistThroughout(child, childReach)) this.hoist(child, childReach);
      else insideIsPure = false;
    });
    return (insideIsPure || !op.has('recursiveEffects')) && isItselfSpeculatable(op) && ownEffects(op)?.length === 0;
  }

  private visitChildren(parent: Operation, reach: number, visit: (op: Operation, reach: number) => void): void {
    if (parent.regions.length === 0) return;
    const bodies = LoopLike.of(parent)?.regions;
    const level = this.around.push(parent);
    for (const region of parent.regions) {
      const reachInside = bodies?.includes(region) ? reach : level;
      this.levels.set(region, level);
      for (const block of region.blocks()) for (const op of block.operations()) visit(op, reachInside);
      this.levels.delete(region);
    }
    this.around.pop();
  }

  private hoist(op: Operation, reach: number): void {
    if (op.has('terminator')) return;
    const { around } = this;
    const invariantAt = this.levelOfInputs(op, reach);
    const level = invariantAt < around.length ? this.safeLevel(op, invariantAt) : invariantAt;
    if (level < around.length) this.rewriter.move(op, around[level].block!, around[level]);
  }

  /** The level, from `least` on, at which all is defined that it uses from outside, also in its regions. */
  private levelOfInputs(op: Operation, least: number): number {
    let level = least;
    const mayStillRise = (user: Operation): boolean => {
      for (const { block } of user.operands) level = Math.max(level, this.levels.get(block!.region!) ?? 0);
      return level < this.around.length && user.everyChild(mayStillRise);
    };
    mayStillRise(op);
    return level;
  }

  /** What may be undefined behaviour leaves only the loops that are certain to run it. */
  private safeLevel(op: Operation, least: number): number {
    const hazard = findHazard(op);
    if (!hazard) return least;
    let level = this.around.length;
    for (let place = op; level > least && isCertainToRun(place, this.around[level - 1]);) place = this.around[--level];
    if (level > least) {
      const fault = `hoists this although the loop may never come to it, and '${hazard.op.name}' is undefined behaviour where ${hazard.condition}`;
      remarkOnDeparture(op, 'hoisted-hazard', fault);
    }
    return level;
  }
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
