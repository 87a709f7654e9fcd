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
import { OPAQUE_PROPERTIES, printedSyntaxOf, type Syntax } from '../op-syntax.ts';
import { writtenEntry } from '../shadowed-names.ts';
import type { ModuleStyle } from './module-style.ts';
import { OpPrinter, hiddenTerminator, type Entry, type Locator, type RegionStyle } from './op-printer.ts';
import { resultGroupsText } from './value-names.ts';
import type { OpDefinition } from '../../ir/definition/op-definition.ts';
import { TextBuffer } from '../../support/text-buffer.ts';
import { Templates } from './templates.ts';

/** A placeholder for a region in an operation's text, until it is written. The parser lets no NUL into the IR. */
const REGION_MARK = '\0';

export interface BodyOptions {
  readonly isGeneric: boolean;
  readonly withRanges: boolean;
  readonly locate: Locator | undefined;
  /** Called before an operation with regions is printed. */
  readonly nameInside: ((op: Operation) => void) | undefined;
}

export class BodyPrinter extends OpPrinter {
  declare readonly style: ModuleStyle;
  readonly buffer = new TextBuffer();
  readonly ranges: MappedRange[] = [];
  private readonly options: BodyOptions;
  private readonly templates: Templates;
  private readonly dictionaries = new Map<Iterable<Entry>, string>();
  private markedRegions: [Region, RegionStyle][] = [];

  constructor(style: ModuleStyle, options: BodyOptions) {
    super(style, options.locate);
    this.options = options;
    this.templates = new Templates(options.isGeneric, (op, defaultDialect) => this.afterResults(op, defaultDialect));
  }

  region(region: Region, style: RegionStyle = {}): string {
    this.markedRegions.push([region, style]);
    return REGION_MARK;
  }

  /** Custom forms go without the prefix of `defaultDialect`. */
  writeOperation(op: Operation, defaultDialect: string = 'builtin'): void {
    const { buffer } = this;
    buffer.write(this.indent);
    const start = buffer.length;
    if (op.resultCount > 0) buffer.write(resultGroupsText(op));
    const template = this.templates.of(op, defaultDialect);
    if (template) {
      template.write(op, buffer);
      this.mapOperation(start, op);
    } else this.writeAfresh(op, start, defaultDialect);
    checkOutputLength(buffer.length, op.span);
    buffer.write(this.locate ? ` loc(${this.style.innerLocation(this.locate(op))})\n` : '\n');
  }

  private writeAfresh(op: Operation, start: number, defaultDialect: string): void {
    if (op.regions.length > 0) this.options.nameInside?.(op);
    const text = this.afterResults(op, defaultDialect);
    const regions = this.markedRegions.splice(0);
    const pieces = regions.length > 0 ? text.split(REGION_MARK) : [text];
    this.buffer.write(pieces[0]);
    this.mapOperation(start, op);
    regions.forEach(([region, style], i) => {
      this.writeRegion(region, style, !this.syntaxOf(op));
      this.buffer.write(pieces[i + 1]);
    });
  }

  private afterResults(op: Operation, defaultDialect: string): string {
    const { definition } = op;
    const syntax = this.syntaxOf(op);
    const equals = op.resultCount > 0 ? ' = ' : '';
    if (!syntax) return equals + quote(op.name) + this.genericForm(op);
    return equals + shortName(definition, defaultDialect) + syntax.print(definition.view(op), this);
  }

  private syntaxOf(op: Operation): Syntax | undefined {
    return printedSyntaxOf(op, this.options.isGeneric);
  }

  /** Cached, since the parameters of functions and calls repeat a few dictionaries. */
  override dictionary(entries: Iterable<Entry>, keyword?: 'attributes'): string {
    if (keyword || !(entries instanceof Map)) return super.dictionary(entries, keyword);
    let text = this.dictionaries.get(entries);
    if (text === undefined) this.dictionaries.set(entries, (text = super.dictionary(entries)));
    return text;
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
    let text = `(${this.values(op.operands)})`;
    if (op.successors.length > 0) text += `[${commaList(op.successors, (block) => block.printedName)}]`;
    if (opaque || properties.length > 0) text += ` <{${this.entries(properties)}}>`;
    if (op.regions.length > 0) text += ` (${commaList(op.regions, (region) => this.region(region))})`;
    const discardable = all.filter(([name]) => name !== OPAQUE_PROPERTIES && !isProperty(name));
    text += this.dictionary(discardable.map((entry) => writtenEntry(definition, entry)));
    return `${text} : ${this.functionalType(typesOf(op.operands), typesOf(op.results))}`;
  }

  private writeRegion(region: Region, style: RegionStyle, labelsEmptyEntry: boolean): void {
    const outer = this.indent;
    const indent = style.isIndented ? `${outer}  ` : outer;
    const hidden = hiddenTerminator(region, style);
    const defaultDialect = region.parentOp!.definition.spec.defaultDialect ?? '';
    // Joining makes one flat string, which is quicker to copy for each line than a sum of two.
    const inner = [indent, '  '].join('');
    for (let block = region.first, number = 0; block; block = block.next) block.printedNumber = number++;
    this.buffer.write('{\n');
    for (let block = region.first; block; block = block.next) {
      const showsArguments = block.arguments.length > 0 && style.entryArguments !== false;
      this.indent = indent;
      if (!block.isEntry || showsArguments || (labelsEmptyEntry && !block.first)) this.writeLabel(block);
      this.indent = inner;
      for (let op = block.first; op; op = op.next) if (op !== hidden) this.writeOperation(op, defaultDialect);
    }
    this.indent = outer;
    this.buffer.write(`${indent}}`);
  }

  private writeLabel(block: Block): void {
    const { buffer } = this;
    buffer.write(this.indent);
    this.write(block.printedName, block.span);
    for (const argument of block.arguments) {
      buffer.write(argument.index === 0 ? '(' : ', ');
      this.write(this.argument(argument), argument.span);
    }
    buffer.write(block.arguments.length > 0 ? '):' : ':');
    if (!block.isEntry) buffer.write(predecessorsComment(block));
    buffer.write('\n');
  }

  private write(text: string, origin: Span): void {
    this.buffer.write(text);
    this.map(this.buffer.length - text.length, origin);
  }

  private mapOperation(start: number, { span, otherSpans }: Operation): void {
    this.map(start, span);
    if (this.options.withRanges && otherSpans) for (const other of otherSpans) this.map(start, other);
  }

  private map(start: number, origin: Span): void {
    if (this.options.withRanges && origin !== NO_SPAN)
      this.ranges.push({ output: { start, end: this.buffer.length }, origin });
  }
}

function shortName({ name, dialect, spec }: OpDefinition, defaultDialect: string): string {
  if (spec.writtenName) return spec.writtenName;
  if (dialect !== defaultDialect) return name;
  const short = name.slice(dialect.length + 1);
  return short.includes('.') ? name : short;
}

function predecessorsComment(block: Block): string {
  if (!block.isUsed) return '  // no predecessors';
  if (block.hasOneUse) return `  // pred: ${block.firstUse!.owner.block!.printedName}`;
  // The newest use comes first, so they are mostly in order once reversed.
  const predecessors = block.predecessors().reverse();
  if (predecessors.some((other, i) => i > 0 && other.printedNumber < predecessors[i - 1].printedNumber))
    predecessors.sort((a, b) => a.printedNumber - b.printedNumber);
  return `  // ${predecessors.length} preds: ${commaList(predecessors, (predecessor) => predecessor.printedName)}`;
}
