// Finds and names a module's aliases, such as `#map` and `#loc3`, in upstream's order.
import type { Attribute, Location, ResourceAttr } from '../../ir/attributes/attributes.ts';
import { sortedEntries } from '../../ir/attributes/builtin-attributes.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Region } from '../../ir/region.ts';
import { spellAttribute } from '../../ir/text/attribute-text.ts';
import { TextStyle } from '../../ir/text/style.ts';
import { spellType } from '../../ir/text/type-text.ts';
import { LONGEST_INLINE_TUPLE } from '../../ir/types/builtin-types.ts';
import type { Type } from '../../ir/types/types.ts';
import { Contents, type Uniqued } from '../../ir/uniqued.ts';
import { printedSyntaxOf } from '../op-syntax.ts';
import { OpPrinter, hiddenTerminator, type Locator, type RegionStyle } from './op-printer.ts';
import type { Signature } from '../../ir/signature.ts';

type Item = { readonly isType: true; readonly value: Type } | { readonly isType: false; readonly value: Attribute };

export type Alias = Item & {
  /** With its sigil. */
  readonly name: string;
  /** Only locations of operations refer to it, so its definition can follow the module. */
  readonly isDeferred: boolean;
};

interface Node {
  readonly item: Item;
  readonly stem: string | undefined;
  readonly children: Node[];
  /** Aliases are defined shallowest first, so each comes after those that it uses. */
  depth: number;
  isDeferred: boolean;
}

export function findAliases(
  root: Operation,
  isGeneric: boolean,
  locate: Locator | undefined,
): { aliases: Alias[]; resources: ResourceAttr[] } {
  const graph = new AliasGraph();
  new AliasWalker(graph, isGeneric, locate).operation(root);
  const nodes = [...graph.nodes.values()];
  const resources = nodes.flatMap(({ item }) => (!item.isType && item.value.kind === 'resource' ? item.value : []));

  const named = nodes.filter((node) => node.stem !== undefined);
  named.sort(
    (a, b) =>
      a.depth - b.depth ||
      Number(b.item.isType) - Number(a.item.isType) ||
      Number(a.stem! > b.stem!) - Number(a.stem! < b.stem!),
  );
  const counts = new Map<string, number>();
  const aliases = named.map(({ item, stem, isDeferred }) => {
    const count = counts.get(stem!) ?? 0;
    counts.set(stem!, count + 1);
    return { ...item, name: `${item.isType ? '!' : '#'}${stem}${count || ''}`, isDeferred };
  });
  return { aliases, resources };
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
  /** In the order of first meeting. */
  readonly nodes = new Map<Uniqued, Node>();
  private parts: Item[] = [];
  private readonly listener = new Listener((item) => this.parts.push(item));

  /** Depth first and without recursion, since debug info makes long chains. */
  visit(root: Item, isDeferred: boolean): void {
    const stack: { node: Node; parts: Item[]; next: number }[] = [];
    const enter = (item: Item): Node => {
      const known = this.nodes.get(item.value);
      if (known) {
        if (!isDeferred) this.promote(known);
        return known;
      }
      const stem = stemOf(item);
      const node = { item, stem, children: [], depth: stem === undefined ? 0 : 1, isDeferred };
      this.nodes.set(item.value, node);
      stack.push({ node, parts: this.partsOf(item), next: 0 });
      return node;
    };
    enter(root);
    while (stack.length > 0) {
      const top = stack[stack.length - 1];
      if (top.next < top.parts.length) top.node.children.push(enter(top.parts[top.next++]));
      else {
        const deepest = top.node.children.reduce((most, child) => Math.max(most, child.depth), 0);
        if (deepest > 0) top.node.depth = deepest + 1;
        stack.pop();
      }
    }
  }

  private partsOf(item: Item): Item[] {
    this.parts = [];
    if (item.isType) spellType(item.value, this.listener);
    else spellAttribute(item.value, 'never', this.listener);
    return this.parts;
  }

  /** What is used inside the module has to be defined before it, with all that it is made of. */
  private promote(start: Node): void {
    const pending = [start];
    for (let node; (node = pending.pop());) {
      if (!node.isDeferred) continue;
      node.isDeferred = false;
      for (const child of node.children) pending.push(child);
    }
  }
}

/** Goes through the motions of printing, to meet the types and attributes in the order in which they will appear. */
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
    const syntax = this.isGeneric ? undefined : printedSyntaxOf(op);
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
    const { signature } = op;
    if (!(signature.contents & Contents.Alias) || this.met.has(signature)) return false;
    this.met.add(signature);
    return true;
  }
}
