import { expect, test } from 'vitest';
import { findPieces, isolatePiece } from './pieces.ts';

const listed = (text: string) =>
  findPieces(text).map(({ title, firstLine, lastLine }) => `${firstLine}-${lastLine} ${title}`);

test('one module is no piece', () => {
  expect(listed("; ModuleID = 'a.c'\ndeclare void @f()\n// ------\n; IR Pass notes\n")).toEqual([]);
});

test('a test file is cut at its markers, and a piece of only comments is left out', () => {
  const text = '// RUN: x\n// -----\n// CHECK: @no\nfunc.func private @f()\n\n// -----\nfunc.func private @g()';
  expect(listed(text)).toEqual(['3-5 @f', '7-7 @g']);
  const alone = isolatePiece(text, findPieces(text)[1]);
  expect([alone.trim(), alone.length, alone.split('\n').length]).toEqual(['func.func private @g()', text.length, 7]);
});

test("MLIR's log", () => {
  const header = (pass: string) => `// -----// IR Dump After ${pass} //----- //\n`;
  expect(
    listed(`$ mlir-opt a.mlir\n${header('CSE (cse)')}module {\n}\n\n${header('Canonicalizer')}module {\n}\n`),
  ).toEqual(['3-5 After CSE (cse)', '7-8 After Canonicalizer']);
});

test("MLIR's log, with the tool's own output after it", () => {
  const module = 'module {\n  llvm.func @f()\n}\n';
  expect(listed(`// -----// IR Dump After CSE //----- //\n${module}\n\n${module}`)).toEqual([
    '2-6 After CSE',
    '7-9 @f',
  ]);
});

test("LLVM's log, with the tool's own output after it", () => {
  const module = "; ModuleID = 'a'\ndeclare void @f()\n";
  const log = `*** IR Dump At Start ***\n${module}; *** IR Dump After A on f omitted because no change ***\n; *** IR Dump After B on [module] ***\n${module}${module}`;
  expect(listed(log)).toEqual(['2-3 At Start', '6-7 After B on [module]', '8-9 @f']);
});
