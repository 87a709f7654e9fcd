import { expect, test } from 'vitest';
import { keepingSwitchedOff } from './switched-off.ts';

// A capital letter is a pass that is switched off.
test.each([
  ['aXb', 'abc', 'aXbc'],
  ['XYaZ', 'ca', 'XYcaZ'],
  ['aXb', 'ba', 'baX'],
  ['abX', 'ac', 'aXc'],
  ['aBc', 'acb', 'acb'],
  ['aAb', 'abc', 'aAbc'],
  ['aXaY', 'aba', 'aXbaY'],
])('%s with the flags %s becomes %s', (before, flags, after) => {
  const entries = (letters: string) =>
    letters.split('').map((each) => ({ flag: each.toLowerCase(), enabled: each > 'Z' }));
  expect(keepingSwitchedOff(entries(before), flags.split(''))).toEqual(entries(after));
});
