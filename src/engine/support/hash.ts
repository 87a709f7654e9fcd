export function mix(hash: number, part: number): number {
  const product = Math.imul(hash + part + 1, 0x9e3779b1) ^ Math.imul(hash, 31);
  return product ^ (product >>> 15);
}

export function hashText(text: string): number {
  let hash = text.length;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash;
}

/** A set that takes the hash and the test for equality from its caller, and so keeps no keys. */
export class HashTable<Item> {
  /** An item whose hash is taken goes under the next free one. */
  private readonly items = new Map<number, Item>();

  /** The item that `isWanted`, which is made where there is none yet. */
  intern(hash: number, isWanted: (item: Item) => boolean, make: () => Item): Item {
    // Small enough never to be boxed.
    let slot = hash & 0x1fffffff;
    for (let item; (item = this.items.get(slot)) !== undefined; slot++) if (isWanted(item)) return item;
    const made = make();
    this.items.set(slot, made);
    return made;
  }
}
