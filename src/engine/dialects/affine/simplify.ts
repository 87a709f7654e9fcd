// How the operations of `affine` fold, and what --canonicalize does to them.
import { constant, constantIn, splitConstant, termsOf, type AffineExpr } from '../../ir/affine/expressions.ts';
import { affineMapAttr, integerSetAttr, type AffineMap } from '../../ir/affine/maps.ts';
import { isPureAffine, simplify } from '../../ir/affine/simplify.ts';
import { integerAttr } from '../../ir/attributes/builtin-attributes.ts';
import { denseElementAt } from '../../ir/attributes/queries.ts';
import { setOperandGroup, update } from '../../ir/definition/assemble.ts';
import type { OpDefinition, ViewOf } from '../../ir/definition/op-definition.ts';
import { folder, type Folded } from '../../ir/folding.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Rewriter } from '../../ir/rewriter.ts';
import { INDEX } from '../../ir/types/builtin-types.ts';
import type { Value } from '../../ir/value.ts';
import { pattern, type Pattern } from '../../rewrite/pattern.ts';
import { ceilDivide } from '../../support/integers.ts';
import { lanesAttr } from '../arith/lanes.ts';
import { constantContentsOf, foldAccess, foldCastOperands } from '../memref/simplify.ts';
import { dropEmptyElse, onlyYields, replaceWithRegion, yieldedBy } from '../shared/region-rewrites.ts';
import {
  adjoin,
  composed,
  constantResult,
  extremeOf,
  fullyComposed,
  isSameApplication,
  operandFor,
  tidied,
  withKnownOperands,
  withResults,
  type Application,
  type Extreme,
} from './application.ts';
import { rangeIn, usingLoopBounds } from './loop-bounds.ts';
import { Apply, For, If, Load, Max, Min, Prefetch, Store, VectorLoad, VectorStore, type Access } from './operations.ts';
import { allBounds, Parallel } from './parallel.ts';

type Applying = ViewOf<typeof Apply>;

/** Stores `next` as the map `property` and the operand `group`. Says whether that is a change. */
function store(op: Operation, property: string, group: string, current: Application, next: Application): boolean {
  if (isSameApplication(current, next)) return false;
  op.setAttribute(property, affineMapAttr(op.context, next.map));
  setOperandGroup(op, op.definition.slots.get(group)!, next.operands);
  return true;
}

/** For an operation whose `map` is applied to the operand `group`. */
function simplifyMap(op: Operation, group: string, current: Application, rewriter: Rewriter): boolean {
  const next = usingLoopBounds(tidied(composed(current)));
  if (isSameApplication(current, next)) return false;
  rewriter.modify(op, () => store(op, 'map', group, current, next));
  return true;
}

/** Serves `affine.min` and `affine.max` too: with one result, they are an `affine.apply`. */
function foldApplying({ operation, context, map, inputs: operands }: Applying): Folded {
  const current = { map, operands };
  const passedOn = map.results.length === 1 ? operandFor(current, map.results[0]) : undefined;
  if (passedOn) return passedOn;
  const results = withKnownOperands(current);
  const known = extremeOf(operation.definition === Max ? 'max' : 'min', results.map(constantIn));
  if (known !== undefined) return integerAttr(context, INDEX, known);
  if (operation.definition === Apply) return undefined;
  const partly = results.map((expr, i) => (expr.kind === 'constant' ? expr : map.results[i]));
  return store(operation, 'map', 'inputs', current, withResults(current, partly)) ? 'in-place' : undefined;
}

function distinct(results: readonly AffineExpr[]): AffineExpr[] {
  return [...new Map(results.map((expr) => [expr.key, expr])).values()];
}

/** A pattern that gives an `affine.min` or an `affine.max` another map and other operands. */
function restating(
  root: typeof Min,
  label: string,
  restate: (current: Application, op: Operation) => Application,
): Pattern {
  return pattern(root, label, ({ operation, map, inputs: operands }, rewriter) => {
    const current = { map, operands };
    const next = restate(current, operation);
    if (isSameApplication(current, next)) return false;
    rewriter.modify(operation, () => store(operation, 'map', 'inputs', current, next));
    return true;
  });
}

function simplifyApplied({ operation, map, inputs: operands }: Applying, rewriter: Rewriter): boolean {
  return simplifyMap(operation, 'inputs', { map, operands }, rewriter);
}

function extremePatterns(root: typeof Min): Pattern[] {
  return [
    pattern(
      root,
      'single-result',
      ({ operation, map, inputs }, rewriter) =>
        map.results.length === 1 && Boolean(rewriter.replaceWith(operation, Apply, { map, inputs })),
    ),
    restating(root, 'drop-repeated-results', (current) => withResults(current, distinct(current.map.results))),
    restating(root, 'merge-nested', (current, op) => withNestedExtremes(op, current)),
    pattern(root, 'simplify-map', simplifyApplied),
    restating(root, 'order-results', (current) => withResults(current, inNormalOrder(current.map))),
  ];
}

/** The least of `a` and of the least of `b` and `c` is the least of all three. */
function withNestedExtremes({ definition }: Operation, start: Application): Application {
  const sourceOf = (expr: AffineExpr): Operation | undefined => operandFor(start, expr)?.definingOp;
  const isNested = (expr: AffineExpr): boolean => sourceOf(expr)?.definition === definition;
  let merged = withResults(
    start,
    start.map.results.filter((expr) => !isNested(expr)),
  );
  for (const expr of start.map.results.filter(isNested)) {
    const { map, inputs: operands } = (definition as typeof Apply).view(sourceOf(expr)!);
    const { wider, results } = adjoin(merged, { map, operands });
    merged = withResults(wider, [...wider.map.results, ...results]);
  }
  return merged;
}

/** By the coefficients of the dimensions, the symbols and the constant. Results with divisions stay as they are. */
function inNormalOrder(map: AffineMap): readonly AffineExpr[] {
  if (map.results.some((expr) => !isPureAffine(expr) || expr.quotients > 0)) return map.results;
  const length = map.dimCount + map.symbolCount;
  const coefficientsOf = (expr: AffineExpr): bigint[] => {
    const coefficients = Array.from({ length: length + 1 }, () => 0n);
    for (const term of termsOf(simplify(expr, map))) {
      const { rest, value } = splitConstant(term, 'mul') ?? { rest: term, value: 1n };
      if ('position' in rest) coefficients[rest.position + (rest.kind === 'dim' ? 0 : map.dimCount)] = value;
      else coefficients[length] = constantIn(rest)!;
    }
    return coefficients;
  };
  const rows = map.results.map((expr) => ({ expr, row: coefficientsOf(expr) }));
  rows.sort((a, b) => Number(a.row.map((coefficient, i) => coefficient - b.row[i]).find(Boolean) ?? 0n));
  return rows.map(({ expr }) => expr);
}

function foldLoad({ operation, context, memref, map, result }: ViewOf<typeof Load>): Folded {
  if (foldCastOperands(operation)) return 'in-place';
  const contents = constantContentsOf(memref);
  if (!contents) return undefined;
  const indices = contents.isSplat ? [] : map.results.map(constantIn);
  const { shape } = contents.type;
  if (!indices.every((index, i) => index !== undefined && index >= 0n && index < shape[i])) return undefined;
  const position = indices.reduce<number>((outer, index, i) => outer * shape[i] + Number(index), 0);
  return lanesAttr(context, result.type, [denseElementAt(contents, position)]);
}

/** Of the candidates for a bound, drops those that others always beat. */
function withoutBeaten(application: Application, extreme: Extreme): Application {
  const ranges = application.map.results.map((expr) => rangeIn(application, expr));
  const atMost = (a: number, b: number): boolean => {
    const [{ most }, { least }] = [ranges[a], ranges[b]];
    return most !== undefined && least !== undefined && most <= least;
  };
  const beats = (a: number, b: number): boolean => (extreme === 'min' ? atMost(a, b) : atMost(b, a));
  const results = application.map.results.flatMap((expr, i) => {
    if (ranges.some((_, other) => other !== i && beats(other, i) && (other < i || !beats(i, other)))) return [];
    const { least, most } = ranges[i];
    return least !== undefined && least === most ? constant(least) : expr;
  });
  return withResults(application, distinct(results));
}

function simplifyBound(loop: ViewOf<typeof For>, side: 'lower' | 'upper'): boolean {
  const { operation } = loop;
  const extreme = side === 'lower' ? 'max' : 'min';
  const current = { map: loop[`${side}BoundMap`], operands: loop[`${side}Operands`] };
  const next = tidied(withoutBeaten(composed(current), extreme));
  return store(operation, `${side}BoundMap`, `${side}Operands`, current, next);
}

function foldFor(loop: ViewOf<typeof For>): Folded {
  const hasChanged = [simplifyBound(loop, 'lower'), simplifyBound(loop, 'upper')].includes(true);
  return (loop.inits.length > 0 ? knownResults(loop) : undefined) ?? (hasChanged ? 'in-place' : undefined);
}

/** For a loop that never runs, or that only hands values on. */
function knownResults({
  lowerBoundMap,
  upperBoundMap,
  step,
  inits,
  body,
}: ViewOf<typeof For>): readonly Value[] | undefined {
  const [start, end] = [lowerBoundMap, upperBoundMap].map(constantResult);
  const trips =
    start === undefined || end === undefined || step < 1 ? undefined : ceilDivide(end - start, BigInt(step));
  if (trips !== undefined && trips <= 0n) return inits;
  if (!onlyYields(body)) return undefined;
  const isSettled = ({ argumentOf, index }: Value, i: number): boolean =>
    argumentOf === body.first ? index === i + 1 || (index > 0 && trips === 1n) : trips !== undefined;
  const yielded = yieldedBy(body);
  return yielded.every(isSettled)
    ? yielded.map((value) => (value.argumentOf === body.first ? inits[value.index - 1] : value))
    : undefined;
}

function foldParallel(loop: ViewOf<typeof Parallel>): Folded {
  const current = [allBounds(loop, 'lower'), allBounds(loop, 'upper')];
  const [lower, upper] = current.map(composed);
  if (isSameApplication(lower, current[0]) && isSameApplication(upper, current[1])) return undefined;
  const inputs = [...lower.operands, ...upper.operands];
  update(Parallel, loop.operation, { lowerBoundsMap: lower.map, upperBoundsMap: upper.map, inputs });
  return 'in-place';
}

function foldIf({ operation, context, condition, inputs }: ViewOf<typeof If>): Folded {
  const { constraints } = condition;
  const current = { map: { ...condition, results: constraints.map(({ expr }) => expr) }, operands: inputs };
  const next = fullyComposed(current);
  if (isSameApplication(current, next)) return undefined;
  const restated = next.map.results.map((expr, i) => ({ expr, isEquality: constraints[i].isEquality }));
  operation.setAttribute('condition', integerSetAttr(context, { ...next.map, constraints: restated }));
  operation.setOperands([...next.operands]);
  return 'in-place';
}

function takeKnownBranch(
  { operation, condition, thenRegion, elseRegion }: ViewOf<typeof If>,
  rewriter: Rewriter,
): boolean {
  const [{ expr, isEquality }, ...others] = condition.constraints;
  const known = isEquality && others.length === 0 ? constantIn(expr) : undefined;
  // Upstream knows only the two sets that its own simplifications give: `0 == 0` and `1 == 0`.
  return (known === 0n || known === 1n) && replaceWithRegion(operation, known ? elseRegion : thenRegion, [], rewriter);
}

export const AFFINE_FOLDERS: readonly Model[] = [
  ...[Apply, Min, Max].map((root) => folder(root, foldApplying)),
  folder(For, foldFor),
  folder(If, foldIf),
  folder(Load, foldLoad),
  folder(Store, foldAccess),
  folder(Prefetch, foldAccess),
  folder(Parallel, foldParallel),
];

function simplifyAccess({ operation, map, indices }: Access, rewriter: Rewriter): boolean {
  return simplifyMap(operation, 'indices', { map, operands: indices }, rewriter);
}

export const AFFINE_CANONICALIZATION: readonly Pattern[] = [
  pattern(Apply, 'simplify-map', simplifyApplied),
  ...[Min, Max].flatMap(extremePatterns),
  pattern(If, 'drop-empty-else', dropEmptyElse),
  pattern(If, 'known-condition', takeKnownBranch),
  ...[Load, Store, VectorLoad, VectorStore, Prefetch].map((root: OpDefinition<Access>) =>
    pattern(root, 'simplify-map', simplifyAccess),
  ),
];
