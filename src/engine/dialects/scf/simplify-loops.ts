// What --canonicalize does to counted loops.
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import { constantIntegerOf } from '../../ir/folding.ts';
import type { Rewriter } from '../../ir/rewriter.ts';
import { bitWidth } from '../../ir/types/queries.ts';
import { typesOf, type Value } from '../../ir/value.ts';
import { ceilDivide, toUnsigned } from '../../support/integers.ts';
import { AddI } from '../arith/operations.ts';
import {
  dropOperands,
  dropResults,
  inlineBefore,
  isDefinedIn,
  onlyYields,
  replaceWithRegion,
  takeBlocks,
  yieldedBy,
} from '../shared/region-rewrites.ts';
import { Parallel, type For } from './operations.ts';

/** The operands of an `scf.for` before its initial values. */
const BOUND_COUNT = 3;

export function simplifyFor(loop: ViewOf<typeof For>, rewriter: Rewriter): boolean {
  return dropIdleCarriedValues(loop, rewriter) || removeTrivialLoop(loop, rewriter);
}

/** Nothing where it is not known before the loop runs. */
function tripCount(lower: Value, upper: Value, step: Value, isUnsigned: boolean = false): bigint | undefined {
  if (lower === upper) return 0n;
  const read = (value: Value | undefined): bigint | undefined => {
    const known = value && constantIntegerOf(value);
    return known !== undefined && isUnsigned ? toUnsigned(known, bitWidth(step.type)) : known;
  };
  const [start, end, stride] = [lower, upper, step].map(read);
  const sum = AddI.match(upper.definingOp);
  const distance =
    start !== undefined && end !== undefined
      ? end - start
      : read(sum?.overflowFlags && sum.lhs === lower ? sum.rhs : undefined);
  if (distance !== undefined && distance <= 0n) return 0n;
  return distance === undefined || stride === undefined || stride <= 0n ? undefined : ceilDivide(distance, stride);
}

/** Those that never change, that nothing reads, or that equal an earlier one. */
function dropIdleCarriedValues({ operation, inits, results, body }: ViewOf<typeof For>, rewriter: Rewriter): boolean {
  const block = body.first!;
  const [carried, yielded] = [block.arguments.slice(1), [...yieldedBy(body)]];
  const idle = new Set<number>();
  inits.forEach((init, i) => {
    const isFixed = yielded[i] === carried[i] || yielded[i] === init || (!carried[i].isUsed && !results[i].isUsed);
    const twin = inits.findIndex((other, j) => other === init && yielded[j] === yielded[i] && !idle.has(j));
    if (!isFixed && twin === i) return;
    rewriter.replaceAllUses(carried[i], isFixed ? init : carried[twin]);
    rewriter.replaceAllUses(results[i], isFixed ? init : results[twin]);
    idle.add(i);
  });
  if (idle.size === 0) return false;
  dropOperands(block.last!, idle, rewriter);
  dropOperands(operation, idle, rewriter, BOUND_COUNT);
  block.eraseArguments(({ index }) => idle.has(index - 1));
  return dropResults(operation, idle, rewriter);
}

function removeTrivialLoop(loop: ViewOf<typeof For>, rewriter: Rewriter): boolean {
  const { operation, lowerBound, inits, body } = loop;
  const rounds = tripCount(lowerBound, loop.upperBound, loop.step, loop.unsignedCmp);
  if (rounds === undefined) return false;
  if (rounds === 1n) return replaceWithRegion(operation, body, [lowerBound, ...inits], rewriter);
  if (rounds > 0n && (!onlyYields(body) || yieldedBy(body).some((value) => isDefinedIn(body, value)))) return false;
  rewriter.replace(operation, rounds === 0n ? inits : [...yieldedBy(body)]);
  return true;
}

export function simplifyParallel(loop: ViewOf<typeof Parallel>, rewriter: Rewriter): boolean {
  return dropTrivialDimensions(loop, rewriter) || mergeNestedParallel(loop, rewriter);
}

function dropTrivialDimensions(loop: ViewOf<typeof Parallel>, rewriter: Rewriter): boolean {
  const { operation, lowerBounds, upperBounds, steps, inits, body } = loop;
  const rounds = steps.map((step, i) => tripCount(lowerBounds[i], upperBounds[i], step));
  if (rounds.includes(0n)) {
    rewriter.replace(operation, inits);
    return true;
  }
  if (!rounds.includes(1n)) return false;
  const block = body.first!;
  const repeats = (_: Value, i: number): boolean => rounds[i] !== 1n;
  if (!steps.some(repeats)) {
    const reduce = block.last!;
    rewriter.inlineBlock(block, lowerBounds, operation.block!, operation);
    const combined = reduce.regions.map(
      ({ first }, i) => inlineBefore(reduce, first!, [inits[i], reduce.operands[i]], rewriter)[0],
    );
    rewriter.erase(reduce);
    rewriter.replace(operation, combined);
    return true;
  }
  block.arguments.forEach((counter, i) => rounds[i] === 1n && rewriter.replaceAllUses(counter, lowerBounds[i]));
  block.eraseArguments(({ index }) => rounds[index] === 1n);
  rewriter.replaceWith(operation, Parallel, {
    lowerBounds: lowerBounds.filter(repeats),
    upperBounds: upperBounds.filter(repeats),
    steps: steps.filter(repeats),
    inits,
    body: takeBlocks(body, rewriter),
  });
  return true;
}

function mergeNestedParallel(outer: ViewOf<typeof Parallel>, rewriter: Rewriter): boolean {
  const block = outer.body.first!;
  const inner = block.first!.next === block.last ? Parallel.match(block.first) : undefined;
  if (!inner || outer.inits.length + inner.inits.length > 0) return false;
  if (inner.operation.operands.some(({ argumentOf }) => argumentOf === block)) return false;
  const innerBlock = inner.body.first!;
  const counters = typesOf(innerBlock.arguments).map((type, i) => block.addArgument(type, innerBlock.arguments[i]));
  const both = (side: 'lowerBounds' | 'upperBounds' | 'steps'): Value[] => [...outer[side], ...inner[side]];
  const bounds = { lowerBounds: both('lowerBounds'), upperBounds: both('upperBounds'), steps: both('steps') };
  replaceWithRegion(inner.operation, inner.body, counters, rewriter);
  rewriter.replaceWith(outer.operation, Parallel, { ...bounds, body: takeBlocks(outer.body, rewriter) });
  return true;
}
