import type { Attribute, DistinctAttr } from '../../ir/attributes/attributes.ts';
import { UNIT } from '../../ir/attributes/builtin-attributes.ts';
import type { Context } from '../../ir/context.ts';
import { quotedType } from '../../ir/text/style.ts';
import { INVALID_TYPE } from '../../ir/types/builtin-types.ts';
import { checkPosition, type TypePosition, type Violation } from '../../ir/types/rules.ts';
import type { Type, TypeKind, TypeOfKind } from '../../ir/types/types.ts';
import { holdsInvalid } from '../../ir/uniqued.ts';
import { fromByteString, type ByteString } from '../../support/byte-string.ts';
import type { Details, Diagnostics } from '../../support/diagnostics.ts';
import { checkNesting } from '../../support/limits.ts';
import type { Span } from '../../support/span.ts';
import { parseAttribute } from './attribute-parser.ts';
import type { Mention } from './mentions.ts';
import { TokenParser, type SyntaxFailure } from './token-parser.ts';
import { parseType } from './type-parser.ts';

export interface ParseOptions {
  /** Whether operations, types and attributes of unknown dialects are kept as written instead of refused. */
  readonly allowUnregistered?: boolean;
  /** Where given, it is filled. */
  readonly mentions?: Mention[];
}

/** Reads types and attributes. Dialects use it for their own. */
export class Parser extends TokenParser {
  readonly context: Context;
  readonly diagnostics: Diagnostics;
  readonly allowUnregistered: boolean;
  readonly mentions: Mention[] | undefined;
  /** By name with sigil. */
  readonly typeAliases = new Map<string, Type>();
  readonly attributeAliases = new Map<string, Attribute>();
  readonly distinctAttributes = new Map<bigint, DistinctAttr>();
  /** How many placeholders for refused things have been read. A failure that follows one is its consequence. */
  placeholderCount = 0;
  /** Of all the text into which aliases have been spelled out, which can double with each line. */
  expandedLength = 0;
  private depth = 0;
  private deepest = 0;
  /** How deep the nesting is that each alias stands for. */
  private readonly aliasDepths = new Map<string, number>();

  constructor(text: string, context: Context, diagnostics: Diagnostics, options: ParseOptions = {}) {
    super(text);
    this.context = context;
    this.diagnostics = diagnostics;
    this.allowUnregistered = options.allowUnregistered ?? false;
    this.mentions = options.mentions;
  }

  /** Counts a level of recursion against the nesting limit. */
  nested<T>(parse: (parser: this) => T): T {
    this.reach(++this.depth, this);
    try {
      return parse(this);
    } finally {
      this.depth--;
    }
  }

  /** Reads what an alias stands for. Locations and a dialect's attributes form long chains, which nothing recurses on. */
  aliased<T extends Type | Attribute>(name: string, parse: () => T): T {
    this.deepest = 0;
    const value = parse();
    const isLink = name.startsWith('#') && (value.kind === 'location' || value.kind === 'dialect');
    if (!isLink) this.aliasDepths.set(name, this.deepest - 1);
    return value;
  }

  /** Counts what an alias stands for against the nesting limit, as if it were written out at `span`. */
  countAlias(name: string, span: Span): void {
    this.reach(this.depth + (this.aliasDepths.get(name) ?? 0), span);
  }

  private reach(depth: number, span: Span): void {
    checkNesting(depth, span);
    if (depth > this.deepest) this.deepest = depth;
  }

  type(): Type {
    return this.typeBy(parseType);
  }

  /** Reads a type with `parse`, and records its nesting, its mention and whether it holds a placeholder. */
  typeBy(parse: (parser: Parser) => Type): Type {
    const { start } = this;
    const type = this.nested(parse);
    if (holdsInvalid(type)) this.placeholderCount++;
    this.mentions?.push({ role: 'type', span: this.spanFrom(start), type });
    return type;
  }

  typeOfKind<Kind extends TypeKind>(kind: Kind, noun: string = `${kind} type`): TypeOfKind<Kind> {
    const { start } = this;
    const type = this.type();
    if (type.kind === kind) return type as TypeOfKind<Kind>;
    throw this.failure(`expected ${noun}, found ${quotedType(type)}`, this.spanFrom(start));
  }

  /** One or more. */
  types(): Type[] {
    return this.commaSeparated(() => this.type());
  }

  colonType(): Type {
    this.expect(':');
    return this.type();
  }

  /** What follows an arrow: one type, or any number in parentheses. */
  resultTypes(): Type[] {
    return this.at('(') ? this.list('()', () => this.type()) : [this.type()];
  }

  /** Whether `type` may stand in this position. Where not, that is reported at `span`. */
  allows(position: TypePosition, type: Type, span: Span): boolean {
    const violation = checkPosition(position, type, this.context.registry.rulebook);
    if (violation) this.refuseType({ ...violation, message: `${violation.message}: ${quotedType(type)}` }, span);
    return !violation;
  }

  /** Reports a broken rule, and gives the placeholder with which reading goes on. */
  refuseType({ message, reason }: Violation, span: Span, details?: Details): Type {
    this.diagnostics.error('invalid-type', span, message, { notes: [{ message: reason }], ...details });
    return INVALID_TYPE;
  }

  /** Where `type` is given, no `: type` follows a literal. */
  attribute(type?: Type): Attribute {
    const { start } = this;
    const attribute = this.nested((parser) => parseAttribute(parser, type));
    if (holdsInvalid(attribute)) this.placeholderCount++;
    this.mentions?.push({ role: 'attribute', span: this.spanFrom(start), attribute });
    return attribute;
  }

  /** Reads `{name = value, flag}` into `entries`. */
  dictionary(
    entries: Map<ByteString, Attribute> = new Map(),
    keyOf: (name: ByteString) => ByteString = String,
  ): Map<ByteString, Attribute> {
    this.list('{}', () => {
      const { span } = this;
      const name = this.wordOrString('attribute name');
      if (name === '') throw this.failure('expected valid attribute name', span);
      if (entries.has(keyOf(name)))
        throw this.failure(`duplicate key '${fromByteString(name)}' in dictionary attribute`, span);
      this.mentions?.push({ role: 'attribute-name', span, name });
      entries.set(keyOf(name), this.accept('=') ? this.attribute() : UNIT);
    });
    return entries;
  }

  override symbolName(): ByteString {
    const { span } = this;
    const name = super.symbolName();
    this.mentions?.push({ role: 'symbol', span, name });
    return name;
  }

  report({ code, span, message, details }: SyntaxFailure): void {
    this.diagnostics.error(code, span, message, details);
  }
}
