import { numberedReversePostorder, type Edges } from './flow-order.ts';

/** Dominance in any control-flow graph, by the iteration of Cooper, Harvey and Kennedy. Queries take constant time. */
export class DominatorTree<Node> {
  /** The reachable nodes in reverse postorder. The other fields are indexed by position here. */
  readonly nodes: readonly Node[];
  private readonly positions: ReadonlyMap<Node, number>;
  private readonly parents: readonly number[];
  /** A subtree is the range of preorder numbers from its root's, as long as its size. */
  private readonly preorder: number[];
  private readonly sizes: number[];
  private childLists: Node[][] | undefined;

  /** The edges must stay as they are while it is used. */
  constructor(entry: Node, successorsOf: Edges<Node>) {
    const { nodes, positions } = numberedReversePostorder(entry, successorsOf);
    this.nodes = nodes;
    this.positions = positions;
    const parents = (this.parents = immediateDominators(nodes, positions, successorsOf));
    const sizes = (this.sizes = nodes.map(() => 1));
    for (let node = nodes.length - 1; node > 0; node--) sizes[parents[node]] += sizes[node];
    const preorder = (this.preorder = nodes.map(() => 0));
    const nextFree = nodes.map(() => 1);
    for (let node = 1; node < nodes.length; node++) {
      const parent = parents[node];
      preorder[node] = preorder[parent] + nextFree[parent];
      nextFree[parent] += sizes[node];
    }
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
    if (upper === undefined) return false;
    const offset = this.preorder[lower] - this.preorder[upper];
    return offset >= 0 && offset < this.sizes[upper];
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
}

function immediateDominators<Node>(
  nodes: readonly Node[],
  positions: ReadonlyMap<Node, number>,
  successorsOf: Edges<Node>,
): number[] {
  const NONE = -1;
  // The edges into each node are a chain, latest first: a long row of blocks that each jump to one exit is then
  // climbed only once.
  const latestEdges = nodes.map(() => NONE);
  const earlierEdges: number[] = [];
  const sources: number[] = [];
  for (let source = 0; source < nodes.length; source++) {
    for (const successor of successorsOf(nodes[source])) {
      const position = positions.get(successor)!;
      earlierEdges.push(latestEdges[position]);
      latestEdges[position] = sources.push(source) - 1;
    }
  }

  const parents = nodes.map((): number => NONE);
  parents[0] = 0;
  for (let changed = true; changed;) {
    changed = false;
    for (let node = 1; node < nodes.length; node++) {
      let common = NONE;
      for (let edge = latestEdges[node]; edge !== NONE; edge = earlierEdges[edge]) {
        let other = sources[edge];
        if (parents[other] === NONE) continue;
        if (common === NONE) common = other;
        while (common !== other) {
          if (common > other) common = parents[common];
          else other = parents[other];
        }
      }
      changed ||= parents[node] !== common;
      parents[node] = common;
    }
  }
  return parents;
}
