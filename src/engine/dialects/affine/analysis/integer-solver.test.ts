import { expect, test } from 'vitest';
import { choices, type Pick } from '../../../testing/refinement/choices.ts';
import { isSatisfiable, valueRanges } from './integer-solver.ts';
import { atMost, equal, fixed, plus, variable, type Clause, type Constraint, type Linear } from './linear.ts';

const sumOf = (coefficients: number[], offset = 0) =>
  coefficients.reduce((sum, by, id) => plus(sum, variable(id), BigInt(by)), fixed(offset));
const between = (low: number, sum: Linear, high: number) => [[atMost(fixed(low), sum)], [atMost(sum, fixed(high))]];

test('it agrees with trying every point of a box', () => {
  const box = [0, 1, 2].flatMap((id) => between(-3, variable(id), 3));
  const points = choices((pick) => [0, 1, 2].map(() => pick([-3n, -2n, -1n, 0n, 1n, 2n, 3n])), 7 ** 3, 1);
  const holds = ({ sum, isEquality }: Constraint, point: bigint[]) => {
    const value = [...sum.terms].reduce((total, [id, by]) => total + by * point[id], sum.offset);
    return isEquality ? value === 0n : value >= 0n;
  };
  const pickConstraint = (pick: Pick) => ({
    sum: sumOf(
      [0, 1, 2].map(() => pick([-7, -5, -3, -2, 0, 1, 2, 3, 4, 6])),
      pick([-9, -4, -1, 0, 2, 5]),
    ),
    isEquality: pick([true, false, false, false, false]),
  });
  const pickProblem = (pick: Pick): Clause[] =>
    [1, 1, 1, 1, 2].map((length) => Array.from({ length }, () => pickConstraint(pick)));
  const problems = choices(pickProblem, 300, 1);
  const wanted = problems.map((clauses) =>
    points.some((point) => clauses.every((clause) => clause.some((one) => holds(one, point)))),
  );
  expect(new Set(wanted).size).toBe(2);
  expect(problems.map((clauses) => isSatisfiable([...clauses, ...box]))).toEqual(wanted);
});

test('a region with real points may have no integer one', () => {
  expect(isSatisfiable([...between(27, sumOf([11, 13]), 45), ...between(-10, sumOf([7, -9]), 4)])).toBe(false);
});

test('a range is tight, and open where nothing bounds it', () => {
  const problem = [[equal(variable(0), sumOf([0, 7], 3))], [atMost(variable(0), fixed(-100))]];
  expect(valueRanges([variable(0)], problem)).toEqual([{ least: undefined, most: -102n }]);
});

test('it gives up on a problem that is too hard', () => {
  const weights = Array.from({ length: 24 }, (_, i) => 1000003 + 7919 * i * i);
  const bits = weights.flatMap((_, id) => between(0, variable(id), 1));
  expect(isSatisfiable([...bits, [equal(sumOf(weights), fixed(25000001))]])).toBeUndefined();
});
