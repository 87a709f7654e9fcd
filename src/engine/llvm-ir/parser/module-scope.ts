// The names of a module. Each can be used before it is defined, so its object is made at the first mention.
import { INVALID_TYPE } from '../../ir/types/builtin-types.ts';
import { namedStructType, PTR } from '../../ir/types/llvm-types.ts';
import type { PointerType, Type } from '../../ir/types/types.ts';
import type { ByteString } from '../../support/byte-string.ts';
import type { Span } from '../../support/span.ts';
import type { AttributeSet } from '../model/attributes.ts';
import type { CallInstruction } from '../model/instructions.ts';
import { FIXED_ATTACHMENT_KINDS, makeTuple, type Attachment, type MetadataNode } from '../model/metadata.ts';
import { makeGlobalBase, type Block, type Comdat, type Global } from '../model/module.ts';
import type { Value } from '../model/values.ts';
import { numberedStructName, quotedType } from '../type-text.ts';
import type { Identifier } from './lexer.ts';
import type { Role } from './mentions.ts';
import { identifierText } from './identifier-text.ts';
import type { Parser } from './parser.ts';

const MOST_LISTED = 1 << 20;

export interface Entry<Target, Key = Identifier> {
  readonly key: Key;
  target: Target;
  /** The definition's name once there is one, and the first use until then. */
  span: Span;
  isDefined: boolean;
  uses: number;
}

export class NameTable<Key extends Identifier, Target> {
  /** In the order of first mention. */
  readonly entries: Entry<Target, Key>[] = [];
  private readonly named = new Map<Identifier, Entry<Target, Key>>();
  /** A text with debug info is mostly numbered nodes, which an array finds faster than a map. */
  private readonly numbered: (Entry<Target, Key> | undefined)[] = [];

  get(key: Key): Entry<Target, Key> | undefined {
    if (typeof key !== 'number' || key >= MOST_LISTED) return this.named.get(key);
    return key < this.numbered.length ? this.numbered[key] : undefined;
  }

  add(key: Key, target: Target, span: Span): Entry<Target, Key> {
    const entry = { key, target, span, isDefined: false, uses: 0 };
    this.entries.push(entry);
    if (typeof key !== 'number' || key >= MOST_LISTED) this.named.set(key, entry);
    else {
      // Without gaps, or the array would turn into a map.
      while (this.numbered.length < key) this.numbered.push(undefined);
      this.numbered[key] = entry;
    }
    return entry;
  }

  definedKeys(): Key[] {
    return this.entries.filter(({ isDefined }) => isDefined).map(({ key }) => key);
  }

  undefinedEntries(): [Key, Entry<Target>][] {
    return this.entries.filter(({ isDefined }) => !isDefined).map((entry) => [entry.key, entry]);
  }
}

export class ModuleScope {
  readonly globals = new NameTable<Identifier, Global>();
  readonly types = new NameTable<Identifier, Type>();
  /** Where `%0` is a type, and so not a value. */
  readonly numberedTypeUses = new Set<number>();
  readonly metadata = new NameTable<number, MetadataNode>();
  readonly comdats = new NameTable<ByteString, Comdat>();
  readonly attributeGroups = new Map<number, AttributeSet>();
  /** For `blockaddress`: forward references to the blocks of a later function, or all blocks of one already read. */
  readonly addressedBlocks = new Map<Global, Map<Identifier, Block>>();
  readonly attachmentRanks = new Map(FIXED_ATTACHMENT_KINDS.map((name, rank) => [name, rank]));
  /** The calls of globals that were not known as functions at the time. */
  readonly forwardCalls: CallInstruction[] = [];
  /** Every node, numbered or written in place. */
  readonly nodes: MetadataNode[] = [];
  /** The `DIExpression`s written in place, by their elements. */
  readonly expressions = new Map<string, MetadataNode>();
  /** The `!tbaa` attachments. */
  readonly accessTags: Attachment[] = [];
  readonly useListOrders: { readonly value: Value; readonly count: number; readonly span: Span }[] = [];
  /** Work that needs the whole module. */
  readonly finishers: (() => void)[] = [];
  /** Globals whose definition or use already has an error. */
  readonly excused = new Set<Identifier>();
  private nextGlobalNumber = 0;
  private readonly parser: Parser;

  constructor(parser: Parser) {
    this.parser = parser;
  }

  /** Without a `type`, takes the global whatever its type is. */
  useGlobal(identifier: Identifier, span: Span, type?: Type): Global {
    const parser: Parser = this.parser;
    if (type && type.kind !== 'pointer')
      parser.refuseType(span, 'global variable reference must have pointer type', type);
    const entry = this.globals.get(identifier) ?? this.addGlobal(identifier, span, type ?? PTR);
    const global = entry.target;
    parser.mentions?.push({ kind: 'value', span, role: 'use', target: global });
    if (type && type !== global.type) {
      if (!entry.isDefined && entry.uses === 0) global.type = type;
      else this.refuseUse(identifier, entry, span, type);
    }
    if (type) entry.uses++;
    return global;
  }

  /** Returns an object with only the fields of a `GlobalBase`, for the caller to complete. */
  defineGlobal(identifier: Identifier, span: Span, type: PointerType, noun: 'global' | 'function'): Global {
    const parser: Parser = this.parser;
    const name = identifierText('@', identifier);
    const key = identifier === '' ? this.nextGlobalNumber : identifier;
    if (typeof key === 'number') {
      const least = this.nextGlobalNumber;
      if (key < least) parser.fail('numbering', span, `${noun} expected to be numbered '@${least}' or greater`);
      this.nextGlobalNumber = key + 1;
    }
    const entry = this.globals.get(key) ?? this.addGlobal(key, span, type);
    const global = entry.target;
    if (entry.isDefined) this.refuseRedefinition(entry, span, `redefinition of ${noun} '${name}'`);
    if (entry.uses > 0 && global.type !== type && !this.excused.has(key)) {
      parser.complain(
        'type-mismatch',
        entry.span,
        `forward reference and definition of '${name}' have different types: ${quotedType(global.type)} and ${quotedType(type)}`,
        { notes: [{ message: 'it is defined here', span }] },
      );
    }
    entry.isDefined = true;
    entry.span = global.nameSpan = span;
    global.type = type;
    parser.mentions?.push({ kind: 'value', span, role: 'definition', target: global });
    return global;
  }

  blocksOf(owner: Global): Map<Identifier, Block> {
    let blocks = this.addressedBlocks.get(owner);
    if (!blocks) {
      blocks = new Map(owner.kind === 'function' ? owner.blocks.map((block) => [block.name, block]) : []);
      this.addressedBlocks.set(owner, blocks);
    }
    return blocks;
  }

  namedType(identifier: Identifier, span: Span): Entry<Type> {
    if (typeof identifier === 'number') this.numberedTypeUses.add(span.start);
    const known = this.types.get(identifier);
    if (known) return known;
    const name = typeof identifier === 'number' ? numberedStructName(identifier) : identifier;
    return this.types.add(identifier, namedStructType(this.parser.context, name), span);
  }

  /** The node that the current token names. */
  numberedNode(role: Role): Entry<MetadataNode> {
    const { parser, metadata } = this;
    let entry = metadata.get(parser.number);
    if (!entry) {
      const span = parser.span();
      entry = metadata.add(parser.number, makeTuple([], false, span), span);
    }
    parser.mentions?.push({ kind: 'metadata', span: parser.span(), role, target: entry.target });
    return entry;
  }

  comdat(name: ByteString, span: Span): Entry<Comdat> {
    return this.comdats.get(name) ?? this.comdats.add(name, { name, selection: 'any', span }, span);
  }

  /** Marks the entry as defined at `span`, or fails with `message` if it already is. */
  define<Target>(entry: Entry<Target>, span: Span, message: string): void {
    if (entry.isDefined) this.refuseRedefinition(entry, span, message);
    entry.isDefined = true;
    entry.span = span;
  }

  private addGlobal(identifier: Identifier, span: Span, type: PointerType): Entry<Global> {
    const base = makeGlobalBase(typeof identifier === 'number' ? '' : identifier, type, span);
    const placeholder = Object.assign(base, { kind: 'variable', valueType: INVALID_TYPE });
    return this.globals.add(identifier, placeholder as Global, span);
  }

  private refuseUse(identifier: Identifier, entry: Entry<Global>, span: Span, type: Type): never {
    if (this.excused.has(identifier)) this.parser.taint();
    this.excused.add(identifier);
    const name = identifierText('@', identifier);
    const message = `'${name}' defined with type ${quotedType(entry.target.type)} but expected ${quotedType(type)}`;
    const notes = [{ message: entry.isDefined ? 'it is defined here' : 'it is first used here', span: entry.span }];
    this.parser.fail('type-mismatch', span, message, { notes });
  }

  private refuseRedefinition(entry: Entry<unknown>, span: Span, message: string): never {
    this.parser.fail('redefinition', span, message, {
      notes: [{ message: 'it is first defined here', span: entry.span }],
    });
  }
}
