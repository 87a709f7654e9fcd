// The orders in which to visit the nodes of a control-flow graph.

export interface FlowNode {
  /** Scratch for the walks here, which leave the node's place in reverse postorder in it. It spares them a map. */
  position: number;
}

/** `nodes` must stand at their positions. */
export function isAmong<Node extends FlowNode>(nodes: readonly Node[], node: Node): boolean {
  return node.position < nodes.length && nodes[node.position] === node;
}

/** Depth first. */
function walk<Node extends FlowNode>(
  entry: Node,
  successorsOf: (node: Node) => readonly Node[],
): { entered: Node[]; left: Node[] } {
  const left: Node[] = [];
  const entered = [entry];
  const path = [entry];
  const edgeLists = [successorsOf(entry)];
  const nextEdges = [0];
  entry.position = 0;
  for (let top = 0; top >= 0;) {
    const successors = edgeLists[top];
    let edge = nextEdges[top];
    while (edge < successors.length && isAmong(entered, successors[edge])) edge++;
    if (edge === successors.length) {
      left.push(path[top--]);
      continue;
    }
    const node = successors[edge];
    node.position = entered.push(node) - 1;
    nextEdges[top++] = edge + 1;
    path[top] = node;
    edgeLists[top] = successorsOf(node);
    nextEdges[top] = 0;
  }
  for (let index = 0; index < left.length; index++) left[index].position = left.length - 1 - index;
  return { entered, left };
}

/** Reachable nodes, each before its successors except along back edges. */
export function reversePostorder<Node extends FlowNode>(
  entry: Node,
  successorsOf: (node: Node) => readonly Node[],
): Node[] {
  return walk(entry, successorsOf).left.reverse();
}

/** Reachable nodes, as a walk depth first comes to them. */
export function preorder<Node extends FlowNode>(entry: Node, successorsOf: (node: Node) => readonly Node[]): Node[] {
  return walk(entry, successorsOf).entered;
}

/** Every node: those that the first reaches, then those that the next one left over reaches, and so on. */
export function reversePostorderOfAll<Node extends FlowNode>(
  nodes: readonly Node[],
  successorsOf: (node: Node) => readonly Node[],
): Node[] {
  const ordered = new Set<Node>();
  const unseenSuccessors = (node: Node): readonly Node[] =>
    ordered.size === 0 ? successorsOf(node) : successorsOf(node).filter((successor) => !ordered.has(successor));
  for (const root of nodes) {
    if (!ordered.has(root)) for (const node of reversePostorder(root, unseenSuccessors)) ordered.add(node);
  }
  return [...ordered];
}
