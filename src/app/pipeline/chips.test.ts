import { expect, test } from 'vitest';
import { chipsFor } from './chips.ts';

const on = (flag: string) => ({ flag, enabled: true });
const stage = (flag?: string, step?: number, changed = true) => ({ flag, step, changed, counts: [] });
const outline = (...args: Parameters<typeof chipsFor>) =>
  chipsFor(...args).map((chip) => `${chip.flag ?? 'start'} ${chip.outcome} ${chip.stage ?? '-'}`);

test('passes that are off or fail have no stage, and the engine may put in its own', () => {
  const entries = [on('a'), { flag: 'b', enabled: false }, on('c'), on('d'), on('e')];
  const stages = [stage(), stage('upgrade'), stage('a', 0), stage('c', 1, false)];
  expect(outline(entries, { flags: ['a', 'c', 'd', 'e'], stages, failedStep: 2 })).toEqual([
    'start changed 0',
    'upgrade changed 1',
    'a changed 2',
    'b off -',
    'c unchanged 3',
    'd failed -',
    'e not-run -',
  ]);
});

test('a setting has no stage, and is not said to have been skipped', () => {
  const run = { flags: ['setting', 'a'], stages: [stage(), stage('a', 1)], failedStep: undefined };
  expect(outline([on('setting'), on('a')], run)).toEqual(['start changed 0', 'setting setting -', 'a changed 1']);
});

test('a pass does not take the stage of one that was there before', () => {
  const run = { flags: ['a'], stages: [stage(), stage('a', 0)], failedStep: undefined };
  expect(outline([on('b')], run)).toEqual(['start changed 0', 'b not-run -']);
});

test('a pass that appears twice has two keys', () => {
  expect(new Set(chipsFor([on('a'), on('a')], undefined).map(({ key }) => key)).size).toBe(3);
});

test('the steps of a script follow its pass, also where a later step has failed', () => {
  const step = (name: string) => ({ ...stage('script', 0), scriptStep: { name, summary: '' } });
  const run = { flags: ['script', 'b'], stages: [stage(), step('tile'), step('fuse')], failedStep: 0 };
  const entries = [on('script'), on('b')];
  expect(outline(entries, run).slice(1)).toEqual([
    'script failed -',
    'script changed 1',
    'script changed 2',
    'b not-run -',
  ]);
  const whole = { ...run, stages: [...run.stages, stage('b', 1)], failedStep: undefined };
  expect(outline(entries, whole).slice(1)).toEqual([
    'script script -',
    'script changed 1',
    'script changed 2',
    'b changed 3',
  ]);
});
