import type { DominatorTree } from '../support/dominator-tree.ts';
import type { Edges } from '../support/flow-order.ts';

/** A header, with the nodes that reach a back edge to it without passing it. */
export class NaturalLoop<Node> {
  readonly header: Node;
  /** The sources of its back edges. */
  readonly latches: readonly Node[];
  parent: NaturalLoop<Node> | undefined = undefined;
  readonly children: NaturalLoop<Node>[] = [];
  /** Those that are in none of its children, the header first. */
  readonly ownNodes: Node[] = [];
  /** 1 for an outermost loop. */
  depth = 1;
  /** Its number in preorder. Those up to `rank + size` are inside it. */
  rank = 0;
  size = 1;

  constructor(header: Node, latches: readonly Node[]) {
    this.header = header;
    this.latches = latches;
  }

  /** With those of the loops inside it. */
  nodes(): Node[] {
    const nest: NaturalLoop<Node>[] = [this];
    for (const loop of nest) for (const child of loop.children) nest.push(child);
    return nest.flatMap((loop) => loop.ownNodes);
  }
}

/** The natural loops of a graph, and how they nest. A cycle that can be entered at two nodes is not one. */
export class LoopForest<Node> {
  /** Each before those inside it. */
  readonly loops: readonly NaturalLoop<Node>[];
  private readonly innermost = new Map<Node, NaturalLoop<Node>>();

  constructor(tree: DominatorTree<Node>, predecessorsOf: Edges<Node>) {
    const reachablePredecessors: Edges<Node> = (node) => predecessorsOf(node).filter((from) => tree.isReachable(from));
    const loops: NaturalLoop<Node>[] = [];
    const shortcuts = new Map<NaturalLoop<Node>, NaturalLoop<Node>>();
    // A header comes after the headers around it, so this finds inner loops first.
    for (const header of tree.nodes.toReversed()) {
      const latches = reachablePredecessors(header).filter((from) => tree.dominates(header, from));
      if (latches.length === 0) continue;
      const loop = new NaturalLoop(header, [...new Set(latches)]);
      loops.push(loop);
      this.innermost.set(header, loop);
      const pending = [...latches];
      for (const node of pending) {
        const known = this.innermost.get(node);
        const inner = known && outermostAround(known, shortcuts);
        if (inner === loop) continue;
        if (inner) shortcuts.set(inner, (inner.parent = loop));
        else this.innermost.set(node, loop);
        for (const from of reachablePredecessors(inner ? inner.header : node)) pending.push(from);
      }
    }
    for (const loop of loops) if (loop.parent) loop.parent.size += loop.size;
    this.loops = loops.reverse();
    const outermost: NaturalLoop<Node>[] = [];
    for (const loop of loops) {
      const siblings = loop.parent?.children ?? outermost;
      const before = siblings.at(-1);
      loop.rank = before ? before.rank + before.size : (loop.parent?.rank ?? 0) + 1;
      loop.depth += loop.parent?.depth ?? 0;
      siblings.push(loop);
    }
    for (const node of tree.nodes) this.innermost.get(node)?.ownNodes.push(node);
  }

  /** The innermost one that it is in. */
  loopOf(node: Node): NaturalLoop<Node> | undefined {
    return this.innermost.get(node);
  }

  contains(loop: NaturalLoop<Node>, node: Node): boolean {
    const around = this.innermost.get(node);
    return around !== undefined && around.rank >= loop.rank && around.rank < loop.rank + loop.size;
  }
}

/** `shortcuts` lead from a loop to one around it. Each search shortens them, so a deep nest is not climbed twice. */
function outermostAround<Loop>(loop: Loop, shortcuts: Map<Loop, Loop>): Loop {
  const climbed: Loop[] = [];
  for (let outer; (outer = shortcuts.get(loop)); loop = outer) climbed.push(loop);
  for (const inner of climbed) shortcuts.set(inner, loop);
  return loop;
}
