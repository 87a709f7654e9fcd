import { expect, test } from 'vitest';
import { convert, transform } from '../../index.ts';

const LOOP = `func.func @f(%m: memref<4xf32>, %x: f32) {
  affine.for %i = 0 to 4 {
    affine.store %x, %m[%i] : memref<4xf32>
  }
  return
}`;
const APPLY = `func.func @f(%m: memref<4xf32>, %x: f32, %i: index) {
  affine.store %x, %m[%i + 1] : memref<4xf32>
  return
}`;
const [ARITH, AFFINE, SCF, MEMREF, FUNC, CF, CASTS] = [
  '--convert-arith-to-llvm',
  '--lower-affine',
  '--convert-scf-to-cf',
  '--finalize-memref-to-llvm',
  '--convert-func-to-llvm',
  '--convert-cf-to-llvm',
  '--reconcile-unrealized-casts',
];

const adviceOn = (text: string, pipeline: readonly string[]) =>
  convert({ text, language: 'mlir', version: 22, view: 'exact', pipeline }).summary.diagnostics;

test.each([
  [LOOP, [ARITH, AFFINE, SCF, MEMREF, FUNC, CF, CASTS], ARITH, SCF],
  [APPLY, [ARITH, AFFINE, SCF, MEMREF, FUNC, CF, CASTS], ARITH, AFFINE],
  [APPLY, [ARITH, '--cse', AFFINE, '--canonicalize', MEMREF, FUNC, CASTS], ARITH, AFFINE],
  [APPLY, [MEMREF, AFFINE, SCF, '--convert-vector-to-llvm', ARITH, FUNC, CASTS], MEMREF, AFFINE],
  [LOOP, [CF, AFFINE, SCF, MEMREF, ARITH, FUNC, CASTS], CF, SCF],
])('a pass that runs too early has to come after the one that makes the operation (%#)', (text, flags, pass, maker) => {
  const [{ message, fixes }, ...others] = adviceOn(text, flags);
  expect(message).toContain(`'${pass}' runs too early, and has to come after '${maker}', which makes it`);
  expect(others).toEqual([]);
  expect(adviceOn(text, fixes[0].pipeline!)).toEqual([]);
  expect(transform(text, { from: 'mlir', to: 'llvm', pipeline: flags }).diagnostics[0].message).toBe(message);
});

test('the earlier makers are named in notes', () => {
  const [{ notes }] = adviceOn(LOOP, [ARITH, AFFINE, SCF, MEMREF, FUNC, CF, CASTS]);
  expect(notes.map(({ message }) => message)).toContain(`'${AFFINE}' makes 'arith.constant' as well`);
});

test('no pass is blamed for an operation of the source', () => {
  const text = 'func.func @f(%a: i32) -> i32 { %b = arith.addi %a, %a : i32\n return %b : i32 }';
  const nested = '--pass-pipeline=builtin.module(llvm.func(convert-arith-to-llvm))';
  expect(adviceOn(text, [nested, '--cse', FUNC, CASTS])[0].message).toContain('did not reach it where it stands');
});
