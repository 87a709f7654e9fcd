// Brings an affine expression into a normal form: a sum of multiples of dimensions, symbols and quotients, and a constant.
import { ceilDivide, floorDivide } from '../../support/integers.ts';
import {
  add,
  combine,
  constant,
  constantIn,
  dim,
  foldExpr,
  hasNode,
  greatestCommonDivisor,
  multiply,
  symbol,
  type AffineBinary,
  type AffineExpr,
} from './expressions.ts';
import type { AffineInputs } from './maps.ts';

/** The coefficient of each of the flattener's terms, by its number. Term 0 is the constant 1. */
type Sum = Map<number, bigint>;

/** A normal form doubles with each `mod` around another. One with more quotients than this is not worked out. */
export const MOST_QUOTIENTS = 128;

/** Whether it multiplies and divides by constants only. */
export function isPureAffine(expr: AffineExpr): boolean {
  return !hasNode(expr, ({ kind, rhs }) => kind !== 'add' && rhs.kind !== 'constant');
}

export function simplify(expr: AffineExpr, inputs: AffineInputs): AffineExpr {
  if (!('lhs' in expr) || expr.quotients > MOST_QUOTIENTS) return expr;
  const reduced = isPureAffine(expr) ? expr : withSymbolsDividedOut(expr);
  const flattener = new Flattener(inputs);
  const sum = flattener.flatten(reduced);
  if (!sum) return reduced;
  const flat = flattener.expression(sum);
  return isPureAffine(reduced) || flat.key === reduced.key ? flat : flattener.semiAffineExpression(sum);
}

/** `expr` divided by a symbol, where each of its terms is a multiple of that. */
function exactQuotient(expr: AffineExpr, divisor: AffineExpr): AffineExpr | undefined {
  return foldExpr<AffineExpr | undefined>(
    expr,
    (leaf) => (leaf.key === divisor.key ? constant(1) : constantIn(leaf) === 0n ? leaf : undefined),
    ({ kind, lhs, rhs }, left, right) => {
      if (kind === 'mul') return left ? multiply(left, rhs) : right && multiply(lhs, right);
      return left && right && (kind === 'add' || kind === 'mod') ? combine(kind, left, right) : undefined;
    },
  );
}

function withSymbolsDividedOut(expr: AffineExpr): AffineExpr {
  return foldExpr<AffineExpr>(
    expr,
    (leaf) => leaf,
    ({ kind }, lhs, rhs) => {
      const dividesBySymbol = kind !== 'add' && kind !== 'mul' && rhs.kind === 'symbol';
      const quotient = dividesBySymbol ? exactQuotient(lhs, rhs) : undefined;
      if (!quotient) return combine(kind, lhs, rhs);
      return kind === 'mod' ? constant(0) : quotient;
    },
  );
}

export interface Range {
  readonly least: bigint | undefined;
  readonly most: bigint | undefined;
}

const UNBOUNDED: Range = { least: undefined, most: undefined };

/** What an expression can come to, where each dimension and symbol stays within its range. */
export function rangeOf(expr: AffineExpr, rangeOfInput: (input: AffineExpr) => Range): Range {
  const known = new Map<string, Range>();
  const ofLeaf = (leaf: AffineExpr): Range => {
    if (leaf.kind === 'constant') return { least: leaf.value, most: leaf.value };
    if (!known.has(leaf.key)) known.set(leaf.key, rangeOfInput(leaf));
    return known.get(leaf.key)!;
  };
  return foldExpr(expr, ofLeaf, rangeOfBinary);
}

/** A constant expression wraps at 64 bits, which would bring the end of a wide range into its middle. */
const EXACT_OPERATIONS = {
  mul: (value: bigint, factor: bigint): bigint => value * factor,
  mod: (value: bigint, divisor: bigint): bigint => value - floorDivide(value, divisor) * divisor,
  floordiv: floorDivide,
  ceildiv: ceilDivide,
};

function rangeOfBinary(expr: AffineBinary, { least, most }: Range, other: Range): Range {
  if (expr.kind === 'add') {
    const sum = (a: bigint | undefined, b: bigint | undefined): bigint | undefined =>
      a === undefined || b === undefined ? undefined : a + b;
    return { least: sum(least, other.least), most: sum(most, other.most) };
  }
  const factor = constantIn(expr.rhs);
  if (factor === undefined || (expr.kind !== 'mul' && factor < 1n)) return UNBOUNDED;
  const operate = EXACT_OPERATIONS[expr.kind];
  const apply = (end: bigint | undefined): bigint | undefined => (end === undefined ? undefined : operate(end, factor));
  if (expr.kind !== 'mod')
    return factor < 0n ? { least: apply(most), most: apply(least) } : { least: apply(least), most: apply(most) };
  const wraps = least === undefined || most === undefined || floorDivide(least, factor) !== floorDivide(most, factor);
  return wraps ? { least: 0n, most: factor - 1n } : { least: apply(least), most: apply(most) };
}

class Flattener {
  private readonly inputs: AffineInputs;
  /** Quotients, and products of two inputs, are numbered after the dimensions and symbols as they are met. */
  private readonly others: AffineExpr[] = [];
  private readonly numbers = new Map<string, number>();

  constructor(inputs: AffineInputs) {
    this.inputs = inputs;
  }

  /** Nothing where it divides by a number that is not positive. */
  flatten(expr: AffineExpr): Sum | undefined {
    return foldExpr<Sum | undefined>(
      expr,
      (leaf) => (leaf.kind === 'constant' ? new Map([[0, leaf.value]]) : this.term(leaf)),
      (node, left, right) => left && right && this.combine(node, left, right),
    );
  }

  expression(sum: Sum): AffineExpr {
    return totalOf(this.addends(sum), sum);
  }

  /** Upstream's order where inputs multiply or divide each other: `d0 + d0 * s0 + s0 + d1 * s1 + s1`, then the rest. */
  semiAffineExpression(sum: Sum): AffineExpr {
    const firstLate = Math.max(this.inputs.dimCount, this.inputs.symbolCount);
    const addends = this.addends(sum);
    const ranked = addends.map((addend, i) => {
      const { term } = addend;
      const [lhs, rhs] = 'lhs' in term ? [term.lhs, term.rhs] : [term, undefined];
      if (!('position' in lhs) || (rhs && 'lhs' in rhs)) return { ...addend, major: firstLate, minor: i };
      if (lhs.kind === 'symbol') return { ...addend, major: lhs.position, minor: firstLate + i };
      const ofDimension = rhs ? -1 - i : -1 - addends.length;
      return { ...addend, major: lhs.position, minor: rhs && 'position' in rhs ? rhs.position : ofDimension };
    });
    return totalOf(
      ranked.sort((a, b) => a.major - b.major || a.minor - b.minor),
      sum,
    );
  }

  /** It may change `left`, so that a long sum is not copied for each term. */
  private combine({ kind, rhs }: AffineBinary, left: Sum, right: Sum): Sum | undefined {
    if (kind === 'add') return addInto(left, right, 1n);
    if (rhs.kind !== 'constant') {
      const whole = combine(kind, this.expression(left), this.expression(right));
      return isPureAffine(whole) ? this.flatten(whole) : this.term(whole);
    }
    if (kind === 'mul') return addInto(new Map(), left, rhs.value);
    if (rhs.value <= 0n) return undefined;
    return kind === 'mod'
      ? addInto(left, this.quotient('floordiv', left, rhs.value), -rhs.value)
      : this.quotient(kind, left, rhs.value);
  }

  private quotient(kind: 'floordiv' | 'ceildiv', dividend: Sum, divisor: bigint): Sum {
    const common = [...dividend.values()].reduce(greatestCommonDivisor, divisor);
    const reduced = new Map([...dividend].map(([number, coefficient]) => [number, coefficient / common]));
    if (common === divisor) return reduced;
    if (this.addends(reduced).length === 0)
      return new Map([[0, (kind === 'floordiv' ? floorDivide : ceilDivide)(dividend.get(0)!, divisor)]]);
    return this.term(combine(kind, this.expression(reduced), constant(divisor / common)));
  }

  private term(expr: AffineExpr): Sum {
    const { dimCount, symbolCount } = this.inputs;
    if ('position' in expr) return new Map([[1 + expr.position + (expr.kind === 'dim' ? 0 : dimCount), 1n]]);
    if (!this.numbers.has(expr.key)) this.numbers.set(expr.key, dimCount + symbolCount + this.others.push(expr));
    return new Map([[this.numbers.get(expr.key)!, 1n]]);
  }

  /** In the order of their numbers, without the constant. */
  private addends(sum: Sum): Addend[] {
    const { dimCount, symbolCount } = this.inputs;
    const termAt = (i: number): AffineExpr =>
      i < dimCount
        ? dim(i)
        : i < dimCount + symbolCount
          ? symbol(i - dimCount)
          : this.others[i - dimCount - symbolCount];
    return [...sum]
      .filter(([number, coefficient]) => number > 0 && coefficient !== 0n)
      .sort(([a], [b]) => a - b)
      .map(([number, coefficient]) => ({ term: termAt(number - 1), coefficient }));
  }
}

interface Addend {
  readonly term: AffineExpr;
  readonly coefficient: bigint;
}

function totalOf(addends: readonly Addend[], sum: Sum): AffineExpr {
  const products = addends.map(({ term, coefficient }) => multiply(term, constant(coefficient)));
  return [...products, constant(sum.get(0) ?? 0n)].reduce(add, constant(0));
}

function addInto(total: Sum, other: Sum, factor: bigint): Sum {
  for (const [number, coefficient] of other) total.set(number, (total.get(number) ?? 0n) + coefficient * factor);
  return total;
}
