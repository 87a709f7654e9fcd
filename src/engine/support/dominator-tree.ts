/** Reachable nodes, each before its successors except along back edges. */
export function reversePostorder<Node>(entry: Node, successorsOf: (node: Node) => readonly Node[]): Node[] {
  const postorder: Node[] = [];
  const seen = new Set([entry]);
  const stack = [{ node: entry, successors: successorsOf(entry), next: 0 }];
  while (stack.length > 0) {
    const top = stack[stack.length - 1];
    if (top.next === top.successors.length) {
      postorder.push(top.node);
      stack.pop();
      continue;
    }
    const node = top.successors[top.next++];
    if (seen.has(node)) continue;
    seen.add(node);
    stack.push({ node, successors: successorsOf(node), next: 0 });
  }
  return postorder.reverse();
}

/** Every node: those that the first reaches, then those that the next one left over reaches, and so on. */
export function reversePostorderOfAll<Node>(
  nodes: readonly Node[],
  successorsOf: (node: Node) => readonly Node[],
): Node[] {
  const ordered = new Set<Node>();
  const unseenSuccessors = (node: Node): Node[] => successorsOf(node).filter((successor) => !ordered.has(successor));
  for (const root of nodes) {
    if (!ordered.has(root)) for (const node of reversePostorder(root, unseenSuccessors)) ordered.add(node);
  }
  return [...ordered];
}

/** Dominance in any control-flow graph, by the iteration of Cooper, Harvey and Kennedy. Queries take constant time. */
export class DominatorTree<Node> {
  /** The reachable nodes in reverse postorder. The other fields are indexed by position here. */
  readonly nodes: readonly Node[];
  private readonly positions = new Map<Node, number>();
  private readonly parents: Int32Array;
  /** A subtree is the range of preorder numbers from its root's, as long as its size. */
  private readonly preorder: Int32Array;
  private readonly sizes: Int32Array;
  private childLists: Node[][] | undefined;

  constructor(entry: Node, successorsOf: (node: Node) => readonly Node[]) {
    this.nodes = reversePostorder(entry, successorsOf);
    const count = this.nodes.length;
    this.nodes.forEach((node, position) => this.positions.set(node, position));
    const predecessors: number[][] = this.nodes.map(() => []);
    this.nodes.forEach((node, position) => {
      for (const successor of successorsOf(node)) predecessors[this.positions.get(successor)!].push(position);
    });
    this.parents = immediateDominators(predecessors);

    this.sizes = new Int32Array(count).fill(1);
    for (let node = count - 1; node > 0; node--) this.sizes[this.parents[node]] += this.sizes[node];
    this.preorder = new Int32Array(count);
    const nextFree = new Int32Array(count).fill(1);
    for (let node = 1; node < count; node++) {
      const parent = this.parents[node];
      this.preorder[node] = this.preorder[parent] + nextFree[parent];
      nextFree[parent] += this.sizes[node];
    }
  }

  isReachable(node: Node): boolean {
    return this.positions.has(node);
  }

  /** A node dominates itself, and every node dominates an unreachable one. */
  dominates(above: Node, below: Node): boolean {
    const lower = this.positions.get(below);
    if (lower === undefined) return true;
    const upper = this.positions.get(above);
    if (upper === undefined) return false;
    const offset = this.preorder[lower] - this.preorder[upper];
    return offset >= 0 && offset < this.sizes[upper];
  }

  immediateDominator(node: Node): Node | undefined {
    const position = this.positions.get(node);
    return position ? this.nodes[this.parents[position]] : undefined;
  }

  /** Sorted so that each subtree is one run, with its root first. Unreachable nodes come last. */
  inPreorder(nodes: Iterable<Node>): Node[] {
    const rankOf = (node: Node): number => this.preorder[this.positions.get(node) ?? -1] ?? this.nodes.length;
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
    const position = this.positions.get(node);
    return position === undefined ? [] : this.childLists[position];
  }
}

function immediateDominators(predecessors: readonly (readonly number[])[]): Int32Array {
  const UNKNOWN = -1;
  const parents = new Int32Array(predecessors.length).fill(UNKNOWN);
  parents[0] = 0;
  for (let changed = true; changed;) {
    changed = false;
    for (let node = 1; node < predecessors.length; node++) {
      let common = UNKNOWN;
      // Latest first: a long chain that jumps to one exit from every link is then climbed only once.
      for (let i = predecessors[node].length - 1; i >= 0; i--) {
        let other = predecessors[node][i];
        if (parents[other] === UNKNOWN) continue;
        if (common === UNKNOWN) common = other;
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
