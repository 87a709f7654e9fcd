import { DominatorTree } from '../support/dominator-tree.ts';
import { ScratchPositions, type Positions } from '../support/flow-order.ts';
import type { Block } from './block.ts';
import type { Operation } from './operation.ts';
import type { Region } from './region.ts';
import type { Value } from './value.ts';

/** Whether values in the region must be defined before they are used. */
export function hasSsaDominance(region: Region): boolean {
  const owner = region.parentOp;
  return !region.hasOneBlock || !(owner?.has('graphRegions') || owner?.has('unregistered'));
}

/** Dominance across nested regions. Each region's tree is computed once, so edges must not change while it is used. */
export class Dominance {
  private readonly trees = new Map<Region, DominatorTree<Block>>();

  /** Of a region that is not empty. */
  treeOf(region: Region): DominatorTree<Block> {
    let tree = this.trees.get(region);
    if (!tree)
      this.trees.set(
        region,
        (tree = new DominatorTree(region.first!, (block) => block.successors, this.newPositions())),
      );
    return tree;
  }

  forget(region: Region): void {
    this.trees.delete(region);
  }

  isReachable(block: Block): boolean {
    return block.isEntry || this.treeOf(block.region!).isReachable(block);
  }

  /** Whether `user` may have `value` as an operand. */
  isAvailable(value: Value, user: Operation): boolean {
    return this.reaches(value.block, value.definingOp, user);
  }

  /** Whether `later` may use results of `earlier`, if that has any. */
  comesAfter(later: Operation, earlier: Operation): boolean {
    return this.reaches(earlier.block, earlier, later);
  }

  protected newPositions(): Positions<Block> {
    return new Map();
  }

  private reaches(home: Block | undefined, definer: Operation | undefined, user: Operation): boolean {
    if (!home?.region) return false;
    let ancestor: Operation | undefined = user;
    while (ancestor && ancestor.block?.region !== home.region) ancestor = ancestor.parentOp;
    if (!ancestor) return false;
    if (ancestor.block !== home) return home.isEntry || this.treeOf(home.region).dominates(home, ancestor.block!);
    return !definer || home.isBefore(definer, ancestor) || !hasSsaDominance(home.region);
  }
}

/** Faster, but no other walk over a region's control flow may run until its tree is forgotten. */
export class ScratchDominance extends Dominance {
  protected override newPositions(): Positions<Block> {
    return new ScratchPositions();
  }
}
