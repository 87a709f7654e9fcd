// The analyses that depend only on blocks and the edges between them. Each looks at a region when first asked about it.
import type { Block } from '../ir/block.ts';
import { Dominance } from '../ir/dominance.ts';
import type { Operation } from '../ir/operation.ts';
import type { Region } from '../ir/region.ts';
import type { Analysis, AnalysisManager } from './analysis-manager.ts';
import { FrontierTable } from './frontier-table.ts';
import { LoopForest } from './loop-forest.ts';
import { PostDominatorTree } from './post-dominator-tree.ts';

class PerRegion<Result> {
  private readonly results = new Map<Region, Result>();
  private readonly compute: (region: Region) => Result;

  constructor(compute: (region: Region) => Result) {
    this.compute = compute;
  }

  /** Of a region that is not empty. */
  of(region: Region): Result {
    if (!this.results.has(region)) this.results.set(region, this.compute(region));
    return this.results.get(region)!;
  }
}

export class PostDominance extends PerRegion<PostDominatorTree<Block>> {
  constructor() {
    super((region) => new PostDominatorTree(region.blocks(), (block) => block.successors));
  }
}

export class DominanceFrontiers extends PerRegion<FrontierTable<Block>> {
  constructor(root: Operation, analyses: AnalysisManager) {
    const dominance = analyses.get(Dominance, root);
    super((region) => new FrontierTable(dominance.treeOf(region), (block) => block.predecessors()));
  }
}

export class Loops extends PerRegion<LoopForest<Block>> {
  constructor(root: Operation, analyses: AnalysisManager) {
    const dominance = analyses.get(Dominance, root);
    super((region) => new LoopForest(dominance.treeOf(region), (block) => block.predecessors()));
  }
}

/** What a pass preserves if the regions that it leaves have the blocks and edges that they had. */
export const CONTROL_FLOW_ANALYSES: readonly Analysis[] = [Dominance, PostDominance, DominanceFrontiers, Loops];
