import type { Block } from '../../ir/block.ts';
import type { Region } from '../../ir/region.ts';
import { DominatorTree } from '../../support/dominator-tree.ts';

/** What all slots of a region share, so that each costs only as much as the blocks in which it matters. */
export class ControlFlow {
  readonly tree: DominatorTree<Block>;
  private readonly frontiers = new Map<Block, Set<Block>>();

  constructor(region: Region) {
    const tree = (this.tree = new DominatorTree(region.first!, (block) => block.successors));
    for (const join of tree.nodes) {
      if (join.hasOneUse) continue;
      const dominator = tree.immediateDominator(join);
      for (const predecessor of join.predecessors()) {
        if (!tree.isReachable(predecessor)) continue;
        for (let block = predecessor; block !== dominator; block = tree.immediateDominator(block)!) {
          const frontier = this.frontiers.get(block) ?? new Set();
          if (frontier.has(join)) break;
          this.frontiers.set(block, frontier.add(join));
        }
      }
    }
  }

  /** Where different contents meet and are read later. `reading` are the blocks that read before they write. */
  mergePoints(writing: ReadonlySet<Block>, reading: ReadonlySet<Block>): Set<Block> {
    const joins = new Set<Block>();
    if (reading.size === 0) return joins;
    const defining = new Set(writing);
    for (const block of defining) {
      for (const join of this.frontiers.get(block) ?? []) {
        joins.add(join);
        defining.add(join);
      }
    }
    if (joins.size === 0) return joins;

    const liveIn = new Set(reading);
    for (const block of liveIn) {
      for (let edge = block.firstUse; edge; edge = edge.next) {
        if (!writing.has(edge.owner.block!)) liveIn.add(edge.owner.block!);
      }
    }
    for (const join of joins) if (!liveIn.has(join)) joins.delete(join);
    return joins;
  }
}
