import type { Context } from './context.ts';

/**
 * What has been worked out about objects of a module. Each context keeps its own entries. In one WeakMap for all, a value
 * would outlive V8's minor collections, and take with it the whole module that it refers to.
 */
export class SideTable<Key extends object, Value> {
  private readonly make: (key: Key) => Value;

  constructor(make: (key: Key) => Value) {
    this.make = make;
  }

  /** The value is made on the first request, and lasts as long as the key. */
  get({ sideTables }: Context, key: Key): Value {
    if (!sideTables.has(this)) sideTables.set(this, new WeakMap());
    const entries = sideTables.get(this) as WeakMap<Key, Value>;
    let value = entries.get(key);
    if (value === undefined) entries.set(key, (value = this.make(key)));
    return value;
  }
}
