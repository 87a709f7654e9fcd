import type { ByteString } from '../support/byte-string.ts';
import { Trie } from '../support/trie.ts';
import type { Attribute } from './attributes/attributes.ts';
import type { Context } from './context.ts';
import type { OpDefinition } from './definition/op-definition.ts';
import type { Property } from './definition/property.ts';
import type { Signature } from './signature.ts';
import { sizesAttr } from './attributes/builtin-attributes.ts';

/** Attributes by name, in no particular order. A `Map` is one. */
export interface Attributes extends Iterable<[ByteString, Attribute]> {
  readonly size: number;
  get(name: ByteString): Attribute | undefined;
  has(name: ByteString): boolean;
  keys(): Iterable<ByteString>;
  values(): Iterable<Attribute>;
}

const LARGEST_SEARCHED = 16;
const SMALL_SIZES = 64;

/**
 * The attributes of an operation, as an immutable linked list. Each set caches the sets that changes to it have given,
 * so the thousands of loads in a module share a handful of sets, and making one costs a lookup.
 */
export class OpAttributes implements Attributes {
  readonly context: Context;
  readonly definition: OpDefinition;
  readonly size: number;
  /** The `Contents` flags of all its attributes. */
  readonly contents: number;
  /** Whether one of its names has a dialect's prefix. */
  readonly hasDialectNames: boolean;
  /** The signatures of the operations that have this set, by their operand and result types. */
  signatures: Trie<Signature> | undefined = undefined;
  /** Its `operandSegmentSizes` as numbers, once they have been asked for. */
  segmentSizes: readonly number[] | undefined = undefined;
  private readonly rest: OpAttributes | undefined;
  private readonly name: ByteString;
  private readonly value: Attribute | undefined;
  /** The first cached change: a name, a value and the resulting set. Most sets have no other, and need no table. */
  private firstName: ByteString = '';
  private firstKey: unknown = undefined;
  private firstOutcome: OpAttributes | undefined = undefined;
  private otherChanges: Trie<OpAttributes> | undefined = undefined;
  private completed: OpAttributes | undefined = undefined;
  private index: Map<ByteString, Attribute> | undefined = undefined;

  /** Start from `Context.noAttributes`. */
  constructor(
    context: Context,
    definition: OpDefinition,
    rest?: OpAttributes,
    name: ByteString = '',
    value?: Attribute,
  ) {
    this.context = context;
    this.definition = definition;
    this.size = rest ? rest.size + 1 : 0;
    this.contents = (rest?.contents ?? 0) | (value?.contents ?? 0);
    this.hasDialectNames = rest?.hasDialectNames || name.includes('.');
    this.rest = rest;
    this.name = name;
    this.value = value;
  }

  static of(context: Context, definition: OpDefinition, attributes?: Attributes): OpAttributes {
    if (attributes instanceof OpAttributes && attributes.definition === definition && attributes.context === context)
      return attributes;
    let set = context.noAttributes(definition);
    if (!attributes?.size) return set;
    // The names are distinct, so none has to be looked for.
    for (const [name, value] of attributes) {
      set =
        set.recall(name, value) ?? set.remember(name, value, new OpAttributes(context, definition, set, name, value));
    }
    return set;
  }

  get(name: ByteString): Attribute | undefined {
    if (this.size > LARGEST_SEARCHED) return (this.index ??= new Map(this)).get(name);
    let set = this as OpAttributes;
    while (set.rest && set.name !== name) set = set.rest;
    return set.value;
  }

  has(name: ByteString): boolean {
    return this.get(name) !== undefined;
  }

  /** `undefined` removes it. */
  with(name: ByteString, value: Attribute | undefined): OpAttributes {
    return this.recall(name, value) ?? this.remember(name, value, this.changed(name, value));
  }

  withProperty<T>(name: ByteString, property: Property<T>, value: T): OpAttributes {
    if (typeof value === 'object') return this.with(name, property.write(this.context, value));
    return (
      this.recall(name, value) ?? this.remember(name, value, this.changed(name, property.write(this.context, value)))
    );
  }

  /** With the sizes of operand groups. Small sizes are packed into one number, which serves as the cache key. */
  withSizes(name: ByteString, sizes: readonly number[]): OpAttributes {
    let key = 1;
    for (const size of sizes) key = size < SMALL_SIZES ? key * SMALL_SIZES + size : Infinity;
    if (key > Number.MAX_SAFE_INTEGER) return this.with(name, sizesAttr(this.context, sizes));
    return this.recall(name, key) ?? this.remember(name, key, this.changed(name, sizesAttr(this.context, sizes)));
  }

  /** With the properties that are stored even where they are not given. */
  get withDefaults(): OpAttributes {
    return (this.completed ??= this.definition.storedDefaults.reduce<OpAttributes>(
      (set, [name, property]) => (set.has(name) ? set : set.withProperty(name, property, property.fallback)),
      this,
    ));
  }

  [Symbol.iterator](): Iterator<[ByteString, Attribute]> {
    return this.entries().values();
  }

  keys(): ByteString[] {
    return this.entries().map(([name]) => name);
  }

  values(): Attribute[] {
    return this.entries().map(([, value]) => value);
  }

  /** Those that pass `test`, in the order in which they were set. */
  entries(test?: (name: ByteString, value: Attribute) => boolean): [ByteString, Attribute][] {
    const entries: [ByteString, Attribute][] = [];
    for (let set = this as OpAttributes; set.rest; set = set.rest)
      if (!test || test(set.name, set.value!)) entries.push([set.name, set.value!]);
    return entries.length > 1 ? entries.reverse() : entries;
  }

  /** The cached outcome of setting `name`. `key` is an attribute, or the plain value of a property. */
  private recall(name: ByteString, key: unknown): OpAttributes | undefined {
    if (this.firstKey === key && this.firstName === name) return this.firstOutcome;
    return this.otherChanges?.child(name).child(key).value;
  }

  private remember(name: ByteString, key: unknown, outcome: OpAttributes): OpAttributes {
    if (this.otherChanges || (this.firstOutcome && outcome !== this)) {
      (this.otherChanges ??= new Trie()).child(name).child(key).value = outcome;
    } else if (outcome !== this) {
      this.firstName = name;
      this.firstKey = key;
      this.firstOutcome = outcome;
    }
    return outcome;
  }

  private changed(name: ByteString, value: Attribute | undefined): OpAttributes {
    const old = this.get(name);
    if (old === value) return this;
    if (!old) return new OpAttributes(this.context, this.definition, this, name, value);
    const entries = new Map(this);
    if (value) entries.set(name, value);
    else entries.delete(name);
    return OpAttributes.of(this.context, this.definition, entries);
  }
}
