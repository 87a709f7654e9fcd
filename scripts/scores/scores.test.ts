import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { readResults, shortfalls, updated } from './scores.ts';

const REACHED = {
  passes: { percent: 99.9, failing: 1 },
  run: { percent: 90, failing: 1, onlyIn: ['gather'] },
};
const PASSES = 'passes     1050/1051   99.9%  target 93%, 71 differ on purpose  /failures/passes';
const RUN = 'run             9/10   90.0%  target 97%  /failures/run';

const faults = (lines: string[], failures = ['vector-gather']) =>
  shortfalls(REACHED, readResults(lines.join('\n')), () => failures);

test('a run that equals or betters the scores holds, whatever the targets', () => {
  expect(faults([PASSES, RUN, 'below target: run 90.0%'])).toEqual([]);
  expect(faults([PASSES, 'run  10/10  100.0%  target 97%'])).toEqual([]);
});

test('a suite that falls is named, though it meets its target', () => {
  expect(faults(['passes  1040/1051   99.0%  target 93%  /failures/passes', RUN])).toEqual([
    'passes fell from 99.9% (1 failing) to 99% (11 failing)',
  ]);
});

test('one more failure counts where the rounded share hides it', () => {
  expect(faults(['passes  1998/2000   99.9%  target 93%  /failures/passes', RUN])).toHaveLength(1);
});

test('a suite that is missing or has no cases does not hold', () => {
  expect(faults([PASSES, 'cannot score: no clang'])).toEqual(["run is missing from the scorer's output"]);
  expect(faults([PASSES, 'run  0/0    0.0%  target 97%'])).toEqual(['run fell from 90% (1 failing) to 0% (0 failing)']);
});

test('a new failure cannot take the place of a known one', () => {
  expect(faults([PASSES, RUN], ['matmul'])).toEqual(['run has a new failure: matmul']);
});

test('an update takes the scores of the run, and keeps the rest', () => {
  expect(updated(REACHED, readResults('run  19/20   95.0%  target 97%\nnew  3/3  100.0%  target 100%'))).toEqual({
    passes: REACHED.passes,
    run: { percent: 95, failing: 1, onlyIn: ['gather'] },
    new: { percent: 100, failing: 0 },
  });
});

test('the script fails on a file with no scores', () => {
  const { status, stdout } = spawnSync('node', ['--import=tsx', 'scripts/scores/hold.ts', 'package.json']);
  expect([status, String(stdout)]).toEqual([1, expect.stringContaining('tensors-run is missing')]);
});
