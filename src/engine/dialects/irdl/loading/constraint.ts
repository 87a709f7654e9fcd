// Constraints as plain data. They outlive the module that defined them, and serve modules of any context.
import type { Attribute } from '../../../ir/attributes/attributes.ts';
import { isType } from '../../../ir/parameters.ts';
import { attributeText, typeText } from '../../../ir/text/style.ts';
import type { Type } from '../../../ir/types/types.ts';
import type { Span } from '../../../support/span.ts';

/** What a constraint is put on. A type attribute counts as its type. */
export type Subject = Type | Attribute;

/** Each is also a variable: within one check, it accepts only the first subject that it has accepted. */
export type Constraint = { readonly span: Span; readonly description: string } & (
  | { readonly kind: 'any' }
  /** Compared as text, since each context has its own objects. */
  | { readonly kind: 'is'; readonly text: string }
  /** `base` has its sigil, as in `!builtin.integer`. */
  | { readonly kind: 'base'; readonly base: string }
  | { readonly kind: 'parametric'; readonly base: string; readonly parts: readonly Constraint[] }
  | { readonly kind: 'any_of' | 'all_of'; readonly parts: readonly Constraint[] }
);

/** An operand, a result, an attribute or a parameter. */
export interface Part {
  readonly name: string;
  readonly constraint: Constraint;
}

const LONGEST_DESCRIPTION = 120;

export function textOf(subject: Subject): string {
  return isType(subject) ? typeText(subject) : attributeText(subject);
}

/** For a summary, in which backticks mark code. */
export function inBackticks(text: string): string {
  return `\`${text.replace(/[`\n]/g, ' ')}\``;
}

/** Constraints share their parts, so a description could double with each line. */
export function clipped(text: string): string {
  return text.length > LONGEST_DESCRIPTION ? `${text.slice(0, LONGEST_DESCRIPTION)}...` : text;
}
