/** Finds a value by a sequence of keys, without making a string of them. */
export class Trie<Value> {
  value: Value | undefined = undefined;
  /** Most nodes have one child, which a map would make several times as large. */
  private firstKey: unknown = undefined;
  private firstChild: Trie<Value> | undefined = undefined;
  private others: Map<unknown, Trie<Value>> | undefined = undefined;

  /** Made on first request. */
  child(key: unknown): Trie<Value> {
    if (!this.firstChild) {
      this.firstKey = key;
      return (this.firstChild = new Trie());
    }
    if (key === this.firstKey) return this.firstChild;
    let child = (this.others ??= new Map<unknown, Trie<Value>>()).get(key);
    if (!child) this.others.set(key, (child = new Trie()));
    return child;
  }

  along(keys: readonly unknown[]): Trie<Value> {
    let node = this as Trie<Value>;
    for (const key of keys) node = node.child(key);
    return node;
  }
}
