import type { AffineMapAttr, IntegerSetAttr } from '../attributes/attributes.ts';
import type { Context } from '../context.ts';
import { Contents, uniqued } from '../uniqued.ts';
import { dim, type AffineExpr } from './expressions.ts';

/** The operands of whatever applies one are its dimensions, and then its symbols. */
export interface AffineInputs {
  readonly dimCount: number;
  readonly symbolCount: number;
}

export interface AffineMap extends AffineInputs {
  readonly results: readonly AffineExpr[];
}

/** `expr == 0`, or else `expr >= 0`. */
export interface AffineConstraint {
  readonly expr: AffineExpr;
  readonly isEquality: boolean;
}

export interface IntegerSet extends AffineInputs {
  readonly constraints: readonly AffineConstraint[];
}

export function affineMapAttr(context: Context, { dimCount, symbolCount, results }: AffineMap): AffineMapAttr {
  return context.intern('affine map', `${dimCount} ${symbolCount} ${results.map(({ key }) => key).join(' ')}`, () =>
    uniqued({ kind: 'affine-map', dimCount, symbolCount, results }, Contents.Alias),
  );
}

export function integerSetAttr(context: Context, { dimCount, symbolCount, constraints }: IntegerSet): IntegerSetAttr {
  const key = constraints.map(({ expr, isEquality }) => `${expr.key}${isEquality ? '=' : '>'}`).join('');
  return context.intern('integer set', `${dimCount} ${symbolCount} ${key}`, () =>
    uniqued({ kind: 'integer-set', dimCount, symbolCount, constraints }, Contents.Alias),
  );
}

export function inputCount({ dimCount, symbolCount }: AffineInputs): number {
  return dimCount + symbolCount;
}

export function identityMap(dimCount: number): AffineMap {
  return { dimCount, symbolCount: 0, results: Array.from({ length: dimCount }, (_, position) => dim(position)) };
}

export function isIdentity({ dimCount, results }: AffineMap): boolean {
  return results.length === dimCount && results.every((expr, i) => expr.kind === 'dim' && expr.position === i);
}
