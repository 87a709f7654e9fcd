import { expect, test } from 'vitest';
import { convert } from '../../driver/conversion.ts';
import { StageComparison } from './stage-comparison.ts';

function judgements(text: string, pipeline: string[] | 'auto') {
  const conversion = convert({ text, language: 'mlir', version: 22, view: 'readable', pipeline });
  const comparison = new StageComparison(conversion, 'f');
  for (;;) {
    const rows = comparison.advance(500);
    if (rows.every(({ judgement }) => judgement)) return rows.map(({ judgement }) => judgement!);
  }
}

test('follows a buffer and a global through lowering', () => {
  const text = `memref.global @g : memref<1xi2> = dense<1>
  func.func @f(%m: memref<1xi2>) {
    %g = memref.get_global @g : memref<1xi2>
    %i = arith.constant 0 : index
    %v = memref.load %m[%i] : memref<1xi2>
    memref.store %v, %g[%i] : memref<1xi2>
    return
  }`;
  const [, ...later] = judgements(text, 'auto');
  expect(later.map(({ verdict }) => verdict)).toEqual(later.map(() => 'agrees'));
  expect(later.at(-1)!.detail).toContain('all 4 inputs');
});

test('finds the input at which a stage differs', () => {
  const text = `func.func @f(%n: i64) -> i64 {
    %i = arith.index_cast %n : i64 to index
    %m = arith.index_cast %i : index to i64
    return %m : i64
  }`;
  expect(judgements(text, ['--convert-arith-to-llvm=index-bitwidth=32'])[1]).toEqual({
    verdict: 'differs',
    detail: 'with %n = 2147483648, this stage returns -2147483648, and the source returns 2147483648',
  });
});
