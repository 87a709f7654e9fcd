import { Buffer } from 'node:buffer';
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
  ['mlir', 'branches.mlir'],
] as const)('a text in %s', (from, name) => {
  const clean = readFileSync(new URL(`../../../fixtures/${name}`, import.meta.url), 'utf8');

  test.each(Object.entries(HABITS))('with %s reads as the clean one', (_, spoil) => {
    expect(converted(spoil(clean), { from, to: 'mlir' })).toBe(converted(clean, { from, to: 'mlir' }));
  });
});

test("a string's no-break spaces are its own, unless every space of the text is one", () => {
  const imported = (text: string) => transform(text, { from: 'llvm', to: 'mlir' });
  expect(imported('@s = constant [3 x i8] c"a b"'.replaceAll(' ', '\u00A0'))).toMatchObject({
    output: expect.stringContaining('"a b"'),
    diagnostics: [{ code: 'respaced-string' }],
  });
  expect(imported('@s =\u00A0constant [4 x i8] c"a\u00A0b"')).toMatchObject({
    output: expect.stringContaining('"a\\C2\\A0b"'),
    diagnostics: [],
  });
});

test.each([
  ['llvm', '@s = constant [5 x i8] c"d\uFFFDj\uFFFD\\00"'],
  ['llvm', '@s = constant [3 x i8] c"\n;\uFFFD"'],
  ['llvm', 'declare void @"caf\uFFFD"()'],
  ['llvm', '!named = !{!0}\n!0 = !{!"\uD83D"}'],
  ['mlir', 'llvm.mlir.global constant @s("\\"// \uFFFD") : !llvm.array<5 x i8>'],
  ['mlir', 'func.func private @f() attributes {a = #other.text<"\uFFFD">}'],
] as const)('a lost byte is the one error of %s %j', (from, text) => {
  const { output, diagnostics } = transform(text, { from, to: 'mlir', allowUnregistered: true });
  expect(output).toBeUndefined();
  expect(diagnostics).toMatchObject([{ code: 'not-utf8', span: { start: text.search(/[\uFFFD\uD83D]/) } }]);
});

test.each([
  ['llvm', '; "caf\uFFFD"\n/* "\uFFFD" */ declare void @"\u{1F600}"()'],
  ['mlir', '// "caf\uFFFD"\nfunc.func private @"\u{1F600}"()'],
] as const)('a lost byte in a comment of %s does no harm', (from, text) => {
  expect(converted(text, { from, to: 'mlir' })).toContain('@"\\F0\\9F\\98\\80"');
});

test('UTF-16 is one error that says so', () => {
  const text = Buffer.from('\uFEFFdeclare void @f()\ndeclare void @g()', 'utf16le').toString();
  expect(transform(text, { from: 'llvm', to: 'mlir' }).diagnostics).toMatchObject([
    { message: expect.stringContaining('UTF-16') },
  ]);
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
