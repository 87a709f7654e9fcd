// Finds and names a module's aliases, such as `#map` and `#loc3`, in upstream's order.
import type { Attribute, Location, ResourceAttr } from '../../ir/attributes/attributes.ts';
import { sortedEntries } from '../../ir/attributes/builtin-attributes.ts';
import type { Operation } from '../../ir/operation.ts';
import { forEachUniquedPart, isType } from '../../ir/parameters.ts';
import type { Region } from '../../ir/region.ts';
import { spellAttribute } from '../../ir/text/attribute-text.ts';
import { TextStyle } from '../../ir/text/style.ts';
import { spellType } from '../../ir/text/type-text.ts';
import { LONGEST_INLINE_TUPLE } from '../../ir/types/builtin-types.ts';
import type { Type } from '../../ir/types/types.ts';
import { Contents, type Uniqued } from '../../ir/uniqued.ts';
import { isPrintedBySignature, printedSyntaxOf } from '../op-syntax.ts';
import { OpPrinter, hiddenTerminator, type Locator, type RegionStyle } from './op-printer.ts';
import type { Signature } from '../../ir/signature.ts';
import { groupBy } from '../../support/group-by.ts';

type Item = { readonly isType: true; readonly value: Type } | { readonly isType: false; readonly value: Attribute };

/** Something that holds an alias, or has one. */
export type Alias = Item & {
  /** With its sigil. Absent where it only holds others. */
  name: string | undefined;
  /** Only locations of operations refer to it, so its definition can follow the module. */
  isDeferred: boolean;
};

type Node = Alias & {
  readonly stem: string | undefined;
  /** Absent until the walk enters it. Afterwards only a deferred node keeps them, for `promote`. */
  children: readonly Node[] | undefined;
  /** Aliases are defined shallowest first, so each comes after those that it uses. */
  depth: number;
};

export interface Aliases {
  /** Those with names, in the order of their definitions. */
  readonly named: readonly Alias[];
  readonly byValue: ReadonlyMap<Uniqued, Alias>;
  readonly resources: readonly ResourceAttr[];
}

/** For text that is printed apart from a module, where none can be defined. */
export const NO_ALIASES: Aliases = { named: [], byValue: new Map(), resources: [] };

const NO_CHILDREN: readonly Node[] = [];

export function findAliases(root: Operation, isGeneric: boolean, locate: Locator | undefined): Aliases {
  const graph = new AliasGraph();
  new AliasWalker(graph, isGeneric, locate).operation(root);
  const resources: ResourceAttr[] = [];
  const levels: Node[][] = [];
  for (const node of graph.entered) {
    if (node.stem !== undefined) (levels[node.depth] ??= []).push(node);
    else if (!node.isType && node.value.kind === 'resource') resources.push(node.value);
  }
  const named: Node[] = [];
  const counts = new Map<string, number>();
  levels.forEach((level) => {
    const groups = [...groupBy(level, ({ stem }) => stem!)];
    groups.sort(([left, [a]], [right, [b]]) => Number(b.isType) - Number(a.isType) || (left < right ? -1 : 1));
    for (const [stem, group] of groups) {
      const prefix = (group[0].isType ? '!' : '#') + stem;
      let count = counts.get(stem) ?? 0;
      for (const node of group) {
        node.name = `${prefix}${count++ || ''}`;
        named.push(node);
      }
      counts.set(stem, count);
    }
  });
  return { named, byValue: graph.nodes, resources };
}

function stemOf(item: Item): string | undefined {
  if (item.isType)
    return item.value.kind === 'tuple' && item.value.members.length > LONGEST_INLINE_TUPLE ? 'tuple' : undefined;
  switch (item.value.kind) {
    case 'location':
      return 'loc';
    case 'affine-map':
      return 'map';
    case 'integer-set':
      return 'set';
    case 'distinct':
      return item.value.referenced.kind === 'unit' ? undefined : 'distinct';
    case 'dialect':
      return item.value.definition.alias;
    default:
      return undefined;
  }
}

/** A style that spells nothing, and hands on each part that could hold an alias. */
class Listener extends TextStyle {
  private readonly meet: (item: Item) => void;

  constructor(meet: (item: Item) => void) {
    super();
    this.meet = meet;
  }

  override type(value: Type): string {
    if (value.contents & Contents.Alias) this.meet({ isType: true, value });
    return '';
  }

  override attribute(value: Attribute): string {
    if (value.contents & Contents.Alias) this.meet({ isType: false, value });
    return '';
  }

  override stripped(value: Attribute): string {
    return this.attribute(value);
  }

  override innerLocation(value: Location): string {
    return this.attribute(value);
  }
}

class AliasGraph {
  readonly nodes = new Map<Uniqued, Node>();
  /** In the order in which a walk, depth first, comes to them. */
  readonly entered: Node[] = [];
  private parts: Node[] = [];
  private readonly listener = new Listener((item) => this.parts.push(this.nodeOf(item)));

  /** Without recursion, since debug info makes long chains. */
  visit(root: Item, isDeferred: boolean): void {
    const path: Node[] = [];
    const nextChildren: number[] = [];
    for (let node: Node | undefined = this.nodeOf(root); node;) {
      if (!node.children) {
        this.enter(node, isDeferred);
        path.push(node);
        nextChildren.push(0);
      } else if (node.isDeferred && !isDeferred) this.promote(node);
      for (node = undefined; !node && path.length > 0;) {
        const top = path.length - 1;
        node = path[top].children!.at(nextChildren[top]++);
        if (node) break;
        leave(path.pop()!);
        nextChildren.pop();
      }
    }
  }

  private nodeOf(item: Item): Node {
    const { isType, value } = item;
    let node = this.nodes.get(value);
    if (node) return node;
    const stem = stemOf(item);
    node = {
      isType,
      value,
      name: undefined,
      isDeferred: false,
      stem,
      children: undefined,
      depth: stem ? 1 : 0,
    } as Node;
    this.nodes.set(value, node);
    return node;
  }

  private enter(node: Node, isDeferred: boolean): void {
    this.entered.push(node);
    node.isDeferred = isDeferred;
    node.children = this.parts = [];
    const { listener } = this;
    if (node.isType) spellType(node.value, listener);
    else if (node.value.kind === 'dialect' && node.stem !== undefined) {
      // Most of these are debug info, and listing their parameters is much faster than printing them.
      forEachUniquedPart(node.value.params, (part) => (isType(part) ? listener.type(part) : listener.attribute(part)));
    } else if (node.value.kind !== 'location' || node.value.form !== 'file')
      spellAttribute(node.value, 'never', listener);
  }

  /** What is used inside the module has to be defined before it, with all that it is made of. */
  private promote(start: Node): void {
    const pending = [start];
    for (let node; (node = pending.pop());) {
      if (!node.isDeferred) continue;
      node.isDeferred = false;
      for (const child of node.children!) pending.push(child);
    }
  }
}

function leave(node: Node): void {
  let deepest = 0;
  for (const { depth } of node.children!) deepest = Math.max(deepest, depth);
  if (deepest > 0) node.depth = deepest + 1;
  if (!node.isDeferred || node.children!.length === 0) node.children = NO_CHILDREN;
}

/** A dry run of the printer, which meets the types and attributes in the order in which they will appear. */
class AliasWalker extends OpPrinter {
  private readonly graph: AliasGraph;
  private readonly isGeneric: boolean;
  private readonly met = new Set<Signature>();

  constructor(graph: AliasGraph, isGeneric: boolean, locate: Locator | undefined) {
    super(new Listener((item) => graph.visit(item, false)), locate);
    this.graph = graph;
    this.isGeneric = isGeneric;
  }

  operation(op: Operation): void {
    if (this.locate) this.graph.visit({ isType: false, value: this.locate(op) }, true);
    if (op.regions.length === 0 && !this.mayHoldNewAlias(op)) return;
    if (op.has('function') && !(op.signature.contents & Contents.Alias)) {
      this.region(op.regions[0]);
      return;
    }
    const syntax = printedSyntaxOf(op, this.isGeneric);
    if (syntax) {
      syntax.print(op.definition.view(op), this);
      return;
    }
    for (const region of op.regions) this.region(region);
    this.typesOf(op.operands);
    this.typesOf(op.results);
    this.entries(sortedEntries(op.attributes));
  }

  region(region: Region, style: RegionStyle = {}): string {
    const hidden = hiddenTerminator(region, style);
    for (let block = region.first; block; block = block.next) {
      if (!block.isEntry || style.entryArguments !== false)
        for (const argument of block.arguments) this.argument(argument);
      for (let op = block.first; op; op = op.next) if (op !== hidden) this.operation(op);
    }
    return '';
  }

  protected argumentLocation(location: Location): string {
    return this.attribute(location);
  }

  private mayHoldNewAlias(op: Operation): boolean {
    if (!this.isGeneric && !isPrintedBySignature(op.definition)) return true;
    const { signature } = op;
    if (!(signature.contents & Contents.Alias) || this.met.has(signature)) return false;
    this.met.add(signature);
    return true;
  }
}
