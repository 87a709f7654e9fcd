import { describe, expect, test } from 'vitest';
import { execute } from '../execute.ts';
import type { Language } from '../request.ts';
import { transform } from '../transform.ts';
import { completeFragment } from './complete-fragment.ts';

const INCREMENT = 'define i32 @f(i32 %x) {\n  %r = add i32 %x, 1\n  ret i32 %r\n}\n';

function whole(text: string, from: Language = 'llvm') {
  const completed = completeFragment(text, { from });
  const errors = transform(completed.text, { from, to: 'mlir' }).diagnostics.filter((d) => d.severity === 'error');
  expect(errors).toEqual([]);
  expect(completed.isWhole).toBe(true);
  expect(completed.assumptions).not.toEqual([]);
  return completed.text;
}

test('a whole module is left as it is', () => {
  const text = INCREMENT.replace(') {', ') #0 {');
  expect(completeFragment(text, { from: 'llvm' })).toMatchObject({ text, assumptions: [], isWhole: true });
});

test.each([
  ['quoting marks', INCREMENT.replace(/^(?=.)/gm, '> > ')],
  ['line numbers', INCREMENT.replace(/^(?=.)/gm, '12: ')],
  ['a prompt', `$ opt -S a.ll\n${INCREMENT}`],
  ['prose', `Hi,\nWhy is %r not folded in @f?\n${INCREMENT}any ideas on this\n`],
  ['fences', `see\n\`\`\`llvm\n${INCREMENT}\`\`\`\n`],
  ['a diff', `--- a\n+++ b\n@@ -1 +1 @@\n${INCREMENT.replace(/^(?=.)/gm, ' ').replace('   %r', '-  gone\n+  %r')}`],
])('%s go', (_, text) => expect(whole(text)).toBe(INCREMENT));

describe('LLVM IR', () => {
  test.each([
    ['%r = add i32 %a, %b', 'define i32 @fragment(i32 %a, i32 %b)'],
    ['%5 = add i8 %9, %3\n%6 = add i8 %5, %2', '(i8 %"9", i8 %2, i8 %3)'],
    ['%v = load i32, i32* %p', '(i32* %p)'],
    ['br i1 %c, label %a, label %b\na:\n  ret i8 1\n}', 'b:\n  ret i8 poison'],
    ['7:\n  %8 = phi i8 [ 0, %2 ], [ 1, %4 ], [ %8, %9 ]\n  br label %9', 'switch i32 %way, label %"2"'],
    ['invoke void @g()\n  to label %ok unwind label %bad', 'landingpad'],
    ['call fastcc void @g(i8 1) #2, !dbg !4', 'declare fastcc void @g(i8)'],
    ['%n = call i32 (ptr, ...) @printf(ptr @s, i8 1)', 'declare i32 @printf(ptr, ...)'],
    ['store double 1.0, ptr @g', '@g = external global double'],
    ['%p = call ptr @llvm.threadlocal.address.p0(ptr @t)', '@t = external thread_local global'],
    ['define void @f() comdat {\n  ret void, !a !0\n}\n!0 = !{!1}', 'define void @f() {\n  ret void\n}'],
    ['call void @llvm.lifetime.start.p0(ptr %p)\nstore i8 0, ptr %p', 'start:\nstore'],
    ['br label %f(int) (.exit)\nf(int) (.exit):\n  ret void', 'br label %"f(int) (.exit)"'],
    ['call void @f() requires C<T>()(i8 1)', '@"f() requires C<T>()"(i8)'],
    ['call void @llvm.va_start.p0(ptr %list)', '(ptr %list, ...)'],
    ['declare void @f(%T*)', '%T = type opaque'],
    ['%q = getelementptr %T, ptr %p, i32 0, i32 1\n%v = load float, ptr %q', '%T = type { i64, float } ; guessed'],
    ['%q = getelementptr %T, ptr %p, i32 0, i32 0, i64 %i\nstore i8 0, ptr %q', '%T = type { [1 x i8] }'],
    ['%q = getelementptr %T, %T* %p, i32 0, i32 0\n%v = load %T*, %T** %q', '%T = type { %T* }'],
    ['%q = getelementptr %T, ptr %p, i32 0, i32 0\n%v = load %T, ptr %q', '%T = type { i64 }'],
    ['@g = global %T { i8 1, ptr null }', '%T = type { i8, ptr }'],
    ['call void @A<int>::operator()(int) const(ptr @vtable for A<int>)', '@"A<int>::operator()(int) const"(ptr @"vt'],
    ['%b = call i1 @bool operator< <A>(A, A)(ptr @std::cout)', '@"bool operator< <A>(A, A)"(ptr @"std::cout")'],
    [
      'define void @A::A()() {\n  call void @A::A()()\n  ret void\n}\ndeclare void @A::A()()',
      'call void @"A::A().1"()',
    ],
    ['%r = mul i8 %x, 2\n=>\n%r = add i8 %x, %y', 'define i8 @src(i8 %x, i8 %y)'],
    [`----\n${INCREMENT}=>\n${INCREMENT}Transformation seems to be correct!`, 'define i32 @tgt(i32 %x)'],
  ])('%j', (text, expected) => expect(whole(text)).toContain(expected));

  test('what is added stands together, after the target', () => {
    expect(whole('target triple = "wasm32"\n@p = global %T { ptr @q }\n')).toMatch(
      /"wasm32"\n\n; Added to complete the fragment:\n%T = type .*\n@q = external global i8\n\n@p/,
    );
  });

  test('load and getelementptr from before 3.7 are read without completion', () => {
    const text = `@s = constant [2 x i8] c"ab"
define i8 @main() {
  %p = getelementptr i8* getelementptr ([2 x i8]* @s, i32 0, i32 0), i32 1
  %v = load i8* %p
  ret i8 %v
}`;
    for (const version of [15, 22] as const) expect(execute(text, { from: 'llvm', version }).ending?.exitCode).toBe(98);
    expect(transform(text, { from: 'llvm', to: 'mlir' }).diagnostics[0].message).toContain('before LLVM 3.7');
    const slip = transform(text.replace('i8* %p', 'i8* i8** %p'), { from: 'llvm', to: 'mlir' });
    expect(slip.diagnostics.at(-1)!.message).toBe("expected ',' after load's type");
  });

  test('a run says that a layout is a guess', () => {
    const { diagnostics } = execute(whole('%p = alloca %T'), { from: 'llvm', entry: 'fragment' });
    expect(diagnostics.map(({ code }) => code)).toContain('guessed-layout');
  });
});

describe('MLIR', () => {
  test.each([
    ['%x = memref.load %m[%i] : memref<8xf32>', '@fragment(%m: memref<8xf32>, %i: index) -> (f32)'],
    ['#m = affine_map<(d0) -> (d0)>\n%x = affine.apply #m(%i) loc(#loc3)', '(d0)>\nfunc.func @fragment(%i: index)'],
    ['scf.for %i = %a to %b step %c {\n  func.call @g(%i) : (index) -> ()\n}', 'func.func private @g(index)'],
    ['^bb1(%x: i8):\n  cf.cond_br %c, ^bb1(%x : i8), ^bb2(%x : i8)', '^bb2(%bb2_0: i8):'],
    ['%y = llvm.call @g(%x) : (i8) -> i8\nllvm.return %y : i8\n}', 'llvm.func @g(i8) -> i8'],
    ['llvm.call @p(%s, %x) vararg(!llvm.func<void (ptr, ...)>) : (!llvm.ptr, i8) -> ()', '@p(!llvm.ptr, ...)'],
    [
      'module {\n  func.func @f() {\n    %m = memref.get_global @g : memref<i8>\n    return\n  }\n}',
      '  memref.global @g',
    ],
  ])('%j', (text, expected) => expect(whole(text, 'mlir')).toContain(expected));
});

test.each([
  ['llvm', INCREMENT.replace('i32 %r', 'i32 %s')],
  ['llvm', INCREMENT.replace('define', 'defin')],
  ['llvm', INCREMENT.replace('}', '')],
  ['llvm', INCREMENT.replace('ret i32 %r', 'br label %out')],
  ['llvm', `${INCREMENT}declar void @g()`],
  ['llvm', '%total = add i8 %a, 1\n%r = add i8 %totl, 1'],
  ['llvm', 'declare void @flush()\ndefine void @f() {\n  call void @flsuh()\n  ret void\n}'],
  ['llvm', 'Nothing but prose.'],
  ['mlir', '%total = arith.addi %a, %a : i8\n%r = arith.addi %totl, %a : i8'],
  ['mlir', 'func.func @f() -> i8 {\n  return %x : i8\n}'],
  ['mlir', 'func.func private @flush()\nfunc.func @f() {\n  call @flsuh() : () -> ()\n  return\n}'],
] as const)('a slip stays an error: %s %j', (from, text) => {
  expect(completeFragment(text, { from }).isWhole).toBe(false);
});

test('diagnostics point into the text as it was given', () => {
  const text = 'Look at this:\n> call void @g(int)(i8 %x), !dbg !1\n> %r = add i8 %x, 1.5\n';
  const { diagnostics } = transform(text, { from: 'llvm', to: 'mlir', complete: true });
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  expect(errors.map(({ span }) => text.slice(span.start, span.end))).toEqual(['1.5']);
});

test.each([
  ['nesting', `%v = load ${'[1 x '.repeat(5000)}i8${']'.repeat(5000)}, ptr %p`],
  ['a field number', '%q = getelementptr %T, ptr %p, i32 0, i32 2000000000'],
])('the limits hold for %s', (_, text) => {
  const { output, diagnostics } = transform(text, { from: 'llvm', to: 'mlir', complete: true });
  expect(output).toBeUndefined();
  expect(diagnostics.map(({ code }) => code)).not.toContain('internal');
});
