// The orders in which to visit the nodes of a control-flow graph.

/** The nodes at the other end of a node's edges: its successors, or its predecessors. */
export type Edges<Node> = (node: Node) => readonly Node[];

/** Depth first. `entered` numbers the nodes as the walk comes to them, and `left` has them in postorder. */
function walk<Node>(entry: Node, successorsOf: Edges<Node>): { entered: Map<Node, number>; left: Node[] } {
  const left: Node[] = [];
  const entered = new Map<Node, number>().set(entry, 0);
  const path = [entry];
  const edgeLists = [successorsOf(entry)];
  const nextEdges = [0];
  for (let top = 0; top >= 0;) {
    const successors = edgeLists[top];
    let edge = nextEdges[top];
    while (edge < successors.length && entered.has(successors[edge])) edge++;
    if (edge === successors.length) {
      left.push(path[top--]);
      continue;
    }
    const node = successors[edge];
    entered.set(node, entered.size);
    nextEdges[top++] = edge + 1;
    path[top] = node;
    edgeLists[top] = successorsOf(node);
    nextEdges[top] = 0;
  }
  return { entered, left };
}

/** Reachable nodes, each before its successors except along back edges. */
export function reversePostorder<Node>(entry: Node, successorsOf: Edges<Node>): Node[] {
  return walk(entry, successorsOf).left.reverse();
}

/** The same, with the position of each. */
export function numberedReversePostorder<Node>(
  entry: Node,
  successorsOf: Edges<Node>,
): { nodes: Node[]; positions: Map<Node, number> } {
  const { entered: positions, left } = walk(entry, successorsOf);
  const nodes = left.reverse();
  for (let position = 1; position < nodes.length; position++) positions.set(nodes[position], position);
  return { nodes, positions };
}

/** Reachable nodes, as a walk depth first comes to them. */
export function preorder<Node>(entry: Node, successorsOf: Edges<Node>): Node[] {
  return [...walk(entry, successorsOf).entered.keys()];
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
