// What analyses and passes can know of affine's operations.
import { constantIn, hasNode, type AffineExpr } from '../../ir/affine/expressions.ts';
import { rangeOf } from '../../ir/affine/simplify.ts';
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import { boundHazard, SpeculationHazard } from '../../ir/interfaces/hazards.ts';
import {
  InferIntRange,
  integerRangeOf,
  rangeFits,
  wholeRange,
  type IntegerRange,
  type RangeFinder,
} from '../../ir/interfaces/integer-range.ts';
import { LoopLike } from '../../ir/interfaces/loop-like.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import { mayBePoison } from '../../ir/interfaces/poison.ts';
import { INDEX_WIDTH } from '../../ir/types/queries.ts';
import { greaterOf, lesserOf } from '../../support/integers.ts';
import { constantResult, operandFor, type Application } from './application.ts';
import { basisOf, DelinearizeIndex } from './index-operations.ts';
import * as affine from './operations.ts';
import { boundsByLoop, Parallel } from './parallel.ts';

/** What an expression can come to, by the ranges of the operands. */
export function integerRangeIn(
  application: Application,
  expr: AffineExpr,
  rangeOfOperand: RangeFinder = integerRangeOf,
): IntegerRange {
  const { least, most } = rangeOf(expr, (input) => rangeOfOperand(operandFor(application, input)!));
  return least === undefined || most === undefined ? wholeRange(INDEX_WIDTH) : { least, most };
}

const RANGES = [
  ...[affine.Apply, affine.Min, affine.Max].map((root) =>
    InferIntRange.attach(root, ({ map, inputs }, _, rangeOfOperand) => {
      const ranges = map.results.map((expr) => integerRangeIn({ map, operands: inputs }, expr, rangeOfOperand));
      if (!ranges.every((range) => rangeFits(range, INDEX_WIDTH))) return undefined;
      const pick = root === affine.Max ? greaterOf : lesserOf;
      return ranges.reduce((a, b) => ({ least: pick(a.least, b.least), most: pick(a.most, b.most) }));
    }),
  ),
  InferIntRange.attach(DelinearizeIndex, (op, { index }) => {
    const size = basisOf(op, op.multiIndex)[index];
    return index > 0 && typeof size === 'number' ? { least: 0n, most: BigInt(size - 1) } : undefined;
  }),
  InferIntRange.attach(affine.For, (loop, value, rangeOfOperand) => {
    if (value !== loop.body.first!.arguments[0]) return undefined;
    return counterRange(boundsOf(loop), rangeOfOperand);
  }),
  InferIntRange.attach(
    Parallel,
    (loop, { argumentOf, index }, rangeOfOperand) =>
      argumentOf &&
      counterRange([boundsByLoop(loop, 'lower')[index], boundsByLoop(loop, 'upper')[index]], rangeOfOperand),
  ),
];

function counterRange(bounds: [lower: Application, upper: Application], rangeOfOperand: RangeFinder): IntegerRange {
  const [lower, upper] = bounds.map((bound) =>
    bound.map.results.map((expr) => integerRangeIn(bound, expr, rangeOfOperand)),
  );
  const least = lower.map((range) => range.least).reduce(greaterOf);
  return { least, most: greaterOf(least, upper.map(({ most }) => most - 1n).reduce(lesserOf)) };
}

export function boundsOf(loop: ViewOf<typeof affine.For>): [lower: Application, upper: Application] {
  return [
    { map: loop.lowerBoundMap, operands: loop.lowerOperands },
    { map: loop.upperBoundMap, operands: loop.upperOperands },
  ];
}

function isEntered(lower: Application, upper: Application): boolean {
  const [start, end] = [constantResult(lower.map), constantResult(upper.map)];
  return start !== undefined && end !== undefined && start < end;
}

const LOOPS = [
  LoopLike.attach(affine.For, (loop) => ({
    regions: [loop.body],
    inductionVariables: loop.body.first!.arguments.slice(0, 1),
    enteredRegion: isEntered(...boundsOf(loop)) ? loop.body : undefined,
  })),
  LoopLike.attach(Parallel, (loop) => {
    const [{ body }, ends] = [loop, boundsByLoop(loop, 'upper')];
    const allAreEntered = boundsByLoop(loop, 'lower').every((start, i) => isEntered(start, ends[i]));
    return {
      regions: [body],
      inductionVariables: body.first!.arguments,
      enteredRegion: allAreEntered ? body : undefined,
    };
  }),
];

function hasDoubtfulDivisor(expr: AffineExpr): boolean {
  return hasNode(expr, ({ kind, rhs }) => kind !== 'add' && kind !== 'mul' && (constantIn(rhs) ?? 0n) <= 0n);
}

function divisorHazard(exprs: readonly AffineExpr[]): string | undefined {
  return exprs.some(hasDoubtfulDivisor) ? 'a divisor is 0, or negative' : undefined;
}

const HAZARDS = [
  ...[affine.Apply, affine.Min, affine.Max].map((root) =>
    SpeculationHazard.attach(root, ({ map }) => divisorHazard(map.results)),
  ),
  SpeculationHazard.attach(
    affine.For,
    ({ lowerBoundMap, upperBoundMap, lowerOperands, upperOperands }) =>
      divisorHazard([...lowerBoundMap.results, ...upperBoundMap.results]) ??
      boundHazard([...lowerOperands, ...upperOperands]),
  ),
  SpeculationHazard.attach(
    affine.If,
    ({ condition, inputs }) => divisorHazard(condition.constraints.map(({ expr }) => expr)) ?? boundHazard(inputs),
  ),
  SpeculationHazard.attach(
    Parallel,
    ({ lowerBoundsMap, upperBoundsMap, inputs }) =>
      divisorHazard([...lowerBoundsMap.results, ...upperBoundsMap.results]) ?? boundHazard(inputs),
  ),
  SpeculationHazard.attach(DelinearizeIndex, ({ dynamicBasis }) =>
    dynamicBasis.some((size) => integerRangeOf(size).least < 1n || mayBePoison(size))
      ? 'a size is 0, or negative'
      : undefined,
  ),
];

export const AFFINE_INTERFACES: readonly Model[] = [...RANGES, ...LOOPS, ...HAZARDS];
