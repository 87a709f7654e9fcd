import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyEdits } from './edits.ts';
import { editsBetween } from './text-edits.ts';

const numbered = (count: number, word = 'line') => Array.from({ length: count }, (_, at) => `${word} ${at}\n`).join('');

test('the edits turn any text into any other', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', '\n', '\n'), maxLength: 60, size: 'max' });
  fc.assert(
    fc.property(text, text, (before, after) => {
      expect(applyEdits(before, editsBetween(before, after)!)).toBe(after);
    }),
    { numRuns: 2000 },
  );
});

test('changes far apart leave the lines between them alone', () => {
  const before = numbered(1000);
  const after = before.replace('line 3\n', 'line 3\nnew\n').replace('line 900\n', 'changed\n');
  expect(editsBetween(before, after)?.map(({ span, text }) => [before.slice(span.start, span.end), text])).toEqual([
    ['', 'new\n'],
    ['line 900\n', 'changed\n'],
  ]);
});

test('gives up on a large text that changed throughout', () => {
  expect(editsBetween(numbered(50_000), numbered(50_000, 'other'))).toBeUndefined();
});
