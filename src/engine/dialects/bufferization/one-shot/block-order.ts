// The order in which the blocks of a region can run.
import type { Block } from '../../../ir/block.ts';
import type { Region } from '../../../ir/region.ts';
import type { DominatorTree } from '../../../support/dominator-tree.ts';

/** How far the order in which the blocks are written is the one in which they run. */
export interface BlockOrder {
  /** The blocks that dominate all that are written after them. */
  readonly gates: ReadonlySet<Block>;
  readonly firstOther: Block | undefined;
  /** Without a branch to an earlier block, there is no cycle. */
  readonly branchesBack: boolean;
}

export function blockOrderOf(region: Region, tree: DominatorTree<Block>): BlockOrder {
  const [gates, later] = [new Set<Block>(), new Set<Block>()];
  const undominated: Block[] = [];
  let [firstOther, branchesBack]: [Block | undefined, boolean] = [undefined, false];
  for (let block = region.last; block; block = block.previous) {
    while (undominated.length > 0 && tree.dominates(block, undominated.at(-1)!)) undominated.pop();
    if (undominated.push(block) === 1) gates.add(block);
    else firstOther = block;
    branchesBack ||= block.successors.some((successor) => !later.has(successor));
    later.add(block);
  }
  return { gates, firstOther, branchesBack };
}

/** Whether branches lead from one block to the other without entering `avoided`. */
export function canReach(from: Block, to: Block, avoided: Block | undefined): boolean {
  const reached = new Set(from.successors);
  for (const block of reached) {
    if (block === avoided) continue;
    if (block === to) return true;
    for (const successor of block.successors) reached.add(successor);
  }
  return false;
}

/** A value that lives longer is not followed, so that the time stays linear. */
const MOST_BLOCKS_BETWEEN = 64;

/** The blocks that lead to `to` without entering `from`, and `to` itself. Nothing where they are many. */
export function blocksBetween(from: Block, to: Block): Set<Block> | undefined {
  const between = new Set([to]);
  for (const block of between) {
    for (let edge = block.firstUse; edge; edge = edge.next) {
      if (edge.owner.block !== from && between.add(edge.owner.block!).size > MOST_BLOCKS_BETWEEN) return undefined;
    }
  }
  return between;
}
