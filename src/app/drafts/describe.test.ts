import { expect, test } from 'vitest';
import { createWorkspace } from '../../link/index.ts';
import { isBlank, nameOf, previewOf } from './describe.ts';

const holding = (text: string) => createWorkspace({ text, language: 'llvm' });
const defining = (...names: string[]) => names.map((name) => `define void @${name}() {\n  ret void\n}\n`).join('');

test.each([
  [`@.str = global i8 0\ndeclare void @puts()\n${defining('main')}`, '@main'],
  [defining('a', 'b', 'c', 'd'), '@a, @b, @c, …'],
  ['module {\n  func.func private @decl()\n  llvm.func @f() {\n  }\n}', '@f'],
  ['; by me@home\ndeclare void @g()', '@g'],
  ['\n%T = type { i8 }\n', '%T = type { i8 }'],
  [' \n', 'Empty'],
])('%j is named %s', (text, name) => {
  expect(nameOf(holding(text))).toBe(name);
});

test('a preview passes over the preamble, and over what a namesake shares', () => {
  const start = `; ModuleID = 'a.c'\ntarget triple = "x"\n\n${defining('a')}`;
  expect(previewOf(holding(start + defining('b')))).toBe(defining('a').trim());
  expect(previewOf(holding(start + defining('b')), holding(start))).toBe(defining('b').trim());
});

test('a draft with nothing but a side file is not blank, and is named after that', () => {
  const having = (dialects: string) => createWorkspace({ text: '', language: 'mlir', sideFiles: { dialects } });
  expect([' ', 'irdl.dialect @stats'].map((dialects) => isBlank(having(dialects)))).toEqual([true, false]);
  expect(nameOf(having('irdl.dialect @stats'))).toBe('@stats');
});
