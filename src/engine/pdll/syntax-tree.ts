// PDLL as it is written, before any name is looked up.
import type { ByteString } from '../support/byte-string.ts';
import type { Span } from '../support/span.ts';

interface Node<Kind extends string> {
  readonly kind: Kind;
  readonly span: Span;
}

export interface Name {
  readonly text: string;
  readonly span: Span;
}

export const CORE_CONSTRAINTS = ['Attr', 'Op', 'Type', 'TypeRange', 'Value', 'ValueRange'] as const;
export type CoreName = (typeof CORE_CONSTRAINTS)[number];

/** `Value`, `Value<t>`, `Op<arith.addi>` and the like. */
export interface CoreConstraint extends Node<'core'> {
  readonly name: CoreName;
  readonly type?: Expression;
  readonly opName?: Name;
}

export type Constraint = CoreConstraint | Reference | Callable;

/** Of a `let`, an inline variable, a parameter or a result. One that needs no name is called `_`. */
export interface Variable extends Node<'variable'> {
  readonly name: Name;
  readonly constraints: readonly Constraint[];
  readonly initializer?: Expression;
}

export interface Reference extends Node<'reference'> {
  readonly name: Name;
}

/** `attr<"...">` or `type<"...">`. */
export interface Literal extends Node<'attr' | 'type'> {
  readonly text: ByteString;
  /** What is between the quotes. */
  readonly inside: Span;
}

export interface NamedAttribute {
  readonly name: Name;
  /** Absent for a unit attribute. */
  readonly value?: Expression;
}

/** A list that is left out stands for any in a match. */
export interface OperationExpression extends Node<'operation'> {
  readonly name?: Name;
  readonly operands?: readonly Expression[];
  readonly attributes: readonly NamedAttribute[];
  readonly resultTypes?: readonly Expression[];
}

export interface Tuple extends Node<'tuple'> {
  readonly elements: readonly { readonly label?: Name; readonly value: Expression }[];
}

export interface MemberAccess extends Node<'member'> {
  readonly parent: Expression;
  readonly member: Name;
}

export interface Call extends Node<'call'> {
  readonly callee: Expression;
  readonly args: readonly Expression[];
  readonly isNegated: boolean;
}

export interface Body {
  readonly statements: readonly Statement[];
  /** Written with `=>`. */
  readonly isLambda: boolean;
  readonly span: Span;
}

export interface Callable extends Node<'Constraint' | 'Rewrite'> {
  readonly name?: Name;
  readonly parameters: readonly Variable[];
  readonly results: readonly Variable[];
  /** From the keyword to the last result. */
  readonly signature: Span;
  /** Absent where it is native. */
  readonly body?: Body;
  /** The C++ of a native one, if it has any. */
  readonly code?: Span;
}

export type Expression = Reference | Variable | Literal | OperationExpression | Tuple | MemberAccess | Call | Callable;

export interface Let extends Node<'let'> {
  readonly variable: Variable;
}

export interface Erase extends Node<'erase'> {
  readonly root: Expression;
}

export interface Replace extends Node<'replace'> {
  readonly root: Expression;
  readonly replacements: readonly Expression[];
}

export interface RewriteStatement extends Node<'rewrite'> {
  readonly root: Expression;
  readonly body: Body;
}

export interface Return extends Node<'return'> {
  readonly value: Expression;
}

/** Text that could not be read, with the names that it seems to define. */
export interface Unreadable extends Node<'unreadable'> {
  readonly names: readonly Name[];
}

export type Statement = Let | Erase | Replace | RewriteStatement | Return | Unreadable | Expression;

export interface Pattern extends Node<'Pattern'> {
  readonly name?: Name;
  readonly benefit: number;
  readonly body: Body;
}

export type Declaration = Pattern | Callable | Unreadable;
