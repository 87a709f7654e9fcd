import { reversePostorder, type Edges, type Positions } from './flow-order.ts';

const NONE = -1;

/** Dominance in any control-flow graph, by the iteration of Cooper, Harvey and Kennedy. Queries take constant time. */
export class DominatorTree<Node> {
  /** The reachable nodes in reverse postorder. The other fields are indexed by position here. */
  readonly nodes: readonly Node[];
  private readonly positions: Positions<Node>;
  private readonly parents: readonly number[];
  /** A subtree is the range of preorder numbers from its root's, as long as its size. */
  private preorder: number[] = [];
  private sizes: number[] = [];
  private childLists: Node[][] | undefined = undefined;

  /** The edges must stay as they are while it is used. */
  constructor(entry: Node, successorsOf: Edges<Node>, positions: Positions<NoInfer<Node>> = new Map()) {
    const nodes = (this.nodes = reversePostorder(entry, successorsOf, positions));
    this.positions = positions;
    const edges = incomingEdges(nodes, positions, successorsOf);
    const parents = (this.parents = nodes.map((_, node) => (node === 0 ? 0 : NONE)));
    refineDominators(parents, edges);
    this.numberSubtrees();
    // That pass has left out the edges that lead back. They change nothing where each closes a natural loop.
    if (edges.leadingBack.every(([source, target]) => this.isAbove(target, source))) return;
    while (refineDominators(parents, edges));
    this.numberSubtrees();
  }

  isReachable(node: Node): boolean {
    return this.positions.has(node);
  }

  /** A node dominates itself, and every node dominates an unreachable one. */
  dominates(above: Node, below: Node): boolean {
    if (above === this.nodes[0]) return true;
    const lower = this.positions.get(below);
    if (lower === undefined) return true;
    const upper = this.positions.get(above);
    return upper !== undefined && this.isAbove(upper, lower);
  }

  immediateDominator(node: Node): Node | undefined {
    const position = this.positions.get(node) ?? 0;
    return position > 0 ? this.nodes[this.parents[position]] : undefined;
  }

  /** Sorted so that each subtree is one run, with its root first. Unreachable nodes come last. */
  inPreorder(nodes: Iterable<Node>): Node[] {
    const rankOf = (node: Node): number =>
      this.isReachable(node) ? this.preorder[this.positions.get(node)!] : this.nodes.length;
    return [...nodes].sort((left, right) => rankOf(left) - rankOf(right));
  }

  /** The nodes that `node` immediately dominates, in reverse postorder. */
  children(node: Node): readonly Node[] {
    if (!this.childLists) {
      this.childLists = this.nodes.map(() => []);
      for (let child = 1; child < this.nodes.length; child++) {
        this.childLists[this.parents[child]].push(this.nodes[child]);
      }
    }
    return this.isReachable(node) ? this.childLists[this.positions.get(node)!] : [];
  }

  private isAbove(upper: number, lower: number): boolean {
    const offset = this.preorder[lower] - this.preorder[upper];
    return offset >= 0 && offset < this.sizes[upper];
  }

  private numberSubtrees(): void {
    const { parents } = this;
    const sizes = (this.sizes = parents.map(() => 1));
    for (let node = parents.length - 1; node > 0; node--) sizes[parents[node]] += sizes[node];
    const preorder = (this.preorder = parents.map(() => 0));
    const nextFree = parents.map(() => 1);
    for (let node = 1; node < parents.length; node++) {
      const parent = parents[node];
      preorder[node] = preorder[parent] + nextFree[parent];
      nextFree[parent] += sizes[node];
    }
  }
}

/**
 * The edges into each node are a chain, latest first: a long row of blocks that each jump to one exit is then climbed
 * only once.
 */
interface IncomingEdges {
  /** By node. */
  readonly latest: number[];
  /** By edge, as `sources` is. */
  readonly earlier: number[];
  readonly sources: number[];
  readonly leadingBack: (readonly [source: number, target: number])[];
}

function incomingEdges<Node>(
  nodes: readonly Node[],
  positions: Positions<Node>,
  successorsOf: Edges<Node>,
): IncomingEdges {
  const edges: IncomingEdges = { latest: nodes.map(() => NONE), earlier: [], sources: [], leadingBack: [] };
  for (let source = 0; source < nodes.length; source++) {
    for (const successor of successorsOf(nodes[source])) {
      const target = positions.get(successor)!;
      edges.earlier.push(edges.latest[target]);
      edges.latest[target] = edges.sources.push(source) - 1;
      if (target < source) edges.leadingBack.push([source, target]);
    }
  }
  return edges;
}

/** One pass over the nodes. Says whether any has got another parent. */
function refineDominators(parents: number[], { latest, earlier, sources }: IncomingEdges): boolean {
  let hasChanged = false;
  for (let node = 1; node < parents.length; node++) {
    let common = NONE;
    for (let edge = latest[node]; edge !== NONE; edge = earlier[edge]) {
      let other = sources[edge];
      if (parents[other] === NONE) continue;
      if (common === NONE) common = other;
      while (common !== other) {
        if (common > other) common = parents[common];
        else other = parents[other];
      }
    }
    hasChanged ||= parents[node] !== common;
    parents[node] = common;
  }
  return hasChanged;
}
