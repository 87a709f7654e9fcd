// PDLL once it is checked: names are resolved, each term has a type, and conversions are spelled out.
import type { Attribute } from '../ir/attributes/attributes.ts';
import type { Type } from '../ir/types/types.ts';
import type { Span } from '../support/span.ts';
import type { PdllType } from './types.ts';

export interface VariableSymbol {
  readonly kind: 'variable';
  readonly name: string;
  readonly span: Span;
  readonly type: PdllType;
  readonly initializer?: Term;
  /** The `t` of `Value<t>`. */
  readonly typeConstraint?: Term;
  readonly constraints: readonly CallableSymbol[];
}

export interface CallableSymbol {
  readonly kind: 'Constraint' | 'Rewrite';
  readonly name: string;
  /** Absent for a built-in that the file does not declare. */
  readonly span?: Span;
  readonly parameters: readonly VariableSymbol[];
  readonly results: readonly VariableSymbol[];
  readonly resultType: PdllType;
  /** Absent for a built-in. */
  readonly body?: CallableBody;
  readonly summary?: string;
}

export interface CallableBody {
  readonly steps: readonly Step[];
  readonly returned?: Term;
}

export interface PatternSymbol {
  readonly kind: 'Pattern';
  readonly name?: string;
  readonly span: Span;
  readonly benefit: number;
  readonly steps: readonly Step[];
}

export type PdllSymbol = VariableSymbol | CallableSymbol | PatternSymbol;

type Form =
  | { readonly kind: 'invalid' }
  | { readonly kind: 'variable'; readonly variable: VariableSymbol }
  | { readonly kind: 'callable'; readonly callable: CallableSymbol }
  | { readonly kind: 'attr'; readonly constant: Attribute }
  | { readonly kind: 'type'; readonly constant: Type }
  | {
      readonly kind: 'operation';
      readonly name?: string;
      readonly operands: readonly Term[];
      readonly attributes: ReadonlyMap<string, Term>;
      readonly resultTypes: readonly Term[];
    }
  | { readonly kind: 'tuple' | 'range'; readonly elements: readonly Term[] }
  | { readonly kind: 'element'; readonly tuple: Term; readonly index: number }
  /** Without an index, all of them. */
  | { readonly kind: 'result'; readonly op: Term; readonly index?: number }
  | {
      readonly kind: 'call';
      readonly callable: CallableSymbol;
      readonly args: readonly Term[];
      readonly isNegated: boolean;
    }
  /** A conversion of `tuple`. Each element of `converted` is taken from the `operand` that stands for it. */
  | { readonly kind: 'conversion'; readonly tuple: Term; readonly converted: Term }
  | { readonly kind: 'operand'; readonly tuple: Term };

export type Term = Form & { readonly type: PdllType; readonly span: Span };

export type Step =
  | { readonly kind: 'evaluate'; readonly term: Term }
  | { readonly kind: 'erase'; readonly span: Span; readonly root: Term }
  | { readonly kind: 'replace'; readonly span: Span; readonly root: Term; readonly replacements: readonly Term[] }
  | { readonly kind: 'rewrite'; readonly span: Span; readonly root: Term; readonly steps: readonly Step[] };

export function invalidTerm(span: Span): Term {
  return { kind: 'invalid', type: { kind: 'invalid' }, span };
}

export function variableTerm(variable: VariableSymbol, span: Span = variable.span): Term {
  return { kind: 'variable', variable, type: variable.type, span };
}

/** A variable that nothing but its type constrains. */
export function plainVariable(name: string, type: PdllType, span: Span): VariableSymbol {
  return { kind: 'variable', name, span, type, constraints: [] };
}
