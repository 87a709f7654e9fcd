import type { Context } from '../../ir/context.ts';
import type { ValueConstraint } from '../../ir/definition/constraints.ts';
import type { TextStyle } from '../../ir/text/style.ts';
import { dialectType, parameterlessType } from '../../ir/types/dialect-types.ts';
import type { Container, DialectType, Type, TypeClass, TypeHooks } from '../../ir/types/types.ts';
import type { Parser } from '../parser/parser.ts';
import type { Spelling } from './spelling.ts';

export interface TypeSpec<Params> {
  /** As `dialect.mnemonic`. */
  readonly name: string;
  /** A sentence or two, shown on hover and in completion. */
  readonly summary: string;
  /** All that follows the mnemonic. A type without parameters has none. */
  readonly body?: Spelling<Params>;
  /** The builtin types of which it may be the element. */
  readonly elementOf?: readonly Container[];
}

/** A dialect's type, written `!dialect.mnemonic<...>`. */
export class TypeDefinition<Params> implements TypeClass<Params> {
  readonly name: string;
  readonly summary: string;
  readonly elementOf: readonly Container[];
  readonly hooks: TypeHooks<Params>;
  /** For an operand or result of this type, with any parameters. It narrows the value's `type` in the view. */
  readonly constraint: ValueConstraint<'single', DialectType<Params>>;
  private readonly body: Spelling<Params> | undefined;

  constructor({ name, summary, body, elementOf = [], ...hooks }: TypeSpec<Params> & TypeHooks<Params>) {
    this.name = name;
    this.summary = summary;
    this.elementOf = elementOf;
    this.hooks = hooks;
    this.body = body;
    const exactly = body ? undefined : parameterlessType(this as TypeClass as TypeClass<undefined>);
    this.constraint = { ...this.where(`!${name}`, () => true), exactly };
  }

  /** For parameters that are known to be valid: only the parser runs `verify`. */
  create(context: Context, params: Params): DialectType<Params> {
    return dialectType(context, this, params);
  }

  readonly is = (type: Type | undefined): type is DialectType<Params> =>
    type?.kind === 'dialect' && type.definition === this;

  /** The parameters of `type`, if it is of this definition. */
  match(type: Type | undefined): Params | undefined {
    return this.is(type) ? type.params : undefined;
  }

  /** Like `constraint`, for some parameters only. `summary` completes "operand #0 must be ...". */
  where(summary: string, accepts: (params: Params) => boolean): ValueConstraint<'single', DialectType<Params>> {
    return {
      arity: 'single',
      summary,
      accepts: (type): type is DialectType<Params> => this.is(type) && accepts(type.params),
    };
  }

  parseBody(parser: Parser): Params {
    return this.body?.parse(parser) as Params;
  }

  printBody(params: Params, style: TextStyle): string {
    return this.body?.print(params, style) ?? '';
  }
}

export function defineType<Params = undefined>(
  spec: TypeSpec<Params> & TypeHooks<NoInfer<Params>>,
): TypeDefinition<Params> {
  return new TypeDefinition(spec);
}
