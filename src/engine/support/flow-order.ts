// The orders in which to visit the nodes of a control-flow graph.

/** The nodes at the other end of a node's edges: its successors, or its predecessors. */
export type Edges<Node> = (node: Node) => readonly Node[];

/** A number for each node that a walk has come to. A `Map` is one. */
export interface Positions<Node> {
  get(node: Node): number | undefined;
  has(node: Node): boolean;
  set(node: Node, position: number): void;
}

/** A node with room for one position. */
export interface Positioned {
  /** Identifies the `ScratchPositions` that wrote `position`. */
  positionedBy: number;
  position: number;
}

let scratchCount = 0;

/** Several times as fast as a map, but good only until another such table is given the same nodes. It then throws. */
export class ScratchPositions implements Positions<Positioned> {
  private readonly id = ++scratchCount;

  get(node: Positioned): number | undefined {
    return this.has(node) ? node.position : undefined;
  }

  has(node: Positioned): boolean {
    if (node.positionedBy > this.id) throw new Error('a later walk has overwritten these scratch positions');
    return node.positionedBy === this.id;
  }

  set(node: Positioned, position: number): void {
    node.positionedBy = this.id;
    node.position = position;
  }
}

/** Depth first. `entered` has the nodes in preorder, and `left` in postorder. `seen` starts empty. */
function walk<Node>(entry: Node, successorsOf: Edges<Node>, seen: Positions<Node>): { entered: Node[]; left: Node[] } {
  const left: Node[] = [];
  const entered = [entry];
  seen.set(entry, 0);
  const path = [entry];
  const edgeLists = [successorsOf(entry)];
  const nextEdges = [0];
  for (let top = 0; top >= 0;) {
    const successors = edgeLists[top];
    let edge = nextEdges[top];
    while (edge < successors.length && seen.has(successors[edge])) edge++;
    if (edge === successors.length) {
      left.push(path[top--]);
      continue;
    }
    const node = successors[edge];
    seen.set(node, entered.push(node) - 1);
    nextEdges[top++] = edge + 1;
    path[top] = node;
    edgeLists[top] = successorsOf(node);
    nextEdges[top] = 0;
  }
  return { entered, left };
}

/** Reachable nodes, each before its successors except along back edges. `positions` is given the position of each. */
export function reversePostorder<Node>(
  entry: Node,
  successorsOf: Edges<Node>,
  positions: Positions<NoInfer<Node>> = new Map(),
): Node[] {
  const nodes = walk(entry, successorsOf, positions).left.reverse();
  for (let position = 1; position < nodes.length; position++) positions.set(nodes[position], position);
  return nodes;
}

/** Reachable nodes, as a walk depth first comes to them. `positions` is given the position of each. */
export function preorder<Node>(
  entry: Node,
  successorsOf: Edges<Node>,
  positions: Positions<NoInfer<Node>> = new Map(),
): Node[] {
  return walk(entry, successorsOf, positions).entered;
}

/** Every node: those that the first reaches, then those that the next one left over reaches, and so on. */
export function reversePostorderOfAll<Node>(nodes: readonly Node[], successorsOf: Edges<Node>): Node[] {
  const ordered = new Set<Node>();
  const unseenSuccessors = (node: Node): readonly Node[] =>
    ordered.size === 0 ? successorsOf(node) : successorsOf(node).filter((successor) => !ordered.has(successor));
  for (const root of nodes) {
    if (!ordered.has(root)) for (const node of reversePostorder(root, unseenSuccessors)) ordered.add(node);
  }
  return [...ordered];
}

/** The edges out of `nodes`, turned around. */
export function reversedEdges<Node>(nodes: readonly Node[], successorsOf: Edges<Node>): Edges<Node> {
  const sources = new Map(nodes.map((node): [Node, Node[]] => [node, []]));
  for (const node of nodes) for (const successor of successorsOf(node)) sources.get(successor)?.push(node);
  return (node) => sources.get(node) ?? [];
}
