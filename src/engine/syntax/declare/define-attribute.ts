import type { Attribute, AttributeClass, DialectAttr } from '../../ir/attributes/attributes.ts';
import { dialectAttr } from '../../ir/attributes/dialect-attributes.ts';
import type { Context } from '../../ir/context.ts';
import { commaList } from '../../ir/text/names.ts';
import type { TextStyle } from '../../ir/text/style.ts';
import { suggestName } from '../../support/near-miss.ts';
import type { Parser } from '../parser/parser.ts';
import type { Spelling } from './spelling.ts';

export interface AttributeSpec<Params> {
  /** As `dialect.mnemonic`. */
  readonly name: string;
  readonly summary: string;
  /** The name from which its aliases are numbered, where it is printed through one. */
  readonly alias?: string;
  /** All that follows the mnemonic. */
  readonly body: Spelling<Params>;
}

/** A dialect's attribute. It is also the spelling of one in a place that already says which it is. */
export class AttributeDefinition<Params> implements AttributeClass<Params>, Spelling<DialectAttr<Params>> {
  readonly name: string;
  readonly summary: string;
  readonly alias: string | undefined;
  private readonly body: Spelling<Params>;

  constructor({ name, summary, alias, body }: AttributeSpec<Params>) {
    this.name = name;
    this.summary = summary;
    this.alias = alias;
    this.body = body;
  }

  create(context: Context, params: Params): DialectAttr<Params> {
    return dialectAttr(context, this, params);
  }

  readonly is = (attribute: Attribute | undefined): attribute is DialectAttr<Params> =>
    attribute?.kind === 'dialect' && attribute.definition === this;

  /** The parameters of `attribute`, if it is of this definition. */
  match(attribute: Attribute | undefined): Params | undefined {
    return this.is(attribute) ? attribute.params : undefined;
  }

  parseBody(parser: Parser): Params {
    return this.body.parse(parser);
  }

  printBody(params: Params, style: TextStyle): string {
    return this.body.print(params, style);
  }

  readonly startsHere = (parser: Parser): boolean => parser.atKind('hash') || (this.body.startsHere?.(parser) ?? false);

  parse(parser: Parser): DialectAttr<Params> {
    if (!parser.atKind('hash'))
      return this.create(
        parser.context,
        parser.nested(() => this.parseBody(parser)),
      );
    const { start } = parser;
    const attribute = parser.attribute();
    if (this.is(attribute)) return attribute;
    throw parser.failure(`invalid kind of attribute specified: expected #${this.name}`, parser.spanFrom(start));
  }

  print(attribute: DialectAttr<Params>, style: TextStyle): string {
    return style.stripped(attribute);
  }
}

export type ParamsOf<Definition> = Definition extends { parseBody(parser: Parser): infer Params } ? Params : never;

export function defineAttribute<Params>(spec: AttributeSpec<Params>): AttributeDefinition<Params> {
  return new AttributeDefinition(spec);
}

/** A field that may be left out, and is not printed where it has its default. */
export interface DefaultedField<T> extends Spelling<T> {
  readonly fallback: T;
}

export function defaulted<T>(spelling: Spelling<T>, fallback: T): DefaultedField<T> {
  return { parse: (parser) => spelling.parse(parser), print: (value, style) => spelling.print(value, style), fallback };
}

export function optionalField<T>(spelling: Spelling<T>): DefaultedField<T | undefined> {
  return defaulted<T | undefined>(spelling, undefined);
}

const NEXT_FIELD = /,\s*\w+\s*=/y;

/** One or more without brackets, up to the next `name =`. An empty list is left out. */
export function listField<T>(item: Spelling<T>): DefaultedField<readonly T[]> {
  return {
    fallback: [],
    parse(parser) {
      const items = [item.parse(parser)];
      for (;;) {
        NEXT_FIELD.lastIndex = parser.start;
        if (NEXT_FIELD.test(parser.text) || !parser.accept(',')) return items;
        items.push(item.parse(parser));
      }
    },
    print: (items, style) => commaList(items, (value) => item.print(value, style)),
  };
}

type Fields = Readonly<Record<string, Spelling<unknown>>>;
export type ValuesOf<F> = { readonly [Name in keyof F]: F[Name] extends Spelling<infer T> ? T : never };
type DefaultedNames<F> = { [Name in keyof F]: F[Name] extends { fallback: unknown } ? Name : never }[keyof F];
export type GivenValues<F> = Omit<ValuesOf<F>, DefaultedNames<F>> & Partial<ValuesOf<F>>;

/** An attribute written `<name = value, ...>`, with its fields in any order. */
export class RecordAttributeDefinition<F extends Fields> extends AttributeDefinition<ValuesOf<F>> {
  private readonly fields: readonly ListedField[];

  constructor({ fields, ...spec }: Omit<AttributeSpec<never>, 'body'> & { readonly fields: F }) {
    super({ ...spec, body: fieldsSpelling(fields) });
    this.fields = listed(fields);
  }

  /** Fields that have a default may be left out. */
  override create(context: Context, given: GivenValues<F>): DialectAttr<ValuesOf<F>> {
    return super.create(context, complete(this.fields, given) as ValuesOf<F>);
  }
}

export function defineRecordAttribute<F extends Fields>(
  spec: Omit<AttributeSpec<never>, 'body'> & { readonly fields: F },
): RecordAttributeDefinition<F> {
  return new RecordAttributeDefinition(spec);
}

interface ListedField {
  readonly name: string;
  readonly field: Spelling<unknown>;
  readonly mayBeLeftOut: boolean;
  readonly fallback: unknown;
}

function listed(fields: Fields): ListedField[] {
  return Object.entries(fields).map(([name, field]) => {
    const { fallback } = field as DefaultedField<unknown>;
    return { name, field, mayBeLeftOut: 'fallback' in field, fallback };
  });
}

/** In the declared order, which uniquing relies on. */
function complete(fields: readonly ListedField[], given: Record<string, unknown>): object {
  const values: Record<string, unknown> = {};
  for (const { name, fallback } of fields) values[name] = given[name] ?? fallback;
  return values;
}

export function fieldsSpelling<F extends Fields>(fields: F): Spelling<ValuesOf<F>> {
  const byName = new Map(Object.entries(fields));
  const entries = listed(fields);
  return {
    startsHere: (parser) => parser.at('<'),
    parse(parser) {
      const { start } = parser;
      const given: Record<string, unknown> = {};
      parser.list('<>', () => {
        const { span } = parser;
        const name = parser.word('a parameter name in struct');
        if (!byName.has(name) || Object.hasOwn(given, name)) {
          const details = byName.has(name) ? {} : suggestName(span, name, byName.keys());
          throw parser.failure(`duplicate or unknown struct parameter name: ${name}`, span, details);
        }
        parser.expect('=');
        given[name] = byName.get(name)!.parse(parser);
      });
      const missing = entries.find(({ name, mayBeLeftOut }) => !mayBeLeftOut && !Object.hasOwn(given, name));
      if (missing)
        throw parser.failure(`struct is missing required parameter: ${missing.name}`, parser.spanFrom(start));
      return complete(entries, given) as ValuesOf<F>;
    },
    print(values, style) {
      let text = '';
      for (const { name, field, mayBeLeftOut, fallback } of entries) {
        const value = values[name];
        if (mayBeLeftOut && (value === fallback || (Array.isArray(value) && value.length === 0))) continue;
        text += `${text ? ', ' : ''}${name} = ${field.print(value, style)}`;
      }
      return `<${text}>`;
    },
  };
}
