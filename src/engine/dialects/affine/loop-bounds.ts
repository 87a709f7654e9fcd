// What the bounds of the loops around an affine map say of its results.
import {
  combine,
  constant,
  constantIn,
  foldExpr,
  type AffineBinary,
  type AffineExpr,
  type AffineOperator,
} from '../../ir/affine/expressions.ts';
import { rangeOf, type Range } from '../../ir/affine/simplify.ts';
import { constantIntegerOf } from '../../ir/folding.ts';
import type { Value } from '../../ir/value.ts';
import { constantResult, operandFor, withResults, type Application } from './application.ts';
import { For } from './operations.ts';

/** The first value of a loop's counter, its last, and its step, as far as they are constants. */
function counterOf(value: Value): (Range & { step: bigint }) | undefined {
  const loop = value.index === 0 ? For.match(value.argumentOf?.parentOp) : undefined;
  if (!loop) return undefined;
  const [least, end] = [loop.lowerBoundMap, loop.upperBoundMap].map(constantResult);
  const step = BigInt(loop.step);
  if (end === undefined || least === undefined || step < 1n)
    return { least, most: end === undefined ? undefined : end - 1n, step };
  return { least, most: end - 1n - ((end - least - 1n) % step), step };
}

export function rangeIn(application: Application, expr: AffineExpr): Range {
  return rangeOf(expr, (input) => {
    const value = operandFor(application, input)!;
    const known = constantIntegerOf(value);
    return counterOf(value) ?? { least: known, most: known };
  });
}

/** Without the divisions whose outcome the bounds of the loops around decide. */
export function usingLoopBounds(application: Application): Application {
  const divisorOf = (expr: AffineExpr): bigint => {
    const value = operandFor(application, expr);
    const counter = value && counterOf(value);
    return counter?.least !== undefined && counter.least % counter.step === 0n ? counter.step : expr.divisor;
  };
  /** In a multiple of `k` plus a counter below `k`, the first decides quotients, and the second remainders. */
  const withoutSmallTerm = (kind: AffineOperator, sum: AffineExpr, divisor: bigint): AffineExpr | undefined => {
    if (sum.kind !== 'add' || kind === 'ceildiv') return undefined;
    for (const [multiple, small] of [
      [sum.lhs, sum.rhs],
      [sum.rhs, sum.lhs],
    ]) {
      const [k, { least = -1n, most }] = [divisorOf(multiple), rangeIn(application, small)];
      if ('lhs' in small || least < 0n || most === undefined || most >= k) continue;
      if (kind === 'mod') return k % divisor === 0n ? small : undefined;
      return divisor % k === 0n ? multiple : undefined;
    }
    return undefined;
  };
  const narrow = ({ kind }: AffineBinary, lhs: AffineExpr, rhs: AffineExpr): AffineExpr => {
    const whole = combine(kind, lhs, rhs);
    if (!('lhs' in whole) || whole.kind === 'add' || whole.kind === 'mul') return whole;
    const divisor = constantIn(whole.rhs) ?? 0n;
    if (divisor < 1n) return whole;
    const { least, most } = rangeIn(application, whole.kind === 'mod' ? whole.lhs : whole);
    const shorter = withoutSmallTerm(whole.kind, whole.lhs, divisor);
    if (shorter && (whole.kind === 'mod' || least === undefined || least !== most))
      return combine(whole.kind, shorter, whole.rhs);
    if (whole.kind !== 'mod') return least !== undefined && least === most ? constant(least) : whole;
    if (least !== undefined && most !== undefined && least >= 0n && most < divisor) return whole.lhs;
    return divisorOf(whole.lhs) % divisor === 0n ? constant(0) : whole;
  };
  const results = application.map.results.map((expr) => foldExpr<AffineExpr>(expr, (leaf) => leaf, narrow));
  return withResults(application, results);
}
