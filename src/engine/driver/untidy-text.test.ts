import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Diagnostics } from '../support/diagnostics.ts';
import { converted } from '../testing/comparison.ts';
import { guarded } from './guard.ts';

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

test('an internal error becomes a diagnostic', () => {
  const diagnostics = new Diagnostics();
  guarded(diagnostics, () => JSON.parse('{'));
  expect(diagnostics.list()).toMatchObject([
    { severity: 'error', code: 'internal', message: expect.stringContaining('SyntaxError') },
  ]);
});
