import type { ByteString } from '../support/byte-string.ts';
import type { Diagnostics } from '../support/diagnostics.ts';
import { HashTable } from '../support/hash.ts';
import type { Span } from '../support/span.ts';
import { Trie } from '../support/trie.ts';
import type { Attribute } from './attributes/attributes.ts';
import type { OpDefinition } from './definition/op-definition.ts';
import { OpAttributes } from './op-attributes.ts';
import type { ChangeReason } from './reasons.ts';
import { Registry } from './registry.ts';
import type { StructType } from './types/types.ts';
import type { Uniqued } from './uniqued.ts';
import type { Value } from './value.ts';

/**
 * Owns the composite types and the attributes of one module, and is dropped with it.
 * Types without parts, such as `i32`, are constants that all contexts share.
 */
export class Context {
  readonly registry: Registry;
  readonly namedStructs = new Map<ByteString, StructType>();
  /** The hex strings behind `dense_resource` attributes, by name. */
  readonly resources = new Map<ByteString, ByteString>();
  /** The values whose type the parser has reported or doubts. What else is wrong with them may follow from that. */
  readonly disputedValues = new Set<Value>();
  /** For an operation whose result a pass has replaced with another's, the span of that other. */
  readonly mergedSpans = new Map<Span, Span>();
  /** The entries of each `SideTable`. */
  readonly sideTables = new Map<object, WeakMap<object, unknown>>();
  /** Takes the remarks of folders and patterns, while a pass runs. */
  diagnostics: Diagnostics | undefined = undefined;
  /** Takes what a pass says of its changes, where somebody wants to know. */
  reasons: ChangeReason[] | undefined = undefined;
  /** Takes the successor of each value that is replaced, while the handles of a script have to follow. */
  replacements: Map<Value, Value> | undefined = undefined;
  /** Is told the name of each folder and pattern that applies. */
  onRewrite: ((name: string) => void) | undefined = undefined;
  /** Rises with every change to the IR, by which cached analyses are known to be out of date. */
  revision = 0;
  private tables = new Trie<Uniqued>();
  /** The attributes that a module can have one of for each line: locations, and those of dialects. */
  private numerous = new HashTable<Attribute>();
  private readonly emptySets = new Map<OpDefinition, OpAttributes>();

  /** A module of LLVM IR has types, and no dialects. */
  constructor(registry: Registry = new Registry('llvm-ir', [])) {
    this.registry = registry;
  }

  /** A context for a copy in another version. It shares all that is uniqued, but names its structs anew. */
  fork(registry: Registry): Context {
    const fork = new Context(registry);
    fork.tables = this.tables;
    fork.numerous = this.numerous;
    for (const [name, bytes] of this.resources) fork.resources.set(name, bytes);
    return fork;
  }

  /** The one object of this `kind` and `key`, made on first request. The parts of a key compare by identity. */
  intern<T extends Uniqued>(kind: string, key: string | readonly unknown[], make: () => T): T {
    const table = this.tables.child(kind);
    return ((typeof key === 'string' ? table.child(key) : table.along(key)).value ??= make()) as T;
  }

  /** The table behind `intern`, for kinds that are asked for too often to make a key and a closure each time. */
  tableOf<T extends Uniqued>(kind: string): Trie<T> {
    return this.tables.child(kind) as Trie<T>;
  }

  /** Like `intern`, but keeps no key. */
  internByHash<T extends Attribute>(hash: number, isWanted: (other: Attribute) => boolean, make: () => T): T {
    return this.numerous.intern(hash, isWanted, make) as T;
  }

  noAttributes(definition: OpDefinition): OpAttributes {
    let set = this.emptySets.get(definition);
    if (!set) this.emptySets.set(definition, (set = new OpAttributes(this, definition)));
    return set;
  }
}
