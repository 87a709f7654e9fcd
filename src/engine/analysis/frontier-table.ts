import type { DominatorTree } from '../support/dominator-tree.ts';
import type { Edges } from '../support/flow-order.ts';

const NO_NODES: ReadonlySet<never> = new Set();

/** The dominance frontiers of the reachable nodes, by the method of Cooper, Harvey and Kennedy. */
export class FrontierTable<Node> {
  readonly tree: DominatorTree<Node>;
  private readonly frontiers = new Map<Node, Set<Node>>();

  constructor(tree: DominatorTree<Node>, predecessorsOf: Edges<Node>) {
    this.tree = tree;
    for (const join of tree.nodes) {
      const dominator = tree.immediateDominator(join);
      for (const predecessor of predecessorsOf(join)) {
        if (!tree.isReachable(predecessor)) continue;
        for (let node = predecessor; node !== dominator; node = tree.immediateDominator(node)!) {
          const frontier = this.frontiers.get(node) ?? new Set();
          if (frontier.has(join)) break;
          this.frontiers.set(node, frontier.add(join));
        }
      }
    }
  }

  /** Where its dominance ends: the nodes that it does not strictly dominate, though it dominates a predecessor. */
  frontierOf(node: Node): ReadonlySet<Node> {
    return this.frontiers.get(node) ?? NO_NODES;
  }

  /** The frontiers of `nodes`, the frontiers of those, and so on: where definitions in `nodes` need phis. */
  iteratedFrontierOf(nodes: Iterable<Node>): Set<Node> {
    const joins = new Set<Node>();
    const defining = new Set(nodes);
    for (const node of defining) {
      for (const join of this.frontierOf(node)) {
        joins.add(join);
        defining.add(join);
      }
    }
    return joins;
  }
}
