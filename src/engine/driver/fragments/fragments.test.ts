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
    ['Name: x\nPre: C > 0\n%a = add nsw %x, C\n=>\n%a = %x\nDone: 1', '%a = add nsw i32 %x, %C'],
    ['%c = icmp ult i8 %x, %y\n%r = select %c, %x, 0\n=>\n%r = select %c, 1, %y', '%y\n%r = select i1 %c, i8 1, i8 %y'],
    ['%z = zext %x\n%r = lshr %z, 1\n=>\n%r = 0', '%z = zext i8 %x to i32'],
    ['%q = gep inbounds ptr %p, 8 x i64 %i, 1 x i64 4', '%q = getelementptr inbounds [1 x i8], ptr %step.0, i64 4'],
    [
      `${'-'.repeat(40)}\n${`@g = global 4 bytes, align 4\n\n${INCREMENT.replace('add', 'smax')}=>\n`.repeat(2).slice(0, -3)}ERROR: Value mismatch\n\nExample:\ni32 %x = #x00000000 (0)`,
      '%r = call i32 @llvm.smax.i32(i32 %x, i32 1)',
    ],
    [INCREMENT.replace('}', ''), 'ret i32 %r\n  ; Added to complete the fragment\n}'],
    ['define i8 @f(i8 %x) {\n  %y = add i8 %x, 1\n  ...', 'call void @cut_off()\n  unreachable\n}'],
    [
      'define i8 @f(i1 %0) {\n  br label %2\n2:\n  %3 = phi i8 [ 0, %1 ], [ %7, %6 ]\n  br i1 %0, label %4, label %10\n4:',
      '[ poison, %6 ]',
    ],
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

  test('nothing runs on a layout that is marked as a guess', () => {
    const text = whole('%p = getelementptr %T, ptr null, i32 1\n%size = ptrtoint ptr %p to i32');
    const options = { from: 'llvm', entry: 'fragment' } as const;
    expect(execute(text, options)).toMatchObject({ ending: undefined, diagnostics: [{ code: 'guessed-layout' }] });
    expect(execute(text.replace(/; guessed.*/, ''), options).ending).toBeDefined();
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
    ['%s = arith.addi %r#1, %r#0 : i8\n%t = arith.addi %r, %7#2 : i8', '(%r_1: i8, %r: i8, %v7_2: i8)'],
    ['%y = func.call @g(%x) {a = #hint} : (!token) -> i8', '!token = !lowerdeck.missing<"token">'],
    ['%y = arith.addi %x, %x : i8 loc(#loc2)\n#loc2 = loc(callsite(#loc at #loc9))', '#loc9 = loc(unknown)'],
    ['module {\n  func.func @f(%x: i8) -> i8 {\n    return %x : i8', 'fragment\n  }\n}'],
    [
      'func.func @f(%n: index, %x: i8) -> i8 {\n  %r = scf.for %i = %n to %n step %n iter_args(%a = %x) -> i8 {\n  ...',
      'func.call @cut_off() : () -> (i8)\n    scf.yield %rest_0 : i8',
    ],
    ['llvm.func @f(%c: i1) {\n  llvm.cond_br %c, ^a, ^b\n^a:', '^b:\n  llvm.call @cut_off() : () -> ()\n  llvm.return'],
  ])('%j', (text, expected) => expect(whole(text, 'mlir')).toContain(expected));
});

test.each([
  ['%x = affine.apply #map(%i)\n%y = affine.apply #map1(%x)', "'#map' and '#map1'"],
  ['%x = memref.load %m[%i] : memref<8xf32, #map>', "'#map'"],
  ['%x = arith.addi %a, %b : !word', "'!word'"],
])('an alias whose meaning matters is one error: %j', (text, names) => {
  const { diagnostics } = transform(text, { from: 'mlir', to: 'mlir', complete: true });
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  expect(errors.map(({ message }) => message)).toEqual([expect.stringContaining(`definition of ${names},`)]);
  expect(names).toContain(`'${text.slice(errors[0].span.start, errors[0].span.end)}'`);
});

test.each([
  ['llvm', 'define i32 @main() {\n  %x = add i32 1, 1'],
  ['mlir', 'func.func @main() {\n  %x = arith.constant 1 : i32'],
] as const)('a run stops where a function was cut: %s', (from, text) => {
  const { ending, diagnostics } = execute(text, { from, complete: true });
  expect(ending).toBeUndefined();
  expect(diagnostics.find(({ severity }) => severity === 'error')!.message).toContain('cut_off');
});

test.each([
  ['llvm', INCREMENT.replace('i32 %r', 'i32 %s')],
  ['llvm', INCREMENT.replace('define', 'defin')],
  ['llvm', INCREMENT.replace('}', '') + INCREMENT.replace('@f', '@g')],
  ['llvm', INCREMENT.replace('i32 %r\n}', 'i32 %s')],
  ['mlir', 'func.func @f() {\n  return\nfunc.func @g() {\n  return\n}'],
  ['mlir', '%r = arith.constant 1 : i8\n%s = arith.addi %r#1, %r : i8'],
  ['mlir', '#layout = 1\n%t = "my.op"() {a = #layuot} : () -> i8'],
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
