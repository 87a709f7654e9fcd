// Turns a graph with cycles into values that cannot have any, by cutting each cycle with a stub.
// Which nodes are translated again, and so how the result looks, follows upstream.
import { LimitExceeded } from '../../support/limits.ts';

/** Yields each node that it needs, and is resumed with the translation. Nothing stands for a node that has none. */
export type Steps<Node, Value, Result = Value | undefined> = Generator<Node | undefined, Result, Value | undefined>;

export interface CyclicRules<Node, Value> {
  translate(node: Node): Steps<Node, Value>;
  /** What stands for `node` inside its own translation, if a cycle can be cut there. */
  stubFor(node: Node): Value | undefined;
  /** Makes `value` what the stubs for `node` inside it refer to. */
  bindStubs(node: Node, value: Value): Value;
}

interface Frame<Node, Value> {
  readonly node: Node;
  readonly steps: Steps<Node, Value>;
  /** This frame's value holds stubs for these enclosing frames, given by their depths in rising order. */
  needs: number[];
  /** The nodes whose cached values hold this frame's stub, and so are valid only while it is open. */
  readonly dependents: Node[];
}

/** Mutually recursive types are translated again for each path into them, which can take exponential time. */
const MOST_TRANSLATIONS = 4_000_000;
/** A node that comes up more often than this is on a cycle that has no place for a stub. */
const MOST_VISITS = 2;

export class CyclicTranslation<Node, Value> {
  private readonly rules: CyclicRules<Node, Value>;
  private readonly settled = new Map<Node, Value | undefined>();
  /** Cached values that hold a stub, each with the depth of the innermost frame that it has a stub for. */
  private readonly provisional = new Map<Node, { readonly value: Value | undefined; readonly depth: number }>();
  private readonly stack: Frame<Node, Value>[] = [];
  private readonly depthsOf = new Map<Node, number[]>();
  private translations = 0;

  constructor(rules: CyclicRules<Node, Value>) {
    this.rules = rules;
  }

  valueOf(root: Node | undefined): Value | undefined {
    let value = this.request(root);
    while (this.stack.length > 0) {
      const step = this.stack[this.stack.length - 1].steps.next(value);
      value = step.done ? this.finish(step.value) : this.request(step.value);
    }
    return value;
  }

  /** Gives the node's value where it is known, and else opens a frame for it. */
  private request(node: Node | undefined): Value | undefined {
    if (node === undefined) return undefined;
    const value = this.settled.get(node);
    if (value !== undefined || this.settled.has(node)) return value;

    const depths = this.depthsOf.get(node);
    const stub = depths && !this.provisional.has(node) ? this.rules.stubFor(node) : undefined;
    if (stub) this.provisional.set(node, { value: stub, depth: depths!.at(-1)! });
    const known = this.provisional.get(node);
    if (known) {
      insertDepth(this.stack[this.stack.length - 1].needs, known.depth);
      return known.value;
    }
    if (depths && depths.length > MOST_VISITS) return undefined;

    if (++this.translations > MOST_TRANSLATIONS)
      throw new LimitExceeded('the cycles in the debug info unfold into too many attributes');
    this.depthsOf.set(node, [...(depths ?? []), this.stack.length]);
    this.stack.push({ node, steps: this.rules.translate(node), needs: [], dependents: [] });
    return undefined;
  }

  private finish(translated: Value | undefined): Value | undefined {
    const { node, needs, dependents } = this.stack.pop()!;
    let value = translated;
    if (needs.at(-1) === this.stack.length) {
      needs.pop();
      value &&= this.rules.bindStubs(node, value);
    }
    for (const dependent of dependents) this.provisional.delete(dependent);

    const depth = needs.at(-1);
    if (depth === undefined) this.settled.set(node, value);
    else {
      this.provisional.set(node, { value, depth });
      this.stack[depth].dependents.push(node);
      const parent = this.stack[this.stack.length - 1];
      const [fewer, more] = needs.length < parent.needs.length ? [needs, parent.needs] : [parent.needs, needs];
      for (const needed of fewer) insertDepth(more, needed);
      parent.needs = more;
    }
    const depths = this.depthsOf.get(node)!;
    depths.pop();
    if (depths.length === 0) this.depthsOf.delete(node);
    return value;
  }
}

function insertDepth(sorted: number[], depth: number): void {
  const below = sorted.findLastIndex((other) => other <= depth);
  if (sorted[below] !== depth) sorted.splice(below + 1, 0, depth);
}
