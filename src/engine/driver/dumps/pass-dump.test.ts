import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findPieces } from '../pieces.ts';
import type { Language } from '../request.ts';
import { readHeader } from './header.ts';
import { readPassDump } from './pass-dump.ts';

/** As mlir-opt 22 and opt 22 wrote them. */
const recorded = (name: string) => readFileSync(`fixtures/dumps/${name}.log`, 'utf8');
const read = (text: string, language: Language) => readPassDump(text, findPieces(text), language)!;
const listed = (text: string, language: Language) =>
  read(text, language).steps.map(({ name, subject, outcome }) => `${`${name} ${subject}`.trim()}: ${outcome}`);
const mlirLog = (...dumps: string[]) =>
  dumps.map((dump) => `// -----// IR Dump After P (p) //----- //\n${dump}\n\n`).join('');
const outcomes = (text: string, language: Language) => read(text, language).steps.map(({ outcome }) => outcome);

test('a function is compared with its own last dump', () => {
  const log = recorded('after-all.mlir');
  expect(listed(log, 'mlir')).toEqual([
    'cse @twice: first',
    'canonicalize @twice: unchanged',
    'cse @main: first',
    'canonicalize @main: changed',
    'lower-affine: changed',
    'symbol-dce: unchanged',
    'Output: unchanged',
  ]);
  const { steps, comparisons } = read(log, 'mlir');
  expect(comparisons[3]!.before).toMatch(/^func.func @main.*\n {2}%c2_i32/);
  expect(comparisons[4]!.before).toContain('\n    %1 = affine.apply');
  expect(Object.fromEntries(steps[3].countsBefore!)).toEqual({ func: 3, arith: 2, affine: 1 });
  expect(Object.fromEntries(steps[3].counts)).toEqual({ func: 3, arith: 1, affine: 1 });
});

test("LLVM's log has functions, loops, components of the call graph and modules", () => {
  const log = recorded('after-all.ll');
  expect(listed(log, 'llvm').slice(3)).toEqual([
    'InstCombinePass @sq: unchanged',
    'PromotePass @sum: first',
    'LoopSimplifyPass @sum: unchanged',
    'LCSSAPass @sum: changed',
    'LoopRotatePass loop in @sum: changed',
    'InstCombinePass @sum: changed',
    'InlinerPass @sq: unchanged',
    'InlinerPass @sum: changed',
    'GlobalDCEPass: first',
    'Output: unchanged',
  ]);
  expect(read(log, 'llvm').steps[0].counts).toEqual([['instructions', 2]]);
});

test('a dump before a pass is named after the pass whose work it shows', () => {
  expect(listed(recorded('before-all.mlir'), 'mlir')).toEqual([
    'Before cse @twice: first',
    'cse @twice: changed',
    'Before cse @main: first',
    'cse @main: unchanged',
    'canonicalize: changed',
    'lower-affine: changed',
    'symbol-dce: unchanged',
  ]);
  expect(listed(recorded('before-all.ll'), 'llvm').slice(0, 2)).toEqual([
    'Before PromotePass @sq: first',
    'PromotePass @sq: changed',
  ]);
});

test("a module's pass is not blamed for what passes did to its functions", () => {
  const alone = (step: number) =>
    `func.func @f() {\n  "a.b"() {map = affine_map<(d0) -> (d0 + ${step})>} : () -> ()\n}`;
  const whole = (step: number) =>
    `#map = affine_map<(d0) -> (d0 + ${step})>\nmodule {\n  func.func @f() {\n    "a.b"() {map = #map} : () -> ()\n  }\n}`;
  expect(outcomes(mlirLog(whole(1), alone(1), whole(1), alone(2), whole(1)), 'mlir')).toEqual([
    'first',
    'unchanged',
    'unchanged',
    'changed',
    'changed',
  ]);
  const calling = (callee: string) => `func.func @f() {\n  call @${callee}() : () -> ()\n}`;
  const inModule = (callee: string) => `module {\n${calling(callee).replace(/^/gm, '  ')}\n}`;
  expect(outcomes(mlirLog(inModule('a'), calling('b'), inModule('b')), 'mlir')).toEqual([
    'first',
    'changed',
    'unchanged',
  ]);
});

test('metadata that is only numbered anew is no change', () => {
  const define = (first: number, second: number) =>
    `define void @f() {\n  call void @g(), !a !${first}\n  ret void, !a !${second}\n}\n`;
  const log = (alone: string) =>
    `; *** IR Dump After A on [module] ***\n; ModuleID = 'a'\n${define(7, 8)}; *** IR Dump After B on f ***\n${alone}`;
  expect(outcomes(log(define(2, 3)), 'llvm')).toEqual(['first', 'unchanged']);
  expect(outcomes(log(define(2, 2)), 'llvm')).toEqual(['first', 'changed']);
});

test('the generic form numbers values through the whole module', () => {
  const generic = (at: number) =>
    `"func.func"() <{function_type = (i8) -> (), sym_name = "f"}> ({\n^bb0(%arg${at}: i8):\n  "a.b"(%arg${at}) : (i8) -> ()\n}) : () -> ()`;
  const whole = `"builtin.module"() ({\n${generic(3).replace(/^/gm, '  ')}\n}) : () -> ()`;
  expect(listed(`${mlirLog(whole, generic(0), whole)}${whole}\n`, 'mlir')).toEqual([
    'p: first',
    'p @f: unchanged',
    'p: unchanged',
    'Output: unchanged',
  ]);
});

test.each([
  ["After CSE (cse) ('func.func' operation: @f)", { pass: 'cse', subject: 'f', hasFailed: false }],
  ['After Canonicalizer Failed (canonicalize)', { pass: 'canonicalize', hasFailed: true }],
  ['After InlinerPass on (sum)', { pass: 'InlinerPass', subject: 'sum' }],
  ['After LICMPass on loop %for.cond in function f', { pass: 'LICMPass', subject: 'f' }],
  ['Before GlobalDCEPass on [module]', { when: 'before', pass: 'GlobalDCEPass', subject: undefined }],
  ['After DCEPass on f omitted because no change', { when: undefined }],
])('the header %s', (title, header) => expect(readHeader(title)).toMatchObject(header));

test('a test file is no log', () => {
  expect(read('func.func private @f()\n// -----\nfunc.func private @g()\n', 'mlir')).toBeUndefined();
});

test("a loop's first dump is compared with that loop in the last dump of its function", () => {
  const loop = (name: string, exit: string, work: string) =>
    `${name}:\n  ${work}\n  br i1 %c, label %${name}, label %${exit}`;
  const [first, second] = [loop('a', 'mid', 'call void @a()'), loop('b', 'end', 'call void @b()')];
  const [middle, end] = ['mid:\n  br label %b', 'end:\n  ret void'];
  const func = `define void @f(i1 %c) {\n  br label %a\n\n${[first, middle, second, end].join('\n\n')}\n}`;
  const dump = `; Preheader:\n${middle}\n\n; Loop:\n${second}\n\n; Exit blocks\n${end}`;
  const logWith = (later: string) =>
    `; *** IR Dump After P on f ***\n${func}\n; *** IR Dump After L on loop %b in function f ***\n\n${later}\n`;
  expect(outcomes(logWith(dump), 'llvm')).toEqual(['first', 'unchanged']);
  expect(read(logWith(dump.replace('@b()', '@b()\n  fence acquire')), 'llvm').comparisons[1]!.before).toBe(dump);
});
