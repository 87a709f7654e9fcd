// The types that one text uses, and the names by which it knows them.
import type { Language } from '../../driver/request.ts';
import type { Attribute } from '../../ir/attributes/attributes.ts';
import { TextStyle, typeText } from '../../ir/text/style.ts';
import type { Type } from '../../ir/types/types.ts';
import { Contents, holdsInvalid } from '../../ir/uniqued.ts';
import { forEachInstruction } from '../../llvm-ir/model/walk.ts';
import { llvmTypeText } from '../../llvm-ir/type-text.ts';
import { spanContains, type Span } from '../../support/span.ts';
import type { ParsedMlirText, ParsedText } from '../parsed-text.ts';
import { whyNotInLlvm } from './counterpart.ts';
import type { TypeUses } from './report.ts';

interface TypedSpan {
  readonly span: Span;
  readonly type: Type;
}

class AliasStyle extends TextStyle {
  private readonly names: ReadonlyMap<Type | Attribute, string>;

  constructor(aliases: ReadonlyMap<string, Type>) {
    super(Contents.Alias | Contents.NamedStruct);
    const ofStructs = [...aliases].filter(([, type]) => type.contents & Contents.NamedStruct);
    this.names = new Map(ofStructs.map(([name, type]) => [type, name]));
  }

  override aliasOf(item: Type | Attribute): string | undefined {
    return this.names.get(item);
  }
}

export class ModuleTypes {
  private static readonly known = new WeakMap<ParsedText, ModuleTypes>();
  readonly parsed: ParsedText;
  /** MLIR's, by name with sigil. */
  readonly aliases: ReadonlyMap<string, Type>;
  readonly uses = new Map<Type, { written: number; values: number }>();
  /** Every written type, and every name of a value. */
  private readonly places: TypedSpan[] = [];
  private readonly style: TextStyle;

  static of(parsed: ParsedText): ModuleTypes {
    if (!this.known.has(parsed)) this.known.set(parsed, new ModuleTypes(parsed));
    return this.known.get(parsed)!;
  }

  private constructor(parsed: ParsedText) {
    this.parsed = parsed;
    this.aliases = parsed.language === 'mlir' ? aliasesOf(parsed) : new Map();
    this.style = new AliasStyle(this.aliases);
    for (const mention of parsed.mentions) {
      if ('type' in mention) {
        this.places.push(mention);
        this.count(mention.type, 'written');
      } else if ('value' in mention) {
        this.places.push({ span: mention.span, type: mention.value.type });
      } else if ('kind' in mention && mention.kind === 'named-type') {
        this.places.push({ span: mention.span, type: mention.target });
      } else if ('kind' in mention && mention.kind === 'value') {
        const { span, target } = mention;
        this.places.push({ span, type: 'valueType' in target ? target.valueType : target.type });
      } else if ('name' in mention && this.aliases.has(mention.name)) {
        this.places.push({ span: mention.span, type: this.aliases.get(mention.name)! });
      }
    }
    forEachValueType(parsed, (type) => this.count(type, 'values'));
  }

  /** With this text's names. What LLVM IR cannot spell comes in MLIR. */
  readonly spell = (type: Type, language: Language = this.parsed.language): string =>
    language === 'llvm' && whyNotInLlvm(type) === undefined ? llvmTypeText(type) : this.style.type(type);

  /** The innermost type written at an offset, or that of the value named there. A refused type comes as written. */
  at(offset: number): string | undefined {
    const length = ({ span }: TypedSpan): number => span.end - span.start;
    const around = this.places.filter(({ span }) => spanContains(span, offset));
    const [innermost] = around.sort((left, right) => length(left) - length(right));
    if (!innermost) return undefined;
    if (!holdsInvalid(innermost.type)) return this.spell(innermost.type);
    const written = this.parsed.text.slice(innermost.span.start, innermost.span.end);
    return /^[%@]/.test(written) ? undefined : written;
  }

  /** `type` may come from another context, so it is matched to this text's types by its spelling. */
  usesOf(type: Type): TypeUses {
    const isSame = (other: Type): boolean =>
      other === type || (other.kind === type.kind && !hasName(other) && typeText(other) === typeText(type));
    const named = hasName(type) && this.parsed.module.context.namedStructs.get(type.name);
    return this.uses.get(named || ([...this.uses.keys()].find(isSame) ?? type)) ?? { written: 0, values: 0 };
  }

  private count(type: Type, tally: keyof TypeUses): void {
    if (holdsInvalid(type)) return;
    let uses = this.uses.get(type);
    if (!uses) this.uses.set(type, (uses = { written: 0, values: 0 }));
    uses[tally]++;
  }
}

export function hasName(type: Type): type is Type & { kind: 'struct'; name: string } {
  return type.kind === 'struct' && type.name !== undefined;
}

function forEachValueType({ language, module }: ParsedText, visit: (type: Type) => void): void {
  if (language === 'llvm') {
    for (const owner of module.functions)
      if (owner.blocks.length > 0) owner.arguments.forEach(({ type }) => visit(type));
    forEachInstruction(module, ({ type }) => type.kind !== 'void' && visit(type));
    return;
  }
  module.walk(({ results, regions }) => {
    const parameters = regions.flatMap((region) => region.blocks()).flatMap((block) => block.arguments);
    for (const { type } of [...results, ...parameters]) visit(type);
  });
}

/** The parser mentions an alias, and then the types in its definition from the inside out. */
function aliasesOf({ mentions, text }: ParsedMlirText): Map<string, Type> {
  const aliases = new Map<string, Type>();
  const equalsSign = /\s*=\s*/y;
  let open: { name: string; start: number } | undefined;
  for (const mention of mentions) {
    if (mention.role === 'type' && mention.span.start === open?.start) aliases.set(open.name, mention.type);
    if (mention.role !== 'alias' || !mention.isDefinition) continue;
    equalsSign.lastIndex = mention.span.end;
    const isType = mention.name.startsWith('!') && equalsSign.test(text);
    open = isType ? { name: mention.name, start: equalsSign.lastIndex } : undefined;
  }
  return aliases;
}
