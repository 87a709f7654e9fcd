// What --canonicalize does to counted loops.
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import type { Region } from '../../ir/region.ts';
import type { Rewriter } from '../../ir/rewriter.ts';
import { typesOf, type Value } from '../../ir/value.ts';
import { pattern } from '../../rewrite/pattern.ts';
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
import { For, Parallel } from './operations.ts';
import { tripCount } from './trip-count.ts';

/** The operands of an `scf.for` before its initial values. */
const BOUND_COUNT = 3;

export const LOOP_PATTERNS = [
  pattern(For, 'drop-idle-carried-values', dropIdleCarriedValues),
  pattern(For, 'remove-trivial-loop', removeTrivialLoop),
  pattern(Parallel, 'drop-trivial-dimensions', dropTrivialDimensions),
  pattern(Parallel, 'merge-nested', mergeNestedParallel),
];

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
  const trips = tripCount(lowerBound, loop.upperBound, loop.step, loop.unsignedCmp);
  if (trips === undefined) return false;
  if (trips === 1n) return replaceWithRegion(operation, body, [lowerBound, ...inits], rewriter);
  if (trips > 0n && (!onlyYields(body) || yieldedBy(body).some((value) => isDefinedIn(body, value)))) return false;
  rewriter.replace(operation, trips === 0n ? inits : [...yieldedBy(body)]);
  return true;
}

/** Moves one iteration to the insertion point. Gives its values combined with the `partial` results. */
export function inlineReducing(
  { body }: { readonly body: Region },
  counters: readonly Value[],
  partial: readonly Value[],
  rewriter: Rewriter,
): Value[] {
  const reduce = body.first!.last!;
  rewriter.inlineBlock(body.first!, counters, rewriter.block!, rewriter.anchor);
  const combined = reduce.regions.map(
    ({ first }, i) => inlineBefore(reduce, first!, [partial[i], reduce.operands[i]], rewriter)[0],
  );
  rewriter.erase(reduce);
  return combined;
}

function dropTrivialDimensions(loop: ViewOf<typeof Parallel>, rewriter: Rewriter): boolean {
  const { operation, lowerBounds, upperBounds, steps, inits, body } = loop;
  const trips = steps.map((step, i) => tripCount(lowerBounds[i], upperBounds[i], step));
  if (trips.includes(0n)) {
    rewriter.replace(operation, inits);
    return true;
  }
  if (!trips.includes(1n)) return false;
  const block = body.first!;
  const repeats = (_: Value, i: number): boolean => trips[i] !== 1n;
  if (!steps.some(repeats)) {
    rewriter.replace(operation, inlineReducing(loop, lowerBounds, inits, rewriter));
    return true;
  }
  block.arguments.forEach((counter, i) => trips[i] === 1n && rewriter.replaceAllUses(counter, lowerBounds[i]));
  block.eraseArguments(({ index }) => trips[index] === 1n);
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
