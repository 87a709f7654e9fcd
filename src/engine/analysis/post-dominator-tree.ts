import { DominatorTree } from '../support/dominator-tree.ts';
import { reversedEdges, type Edges } from '../support/flow-order.ts';

/** Follows all roots, so that a graph with several has one tree. */
const VIRTUAL_EXIT = Symbol('virtual exit');

/** Dominance along reversed edges. Every node is in the tree, also one that is unreachable or reaches no exit. */
export class PostDominatorTree<Node> {
  /** Where paths end: the nodes without successors, and the last node of each loop that cannot be left. */
  readonly roots: readonly Node[];
  private readonly tree: DominatorTree<Node | typeof VIRTUAL_EXIT>;

  constructor(nodes: readonly Node[], successorsOf: Edges<Node>) {
    const predecessorsOf = reversedEdges(nodes, successorsOf);
    // A candidate can lead only to candidates found after it. Going through them backwards drops those that do.
    const candidates = withoutThoseLeadingToEarlier(nodes.toReversed(), predecessorsOf);
    const roots = (this.roots = withoutThoseLeadingToEarlier(candidates.reverse(), predecessorsOf));
    this.tree = new DominatorTree<Node | typeof VIRTUAL_EXIT>(VIRTUAL_EXIT, (node) =>
      node === VIRTUAL_EXIT ? roots : predecessorsOf(node),
    );
  }

  /** Whether every path from `earlier` to a root passes `later`. A node post-dominates itself. */
  postDominates(later: Node, earlier: Node): boolean {
    return this.tree.dominates(later, earlier);
  }

  /** Nothing for a root, and for a node whose paths to the roots never meet again. */
  immediatePostDominator(node: Node): Node | undefined {
    const parent = this.tree.immediateDominator(node);
    return parent === VIRTUAL_EXIT ? undefined : parent;
  }
}

function withoutThoseLeadingToEarlier<Node>(nodes: readonly Node[], predecessorsOf: Edges<Node>): Node[] {
  const covered = new Set<Node>();
  return nodes.filter((start) => {
    if (covered.has(start)) return false;
    const pending = [start];
    for (const node of pending) {
      if (covered.has(node)) continue;
      covered.add(node);
      for (const predecessor of predecessorsOf(node)) pending.push(predecessor);
    }
    return true;
  });
}
