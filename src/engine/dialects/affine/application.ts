// A map together with the values that it is applied to, and the ways to make the pair simpler.
import {
  add,
  combine,
  constant,
  constantIn,
  dim,
  inputsIn,
  multiply,
  termsOf,
  substitute,
  symbol,
  type AffineExpr,
} from '../../ir/affine/expressions.ts';
import type { AffineMap } from '../../ir/affine/maps.ts';
import { MOST_QUOTIENTS, simplify } from '../../ir/affine/simplify.ts';
import { constantIntegerOf } from '../../ir/folding.ts';
import type { Value } from '../../ir/value.ts';
import { basisOf, DelinearizeIndex } from './index-operations.ts';
import { isOnlyDim, isValidSymbol } from './operands.ts';
import { Apply } from './operations.ts';

export interface Application {
  readonly map: AffineMap;
  readonly operands: readonly Value[];
}

export function isSameApplication(a: Application, b: Application): boolean {
  return (
    a.map.dimCount === b.map.dimCount &&
    a.map.results.length === b.map.results.length &&
    a.map.results.every((expr, i) => expr.key === b.map.results[i].key) &&
    a.operands.length === b.operands.length &&
    a.operands.every((value, i) => value === b.operands[i])
  );
}

function substituted({ dimCount, results }: AffineMap, inputs: readonly (AffineExpr | undefined)[]): AffineExpr[] {
  const [dims, symbols] = [inputs.slice(0, dimCount), inputs.slice(dimCount)];
  return results.map((expr) => substitute(expr, dims, symbols));
}

/** The results, with constants for the operands that are known. */
export function withKnownOperands({ map, operands }: Application): AffineExpr[] {
  const known = operands.map(constantIntegerOf);
  return substituted(
    map,
    known.map((value) => (value === undefined ? undefined : constant(value))),
  );
}

/** The operand that a plain dimension or symbol stands for. */
export function operandFor({ map, operands }: Application, expr: AffineExpr): Value | undefined {
  return 'position' in expr ? operands[expr.position + (expr.kind === 'dim' ? 0 : map.dimCount)] : undefined;
}

/** Gives the operands new places. `place` returns the input or constant that stands for one from now on. */
export function rearranged(
  { map, operands }: Application,
  order: readonly number[],
  place: (position: number, as: (kind: 'dim' | 'symbol', isShared?: boolean) => AffineExpr) => AffineExpr | undefined,
): Application {
  const lists: Record<'dim' | 'symbol', Value[]> = { dim: [], symbol: [] };
  const places = { dim: new Map<Value, number>(), symbol: new Map<Value, number>() };
  const inputs: (AffineExpr | undefined)[] = [];
  for (const i of order) {
    inputs[i] = place(i, (kind, isShared) => {
      const position = (isShared ? places[kind].get(operands[i]) : undefined) ?? lists[kind].push(operands[i]) - 1;
      if (isShared) places[kind].set(operands[i], position);
      return (kind === 'dim' ? dim : symbol)(position);
    });
  }
  return {
    map: { dimCount: lists.dim.length, symbolCount: lists.symbol.length, results: substituted(map, inputs) },
    operands: [...lists.dim, ...lists.symbol],
  };
}

/** Dimensions that do not vary become symbols, and symbols that do become dimensions. Each goes after the others. */
function withRightKinds(application: Application): Application {
  const { map, operands } = application;
  const moves = operands.map((value, i) => (i < map.dimCount ? isValidSymbol : isOnlyDim)(value));
  if (!moves.includes(true)) return application;
  const order = [...operands.keys()].sort((a, b) => Number(moves[a]) - Number(moves[b]));
  return rearranged(application, order, (i, as) => as(i < map.dimCount === moves[i] ? 'symbol' : 'dim'));
}

/** Each operand once and only if it is used, constants written into the map, and as a symbol where it can be one. */
export function tidied(application: Application): Application {
  const sorted = withRightKinds(application);
  const { map, operands } = sorted;
  const used = new Set(map.results.flatMap(inputsIn).map(({ key }) => key));
  return rearranged(sorted, [...operands.keys()], (i, as) => {
    if (!used.has(inputAt(map, i).key)) return undefined;
    const known = constantIntegerOf(operands[i]);
    return known === undefined ? as(i < map.dimCount ? 'dim' : 'symbol', true) : constant(known);
  });
}

function inputAt({ dimCount }: AffineMap, position: number): AffineExpr {
  return position < dimCount ? dim(position) : symbol(position - dimCount);
}

/** The results of `inner` in terms of the inputs of `outer`, which gains those of `inner` after its own. */
export function adjoin(outer: Application, inner: Application): { wider: Application; results: AffineExpr[] } {
  const [mine, theirs] = [outer.map, inner.map];
  const inputs = inner.operands.map((_, i) =>
    i < theirs.dimCount ? dim(mine.dimCount + i) : symbol(mine.symbolCount + i - theirs.dimCount),
  );
  const map = {
    ...mine,
    dimCount: mine.dimCount + theirs.dimCount,
    symbolCount: mine.symbolCount + theirs.symbolCount,
  };
  const operands = [
    ...outer.operands.slice(0, mine.dimCount),
    ...inner.operands.slice(0, theirs.dimCount),
    ...outer.operands.slice(mine.dimCount),
    ...inner.operands.slice(theirs.dimCount),
  ];
  return { wider: { map, operands }, results: substituted(theirs, inputs) };
}

/** A sum of all the digits of an `affine.delinearize_index`, each times its stride, is the index that was split. */
function withDigitsRejoined(application: Application): Application {
  const { map, operands } = application;
  for (const { definingOp, index } of operands) {
    const split = index === 0 ? DelinearizeIndex.match(definingOp) : undefined;
    const places = split?.multiIndex.map((digit) => operands.indexOf(digit));
    if (!split || split.dynamicBasis.length > 0 || places!.includes(-1)) continue;
    const sizes = basisOf(split, split.multiIndex) as number[];
    const strideOf = (i: number): bigint => sizes.slice(i + 1).reduce((product, size) => product * BigInt(size), 1n);
    const keys = places!.map((place, i) => multiply(inputAt(map, place), constant(strideOf(i))).key);
    const isDim = places!.every((place) => place < map.dimCount);
    const alone = { dimCount: Number(isDim), symbolCount: Number(!isDim), results: [isDim ? dim(0) : symbol(0)] };
    const { wider, results } = adjoin(application, { map: alone, operands: [split.linearIndex] });
    const rejoin = (expr: AffineExpr): AffineExpr => {
      const terms = termsOf(expr);
      if (keys.every((key) => terms.filter((term) => term.key === key).length === 1))
        return terms.filter(({ key }) => !keys.includes(key)).reduce(add, results[0]);
      if (expr.kind === 'add') return terms.map(rejoin).reduce(add);
      return 'lhs' in expr ? combine(expr.kind, rejoin(expr.lhs), rejoin(expr.rhs)) : expr;
    };
    const rejoined = map.results.map(rejoin);
    if (rejoined.some(({ key }, i) => key !== map.results[i].key)) return tidied(withResults(wider, rejoined));
  }
  return application;
}

/** With every `affine.apply` among its operands written into the map, short of a huge one, and in normal form. */
export function composed(start: Application): Application {
  let current = start;
  const absorbed = { dim: new Set<number>(), symbol: new Set<number>() };
  const isAbsorbed = (i: number): boolean =>
    i < current.map.dimCount ? absorbed.dim.has(i) : absorbed.symbol.has(i - current.map.dimCount);
  const isPending = ({ definingOp }: Value, i: number): boolean => definingOp?.definition === Apply && !isAbsorbed(i);
  for (let i; (i = current.operands.findIndex(isPending)) >= 0;) {
    const { dimCount } = current.map;
    const { map, inputs } = Apply.view(current.operands[i].definingOp!);
    const { wider, results } = adjoin(current, tidied({ map, operands: inputs }));
    const [kind, position] = i < dimCount ? (['dim', i] as const) : (['symbol', i - dimCount] as const);
    absorbed[kind].add(position);
    const replacements: (AffineExpr | undefined)[] = [];
    replacements[kind === 'dim' ? position : wider.map.dimCount + position] = results[0];
    const next = substituted(wider.map, replacements);
    if (next.every(({ quotients }) => quotients <= MOST_QUOTIENTS)) current = withResults(wider, next);
  }
  const tidy = withDigitsRejoined(tidied(current));
  return withResults(
    tidy,
    tidy.map.results.map((expr) => simplify(expr, tidy.map)),
  );
}

/** As `composed`, but results stay as they are written where no operand is an `affine.apply`. */
export function fullyComposed(application: Application): Application {
  const hasApply = application.operands.some(({ definingOp }) => definingOp?.definition === Apply);
  return tidied(hasApply ? composed(application) : application);
}

export type Extreme = 'min' | 'max';

/** Nothing unless all are known. */
export function extremeOf(extreme: Extreme, values: readonly (bigint | undefined)[]): bigint | undefined {
  if (!values.every((value) => value !== undefined)) return undefined;
  return values.reduce((best, value) => (value < best === (extreme === 'min') ? value : best));
}

export function withResults({ map, operands }: Application, results: readonly AffineExpr[]): Application {
  return { map: { dimCount: map.dimCount, symbolCount: map.symbolCount, results }, operands };
}

export function constantResult({ results }: AffineMap): bigint | undefined {
  return results.length === 1 ? constantIn(results[0]) : undefined;
}
