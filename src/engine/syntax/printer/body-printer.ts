// Writes operations, blocks and regions, and remembers where each came from.
import type { Location } from '../../ir/attributes/attributes.ts';
import { sortedEntries } from '../../ir/attributes/builtin-attributes.ts';
import type { Block } from '../../ir/block.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Region } from '../../ir/region.ts';
import { spellLocation } from '../../ir/text/attribute-text.ts';
import { commaList } from '../../ir/text/names.ts';
import { typesOf } from '../../ir/value.ts';
import { quote } from '../../support/byte-string.ts';
import { checkOutputLength } from '../../support/limits.ts';
import { NO_SPAN, type MappedRange, type Span } from '../../support/span.ts';
import { OPAQUE_PROPERTIES, printedSyntaxOf } from '../op-syntax.ts';
import { writtenEntry } from '../shadowed-names.ts';
import type { ModuleStyle } from './module-style.ts';
import { OpPrinter, hiddenTerminator, type Entry, type Locator, type RegionStyle } from './op-printer.ts';
import { resultGroupsText } from './value-names.ts';

/** Stands for a region in an operation's text until that is written out. The parser lets no NUL into the IR's text. */
const REGION_MARK = '\0';

export interface BodyOptions {
  readonly isGeneric: boolean;
  readonly withRanges: boolean;
  readonly locate: Locator | undefined;
}

export class BodyPrinter extends OpPrinter {
  declare readonly style: ModuleStyle;
  text = '';
  readonly ranges: MappedRange[] = [];
  private readonly options: BodyOptions;
  private markedRegions: [Region, RegionStyle][] = [];

  constructor(style: ModuleStyle, options: BodyOptions) {
    super(style, options.locate);
    this.options = options;
  }

  region(region: Region, style: RegionStyle = {}): string {
    this.markedRegions.push([region, style]);
    return REGION_MARK;
  }

  writeOperation(op: Operation): void {
    this.text += this.indent;
    const start = this.text.length;
    const results = op.results.length > 0 ? `${resultGroupsText(op)} = ` : '';
    const syntax = this.options.isGeneric ? undefined : printedSyntaxOf(op);
    const line = results + (syntax ? shortName(op) + syntax.print(op.definition.view(op), this) : this.genericForm(op));
    checkOutputLength(start + line.length, op.span);
    if (this.markedRegions.length === 0) {
      this.text += line;
      this.mapOperation(start, op);
    } else {
      const [head, ...tails] = line.split(REGION_MARK);
      this.text += head;
      this.mapOperation(start, op);
      const regions = this.markedRegions.splice(0);
      for (const [i, [region, style]] of regions.entries()) {
        this.writeRegion(region, style, !syntax);
        this.text += tails[i];
      }
    }
    this.text += this.locate ? ` loc(${this.style.innerLocation(this.locate(op))})\n` : '\n';
  }

  protected argumentLocation(location: Location): string {
    return ` loc(${spellLocation(location, this.style)})`;
  }

  protected override entries(entries: readonly Entry[]): string {
    return commaList(entries, (entry) => this.style.entry(entry));
  }

  private genericForm(op: Operation): string {
    const { definition } = op;
    const dictionary = op.context.registry.hooks.genericDictionary?.(op);
    const all = sortedEntries(dictionary ?? op.attributes);
    const isProperty = (name: string): boolean => !dictionary && definition.owns(name);
    const opaque = op.attribute(OPAQUE_PROPERTIES);
    const properties = opaque?.kind === 'dictionary' ? [...opaque.entries] : all.filter(([name]) => isProperty(name));
    let text = `${quote(op.name)}(${this.values(op.operands)})`;
    if (op.successors.length > 0) text += `[${commaList(op.successors, (block) => block.printedName)}]`;
    if (opaque || properties.length > 0) text += ` <{${this.entries(properties)}}>`;
    if (op.regions.length > 0) text += ` (${commaList(op.regions, (region) => this.region(region))})`;
    const discardable = all.filter(([name]) => name !== OPAQUE_PROPERTIES && !isProperty(name));
    text += this.dictionary(discardable.map((entry) => writtenEntry(definition, entry)));
    return `${text} : ${this.functionalType(typesOf(op.operands), typesOf(op.results))}`;
  }

  private writeRegion(region: Region, style: RegionStyle, labelsEmptyEntry: boolean): void {
    const { indent } = this;
    const hidden = hiddenTerminator(region, style);
    const positions = new Map(region.hasOneBlock ? [] : region.blocks().map((block, position) => [block, position]));
    this.text += '{\n';
    for (let block = region.first; block; block = block.next) {
      const showsArguments = block.arguments.length > 0 && style.entryArguments !== false;
      this.indent = indent;
      if (!block.isEntry || showsArguments || (labelsEmptyEntry && !block.first)) this.writeLabel(block, positions);
      this.indent = `${indent}  `;
      for (let op = block.first; op; op = op.next) if (op !== hidden) this.writeOperation(op);
    }
    this.indent = indent;
    this.text += `${indent}}`;
  }

  private writeLabel(block: Block, positions: ReadonlyMap<Block, number>): void {
    this.text += this.indent;
    this.write(block.printedName, block.span);
    for (const argument of block.arguments) {
      this.text += argument.index === 0 ? '(' : ', ';
      this.write(this.argument(argument), argument.span);
    }
    this.text += `${block.arguments.length > 0 ? ')' : ''}:${block.isEntry ? '' : predecessorsComment(block, positions)}\n`;
  }

  private write(text: string, origin: Span): void {
    this.text += text;
    this.map(this.text.length - text.length, origin);
  }

  private mapOperation(start: number, { span, otherSpans }: Operation): void {
    this.map(start, span);
    if (this.options.withRanges && otherSpans) for (const other of otherSpans) this.map(start, other);
  }

  private map(start: number, origin: Span): void {
    if (this.options.withRanges && origin !== NO_SPAN)
      this.ranges.push({ output: { start, end: this.text.length }, origin });
  }
}

function shortName(op: Operation): string {
  const { name, dialect } = op.definition;
  const parent = op.parentOp;
  if (dialect !== (parent ? parent.definition.spec.defaultDialect : 'builtin')) return name;
  const short = name.slice(dialect.length + 1);
  return short.includes('.') ? name : short;
}

function predecessorsComment(block: Block, positions: ReadonlyMap<Block, number>): string {
  const predecessors = block.predecessors().sort((a, b) => positions.get(a)! - positions.get(b)!);
  if (predecessors.length === 0) return '  // no predecessors';
  const count = predecessors.length === 1 ? 'pred' : `${predecessors.length} preds`;
  return `  // ${count}: ${commaList(predecessors, (predecessor) => predecessor.printedName)}`;
}
