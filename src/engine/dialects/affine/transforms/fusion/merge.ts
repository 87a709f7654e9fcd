// Fusion in which loops with the same iterations become one, so that nothing is computed twice.
import type { Rewriter } from '../../../../ir/rewriter.ts';
import { groupBy } from '../../../../support/group-by.ts';
import { replaceWithRegion } from '../../../shared/region-rewrites.ts';
import { ancestorIn } from '../../../bufferization/one-shot/program-order.ts';
import type { Access } from '../../analysis/accesses.ts';
import { AccessIndex, type Comparison, type Dependence } from '../../analysis/dependences.ts';
import type { IterationSpace } from '../../analysis/iteration-space.ts';
import { linearKey, shifted, type Linear } from '../../analysis/linear.ts';
import { boundsOf } from '../../interfaces.ts';
import { applied, bandFrom, bodyOf, counterOf, offsetFrom, type AffineLoop } from '../loops.ts';
import { reversedBy } from '../reordering.ts';
import { loopsAroundLoads, type Candidate, type Plan } from './candidate.ts';

/** The counter of `guest`, in the earlier nest, becomes that of `host` plus `shift`. */
interface Pair {
  readonly guest: AffineLoop;
  readonly host: AffineLoop;
  readonly shift: bigint;
}

/** The deepest that is allowed. `onObstacle` hears of what forbids each deeper one. */
export function planMerge(candidate: Candidate, onObstacle: (dependence: Dependence) => void): Plan | undefined {
  for (const pairs = pairLoops(candidate); pairs.length > 0; pairs.pop()) {
    const obstacle = reversedInGuest(candidate, pairs) ?? reversedBetween(candidate, pairs);
    if (!obstacle) return { depth: pairs.length, apply: (rewriter) => merge(candidate, pairs, rewriter) };
    onObstacle(obstacle);
  }
  return undefined;
}

function guestsOf({ earlier }: Candidate): AffineLoop[] {
  const band = bandFrom(earlier);
  const carrying = band.findIndex(({ inits }) => inits.length > 0);
  return carrying < 0 ? band : band.slice(0, carrying);
}

/** For each loop of the later nest, one with the same iterations: if it can be, the one that moves the same subscript. */
function pairLoops(candidate: Candidate): Pair[] {
  const { link, loads, analysis } = candidate;
  const moves = ({ subscripts }: Access, loop: AffineLoop): boolean[] => {
    const [id] = analysis.space.sumOf(counterOf(loop)).terms.keys();
    return subscripts.map((subscript) => subscript?.first.terms.has(id) ?? false);
  };
  const pairs: Pair[] = [];
  const unpaired = new Set(guestsOf(candidate));
  for (const host of loopsAroundLoads(candidate)) {
    const alike = [...unpaired].flatMap((guest) => {
      const shift = shiftBetween(guest, host, analysis.space);
      return shift === undefined ? [] : { guest, host, shift };
    });
    const moved = moves(loads[0], host);
    const pair = alike.find(({ guest }) => moves(link, guest).some((isMoved, i) => isMoved && moved[i])) ?? alike[0];
    if (!pair) break;
    pairs.push(pair);
    unpaired.delete(pair.guest);
  }
  return pairs;
}

/** Nothing unless the two have the same bounds and step, but for a constant. */
function shiftBetween(guest: AffineLoop, host: AffineLoop, space: IterationSpace): bigint | undefined {
  const [mine, theirs] = [guest, host].map((loop) => boundsOf(loop).map((bound) => space.resultsOf(bound)));
  const shift = mine[0][0].offset - theirs[0][0].offset;
  const key = (bounds: Linear[][], by: bigint): string =>
    bounds.map((sums) => sums.map((sum) => linearKey(shifted(sum, by))).join()).join(';');
  return guest.step === host.step && key(mine, 0n) === key(theirs, shift) ? shift : undefined;
}

/** The paired loops of the earlier nest become its outermost, in the order of their hosts. */
function reversedInGuest(candidate: Candidate, pairs: readonly Pair[]): Dependence | undefined {
  const [band, { analysis }] = [guestsOf(candidate), candidate];
  if (pairs.every(({ guest }, i) => guest.operation === band[i].operation)) return undefined;
  const counters = pairs.map(({ guest }) => analysis.space.sumOf(counterOf(guest)));
  return reversedBy(band, counters, analysis);
}

/** One whose access in the later nest would come to run first. */
function reversedBetween({ earlier, later, analysis }: Candidate, pairs: readonly Pair[]): Dependence | undefined {
  const { space } = analysis;
  const sources = new AccessIndex(analysis.accessesIn(earlier.operation));
  const shared = space.scopeOf(earlier.operation.block!).loops.length;
  const joined = pairs.map(
    ({ guest, host, shift }) => [space.sumOf(counterOf(guest)), shifted(space.sumOf(counterOf(host)), shift)] as const,
  );
  const all = analysis.accessesIn(later.operation);
  const byDepth = groupBy(all, ({ op }) => pairs.findLastIndex(({ host }) => host.operation.contains(op)) + 1);
  for (const [level, pair] of pairs.entries()) {
    const ties = joined.slice(0, level).map(([mine, theirs]): Comparison[] => [[mine, '=', theirs]]);
    const overtakes: Comparison[] = [[joined[level][0], '>', joined[level][1]]];
    const { operation: host } = pair.host;
    const inside = all.filter(({ op }) => host.contains(op));
    const before = (byDepth.get(level) ?? []).filter(({ op }) =>
      host.block!.isBefore(ancestorIn(host.block!.region!, op)!, host),
    );
    const found =
      analysis.find(sources, before, { shared, comparisons: ties, joined: joined.slice(0, level) }) ??
      analysis.find(sources, inside, { shared, comparisons: [...ties, overtakes], joined: joined.slice(0, level + 1) });
    if (found) return found;
  }
  return undefined;
}

function merge({ earlier }: Candidate, pairs: readonly Pair[], rewriter: Rewriter): void {
  const body = bodyOf(pairs.at(-1)!.host);
  rewriter.move(earlier.operation, body, body.first);
  rewriter.startAt(earlier.operation);
  const counters = pairs.map(({ host, shift }) =>
    shift === 0n ? counterOf(host) : applied(offsetFrom(counterOf(host), shift), rewriter),
  );
  for (const [i, { guest }] of pairs.entries()) replaceWithRegion(guest.operation, guest.body, [counters[i]], rewriter);
}
