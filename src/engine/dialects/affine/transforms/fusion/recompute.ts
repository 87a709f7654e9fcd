// Fusion in which the later nest computes each element of a temporary buffer where it needs it, perhaps more than once.
import { add, constant } from '../../../../ir/affine/expressions.ts';
import type { Operation } from '../../../../ir/operation.ts';
import type { Rewriter } from '../../../../ir/rewriter.ts';
import type { Value } from '../../../../ir/value.ts';
import { frees, isAllocation } from '../../../bufferization/deallocation/buffers.ts';
import { replaceWithRegion } from '../../../shared/region-rewrites.ts';
import { affineAccessOf, type Access } from '../../analysis/accesses.ts';
import { isSeenUpstream } from '../../analysis/blind-spots.ts';
import { atMost, below, linearKey, minus, shifted, type Linear } from '../../analysis/linear.ts';
import { fullyComposed, operandFor, withResults, type Application } from '../../application.ts';
import { boundsOf } from '../../interfaces.ts';
import { For } from '../../operations.ts';
import { applied, bandFrom, bodyOf, constantTripCount, counterOf, type AffineLoop } from '../loops.ts';
import { loopsAroundLoads, type Candidate, type Plan } from './candidate.ts';

/** A loop of the earlier nest, and the one value of its counter that the loads need. */
interface Pin {
  readonly loop: AffineLoop;
  readonly value: Application;
}

/** The deepest that adds at most the fraction `tolerance` to the operations that the two nests run. */
export function planRecomputation(candidate: Candidate, tolerance: number): Plan | undefined {
  if (!isRepeatable(candidate)) return undefined;
  for (const hosts = loopsAroundLoads(candidate); hosts.length > 0; hosts.pop()) {
    const pins = bandFrom(candidate.earlier).flatMap((loop) => pinFor(loop, hosts, candidate) ?? []);
    if (pins.length > 0 && (tolerance === Infinity || addedWork(candidate, hosts, pins) <= tolerance))
      return { depth: hosts.length, apply: (rewriter) => recompute(candidate, hosts.at(-1)!, pins, rewriter) };
  }
  return undefined;
}

/** Whether the earlier nest only fills a buffer that only the loads read, from what the later nest leaves alone. */
function isRepeatable({ earlier, later, link, loads, analysis }: Candidate): boolean {
  const buffer = link.memref!;
  if (!link.isWrite || !isAllocation(buffer) || ![link, ...loads].every((each) => isSeenUpstream(each, each)))
    return false;
  const own = new Set([link, ...loads].map(({ op }) => op));
  if (!buffer.users().every((user) => own.has(user) || frees(user, buffer))) return false;
  const inputs = analysis.accessesIn(earlier.operation).filter((access) => access !== link);
  const order = { shared: analysis.space.scopeOf(earlier.operation.block!).loops.length, comparisons: [] };
  return !inputs.some(({ isWrite }) => isWrite) && !analysis.find(inputs, analysis.accessesIn(later.operation), order);
}

/** Where the store has the loop's counter as a subscript, and all loads have one value there within `hosts`. */
function pinFor(loop: AffineLoop, hosts: readonly AffineLoop[], candidate: Candidate): Pin | undefined {
  const { link, loads, later, analysis } = candidate;
  const { space } = analysis;
  const subscriptOf = ({ subscripts }: Access, i: number): Linear => subscripts[i]!.first;
  const gaps = link.subscripts.map((_, i) => minus(subscriptOf(link, i), space.sumOf(counterOf(loop))));
  const position = gaps.findIndex(({ terms }) => terms.size === 0);
  if (position < 0 || loop.step !== 1 || loop.inits.length > 0) return undefined;
  if (new Set(loads.map((load) => linearKey(subscriptOf(load, position)))).size > 1) return undefined;
  const { map, indices } = affineAccessOf(loads[0].op)!;
  const { offset } = gaps[position];
  const value = fullyComposed(withResults({ map, operands: indices }, [add(map.results[position], constant(-offset))]));
  const isAtHand = (operand: Value): boolean =>
    hosts.some((host) => counterOf(host) === operand) || !later.operation.contains(operand.block!.parentOp);
  if (!value.operands.every(isAtHand)) return undefined;
  const needed = shifted(subscriptOf(loads[0], position), -offset);
  const [starts, ends] = boundsOf(loop).map((bound) => space.resultsOf(bound));
  const outside = [...starts.map((start) => below(needed, start)), ...ends.map((end) => atMost(end, needed))];
  return space.mayHold(bodyOf(hosts.at(-1)!), [outside]) ? undefined : { loop, value };
}

/** As a fraction. Where a trip count is not a constant it is no number, and so within no tolerance. */
function addedWork({ earlier, later }: Candidate, hosts: readonly AffineLoop[], pins: readonly Pin[]): number {
  const iterations = (loops: readonly AffineLoop[]): number => loops.reduce((all, loop) => all * tripsOf(loop), 1);
  const [producing, consuming] = [workOf(earlier.operation), workOf(later.operation)];
  return (producing * (iterations(hosts) / iterations(pins.map(({ loop }) => loop)) - 1)) / (producing + consuming);
}

function tripsOf(loop: AffineLoop): number {
  return Number(constantTripCount(loop));
}

function workOf(op: Operation): number {
  let inside = 0;
  op.forEachChild((child) => (inside += workOf(child)));
  return op.definition === For ? inside * tripsOf(For.view(op)) : inside + Number(!op.has('terminator'));
}

function recompute({ earlier }: Candidate, host: AffineLoop, pins: readonly Pin[], rewriter: Rewriter): void {
  rewriter.move(earlier.operation, bodyOf(host), bodyOf(host).first);
  rewriter.startAt(earlier.operation);
  const counters = pins.map(({ value }) => operandFor(value, value.map.results[0]) ?? applied(value, rewriter));
  for (const [i, { loop }] of pins.entries()) replaceWithRegion(loop.operation, loop.body, [counters[i]], rewriter);
}
