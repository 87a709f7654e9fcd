import { expect, test } from 'vitest';
import { parseLesson } from '../../lesson/parse.ts';
import { reviewLesson } from '../../worker/lesson-review.ts';
import { BUILT_IN } from './catalogue.ts';
import TEMPLATE from './template.md?raw';

test.each([...BUILT_IN, ['the template', TEMPLATE]])('every step and solution of %s works', (_, markdown) => {
  const lesson = parseLesson(markdown);
  expect(reviewLesson(lesson)).toEqual([]);
  expect(lesson.steps.at(-1)?.task).toMatchObject({ hint: expect.any(String), solution: expect.any(Object) });
});

// Links name lessons by these. More may come, and none may go.
test('the ids stay', () => {
  expect([...BUILT_IN.keys()]).toEqual(
    expect.arrayContaining([
      'first-function',
      'phis',
      'getelementptr',
      'invalid-types',
      'tokens',
      'pointers',
      'mem2reg',
      'scf-for',
      'memref',
      'pass-order',
      'negi',
      'float8',
      'matmul',
      'copies',
      'views',
      'poison',
      'ssa',
      'constants',
      'liveness',
      'own-dialect',
      'own-rules',
      'own-lowering',
      'interchange',
      'tiling',
      'fusion',
    ]),
  );
});
