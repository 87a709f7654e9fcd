import { expect, test } from 'vitest';
import { BUILT_IN } from './catalogue.ts';
import { courseAtHand, COURSES, lessonAfter } from './courses.ts';

test('each lesson is in one course, in the order of the files', () => {
  expect(COURSES.flatMap(({ lessons }) => lessons)).toEqual([...BUILT_IN.keys()]);
});

test.each([
  ['interchange', 'tiling'],
  ['fusion', 'own-dialect'],
  ['own-lowering', undefined],
  ['of-a-later-release', undefined],
  [undefined, undefined],
])('after %s comes %s', (id, next) => {
  expect(lessonAfter(id)).toBe(next);
});

test.each([
  [undefined, [], 'first-function'],
  ['tiling', ['phis'], 'interchange'],
  [undefined, ['phis', 'copies'], 'matmul'],
  [undefined, ['matmul', 'copies', 'views'], 'ssa'],
  [undefined, ['own-dialect', 'own-rules', 'own-lowering'], 'first-function'],
  ['of-a-later-release', ['of-a-later-release'], 'first-function'],
  [undefined, [...BUILT_IN.keys()], 'first-function'],
])('with %s open and %j solved, the course at hand begins with %s', (open, solved, first) => {
  expect(courseAtHand(open, new Set(solved)).lessons[0]).toBe(first);
});
