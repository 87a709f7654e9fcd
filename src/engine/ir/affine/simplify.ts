// Brings an affine expression into a normal form: a sum of multiples of dimensions, symbols and quotients, and a constant.
import { ceilDivide, floorDivide } from '../../support/integers.ts';
import {
  add,
  combine,
  constant,
  constantIn,
  dim,
  greatestCommonDivisor,
  multiply,
  symbol,
  type AffineExpr,
} from './expressions.ts';
import type { AffineInputs } from './maps.ts';

/** The constant, then a coefficient for each of the flattener's terms. Those past the end are zero. */
type Sum = readonly bigint[];

/** Whether it multiplies and divides by constants only. */
export function isPureAffine(expr: AffineExpr): boolean {
  if (!('lhs' in expr)) return true;
  return isPureAffine(expr.lhs) && (expr.kind === 'add' ? isPureAffine(expr.rhs) : expr.rhs.kind === 'constant');
}

export function simplify(expr: AffineExpr, inputs: AffineInputs): AffineExpr {
  if (!isPureAffine(expr)) return expr;
  const flattener = new Flattener(inputs);
  const sum = flattener.flatten(expr);
  return sum ? flattener.expression(sum) : expr;
}

export interface Range {
  readonly least: bigint | undefined;
  readonly most: bigint | undefined;
}

const UNBOUNDED: Range = { least: undefined, most: undefined };

/** What an expression can come to, where each dimension and symbol stays within its range. */
export function rangeOf(expr: AffineExpr, rangeOfInput: (input: AffineExpr) => Range): Range {
  if (expr.kind === 'constant') return { least: expr.value, most: expr.value };
  if (!('lhs' in expr)) return rangeOfInput(expr);
  const { least, most } = rangeOf(expr.lhs, rangeOfInput);
  if (expr.kind === 'add') {
    const other = rangeOf(expr.rhs, rangeOfInput);
    const sum = (a: bigint | undefined, b: bigint | undefined): bigint | undefined =>
      a === undefined || b === undefined ? undefined : a + b;
    return { least: sum(least, other.least), most: sum(most, other.most) };
  }
  const factor = constantIn(expr.rhs);
  if (factor === undefined || (expr.kind !== 'mul' && factor < 1n)) return UNBOUNDED;
  const apply = (end: bigint | undefined): bigint | undefined =>
    end === undefined ? undefined : constantIn(combine(expr.kind, constant(end), expr.rhs));
  if (expr.kind !== 'mod')
    return factor < 0n ? { least: apply(most), most: apply(least) } : { least: apply(least), most: apply(most) };
  const wraps = least === undefined || most === undefined || floorDivide(least, factor) !== floorDivide(most, factor);
  return wraps ? { least: 0n, most: factor - 1n } : { least: apply(least), most: apply(most) };
}

class Flattener {
  /** Quotients join the dimensions and symbols as they are met. */
  private readonly terms: AffineExpr[];

  constructor({ dimCount, symbolCount }: AffineInputs) {
    const all = (length: number, make: (position: number) => AffineExpr): AffineExpr[] =>
      Array.from({ length }, (_, i) => make(i));
    this.terms = [constant(1), ...all(dimCount, dim), ...all(symbolCount, symbol)];
  }

  /** Nothing where it divides by a number that is not positive. */
  flatten(expr: AffineExpr): Sum | undefined {
    if (expr.kind === 'constant') return [expr.value];
    if (!('lhs' in expr)) return this.term(expr);
    const [left, right] = [this.flatten(expr.lhs), this.flatten(expr.rhs)];
    if (!left || !right) return undefined;
    if (expr.kind === 'add') return plus(left, right);
    const [factor] = right;
    if (expr.kind === 'mul') return times(left, factor);
    if (factor <= 0n) return undefined;
    return expr.kind === 'mod'
      ? plus(left, times(this.quotient('floordiv', left, factor), -factor))
      : this.quotient(expr.kind, left, factor);
  }

  expression([offset, ...coefficients]: Sum): AffineExpr {
    const terms = coefficients.map((coefficient, i) => multiply(this.terms[i + 1], constant(coefficient)));
    return [...terms, constant(offset)].reduce(add, constant(0));
  }

  private quotient(kind: 'floordiv' | 'ceildiv', dividend: Sum, divisor: bigint): Sum {
    const common = dividend.reduce(greatestCommonDivisor, divisor);
    const reduced = dividend.map((coefficient) => coefficient / common);
    if (common === divisor) return reduced;
    if (reduced.slice(1).every((coefficient) => coefficient === 0n)) {
      return [(kind === 'floordiv' ? floorDivide : ceilDivide)(dividend[0], divisor)];
    }
    return this.term(combine(kind, this.expression(reduced), constant(divisor / common)));
  }

  private term(expr: AffineExpr): Sum {
    const known = this.terms.findIndex(({ key }) => key === expr.key);
    const position = known < 0 ? this.terms.push(expr) - 1 : known;
    return Array.from({ length: position + 1 }, (_, i) => (i === position ? 1n : 0n));
  }
}

function plus(left: Sum, right: Sum): Sum {
  return Array.from({ length: Math.max(left.length, right.length) }, (_, i) => (left[i] ?? 0n) + (right[i] ?? 0n));
}

function times(sum: Sum, factor: bigint): Sum {
  return sum.map((coefficient) => coefficient * factor);
}
