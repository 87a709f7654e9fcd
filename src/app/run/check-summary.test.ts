import { expect, test } from 'vitest';
import type { CheckedStage } from '../../worker/protocol.ts';
import { summarizeCheck } from './check-summary.ts';

test.each([
  ['reference agrees agrees', 'All 3 stages agree'],
  ['reference differs missing', 'The behaviour changes at cse'],
  ['reference agrees missing', 'The export failed, so 1 stage of 3 never ran'],
  ['reference missing missing', 'cse failed, so 2 stages of 3 never ran'],
  ['reference crashes crashes', 'Every stage crashes, so nothing was compared'],
  ['reference crashes unknown', '1 stage of 3 could not be judged'],
  [
    'reference crashes missing',
    'The export failed, so 1 stage of 3 never ran. Every stage that ran crashes, so nothing was compared',
  ],
])('%s', (verdicts, summary) => {
  const places = [{ stage: 0 }, { stage: 1, flag: '--cse' }, { stage: 'export' }];
  const rows = verdicts.split(' ').map((verdict, index) => ({ ...places[index], judgement: { verdict, detail: '' } }));
  expect(summarizeCheck(rows as CheckedStage[], 'mlir')).toBe(summary);
});
