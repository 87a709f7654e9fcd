// Decides an `affine.min` or `affine.max` from what is known of the counters of loops.
import {
  add,
  constant,
  constantIn,
  multiply,
  substitute,
  subtract,
  symbol,
  type AffineExpr,
} from '../../../ir/affine/expressions.ts';
import { simplify } from '../../../ir/affine/simplify.ts';
import { constantIntegerOf } from '../../../ir/folding.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { Value } from '../../../ir/value.ts';
import { tidied, withResults } from '../../affine/application.ts';
import { Apply, Max, Min } from '../../affine/operations.ts';
import type { Mixed } from '../../shared/mixed-values.ts';

/** Both ends are included. */
export interface CounterBounds {
  readonly least?: AffineExpr;
  readonly most?: AffineExpr;
}

/** What is known of a value, in terms of others. `term` stands for one of those in an expression. */
export type Knowledge = (value: Value, term: (item: Mixed) => AffineExpr) => CounterBounds | undefined;

/** Replaces a minimum or maximum with the one of its results that always wins. Says whether there was one. */
export function decideExtreme(op: Operation, boundsOf: Knowledge, rewriter: Rewriter): boolean {
  const extreme = Min.match(op) ?? Max.match(op);
  if (!extreme) return false;
  const { map, inputs } = extreme;
  const unknowns: Value[] = [];
  const term = (item: Mixed): AffineExpr => {
    if (!(item instanceof Value)) return constant(item);
    const known = constantIntegerOf(item);
    if (known !== undefined) return constant(known);
    return symbol(unknowns.includes(item) ? unknowns.indexOf(item) : unknowns.push(item) - 1);
  };
  const terms = inputs.map(term);
  const bounds = unknowns.slice().map((value) => boundsOf(value, term));
  if (!bounds.some(Boolean)) return false;

  const normal = (expr: AffineExpr): AffineExpr => simplify(expr, { dimCount: 0, symbolCount: unknowns.length });
  const results = map.results.map((expr) => substitute(expr, terms.slice(0, map.dimCount), terms.slice(map.dimCount)));
  const leastOf = (expr: AffineExpr): bigint | undefined =>
    constantIn(bounds.reduce((rest, ends, position) => atWorst(rest, position, ends, normal), normal(expr)));
  const beats = (one: AffineExpr, other: AffineExpr): boolean =>
    (leastOf(op.definition === Min ? subtract(other, one) : subtract(one, other)) ?? -1n) >= 0n;
  const winner = results.findIndex((one) => results.every((other) => beats(one, other)));
  if (winner < 0) return false;

  const least = leastOf(results[winner]);
  const isFixed = least !== undefined && leastOf(subtract(constant(least), results[winner])) === 0n;
  const chosen = isFixed ? constant(least) : simplify(map.results[winner], map);
  const result = tidied(withResults({ map, operands: inputs }, [chosen]));
  rewriter.startAt(op).replaceWith(op, Apply, { map: result.map, inputs: result.operands });
  return true;
}

/** `expr`, with the symbol at `position` at that end of its bounds which makes it least. Unchanged where unknown. */
function atWorst(
  expr: AffineExpr,
  position: number,
  { least, most }: CounterBounds = {},
  normal: (expr: AffineExpr) => AffineExpr,
): AffineExpr {
  const at = (value: AffineExpr): AffineExpr => {
    const symbols: AffineExpr[] = [];
    symbols[position] = value;
    return normal(substitute(expr, [], symbols));
  };
  const atZero = at(constant(0));
  const slope = constantIn(normal(subtract(at(constant(1)), atZero)));
  if (!slope) return expr;
  const line = add(atZero, multiply(symbol(position), constant(slope)));
  const end = slope > 0n ? least : most;
  return end && constantIn(normal(subtract(expr, line))) === 0n ? at(end) : expr;
}
