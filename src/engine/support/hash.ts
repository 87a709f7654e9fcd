export function mix(hash: number, part: number): number {
  const product = Math.imul(hash + part + 1, 0x9e3779b1) ^ Math.imul(hash, 31);
  return product ^ (product >>> 15);
}

export function hashText(text: string): number {
  let hash = text.length;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash;
}

const FIRST_CAPACITY = 64;

/** A set that takes the hash and the test for equality from its caller, and so keeps no keys. */
export class HashTable<Item> {
  private readonly items: Item[] = [];
  /** Pairs of a hash and a place in `items`, counted from one. A hash whose pair is taken goes in the next free one. */
  private slots = new Int32Array(2 * FIRST_CAPACITY);

  /** The item that `isWanted`, which is made where there is none yet. `make` may not add to the table. */
  intern(hash: number, isWanted: (item: Item) => boolean, make: () => Item): Item {
    const { slots, items } = this;
    const mask = slots.length - 1;
    let at = (hash << 1) & mask;
    for (; slots[at + 1] !== 0; at = (at + 2) & mask)
      if (slots[at] === hash && isWanted(items[slots[at + 1] - 1])) return items[slots[at + 1] - 1];
    const made = make();
    slots[at] = hash;
    slots[at + 1] = items.push(made);
    if (4 * items.length > slots.length) this.grow();
    return made;
  }

  private grow(): void {
    const old = this.slots;
    const slots = (this.slots = new Int32Array(4 * old.length));
    const mask = slots.length - 1;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let at = (old[from] << 1) & mask;
      while (slots[at + 1] !== 0) at = (at + 2) & mask;
      slots[at] = old[from];
      slots[at + 1] = old[from + 1];
    }
  }
}
