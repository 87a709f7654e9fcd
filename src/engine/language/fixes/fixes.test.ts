import { describe, expect, test } from 'vitest';
import { readSource } from '../../driver/source.ts';
import { Diagnostics } from '../../support/diagnostics.ts';
import { applyEdits } from '../../support/span.ts';
import { inLlvmFunction, inMlirFunction, withCursor } from '../../testing/cursor.ts';
import type { PaneText } from '../parsed-text.ts';
import { completeFixes } from './fixes.ts';

function errorsIn(pane: PaneText) {
  const diagnostics = new Diagnostics();
  readSource({ ...pane, allowUnregistered: true }, diagnostics);
  return completeFixes(pane, diagnostics.list()).filter(({ severity }) => severity === 'error');
}

/** The first error has to offer these fixes, and each has to leave the text without any error. */
function expectCures(text: string, ...titles: string[]) {
  const [pane] = withCursor(text);
  const [{ fixes }] = errorsIn(pane);
  expect(fixes.map(({ title }) => title)).toEqual(titles);
  for (const { title, edits } of fixes) {
    const fixed = applyEdits(text, edits);
    expect({
      title,
      errors: errorsIn({ ...pane, text: fixed }).map(({ message }) => `${message} in ${fixed}`),
    }).toEqual({ title, errors: [] });
  }
}

type Case = [name: string, text: string, ...titles: string[]];

const LLVM: Case[] = [
  ['an instruction', inLlvmFunction('  %b = addd i32 %a, 1'), "Change to 'add'"],
  [
    'a value, in each use',
    inLlvmFunction('  %total = add i32 %a, 1\n  %c = mul i32 %totl, %totl'),
    "Change to '%total'",
  ],
  ['a label', inLlvmFunction('  br i1 true, label %dnoe, label %dnoe\ndone:'), "Change to '%done'"],
  [
    'a type',
    '%point = type { i8 }\n@a = global %pont zeroinitializer\n@b = external global %pont',
    "Change to '%point'",
  ],
  [
    'a function',
    `declare void @print(i32)\n${inLlvmFunction('  call void @pirnt(i32 1)\n  call void @pirnt(i32 2)')}`,
    "Change to '@print'",
    "Declare '@pirnt'",
  ],
  [
    'an intrinsic',
    inLlvmFunction('  %b = call i32 @llvm.ctpp.i32(i32 %a)\n  %c = call i32 @llvm.ctpp.i32(i32 %b)'),
    "Change to '@llvm.ctpop'",
  ],
  ['a variadic function', inLlvmFunction('  call i32 (ptr, ...) @printf(ptr %p, i32 1)'), "Declare '@printf'"],
  ['a variable', inLlvmFunction('  store i32 1, ptr @counter'), "Declare '@counter'"],
  ['a terminator', 'define void @f() {\nentry:\n  fence acquire\n}', "Add 'ret void'", "Add 'unreachable'"],
  ['a branch', inLlvmFunction('  fence acquire\nnext:'), "Add 'br label %next'", "Add 'unreachable'"],
  [
    'a declared signature, with its calls',
    `declare i32 @llvm.abs.i32(i32)\n${inLlvmFunction('  %b = call i32 @llvm.abs.i32(i32 %a)')}`,
    "Change to 'i32 @llvm.abs.i32(i32, i1)'",
  ],
  [
    "a call's signature",
    `declare i32 @llvm.smax.i32(i32, i32)\n${inLlvmFunction('  call i64 @llvm.smax.i32(i32 %a, i8 0, i32 3)')}`,
    "Change to 'i32 @llvm.smax.i32(i32, i32)'",
  ],
  ['an undeclared signature', inLlvmFunction('  %b = call i32 @llvm.assume()'), "Change to 'void @llvm.assume(i1)'"],
  [
    'numbers after an inserted line',
    'define i32 @f(i32 %0) {\n  %2 = add i32 %0, 1\n  %2 = mul i32 %2, 3\n  %3 = sub i32 %2, 1\n  ret i32 %3\n}',
    'Renumber the unnamed values',
  ],
  [
    'numbers that forget the entry block',
    'define i32 @f(i32) {\n  %1 = add i32 %0, 1\n  ret i32 %1\n}',
    'Renumber the unnamed values',
  ],
];

const MLIR: Case[] = [
  ['an operation', inMlirFunction('  %b = arith.adi %a, %a : i32'), "Change to 'arith.addi'"],
  [
    'a value, in each use',
    inMlirFunction('  %total = arith.addi %a, %a : i32\n  %c = arith.muli %totl, %totl : i32'),
    "Change to '%total'",
  ],
  ['a label', inMlirFunction('  %t = arith.constant true\n  cf.cond_br %t, ^dnoe, ^dnoe\n^done:'), "Change to '^done'"],
  ['an alias', '!word = i32\nfunc.func private @f(!wrod) -> !wrod', "Change to '!word'"],
  [
    'a function',
    `func.func private @print(i32)\n${inMlirFunction('  call @pirnt(%a) : (i32) -> ()\n  call @pirnt(%a) : (i32) -> ()')}`,
    "Change to '@print'",
    "Declare '@pirnt'",
  ],
  [
    'a function with results',
    `module {\n${inMlirFunction('  %r:2 = call @split(%a) : (i32) -> (i8, i8)')}}`,
    "Declare '@split'",
  ],
  ['a function as a value', inMlirFunction('  %g = constant @other : (i32) -> i32'), "Declare '@other'"],
  ['an LLVM function', inMlirFunction('  %r = llvm.call @puts(%p) : (!llvm.ptr) -> i32'), "Declare '@puts'"],
  [
    'a variadic function',
    inMlirFunction('  %r = llvm.call @printf(%p, %a) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32'),
    "Declare '@printf'",
  ],
  ['an LLVM global', inMlirFunction('  %g = llvm.mlir.addressof @table : !llvm.ptr<1>'), "Declare '@table'"],
  ['a global memref', inMlirFunction('  %g = memref.get_global @table : memref<4xf32>'), "Declare '@table'"],
  [
    'a return',
    'func.func @f(%a: i32) -> i32 {\n  %b = arith.addi %a, %a : i32\n}',
    "Add 'return %b : i32'",
    "Add 'ub.unreachable'",
  ],
  ['a return on one line', 'llvm.func @f(%a: i32) -> i32 { }', "Add 'llvm.return %a : i32'", "Add 'llvm.unreachable'"],
  [
    'a branch',
    inMlirFunction('  %b = arith.addi %a, %a : i32\n^next(%c: i32):'),
    "Add 'cf.br ^next(%b : i32)'",
    "Add 'return'",
    "Add 'ub.unreachable'",
  ],
  [
    'a yield',
    inMlirFunction(
      '  %r = scf.for %i = %n to %n step %n iter_args(%s = %a) -> i32 {\n    %t = arith.addi %s, %a : i32\n  }',
    ),
    "Add 'scf.yield %t : i32'",
  ],
  ['a typed pointer', 'llvm.func @f(!llvm.ptr<i8, 3>)', "Change to '!llvm.ptr<3>'"],
  ['nested typed pointers', 'llvm.func @f(!llvm.ptr<array<2 x ptr<i8>>>)', "Change to '!llvm.ptr'"],
];

describe.each([
  ['LLVM IR', LLVM],
  ['MLIR', MLIR],
])('%s', (_, cases) => {
  // oxlint-disable-next-line vitest/expect-expect
  test.each(cases)('%s', (_name, text, ...titles) => expectCures(text, ...titles));
});

test('all typed pointers can be changed at once', () => {
  const [pane] = withCursor('llvm.func @f(!llvm.ptr<i8>, !llvm.struct<(ptr<f32>, ptr<1>)>)');
  const all = errorsIn(pane)[0].fixes.find(({ title }) => title === 'Change all 2 typed pointers')!;
  expect(applyEdits(pane.text, all.edits)).toBe('llvm.func @f(!llvm.ptr, !llvm.struct<(ptr, ptr<1>)>)');
});
