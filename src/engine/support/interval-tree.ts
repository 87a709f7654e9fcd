/** From `start` to `end`, both included. */
export interface Interval {
  readonly start: number;
  readonly end: number;
}

interface Node<T> extends Interval {
  readonly item: T;
  readonly priority: number;
  /** The greatest end at or below this node. */
  reach: number;
  left: Node<T> | undefined;
  right: Node<T> | undefined;
}

/** Items that each cover an interval, in a treap that is ordered by their starts. */
export class IntervalTree<T> {
  size = 0;
  private root: Node<T> | undefined;

  add({ start, end }: Interval, item: T): void {
    const priority = scrambled(++this.size);
    this.root = inserted(this.root, { start, end, item, priority, reach: end, left: undefined, right: undefined });
  }

  forEach(visit: (item: T, interval: Interval) => void): void {
    search(this.root, EVERYWHERE, (node) => visit(node.item, node));
  }

  /** The first answer of `test` for two items that overlap. The items of the smaller tree are looked up in the larger. */
  findOverlap<U, Answer>(other: IntervalTree<U>, test: (own: T, others: U) => Answer | undefined): Answer | undefined {
    if (this.size > other.size) return other.findOverlap(this, (others, own) => test(own, others));
    return search(this.root, EVERYWHERE, (own) => search(other.root, own, ({ item }) => test(own.item, item)));
  }
}

const EVERYWHERE: Interval = { start: -Infinity, end: Infinity };

/** Tries the nodes that overlap `interval`, from the earliest start. */
function search<T, Answer>(
  node: Node<T> | undefined,
  interval: Interval,
  test: (node: Node<T>) => Answer | undefined,
): Answer | undefined {
  if (!node || node.reach < interval.start) return undefined;
  const earlier = search(node.left, interval, test);
  if (earlier !== undefined || node.start > interval.end) return earlier;
  return (node.end >= interval.start ? test(node) : undefined) ?? search(node.right, interval, test);
}

/** As good as random for the balance of the tree, yet the same in every run. */
function scrambled(count: number): number {
  const once = Math.imul(count ^ (count >>> 16), 0x45d9f3b);
  const twice = Math.imul(once ^ (once >>> 16), 0x45d9f3b);
  return twice ^ (twice >>> 16);
}

function inserted<T>(root: Node<T> | undefined, node: Node<T>): Node<T> {
  if (!root) return node;
  const [side, otherSide] = node.start < root.start ? (['left', 'right'] as const) : (['right', 'left'] as const);
  const child = (root[side] = inserted(root[side], node));
  if (child.priority <= root.priority) return withReach(root);
  root[side] = child[otherSide];
  child[otherSide] = withReach(root);
  return withReach(child);
}

function withReach<T>(node: Node<T>): Node<T> {
  node.reach = Math.max(node.end, node.left?.reach ?? -Infinity, node.right?.reach ?? -Infinity);
  return node;
}
