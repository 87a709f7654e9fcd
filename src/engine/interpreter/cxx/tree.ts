// The red-black tree under `std::map` and `std::set`. Its header's parent is the root, and its children are the two ends.
import type { Call, RuntimeFunctions } from '../runtime/call.ts';
import { undefinedBehaviour } from '../stops.ts';
import { intsOf, pointer, wordsOf, type Fields } from './words.ts';

const [RED, BLACK] = [0, 1];
const [PARENT, LEFT, RIGHT] = [1, 2, 3] as const;

type Side = typeof LEFT | typeof RIGHT;

const opposite = (side: Side): Side => (side === LEFT ? RIGHT : LEFT);

/** No balanced tree that fits in memory is deeper, so a longer walk is going round in circles. */
const MOST_LEVELS = 128;

class Nodes {
  private readonly words: Fields;
  private readonly ints: Fields;
  private linksLeft = MOST_LEVELS ** 2;

  constructor({ machine }: Call) {
    this.words = wordsOf(machine);
    this.ints = intsOf(machine);
  }

  /** The neighbour in order. The header comes after the last node. */
  step(node: number, side: Side): number {
    if (side === LEFT && this.isHeader(node)) return this.link(node, RIGHT);
    if (this.link(node, side) !== 0) return this.outermost(this.link(node, side), opposite(side));
    for (let parent; ; node = parent) {
      parent = this.link(node, PARENT);
      if (this.link(parent, side) !== node || this.isHeader(parent)) return parent;
    }
  }

  insert(header: number, node: number, parent: number, side: Side): void {
    this.words.set(node, PARENT, parent, 0, 0);
    this.paint(node, RED);
    if (parent === header) this.words.set(header, PARENT, node, node, node);
    else {
      this.words.set(parent, side, node);
      if (this.link(header, side) === parent) this.words.set(header, side, node);
    }
    this.mendRedPair(header, node);
  }

  erase(header: number, node: number): void {
    const [left, right, above] = [this.link(node, LEFT), this.link(node, RIGHT), this.link(node, PARENT)];
    // A node with two children gives its place and colour to its successor, so the gap is where that was.
    const removed = left !== 0 && right !== 0 ? this.outermost(right, LEFT) : node;
    const child = this.link(removed, LEFT) || this.link(removed, RIGHT);
    const wasRed = this.isRed(removed);
    let parent = this.link(removed, PARENT);
    this.replace(header, removed, child);
    if (removed !== node) {
      for (const side of [LEFT, RIGHT]) this.adopt(removed, side, this.link(node, side));
      this.replace(header, node, removed);
      this.paint(removed, this.ints.get(node));
      if (parent === node) parent = removed;
    }
    for (const side of [LEFT, RIGHT])
      if (this.link(header, side) === node) this.words.set(header, side, child ? this.outermost(child, side) : above);
    if (!wasRed) this.mendMissingBlack(header, child, parent);
  }

  private mendRedPair(header: number, node: number): void {
    for (let parent; (parent = this.link(node, PARENT)) !== header && this.isRed(parent);) {
      const grandparent = this.link(parent, PARENT);
      const side = this.sideOf(parent, grandparent);
      const uncle = this.link(grandparent, opposite(side));
      this.paint(grandparent, RED);
      if (!this.isRed(uncle)) {
        if (this.sideOf(node, parent) !== side) parent = this.rotate(header, parent, side);
        this.paint(parent, BLACK);
        this.rotate(header, grandparent, opposite(side));
        break;
      }
      this.paint(parent, BLACK);
      this.paint(uncle, BLACK);
      node = grandparent;
    }
    this.paint(this.link(header, PARENT), BLACK);
  }

  /** The paths through `node`, which may be null, have one black node too few. */
  private mendMissingBlack(header: number, node: number, parent: number): void {
    for (; parent !== header && !this.isRed(node); [node, parent] = [parent, this.link(parent, PARENT)]) {
      const near = this.sideOf(node, parent);
      const far = opposite(near);
      if (this.isRed(this.link(parent, far))) {
        this.paint(parent, RED);
        this.paint(this.rotate(header, parent, near), BLACK);
      }
      let sibling = this.link(parent, far);
      this.paint(sibling, RED);
      if (!this.isRed(this.link(sibling, far))) {
        if (!this.isRed(this.link(sibling, near))) continue;
        sibling = this.rotate(header, sibling, far);
      }
      this.paint(sibling, this.ints.get(parent));
      this.paint(parent, BLACK);
      this.paint(this.link(sibling, far), BLACK);
      this.rotate(header, parent, near);
      return;
    }
    if (node !== 0) this.paint(node, BLACK);
  }

  /** The node sinks to one side. Gives the child that has risen in its place. */
  private rotate(header: number, node: number, side: Side): number {
    const risen = this.link(node, opposite(side));
    this.adopt(node, opposite(side), this.link(risen, side));
    this.replace(header, node, risen);
    this.adopt(risen, side, node);
    return risen;
  }

  private replace(header: number, old: number, node: number): void {
    const parent = this.link(old, PARENT);
    this.adopt(parent, parent === header ? PARENT : this.sideOf(old, parent), node);
  }

  private adopt(parent: number, field: number, child: number): void {
    this.words.set(parent, field, child);
    if (child !== 0) this.words.set(child, PARENT, parent);
  }

  private outermost(node: number, side: Side): number {
    while (this.link(node, side) !== 0) node = this.link(node, side);
    return node;
  }

  private sideOf(node: number, parent: number): Side {
    return this.link(parent, LEFT) === node ? LEFT : RIGHT;
  }

  /** It and the root are each other's parent, and the root is black. */
  private isHeader(node: number): boolean {
    return this.isRed(node) && this.link(this.link(node, PARENT), PARENT) === node;
  }

  private isRed(node: number): boolean {
    return node !== 0 && this.ints.get(node) === RED;
  }

  private paint(node: number, colour: number): void {
    this.ints.set(node, 0, colour);
  }

  private link(node: number, field: number): number {
    if (this.linksLeft-- === 0) throw undefinedBehaviour('the nodes of a map or set do not form a tree');
    return this.words.get(node, field);
  }
}

export const TREE: RuntimeFunctions = {
  'std::_Rb_tree_increment': (call) => new Nodes(call).step(pointer(call, 0), RIGHT),
  'std::_Rb_tree_decrement': (call) => new Nodes(call).step(pointer(call, 0), LEFT),
  'std::_Rb_tree_insert_and_rebalance': (call) =>
    new Nodes(call).insert(pointer(call, 3), pointer(call, 1), pointer(call, 2), call.integer(0) ? LEFT : RIGHT),
  'std::_Rb_tree_rebalance_for_erase'(call) {
    new Nodes(call).erase(pointer(call, 1), pointer(call, 0));
    return pointer(call, 0);
  },
};
