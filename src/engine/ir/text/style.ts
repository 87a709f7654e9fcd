import { checkOutputLength } from '../../support/limits.ts';
import type { Attribute, DistinctAttr, Location } from '../attributes/attributes.ts';
import type { Type } from '../types/types.ts';
import { Contents } from '../uniqued.ts';
import { spellAttribute, spellLocation } from './attribute-text.ts';
import { spellType } from './type-text.ts';

/** When an attribute's `: type` is left out: never, where it is the default (`i64`, `f64`), or always. */
export type TypeElision = 'never' | 'default' | 'always';

/**
 * Spells types and attributes: in full here, and by their aliases in a subclass.
 * Whatever prints a part must ask the style for it, since that is also how a module's aliases are found.
 */
export class TextStyle {
  /** The `Contents` for which this style may differ from the text that types and attributes cache. */
  readonly sensitiveTo: number;
  private readonly distinctNumbers = new Map<DistinctAttr, number>();
  private readonly texts = new Map<Type | Attribute, string>();

  constructor(sensitiveTo: number = Contents.Alias) {
    this.sensitiveTo = sensitiveTo;
  }

  /** With its sigil. */
  aliasOf(_item: Type | Attribute): string | undefined {
    return undefined;
  }

  type(type: Type): string {
    if (type.contents & this.sensitiveTo)
      return (
        this.aliasOf(type) ??
        (type.kind === 'pointer' ? spellType(type, this) : this.remembered(type, () => spellType(type, this)))
      );
    return (type.cachedText ??= checked(spellType(type, this)));
  }

  attribute(attribute: Attribute, elision: TypeElision = 'never'): string {
    const alias = this.aliasOf(attribute);
    if (alias !== undefined) return alias;
    if (elision !== 'never' && 'type' in attribute) return checked(spellAttribute(attribute, elision, this));
    if (attribute.contents & this.sensitiveTo)
      return this.remembered(attribute, () => spellAttribute(attribute, elision, this));
    return (attribute.cachedText ??= checked(spellAttribute(attribute, elision, this)));
  }

  /** What the source called `alias`, in an operation that is printed as it was written. */
  asWritten(_alias: string, attribute: Attribute): string {
    return this.attribute(attribute);
  }

  /** A dialect's attribute without its `#dialect.mnemonic`, where the place already says which one it is. */
  stripped(attribute: Attribute): string {
    if (attribute.kind !== 'dialect') return this.attribute(attribute);
    return this.aliasOf(attribute) ?? attribute.definition.printBody(attribute.params, this);
  }

  /** A location inside another one, which goes without `loc(...)`. */
  innerLocation(location: Location): string {
    return this.aliasOf(location) ?? spellLocation(location, this);
  }

  distinctNumber(attribute: DistinctAttr): number {
    if (!this.distinctNumbers.has(attribute)) this.distinctNumbers.set(attribute, this.distinctNumbers.size);
    return this.distinctNumbers.get(attribute)!;
  }

  /** Without this cache, a type or attribute that doubles at each level would take exponential time to spell. */
  private remembered(item: Type | Attribute, spell: () => string): string {
    let text = this.texts.get(item);
    if (text === undefined) this.texts.set(item, (text = checked(spell())));
    return text;
  }
}

function checked(text: string): string {
  checkOutputLength(text.length);
  return text;
}

/** In MLIR's syntax, without aliases. */
export function typeText(type: Type): string {
  return type.cachedText ?? new TextStyle().type(type);
}

export function attributeText(attribute: Attribute): string {
  return attribute.cachedText ?? new TextStyle().attribute(attribute);
}

const LONGEST_QUOTED_TYPE = 400;

/** As messages show a type: in single quotes, and cut short where it is huge. */
export function quotedType(type: Type): string {
  const text = typeText(type);
  return text.length > LONGEST_QUOTED_TYPE ? `'${text.slice(0, LONGEST_QUOTED_TYPE)}...'` : `'${text}'`;
}

export function quotedTypes(types: readonly Type[]): string {
  return types.map(quotedType).join(', ');
}
