import { expect, test } from 'vitest';
import { isMuch, removalBetween } from './removal.ts';

const LONG_TEXT = '; and so on\n'.repeat(1000);

test.each([
  ['define void @f() {\n  ret void\n}', true],
  ['define i8 @f() { ret i8 0 }', true],
  [`c"${'text '.repeat(40)}"`, true],
  ['  %sum = add nsw i32 %left, %right\n', false],
  ['  \n'.repeat(200), false],
])('%j is much of a long text: %s', (removed, expected) => {
  expect(isMuch(removed, removed + LONG_TEXT)).toBe(expected);
});

test('one line is much of a short text, but one word never is', () => {
  expect(isMuch('declare void @f()', 'declare void @f()\n')).toBe(true);
  expect(isMuch('declare', 'declare')).toBe(false);
});

test('finds what an edit took away', () => {
  expect(removalBetween('a old z', 'a new z')).toEqual({ text: 'old', inserts: true });
  expect(removalBetween('aaa', 'aa')).toEqual({ text: 'a', inserts: false });
  expect(removalBetween('aa', 'aaa')).toEqual({ text: '', inserts: true });
});
