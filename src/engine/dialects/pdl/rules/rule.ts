// A `pdl.pattern` in the form that the matcher reads: a term for each handle.
import type { Attribute } from '../../../ir/attributes/attributes.ts';
import type { OpDefinition } from '../../../ir/definition/op-definition.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Type } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import type { ByteString } from '../../../support/byte-string.ts';
import type { Diagnostics, Note } from '../../../support/diagnostics.ts';
import type { Span } from '../../../support/span.ts';
import type { BuiltIn } from '../built-ins.ts';

/** What a handle stands for, once it is bound. */
export type Entity = Operation | Value | Type | Attribute | readonly Value[] | readonly Type[];

interface Handle {
  /** Its place among the bindings. */
  readonly id: number;
  readonly span: Span;
  readonly isRange: boolean;
}

export interface OperationTerm extends Handle {
  readonly kind: 'operation';
  /** Without one, any operation will do. */
  readonly name: string | undefined;
  readonly operands: readonly Term[];
  readonly attributes: readonly (readonly [ByteString, Term])[];
  readonly types: readonly Term[];
}

export interface ResultTerm extends Handle {
  readonly kind: 'result' | 'results';
  readonly parent: Term;
  /** Of a result, or of a declared group of them. Absent for all. */
  readonly index: number | undefined;
}

export interface CallTerm extends Handle {
  readonly kind: 'call';
  readonly builtIn: BuiltIn;
  readonly args: readonly Term[];
  readonly isNegated: boolean;
}

export type Term =
  | OperationTerm
  | ResultTerm
  | CallTerm
  | (Handle & { readonly kind: 'value' | 'attribute' | 'type'; readonly type?: Term })
  | (Handle & { readonly kind: 'constant'; readonly constant: Attribute | Type | readonly Type[] })
  | (Handle & { readonly kind: 'range'; readonly parts: readonly Term[] });

/** A further root is sought among the users of a value that is known by then. */
export interface Ascent {
  readonly from: Term;
  readonly user: OperationTerm;
}

export type Action =
  | {
      readonly kind: 'create';
      readonly span: Span;
      readonly term: OperationTerm;
      readonly definition: OpDefinition;
      /** The operation that it will replace, whose result types it may take. */
      readonly replaces: Term | undefined;
    }
  | { readonly kind: 'replace'; readonly span: Span; readonly target: Term; readonly replacements: readonly Term[] }
  | { readonly kind: 'erase'; readonly span: Span; readonly target: Term };

export interface Rule {
  /** One without a name is called by its number, as `#2`. */
  readonly name: string;
  readonly span: Span;
  readonly benefit: number;
  readonly root: OperationTerm;
  readonly ascents: readonly Ascent[];
  /** What has to have a value before anything is changed: the calls of both halves, and results of what is matched. */
  readonly conditions: readonly (CallTerm | ResultTerm)[];
  readonly actions: readonly Action[];
}

/** Ends the pass with an error in a rule. */
export class RuleFailure extends Error {
  readonly span: Span;
  readonly notes: readonly Note[];

  constructor(span: Span, message: string, notes: readonly Note[] = []) {
    super(message);
    this.span = span;
    this.notes = notes;
  }
}

/** Nothing where `run` fails, which is then reported. */
export function reportingFailure<T>(diagnostics: Diagnostics, run: () => T): T | undefined {
  try {
    return run();
  } catch (error) {
    if (!(error instanceof RuleFailure)) throw error;
    diagnostics.error('rule', error.span, error.message, error);
    return undefined;
  }
}
