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
  if (!('lhs' in expr)) return expr;
  const reduced = isPureAffine(expr) ? expr : withSymbolsDividedOut(expr);
  const flattener = new Flattener(inputs);
  const sum = flattener.flatten(reduced);
  if (!sum) return reduced;
  const flat = flattener.expression(sum);
  return isPureAffine(reduced) || flat.key === reduced.key ? flat : flattener.semiAffineExpression(sum);
}

/** `expr` divided by a symbol, where each of its terms is a multiple of that. */
function exactQuotient(expr: AffineExpr, divisor: AffineExpr): AffineExpr | undefined {
  if (expr.key === divisor.key) return constant(1);
  if (!('lhs' in expr)) return constantIn(expr) === 0n ? expr : undefined;
  const [left, right] = [exactQuotient(expr.lhs, divisor), exactQuotient(expr.rhs, divisor)];
  if (expr.kind === 'mul') return left ? multiply(left, expr.rhs) : right && multiply(expr.lhs, right);
  return left && right && (expr.kind === 'add' || expr.kind === 'mod') ? combine(expr.kind, left, right) : undefined;
}

function withSymbolsDividedOut(expr: AffineExpr): AffineExpr {
  if (!('lhs' in expr)) return expr;
  const [lhs, rhs] = [withSymbolsDividedOut(expr.lhs), withSymbolsDividedOut(expr.rhs)];
  const dividesBySymbol = expr.kind !== 'add' && expr.kind !== 'mul' && rhs.kind === 'symbol';
  const quotient = dividesBySymbol ? exactQuotient(lhs, rhs) : undefined;
  if (!quotient) return combine(expr.kind, lhs, rhs);
  return expr.kind === 'mod' ? constant(0) : quotient;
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
  /** Quotients, and products of two inputs, join the dimensions and symbols as they are met. */
  private readonly terms: AffineExpr[];
  private readonly inputs: AffineInputs;

  constructor(inputs: AffineInputs) {
    const { dimCount, symbolCount } = (this.inputs = inputs);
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
    if (expr.rhs.kind !== 'constant') {
      const whole = combine(expr.kind, this.expression(left), this.expression(right));
      return isPureAffine(whole) ? this.flatten(whole) : this.term(whole);
    }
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

  /** Upstream's order where inputs multiply or divide each other: `d0 + d0 * s0 + s0 + d1 * s1 + s1`, then the rest. */
  semiAffineExpression([offset, ...coefficients]: Sum): AffineExpr {
    const firstLate = Math.max(this.inputs.dimCount, this.inputs.symbolCount);
    const ranked = coefficients.map((coefficient, i) => {
      const term = this.terms[i + 1];
      const [lhs, rhs] = 'lhs' in term ? [term.lhs, term.rhs] : [term, undefined];
      const addend = multiply(term, constant(coefficient));
      if (!('position' in lhs) || (rhs && 'lhs' in rhs)) return { addend, major: firstLate, minor: i };
      if (lhs.kind === 'symbol') return { addend, major: lhs.position, minor: firstLate + i };
      const ofDimension = rhs ? -1 - i : -1 - coefficients.length;
      return { addend, major: lhs.position, minor: rhs && 'position' in rhs ? rhs.position : ofDimension };
    });
    ranked.sort((a, b) => a.major - b.major || a.minor - b.minor);
    return [...ranked.map(({ addend }) => addend), constant(offset)].reduce(add, constant(0));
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
