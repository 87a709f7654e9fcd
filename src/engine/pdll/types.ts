// The types of PDLL's expressions.
import type { CoreName } from './syntax-tree.ts';

export interface CoreType {
  readonly kind: CoreName;
  /** Of an `Op` whose name is known. */
  readonly opName?: string;
}

export interface TupleType {
  readonly kind: 'tuple';
  readonly elements: readonly { readonly label?: string; readonly type: PdllType }[];
}

/** What is `invalid` has been reported, and fits anywhere. */
export type PdllType = CoreType | TupleType | { readonly kind: 'Constraint' | 'Rewrite' | 'invalid' };

export const INVALID: PdllType = { kind: 'invalid' };

export function spellType(type: PdllType): string {
  if (type.kind === 'Op' && type.opName) return `Op<${type.opName}>`;
  if (type.kind !== 'tuple') return type.kind;
  return `(${type.elements.map(({ label, type }) => (label ? `${label}: ` : '') + spellType(type)).join(', ')})`;
}

export function isSameType(a: PdllType, b: PdllType): boolean {
  return spellType(a) === spellType(b);
}

/** The type that says all that both do, if they agree. */
export function refine(a: PdllType, b: PdllType): PdllType | undefined {
  if (a.kind === 'invalid' || b.kind === 'invalid') return INVALID;
  if (isSameType(a, b)) return a;
  if (a.kind !== 'Op' || b.kind !== 'Op' || (a.opName && b.opName)) return undefined;
  return a.opName ? a : b;
}
