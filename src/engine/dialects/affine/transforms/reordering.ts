// Whether another order of the iterations of a band of loops would reverse a dependence.
import type { Operation } from '../../../ir/operation.ts';
import { AddI, AndI, MaxSI, MaxUI, MinSI, MinUI, MulI, OrI, XOrI } from '../../arith/operations.ts';
import type { Access } from '../analysis/accesses.ts';
import { isSeenUpstream } from '../analysis/blind-spots.ts';
import {
  AccessIndex,
  carriedAt,
  type Comparison,
  type Dependence,
  type Dependences,
  type Order,
} from '../analysis/dependences.ts';
import { minus, type Linear } from '../analysis/linear.ts';
import { isSameApplication } from '../application.ts';
import { boundsOf } from '../interfaces.ts';
import { Load, Store } from '../operations.ts';
import { constantTripCount, counterOf, type AffineLoop } from './loops.ts';

/** Those that give the same total in any order, as sums of floats do not. */
const ASSOCIATIVE = new Set<unknown>([AddI, AndI, MaxSI, MaxUI, MinSI, MinUI, MulI, OrI, XOrI]);

/** Distances cost far more than the question whether there is a dependence. */
const MOST_MEASURED_PAIRS = 24;

/** For the load or the store of an update such as `A[i] += x`, the operation that combines. */
function accumulatorOf(op: Operation): Operation | undefined {
  const combiner = Store.match(op)?.value.definingOp ?? Load.match(op)?.result.users()[0];
  if (!combiner || !ASSOCIATIVE.has(combiner.definition) || !combiner.soleResult!.hasOneUse) return undefined;
  // Another order may overflow where this one does not.
  if ((AddI.match(combiner) ?? MulI.match(combiner))?.overflowFlags) return undefined;
  const store = Store.match(combiner.soleResult!.users()[0]);
  const load = combiner.operands
    .map(({ definingOp }) => Load.match(definingOp))
    .find((each) => each && each.memref === store?.memref && each.result.hasOneUse);
  if (!store || !load || load.operation.block !== store.operation.block) return undefined;
  const isSameElement = isSameApplication(
    { map: load.map, operands: load.indices },
    { map: store.map, operands: store.indices },
  );
  return isSameElement && (op === load.operation || op === store.operation) ? combiner : undefined;
}

function orderMatters(source: Access, sink: Access): boolean {
  const accumulator = accumulatorOf(source.op);
  return !accumulator || accumulator !== accumulatorOf(sink.op);
}

/** For each loop of the band but the last: that it carries a dependence, and that a loop inside it goes backwards. */
function levelsOf(band: readonly AffineLoop[], analysis: Dependences): { carried: Order; backward: Comparison[] }[] {
  const loops = analysis.loopsDownTo(band.at(-1)!.operation);
  return [...loops.entries()].slice(-band.length, -1).map(([level, loop]) => ({
    carried: carriedAt(level, loop),
    backward: loops.slice(level + 1).map(({ counter }) => [counter, '>', counter]),
  }));
}

function narrowed({ shared, comparisons }: Order, ...more: Comparison[][]): Order {
  return { shared, comparisons: [...comparisons, ...more] };
}

/** `keys` are functions of the counters. The new order sorts the iterations by them, and leaves ties as they were. */
export function reversedBy(
  band: readonly AffineLoop[],
  keys: readonly Linear[],
  analysis: Dependences,
): Dependence | undefined {
  if (keys.length === 0) return undefined;
  const accesses = new AccessIndex(analysis.accessesIn(band[0].operation));
  const find = (order: Order): Dependence | undefined => analysis.find(accesses, accesses, order, orderMatters);
  for (const { carried, backward } of levelsOf(band, analysis)) {
    // A dependence that goes forwards in every loop does so in any order of them.
    if (!find(narrowed(carried, backward))) continue;
    for (const [i, key] of keys.entries()) {
      const ties = keys.slice(0, i).map((tie): Comparison[] => [[tie, '=', tie]]);
      const found = find(narrowed(carried, ...ties, [[key, '>', key]]));
      if (found) return found;
    }
  }
  return undefined;
}

/** The only kind for which upstream refuses to tile: its distance in some loop varies, and is always negative. */
export function alwaysBackward(band: readonly AffineLoop[], analysis: Dependences): Dependence | undefined {
  const accesses = new AccessIndex(analysis.accessesIn(band[0].operation));
  let pairsLeft = MOST_MEASURED_PAIRS;
  for (const { carried, backward } of levelsOf(band, analysis)) {
    const isAlwaysBackward = (source: Access, sink: Access): boolean =>
      isSeenUpstream(source, sink) &&
      analysis
        .distancesOf({ source, sink, order: carried })
        .some(({ least, most }) => most !== undefined && most < 0n && least !== most);
    const ends = (source: Access, sink: Access): boolean => --pairsLeft < 0 || isAlwaysBackward(source, sink);
    const found = analysis.find(accesses, accesses, narrowed(carried, backward), ends);
    if (found) return pairsLeft < 0 || found.doubt === 'effort' ? undefined : found;
  }
  return undefined;
}

export function reversedByTiling(
  band: readonly AffineLoop[],
  sizes: readonly number[],
  analysis: Dependences,
): Dependence | undefined {
  const { space } = analysis;
  const tileNumbers = band.flatMap((loop, i) => {
    if ((constantTripCount(loop) ?? Infinity) <= sizes[i]) return [];
    const start = space.extreme('max', space.resultsOf(boundsOf(loop)[0]));
    return space.quotient(minus(space.sumOf(counterOf(loop)), start), BigInt(sizes[i] * loop.step));
  });
  return reversedBy(band, tileNumbers, analysis);
}
