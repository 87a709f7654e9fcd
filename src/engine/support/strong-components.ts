import { preorder, reversedEdges, reversePostorder, type Edges } from './flow-order.ts';

/** The strongly connected components, each after those that it leads to. This is Kosaraju's algorithm. */
export function strongComponents<Node>(nodes: readonly Node[], successorsOf: Edges<Node>): Node[][] {
  // From a root above them all, one walk gives the order in which the nodes are left.
  const [, ...leftLast] = reversePostorder<Node | undefined>(undefined, (node) =>
    node === undefined ? nodes : successorsOf(node),
  ) as Node[];
  const predecessorsOf = reversedEdges(nodes, successorsOf);
  const placed = new Set<Node>();
  const components: Node[][] = [];
  for (const root of leftLast) {
    if (placed.has(root)) continue;
    const component = preorder(root, (node) => predecessorsOf(node).filter((other) => !placed.has(other)));
    for (const node of component) placed.add(node);
    components.push(component.reverse());
  }
  return components.reverse();
}
