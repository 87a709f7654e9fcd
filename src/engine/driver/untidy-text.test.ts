import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Diagnostics } from '../support/diagnostics.ts';
import { converted } from '../testing/comparison.ts';
import { guarded } from './guard.ts';
import { applyEdits } from '../support/span.ts';
import { transform } from './transform.ts';

const OUTSIDE_QUOTES = /"[^"\n]*"| /g;
const withSpaces = (space: string) => (text: string) =>
  text.replace(OUTSIDE_QUOTES, (found) => (found === ' ' ? space : found));

const HABITS = {
  'a byte order mark': (text: string) => `\uFEFF${text}`,
  CRLF: (text: string) => text.replaceAll('\n', '\r\n'),
  'CR alone': (text: string) => text.replaceAll('\n', '\r'),
  tabs: withSpaces('\t'),
  'no-break spaces': withSpaces('\u00A0'),
  'no final line end': (text: string) => text.trimEnd(),
};

describe.each([
  ['llvm', 'orbit-O1-g.ll'],
  ['mlir', 'passes/scf-rewrites.mlir'],
] as const)('a text in %s', (from, name) => {
  const clean = readFileSync(new URL(`../../../fixtures/${name}`, import.meta.url), 'utf8');

  test.each(Object.entries(HABITS))('with %s reads as the clean one', (_, spoil) => {
    expect(converted(spoil(clean), { from, to: 'mlir' })).toBe(converted(clean, { from, to: 'mlir' }));
  });
});

test("a string's no-break spaces are its own, unless those between tokens have been replaced too", () => {
  const imported = (text: string) => converted(text, { from: 'llvm', to: 'mlir' });
  expect(imported('@s = constant [3 x i8] c"a b"'.replaceAll(' ', '\u00A0'))).toContain('"a b"');
  expect(imported('@s = constant [4 x i8] c"a\u00A0b" ;\u00A0note')).toContain('"a\\C2\\A0b"');
});

test('an internal error becomes a diagnostic', () => {
  const diagnostics = new Diagnostics();
  guarded(diagnostics, () => JSON.parse('{'));
  expect(diagnostics.list()).toMatchObject([
    { severity: 'error', code: 'internal', message: expect.stringContaining('SyntaxError') },
  ]);
});

test("a terminal's colour codes are one error, whose fix removes them", () => {
  const text = '\u001B[1;32mdeclare\u001B[0m void \u001B[34m@f\u001B[0m()';
  const { diagnostics } = transform(text, { from: 'llvm', to: 'mlir' });
  expect(diagnostics.map(({ fixes }) => applyEdits(text, fixes[0].edits))).toEqual(['declare void @f()']);
});
