import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { converted } from '../testing/comparison.ts';
import { convert } from './conversion.ts';
import { execute } from './execute.ts';
import { transform } from './transform.ts';

const ROOT = new URL('../../../', import.meta.url);
const read = (path: string) => readFileSync(new URL(path, ROOT), 'utf8');
const upgrade = (text: string) => transform(text, { from: 'mlir', to: 'mlir', pipeline: ['--upgrade'] });
const summaryOf = (text: string, pipeline: string[] | 'auto') =>
  convert({ text, language: 'mlir', version: 'auto', view: 'exact', pipeline }).summary;

const RECORDED = readdirSync(new URL('fixtures/recorded', ROOT)).flatMap(
  (name) => /^(.+)\.upgraded\.mlir$/.exec(name)?.[1] ?? [],
);

test.each(RECORDED)('the upgrade of the example %s is what mlir-opt has accepted and reprinted', (name) => {
  const from = name.endsWith('.ll') ? 'llvm' : 'mlir';
  const upgraded = converted(read(`src/app/examples/sources/${name}`), { from, to: 'mlir', pipeline: ['--upgrade'] });
  expect(upgraded.trimEnd()).toBe(read(`fixtures/recorded/${name}.upgraded.mlir`).trimEnd());
});

test.each([
  ['func @f(%x: i8) -> i8 {\n%y = negi %x : i8\nreturn %y : i8 }', 'arith.subi'],
  ['llvm.func @f(%p: !llvm.ptr<i8>, %x: i8) {\n%y = llvm.neg %x : i8\nllvm.return }', 'llvm.sub'],
  ['llvm.func @f(!llvm.ptr<i8>, f8E5M2)', '@f(!llvm.ptr, i8)'],
])('no proposal is left of %j', (text, expanded) => {
  expect(summaryOf(text, ['--expand-proposals']).usesProposal).toBe(true);
  const { output, diagnostics } = upgrade(text);
  expect(output).toContain(expanded);
  expect(diagnostics.map(({ code }) => code)).not.toContain('uses-proposal');
  expect(summaryOf(output!, []).usesProposal).toBe(false);
});

test('Float8 arithmetic outside the LLVM dialect is stock MLIR, and stays', () => {
  const text = 'func.func @f(%x: f8E5M2) -> f8E5M2 {\n%y = arith.addf %x, %x : f8E5M2\nreturn %y : f8E5M2 }';
  expect(summaryOf(text, 'auto').usesProposal).toBe(false);
  expect(upgrade(text).output).toContain('arith.addf %arg0, %arg0 : f8E5M2');
});

const UPDATE = `llvm.func @f(%x: f8E5M2) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %p = llvm.alloca %one x f8E5M2 : (i32) -> !llvm.ptr<f8E5M2>
  llvm.store %x, %p : !llvm.ptr<f8E5M2>
  %old = llvm.atomicrmw fadd %p, %x monotonic : f8E5M2
  llvm.return
}`;

test('what has no stock form is an error, and no upgrade', () => {
  expect(upgrade(UPDATE)).toMatchObject({ output: undefined, diagnostics: [{ code: 'cannot-expand' }] });
});

test('the upgrade before a pass or a run leaves proposals', () => {
  expect(converted(UPDATE, { from: 'mlir', to: 'mlir', pipeline: ['--cse'] })).toContain('!llvm.ptr, f8E5M2');
  expect(execute(UPDATE, { from: 'mlir', entry: 'f', arguments: ['1.5'] }).ending).toBeDefined();
});
