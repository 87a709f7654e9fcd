// Whether linear constraints have a solution in integers, by Pugh's Omega test: equalities are solved and substituted,
// and then the variables of the inequalities are eliminated one by one.
import { greatestCommonDivisor } from '../../../ir/affine/expressions.ts';
import type { Range } from '../../../ir/affine/simplify.ts';
import { groupBy } from '../../../support/group-by.ts';
import { floorDivide, greaterOf } from '../../../support/integers.ts';
import { atMost, fixed, plus, shifted, termsKey, times, type Clause, type Constraint, type Linear } from './linear.ts';

/** In constraints handled. The problem is NP-complete, though that of a usual nest takes a few hundred. */
const MOST_WORK = 20_000;
/** A value that can exceed this counts as unbounded. */
const FURTHEST = 1n << 32n;

/** Nothing where deciding would take too long. */
export function isSatisfiable(clauses: readonly Clause[]): boolean | undefined {
  const solver = new Solver();
  const answer = solver.withChoices(
    clauses.filter(({ length }) => length === 1).flat(),
    clauses.filter(({ length }) => length !== 1),
  );
  return solver.isExhausted ? undefined : answer;
}

/** The least and the greatest value of each of `sums` among the solutions, of which there must be one. */
export function valueRanges(sums: readonly Linear[], problem: readonly Clause[]): Range[] {
  const mentions = problem.flatMap((clause) => variablesOf(clause).map((id) => ({ id, clause })));
  const byVariable = groupBy(mentions, ({ id }) => id);
  return sums.map((sum) => {
    // What is not connected with the sum has no say in it.
    const [ids, related] = [new Set(sum.terms.keys()), new Set<Clause>()];
    for (const id of ids) {
      for (const { clause } of byVariable.get(id) ?? []) {
        if (!related.has(clause)) for (const other of variablesOf(clause)) ids.add(other);
        related.add(clause);
      }
    }
    const [negatedLeast, most] = [times(sum, -1n), sum].map((end) => greatestValue(end, [...related]));
    return { least: negatedLeast === undefined ? undefined : -negatedLeast, most };
  });
}

function variablesOf(clause: Clause): number[] {
  return clause.flatMap(({ sum }) => [...sum.terms.keys()]);
}

/** By doubling and then halving. Where the solver gives up, the answer is too great. */
function greatestValue(sum: Linear, problem: readonly Clause[]): bigint | undefined {
  const reaches = (value: bigint): boolean => isSatisfiable([...problem, [atMost(fixed(value), sum)]]) !== false;
  if (reaches(FURTHEST)) return undefined;
  let [low, high] = [0n, 1n];
  while (low > -FURTHEST && !reaches(low)) [low, high] = [low * 2n - 1n, low];
  while (high > 0n && reaches(high)) [low, high] = [high, high * 2n];
  while (high - low > 1n) {
    const middle = (low + high) >> 1n;
    [low, high] = reaches(middle) ? [middle, high] : [low, middle];
  }
  return low;
}

/** The inequalities that bound a variable from below, and from above. */
interface Bounds {
  readonly id: number;
  readonly lower: Linear[];
  readonly upper: Linear[];
}

/** Once it is exhausted every answer is yes, which ends the search. */
class Solver {
  private work = 0;

  get isExhausted(): boolean {
    return this.work > MOST_WORK;
  }

  withChoices(chosen: readonly Constraint[], [next, ...later]: readonly Clause[]): boolean {
    const sums = (isEquality: boolean): Linear[] =>
      chosen.filter((constraint) => constraint.isEquality === isEquality).map(({ sum }) => sum);
    if (!this.solve(sums(true), sums(false))) return false;
    return !next || this.isExhausted || next.some((choice) => this.withChoices([...chosen, choice], later));
  }

  private solve(equalities: Linear[], inequalities: readonly Linear[]): boolean {
    while (!this.isExhausted) {
      this.work += equalities.length + inequalities.length + 1;
      const equality = equalities.pop();
      if (equality) {
        const divisor = commonDivisorOf(equality);
        if (divisor === 0n ? equality.offset !== 0n : equality.offset % divisor !== 0n) return false;
        if (divisor === 0n) continue;
        const substitute = substitutionFor(divided(equality, divisor));
        equalities = [...equalities, equality].map(substitute);
        inequalities = inequalities.map(substitute);
        continue;
      }
      const tightest = tightened(inequalities, equalities);
      if (!tightest) return false;
      inequalities = tightest;
      if (equalities.length > 0) continue;
      const all = boundsIn(inequalities);
      if (all.length === 0) return true;
      const free = new Set(all.filter(isAlwaysMet).flatMap(({ lower, upper }) => [...lower, ...upper]));
      if (free.size > 0) {
        inequalities = inequalities.filter((sum) => !free.has(sum));
        continue;
      }
      const bounds = all.reduce((best, other) => (costOf(other) < costOf(best) ? other : best));
      if (!isExact(bounds)) return this.solveInexactly(inequalities, bounds);
      inequalities = this.shadow(inequalities, bounds, 'real');
    }
    return true;
  }

  /** Without the variable. Some real lies between its bounds in the real shadow, and surely an integer in the dark one. */
  private shadow(inequalities: readonly Linear[], { id, lower, upper }: Bounds, kind: 'real' | 'dark'): Linear[] {
    this.work += lower.length * upper.length;
    if (this.isExhausted) return [];
    const combined = lower.flatMap((low) =>
      upper.map((high) => {
        const [a, b] = [low.terms.get(id)!, -high.terms.get(id)!];
        return shifted(plus(times(low, b), high, a), kind === 'dark' ? -(a - 1n) * (b - 1n) : 0n);
      }),
    );
    return [...inequalities.filter(({ terms }) => !terms.has(id)), ...combined];
  }

  /** A solution outside the dark shadow lies close to one of the lower bounds. */
  private solveInexactly(inequalities: readonly Linear[], bounds: Bounds): boolean {
    if (!this.solve([], this.shadow(inequalities, bounds, 'real'))) return false;
    if (this.solve([], this.shadow(inequalities, bounds, 'dark'))) return true;
    const steepest = bounds.upper.map(({ terms }) => -terms.get(bounds.id)!).reduce(greaterOf);
    return bounds.lower.some((low) => {
      const a = low.terms.get(bounds.id)!;
      const furthest = floorDivide(a * steepest - a - steepest, steepest);
      for (let gap = 0n; gap <= furthest; gap++) if (this.solve([shifted(low, -gap)], inequalities)) return true;
      return false;
    });
  }
}

function commonDivisorOf({ terms }: Linear): bigint {
  let divisor = 0n;
  for (const coefficient of terms.values()) divisor = greatestCommonDivisor(coefficient, divisor);
  return divisor;
}

/** Rounds the offset down, which keeps the integer solutions of an inequality. */
function divided(sum: Linear, divisor: bigint): Linear {
  if (divisor === 1n) return sum;
  const terms = new Map([...sum.terms].map(([id, coefficient]) => [id, coefficient / divisor]));
  return { terms, offset: floorDivide(sum.offset, divisor) };
}

/**
 * Removes a variable whose coefficient in the equality is 1 or -1. Where there is none, it changes the variable with the
 * least coefficient so that the others become smaller still, as in Euclid's algorithm.
 */
function substitutionFor(equality: Linear): (sum: Linear) => Linear {
  const [id, least] = [...equality.terms].reduce((best, term) => (term[1] ** 2n < best[1] ** 2n ? term : best));
  const quotients = [...equality.terms].map(([other, coefficient]) => [other, coefficient / least] as const);
  const change =
    least ** 2n === 1n
      ? times(equality, least)
      : { terms: new Map(quotients.filter(([other, quotient]) => other !== id && quotient !== 0n)), offset: 0n };
  return (sum) => (sum.terms.has(id) ? plus(sum, change, -sum.terms.get(id)!) : sum);
}

/** The strictest of those that are parallel. Two that leave one value add to `equalities`. Nothing where two conflict. */
function tightened(inequalities: readonly Linear[], equalities: Linear[]): Linear[] | undefined {
  const strictest = new Map<string, Linear>();
  for (const given of inequalities) {
    if (given.terms.size === 0) {
      if (given.offset < 0n) return undefined;
      continue;
    }
    const sum = divided(given, commonDivisorOf(given));
    const key = termsKey(sum);
    if (sum.offset >= (strictest.get(key)?.offset ?? Infinity)) continue;
    strictest.set(key, sum);
    const opposite = strictest.get(termsKey(sum, -1n));
    if (opposite && sum.offset + opposite.offset < 0n) return undefined;
    if (opposite && sum.offset + opposite.offset === 0n) equalities.push(sum);
  }
  return [...strictest.values()];
}

function boundsIn(inequalities: readonly Linear[]): Bounds[] {
  const all = new Map<number, Bounds>();
  for (const sum of inequalities) {
    for (const [id, coefficient] of sum.terms) {
      if (!all.has(id)) all.set(id, { id, lower: [], upper: [] });
      all.get(id)![coefficient > 0n ? 'lower' : 'upper'].push(sum);
    }
  }
  return [...all.values()];
}

/** It is open at one end, or lies between two constants that have been found to agree. */
function isAlwaysMet({ lower, upper }: Bounds): boolean {
  return lower.length === 0 || upper.length === 0 || [...lower, ...upper].every(({ terms }) => terms.size === 1);
}

/** Whether both shadows are the same. */
function isExact({ id, lower, upper }: Bounds): boolean {
  return lower.every(({ terms }) => terms.get(id) === 1n) || upper.every(({ terms }) => terms.get(id) === -1n);
}

function costOf(bounds: Bounds): number {
  return bounds.lower.length * bounds.upper.length + (isExact(bounds) ? 0 : MOST_WORK);
}
