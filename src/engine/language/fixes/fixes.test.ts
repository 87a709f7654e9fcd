import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../support/span.ts';
import { inLlvmFunction, inMlirFunction, withCursor } from '../../testing/cursor.ts';
import { errorsIn as readErrors } from '../errors-in.ts';
import type { PaneText } from '../parsed-text.ts';
import { completeFixes } from './fixes.ts';

const errorsIn = (pane: PaneText) => completeFixes(pane, readErrors(pane));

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
    "Declare '@pirnt'",
    "Change to '@print'",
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
    "Declare '@pirnt'",
    "Change to '@print'",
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

/** The text after the fix whose title starts so. */
function fixed(text: string, title: string) {
  const fixes = errorsIn(withCursor(text)[0]).flatMap((error) => error.fixes);
  const fix = fixes.find((candidate) => candidate.title.startsWith(title));
  return fix && applyEdits(text, fix.edits);
}

test.each([
  `declare void @srand(i32)\n${inLlvmFunction('  %r = call i32 @rand()')}`,
  `@.str = constant i8 0\n${inLlvmFunction('  store ptr @.str.1, ptr %p')}`,
  `@counts = global i64 0\n${inLlvmFunction('  %r = load i32, ptr @count')}`,
  `@fn = global i8 0\n${inLlvmFunction('  call void @fun()')}`,
  '@far = addrspace(1) global i8 0\n@p = global ptr @fat',
  inLlvmFunction('  %sum1 = add i32 %a, 1\n  %c = add i32 %sum2, 1'),
  inLlvmFunction('  br label %bb2\nbb1:'),
  '%struct.s = type { i8 }\n@g = external global %struct.s.0',
  `func.func private @srand(i32)\n${inMlirFunction('  %r = call @rand() : () -> i32')}`,
  `func.func private @step1()\n${inMlirFunction('  call @step2() : () -> ()')}`,
  `memref.global @tables : memref<8xf32>\n${inMlirFunction('  %g = memref.get_global @table : memref<4xf32>')}`,
  inMlirFunction('  %c1 = arith.constant 1 : i32\n  %b = arith.addi %a, %c2 : i32'),
  inMlirFunction('  %ones = arith.constant 1 : i64\n  %b = arith.addi %a, %one : i32'),
  inMlirFunction('  cf.br ^bb2\n^bb1:'),
])('no name that differs in a number or in its type is suggested in %j', (text) => {
  const errors = readErrors(withCursor(text)[0]);
  expect(errors).toHaveLength(1);
  expect(JSON.stringify(errors)).not.toMatch(/did you mean|Change to/);
});

test('a global is declared with the type as which it is accessed', () => {
  expect(fixed(inLlvmFunction('  store i64 1, ptr @total'), 'Declare')).toContain('@total = external global i64');
});

test.each([
  ['float 0x3FC00000', 'float 1.500000e+00'],
  ['float 0xBDCCCCCD', 'float 0xBFB99999A0000000'],
  ['float 0x7F800000', 'float 0x7FF0000000000000'],
  ['half 0x3C00', 'half 0xH3C00'],
  ['bfloat 0x3FC0', 'bfloat 0xR3FC0'],
  ['float 0.1', 'float 0x3FB99999A0000000'],
  ['float 0x3FB999999999999A', 'float 0x3FB99999A0000000'],
  ['float -0', 'float -0.0'],
  ['float 16777217', 'float 0x4170000000000000'],
  ['x86_fp80 1', 'x86_fp80 0xK3FFF8000000000000000'],
])('%s becomes %s', (written, meant) => {
  expect(fixed(`@g = global ${written}`, 'Change')).toBe(`@g = global ${meant}`);
});

test.each([
  ['a type error', '%2 = add i64 %2, 1', '%3 = add i64 %2, 1', '%3 = add i64 %2, 1', '%4 = add i64 %3, 1'],
  [
    'a syntax error',
    '%2 = addd i32 %2, %0',
    '%3 = addd i32 %2, %0',
    '%3 = addd i32 %2, %2 ; %2',
    '%4 = addd i32 %3, %3 ; %2',
  ],
  [
    'a numbered type',
    '%2 = add i32 %2, 1',
    '%3 = add i32 %2, 1',
    'store %2 poison, i32 %2 x',
    'store %2 poison, i32 %3 x',
  ],
])('renumbering reaches a line with %s', (_, first, firstAfter, second, secondAfter) => {
  const inFunction = (...lines: string[]) =>
    `%2 = type { i8 }\ndefine void @f(i32 %0) {\n%2 = add i32 %0, 1\n${lines.join('\n')}\nret void\n}`;
  expect(fixed(inFunction(first, second), 'Renumber')).toBe(inFunction(firstAfter, secondAfter));
});

test('renumbering is not offered where it would give a meaning to an undefined number', () => {
  expect(fixed('define i8 @f(i8) {\n  %1 = add i8 %0, 1\n  ret i8 %2\n}', 'Renumber')).toBeUndefined();
});

test('operations get the types that their typed pointers implied', () => {
  const text = `!pair = !llvm.struct<(i32, ptr<i8>)>
    llvm.func @f(%s: !llvm.ptr<!pair>, %f: !llvm.ptr<func<void (i32)>>) { // stays
      %p = llvm.getelementptr %s[0, 0] : (!llvm.ptr<!pair>) -> !llvm.ptr<i32>
      %v = llvm.load %p : !llvm.ptr<i32> loc("a":1:1)
      llvm.store %v, %p : !llvm.ptr<i32>
      %old = llvm.atomicrmw add %p, %v monotonic : i32
      llvm.call %f(%v) : (i32) -> ()
      llvm.return
    }`;
  expect(fixed(text, 'Change all')).toBe(`!pair = !llvm.struct<(i32, ptr)>
    llvm.func @f(%s: !llvm.ptr, %f: !llvm.ptr) { // stays
      %p = llvm.getelementptr %s[0, 0] : (!llvm.ptr) -> !llvm.ptr, !pair
      %v = llvm.load %p : !llvm.ptr -> i32 loc("a":1:1)
      llvm.store %v, %p : i32, !llvm.ptr
      %old = llvm.atomicrmw add %p, %v monotonic : !llvm.ptr, i32
      llvm.call %f(%v) : !llvm.ptr, (i32) -> ()
      llvm.return
    }`);
});

test('a fix that would bring an error is withheld, but not one that only uncovers another', () => {
  const loop = 'define i8 @f() {\nentry:\n  fence acquire\nnext:\n  %i = phi i8 [ 0, %entry ]\n  ret i8 %i\n}';
  expect(errorsIn(withCursor(loop)[0])[0].fixes.map(({ title }) => title)).toEqual(["Add 'br label %next'"]);
  expect(fixed(inLlvmFunction('  %b = addd i32 %a, 1\n  %c = add i32 %c, 1'), 'Change')).toContain('%b = add i32');
});
