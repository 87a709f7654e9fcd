import { expect, test } from 'vitest';
import { afterPasses } from '../../../testing/passes.ts';
import { choices } from '../../../testing/refinement/choices.ts';
import { run } from '../../../testing/run.ts';
import { pickProgram } from '../testing/random-nests.ts';

const EFFORT = Number(process.env.REFINEMENT_EFFORT ?? 1);

const printedBy = (text: string) => {
  const { printed, problems } = run(text);
  return [printed.replace(/base@ = \S+/g, ''), ...problems];
};

test.each([
  ['--affine-loop-tile=tile-sizes=3,2 separate', {}],
  ['--affine-loop-unroll=unroll-factor=2 unroll-num-reps=2', {}],
  ['--affine-loop-normalize=promote-single-iter', {}],
  ['--affine-parallelize=parallel-reductions', {}],
  ['--affine-loop-invariant-code-motion', { isRegular: true }],
  ['--affine-scalrep', { isStaged: true }],
  ['--affine-loop-fusion', { isStaged: true }],
  ['--affine-loop-fusion=maximal', { isStaged: true }],
])(
  'random nests print the same after %s',
  (pass, style) => {
    const programs = choices((pick) => pickProgram(pick, style), 5 * EFFORT, pass.length).map((text) => {
      // Values are at hand for scalar replacement once the loops are fused.
      const before = afterPasses(text, ...(pass === '--affine-scalrep' ? ['--affine-loop-fusion'] : []));
      return { before, after: afterPasses(before, pass) };
    });
    const changed = programs.filter(({ before, after }) => before !== after);
    expect(changed.length).toBeGreaterThan(1);
    for (const { before, after } of changed) expect([before, printedBy(after)]).toEqual([before, printedBy(before)]);
  },
  60_000 * EFFORT,
);
