import type { Attribute, Location } from '../../ir/attributes/attributes.ts';
import { sortedEntries } from '../../ir/attributes/builtin-attributes.ts';
import type { Block } from '../../ir/block.ts';
import { isFallback } from '../../ir/definition/property.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Origin } from '../../ir/origin.ts';
import type { Region } from '../../ir/region.ts';
import { entriesText } from '../../ir/text/attribute-text.ts';
import { commaList } from '../../ir/text/names.ts';
import type { TextStyle, TypeElision } from '../../ir/text/style.ts';
import { functionalTypeText, resultTypesText, typeListText } from '../../ir/text/type-text.ts';
import type { Type } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import type { ByteString } from '../../support/byte-string.ts';
import { writtenEntry } from '../shadowed-names.ts';

export interface RegionStyle {
  /** False where the operation's own syntax has declared them. */
  readonly entryArguments?: boolean;
  /** Of the entry block. A bare one has no operands, results or attributes. */
  readonly terminator?: 'shown' | 'hidden' | 'unless-bare';
  /** Where the region opens on a line of its own, one level further in than its operation. */
  readonly isIndented?: boolean;
}

export type Entry = readonly [ByteString, Attribute];

/** Gives the location to print for something. */
export type Locator = (origin: Origin) => Location;

/**
 * The pieces that a custom form is put together from. It runs twice, to find the aliases and to print,
 * and upstream numbers aliases as it meets them: so ask for the pieces in the order in which they appear.
 */
export abstract class OpPrinter {
  readonly style: TextStyle;
  /** Absent where locations are not printed. */
  protected readonly locate: Locator | undefined;
  protected indent = '';

  constructor(style: TextStyle, locate: Locator | undefined) {
    this.style = style;
    this.locate = locate;
  }

  /** From brace to brace. */
  abstract region(region: Region, style?: RegionStyle): string;

  /** The `loc(...)` of a block's argument, with its leading space. */
  protected abstract argumentLocation(location: Location): string;

  /** A line break, and the indentation of the present operation. */
  get newline(): string {
    return `\n${this.indent}`;
  }

  value(value: Value): string {
    return value.printedName;
  }

  values(values: readonly Value[]): string {
    return values.length === 1 ? values[0].printedName : commaList(values, (value) => value.printedName);
  }

  type(type: Type): string {
    return this.style.type(type);
  }

  types(types: readonly Type[]): string {
    return typeListText(types, this.style);
  }

  typesOf(values: readonly Value[]): string {
    return values.length === 1
      ? this.style.type(values[0].type)
      : commaList(values, ({ type }) => this.style.type(type));
  }

  /** `%a, %b : i32, i64`, or nothing. */
  typedValues(values: readonly Value[]): string {
    return values.length === 0 ? '' : `${this.values(values)} : ${this.typesOf(values)}`;
  }

  functionalType(inputs: readonly Type[], results: readonly Type[]): string {
    return functionalTypeText(inputs, results, this.style);
  }

  /** ` -> i32` or ` -> (i32, i64)`, or nothing. */
  optionalArrowTypes(types: readonly Type[]): string {
    return types.length === 0 ? '' : ` -> ${resultTypesText(types, this.style)}`;
  }

  attribute(attribute: Attribute, elision?: TypeElision): string {
    return this.style.attribute(attribute, elision);
  }

  successor(block: Block): string {
    return block.printedName;
  }

  /** `^block` or `^block(%a, %b : i32, i64)`. */
  successorWithOperands(block: Block, operands: readonly Value[]): string {
    return operands.length === 0 ? block.printedName : `${block.printedName}(${this.typedValues(operands)})`;
  }

  /** `%name: type {attributes} loc(...)`. */
  argument(argument: Value, attributes?: Iterable<Entry>): string {
    const text = `${argument.printedName}: ${this.type(argument.type)}${attributes ? this.dictionary(attributes) : ''}`;
    return text + this.locationOf(argument);
  }

  /** ` loc(...)`, or nothing where locations are not printed. */
  locationOf(argument: Value): string {
    return this.locate ? this.argumentLocation(this.locate(argument)) : '';
  }

  /** ` {a = 1, b}` with its leading space, sorted, or nothing. */
  dictionary(entries: Iterable<Entry>, keyword?: 'attributes'): string {
    const sorted = sortedEntries(entries);
    return sorted.length === 0 ? '' : ` ${keyword ? `${keyword} ` : ''}{${this.entries(sorted)}}`;
  }

  /** The operation's dictionary, without `spelled`, the sizes of its groups, and properties at their defaults. */
  attributesOf(op: Operation, spelled: readonly string[] = [], keyword?: 'attributes'): string {
    if (op.attributes.size === 0) return '';
    const { properties, sizeProperties } = op.definition;
    const shown = op.attributes.entries((name, value) => {
      if (spelled.includes(name) || sizeProperties.includes(name)) return false;
      const property = properties.get(name);
      return !property || !(property.isNative || isFallback(op.context, property, value));
    });
    if (shown.length === 0) return '';
    return this.dictionary(
      shown.map((entry) => writtenEntry(op.definition, entry)),
      keyword,
    );
  }

  protected entries(entries: readonly Entry[]): string {
    return entriesText(entries, this.style);
  }
}

/** The terminator that the style leaves out, if it does. */
export function hiddenTerminator(region: Region, { terminator = 'shown' }: RegionStyle): Operation | undefined {
  const last = region.first?.last;
  if (terminator === 'shown' || !last?.has('terminator')) return undefined;
  const isBare = last.operands.length + last.results.length + last.attributes.size === 0;
  return terminator === 'hidden' || isBare ? last : undefined;
}
