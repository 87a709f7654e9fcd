import { expect, test } from 'vitest';
import { transform } from '../../../../driver/transform.ts';

const ROW = 'memref<16xf32>';

const copy = (range: string, from: string, to: string) => `affine.for %i = ${range} {
  %x = affine.load ${from} : ${ROW}
  affine.store %x, ${to} : ${ROW}
}`;

function fused(body: string, options = '') {
  const text = `func.func private @f(%A: ${ROW}, %B: ${ROW}, %C: ${ROW}) {\n${body}\nreturn\n}`;
  const pipeline = [`--affine-loop-fusion${options}`];
  const { output, diagnostics } = transform(text, { from: 'mlir', to: 'mlir', pipeline });
  return { loops: output!.match(/affine\.for/g)!.length, remarks: diagnostics.map(({ message }) => message) };
}

const PRODUCER = copy('0 to 8', '%A[%i]', '%B[%i]');

test('siblings are fused, unless only producers are asked for', () => {
  const body = `${PRODUCER}\n${copy('0 to 8', '%A[%i]', '%C[%i]')}`;
  expect([fused(body).loops, fused(body, '=mode=producer').loops]).toEqual([1, 2]);
});

test('loops whose ranges differ by a constant are fused', () => {
  expect(fused(`${PRODUCER}\n${copy('2 to 10', '%B[%i - 2]', '%C[%i]')}`)).toEqual({ loops: 1, remarks: [] });
});

test('a consumer that reads ahead stays apart, with the reason', () => {
  expect(fused(`${PRODUCER}\n${copy('0 to 8', '%B[%i + 1]', '%C[%i]')}`)).toEqual({
    loops: 2,
    remarks: [
      'this nest is not fused with an earlier one: a later access reads what an earlier access wrote, at the distance (-1)',
    ],
  });
});

test('a copy through a view keeps two nests apart', () => {
  const between = `%v = memref.cast %B : ${ROW} to memref<?xf32>\nmemref.copy %C, %v : ${ROW} to memref<?xf32>`;
  expect(fused(`${PRODUCER}\n${between}\n${copy('0 to 8', '%B[%i]', '%C[%i]')}`).loops).toBe(2);
});
