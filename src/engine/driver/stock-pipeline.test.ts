import { expect, test } from 'vitest';
import { stockPipeline } from './stock-pipeline.ts';

const unary = (body: string, type = 'i32') =>
  `func.func @f(%a: ${type}) -> ${type} { %b = ${body}\n return %b : ${type} }`;
const TWICE = unary('arith.addi %a, %a : i32');
const FLOAT8 = unary('arith.addf %a, %a : f8E5M2', 'f8E5M2');
const RISKY_LOOP = `func.func @f(%a: i32, %b: i32, %n: index, %m: memref<i32>) {
  affine.for %i = 0 to %n {
    %c = arith.remsi %a, %b : i32
    memref.store %c, %m[] : memref<i32>
  }
  return
}`;

const stockOf = (text: string, ...flags: string[]) =>
  stockPipeline({ text, language: text.startsWith('define') ? 'llvm' : 'mlir', version: 'auto' }, flags);

test.each([
  [
    ['--cse', '--canonicalize=top-down=false'],
    ['--cse', '--canonicalize=top-down=false'],
  ],
  [['--native-float8', '--upgrade', '--cse', '--expand-proposals'], ['--cse']],
  [['--convert-std-to-llvm'], ['--convert-to-llvm']],
])('%j is %j to mlir-opt', (flags, stock) => {
  expect(stockOf(TWICE, ...flags)).toEqual({ flags: stock, differences: [] });
});

test.each([
  [FLOAT8, ['--native-float8', '--convert-arith-to-llvm'], "mlir-opt has no '--native-float8'"],
  [unary('math.sqrt %a : f32', 'f32'), ['--convert-std-to-llvm'], "mlir-opt has no '--convert-std-to-llvm'"],
  [TWICE, ['--canonicalise'], "mlir-opt has no '--canonicalise'"],
  [unary('arith.negi %a : i32'), ['--expand-proposals'], 'cannot read integer negation'],
  [unary('addi %a, %a : i32'), [], 'older syntax'],
  ['llvm.func @f(!llvm.ptr<i8>)', [], 'older syntax'],
])('there is no equal command for %s with %j', (text, flags, reason) => {
  expect(stockOf(text, ...flags)).toEqual({ obstacle: expect.stringContaining(reason) });
});

test.each([
  [RISKY_LOOP, ['--loop-invariant-code-motion'], 'Line 3: this differs from MLIR 22'],
  [TWICE, ['--sparsifier'], 'no result to compare'],
  ['define void @f(i8* %p) { ret void }', [], 'pointers have no types'],
  ['define dllexport void @f() { ret void }', [], 'lowerdeck.* attributes'],
])('the command is not said to be equal for %s with %j', (text, flags, reason) => {
  expect(stockOf(text, ...flags)).toEqual({ flags, differences: [expect.stringContaining(reason)] });
});

test('a dialect that is not defined has to be allowed', () => {
  expect(stockOf('"a.b"() : () -> ()', '--cse')).toMatchObject({ flags: ['--allow-unregistered-dialect', '--cse'] });
});
