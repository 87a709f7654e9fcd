import { expect, test } from 'vitest';
import { renderDiagnostics } from '../support/render-diagnostics.ts';
import { execute } from './execute.ts';

function run(main: string, ...others: string[]) {
  const link = others.map((text, index) => ({ name: `lib${index}`, text }));
  const { ending, diagnostics } = execute(main, { from: 'llvm', link });
  return ending?.exitCode ?? renderDiagnostics(diagnostics, main, 'main', 1, link);
}

const CALLS_F = 'define i32 @main() {\n  %r = call i32 @f()\n  ret i32 %r\n}\n';
const DECLARES_F = `${CALLS_F}declare i32 @f()`;
const f = (linkage: string, result: number) => `define ${linkage} i32 @f() {\n  ret i32 ${result}\n}\n`;
const loading = (address: string) => `define i32 @main() {\n  %r = load i32, ptr ${address}\n  ret i32 %r\n}\n`;

test.each([
  ['internal', '', 1],
  ['', 'private', 1],
  ['weak', '', 2],
  ['', 'weak_odr', 1],
  ['weak', 'weak', 1],
  ['linkonce', 'weak', 2],
  ['available_externally', 'linkonce_odr', 2],
])("of a function that is '%s' and one that is '%s', number %i runs", (first, second, winner) => {
  expect(run(CALLS_F + f(first, 1), f(second, 2))).toBe(winner);
});

test('links globals: a definition, the largest common one, and appended arrays', () => {
  const second = loading('getelementptr (i32, ptr @g, i64 1)');
  expect(run(`${loading('@g')}@g = extern_weak global i32`, '@g = global i32 7')).toBe(7);
  expect(run(`${second}@g = common global i32 0`, '@g = common global [2 x i32] zeroinitializer')).toBe(0);
  expect(run(`${second}@g = appending global [1 x i32] [i32 3]`, '@g = appending global [1 x i32] [i32 4]')).toBe(4);
});

test('runs the constructors of every module, and a main from any', () => {
  const constructor = `@g = global i32 0\ndefine internal void @set() {\n  store i32 5, ptr @g\n  ret void\n}
@llvm.global_ctors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 1, ptr @set, ptr null }]`;
  expect(run(`${loading('@g')}@g = external global i32`, constructor)).toBe(5);
  expect(run(f('', 6), DECLARES_F)).toBe(6);
});

test('links MLIR, and structs that the modules name differently', () => {
  expect(run(DECLARES_F, 'func.func @f() -> i32 {\n  %c = arith.constant 8 : i32\n  return %c : i32\n}')).toBe(8);
  const main = `%a = type { i32 }\ndeclare i32 @g(%a)\ndefine i32 @main() {\n  %r = call i32 @g(%a { i32 9 })\n  ret i32 %r\n}`;
  expect(run(main, '%b = type { i32 }\ndefine i32 @g(%b %s) {\n  %r = extractvalue %b %s, 0\n  ret i32 %r\n}')).toBe(9);
});

test.each([
  [CALLS_F + f('', 1), f('', 2), /^lib0:1:\d+: error: 'f' is defined in two[^]*main:5:\d+: note: the other/],
  [DECLARES_F, f('internal', 2), /^main:2:\d+: error: 'f' has no body/],
  [DECLARES_F, 'define i32 @f() {\n  ret i32 %x\n}', /^lib0:2:\d+: error: .*\n {2}ret i32 %x/],
  [DECLARES_F, 'define i32 @f() {\n\n  unreachable\n}', /^lib0:3:\d+: error: undefined[^]*main:2:\d+: note: called/],
  [DECLARES_F, 'define void @f() {\n  ret void\n}', /^main:2:\d+: error: .*signature[^]*lib0:1:\d+: note/],
])('shows a fault in the file where it lies (%#)', (main, other, report) => {
  expect(run(main, other)).toMatch(report);
});

test("names a function of Rust's library as such", () => {
  const report = run(DECLARES_F.replaceAll('@f', '@_ZN4core9panicking5panic17h0123456789abcdefE'));
  expect(report).toMatch(/'core::panicking::panic' has no body[^]*Rust's precompiled library/);
});
