import type { Attribute } from '../../ir/attributes/attributes.ts';
import { nameText } from '../../ir/text/names.ts';
import { TextStyle } from '../../ir/text/style.ts';
import { spellType } from '../../ir/text/type-text.ts';
import type { StructType, Type } from '../../ir/types/types.ts';
import { Contents } from '../../ir/uniqued.ts';
import { checkNesting } from '../../support/limits.ts';
import { NO_ALIASES, type Aliases } from './aliases.ts';
import type { Entry } from './op-printer.ts';

/** Spells things by the aliases that upstream gives them. */
export class ModuleStyle extends TextStyle {
  /** The lines that define the aliases which opaque operations keep. They may use any other alias. */
  readonly keptDefinitions: string[] = [];
  private readonly aliases: Aliases['byValue'];
  private readonly keptNames: Map<string, string> | undefined;
  private readonly takenNames: Set<string>;
  private readonly suffixes = new Map<string, number>();
  private readonly keys = new Map<string, string>();

  constructor(aliases: Aliases, sensitiveTo?: number) {
    super(sensitiveTo);
    this.aliases = aliases.byValue;
    this.keptNames = aliases === NO_ALIASES ? undefined : new Map();
    this.takenNames = new Set(aliases.named.map(({ name }) => name!));
  }

  /** What has an alias anyway, as a map does, goes by that one. */
  override asWritten(alias: string, attribute: Attribute): string {
    let name = this.keptNames?.get(alias);
    if (name !== undefined) return name;
    const text = this.attribute(attribute);
    if (!this.keptNames || this.takenNames.has(text)) return text;
    this.keptNames.set(alias, (name = this.claim(alias)));
    this.keptDefinitions.push(`${name} = ${text}`);
    return name;
  }

  override aliasOf(item: Type | Attribute): string | undefined {
    return item.contents & Contents.Alias ? this.aliases.get(item)?.name : undefined;
  }

  /** One entry of an operation's dictionary. */
  entry([name, value]: Entry): string {
    let key = this.keys.get(name);
    if (key === undefined) this.keys.set(name, (key = nameText(name)));
    return value.kind === 'unit' ? key : `${key} = ${this.entryValue(name, value)}`;
  }

  protected entryValue(_name: string, value: Attribute): string {
    return this.attribute(value);
  }

  /** `stem`, with a number where another alias has that name. */
  protected claim(stem: string): string {
    let name = stem;
    while (this.takenNames.has(name)) {
      this.suffixes.set(stem, (this.suffixes.get(stem) ?? 0) + 1);
      name = `${stem}_${this.suffixes.get(stem)}`;
    }
    this.takenNames.add(name);
    return name;
  }
}

/** An attribute longer than this moves out of its dictionary. */
const LONGEST_INLINE_ENTRY = 48;

/** Also gives aliases to named structs and to long entries of dictionaries, so that the code itself stands out. */
export class ReadableStyle extends ModuleStyle {
  /** The lines that define the extra aliases. Each comes after those that it uses. */
  readonly typeDefinitions: string[] = [];
  readonly entryDefinitions: string[] = [];
  private readonly entryTexts = new Map<Attribute, string>();
  private readonly structNames = new Map<Type, string>();
  /** The structs whose aliases are being defined. */
  private readonly open = new Set<Type>();

  constructor(aliases: Aliases) {
    super(aliases, Contents.Alias | Contents.NamedStruct);
  }

  override aliasOf(item: Type | Attribute): string | undefined {
    if (item.kind !== 'struct' || item.name === undefined) return super.aliasOf(item);
    // An alias cannot refer to itself, nor to one that is defined further down.
    if (item.contents & Contents.Alias || this.open.has(item)) return undefined;
    return this.structNames.get(item) ?? this.defineStruct(item);
  }

  protected override entryValue(name: string, value: Attribute): string {
    let text = this.entryTexts.get(value);
    if (text !== undefined) return text;
    text = this.attribute(value);
    if (text.length > LONGEST_INLINE_ENTRY && value.kind !== 'type') {
      const alias = this.freshName('#', name.slice(name.indexOf('.') + 1));
      this.entryDefinitions.push(`${alias} = ${text}`);
      text = alias;
    }
    this.entryTexts.set(value, text);
    return text;
  }

  private defineStruct(type: StructType): string {
    checkNesting(this.open.add(type).size);
    const text = spellType(type, this);
    this.open.delete(type);
    const alias = this.freshName('!', type.name!.replace(/^(struct|class|union)\./, ''));
    this.typeDefinitions.push(`${alias} = ${text}`);
    this.structNames.set(type, alias);
    return alias;
  }

  private freshName(sigil: string, wish: string): string {
    const word = wish.replace(/\W+/g, '_').slice(0, LONGEST_INLINE_ENTRY).replace(/_$/, '');
    return this.claim(sigil + (/^[a-zA-Z_]/.test(word) ? word : `_${word}`));
  }
}
