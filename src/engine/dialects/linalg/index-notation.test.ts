import { expect, test } from 'vitest';
import { hover } from '../../language/hover/hover.ts';
import { withCursor } from '../../testing/cursor.ts';

function figure(parameters: string, body: string) {
  const text = `func.func @f(${parameters}) {\n${body.replace('linalg', '‸linalg')}\nreturn\n}`;
  return hover(...withCursor(text, 'mlir'))?.excerpt?.split('\n');
}

function elementwise(body: string) {
  return figure(
    '%x: tensor<4xf32>, %y: tensor<4xf32>, %scale: f32',
    `%half = arith.constant 0.5 : f32
    %r = linalg.generic {indexing_maps = [affine_map<(d) -> (d)>, affine_map<(d) -> (d)>], iterator_types = ["parallel"]}
      ins(%x : tensor<4xf32>) outs(%y : tensor<4xf32>) {
    ^bb0(%a: f32, %b: f32):
      ${body}
      linalg.yield %v : f32
    } -> tensor<4xf32>`,
  )?.slice(0, -1);
}

const MATMUL = 'linalg.matmul ins(%A, %B : memref<?x16xf32>, memref<16x8xf32>) outs(%C : memref<?x8xf32>)';

test('a matmul, with the sizes of its loops', () => {
  expect(figure('%A: memref<?x16xf32>, %B: memref<16x8xf32>, %C: memref<?x8xf32>', MATMUL)).toEqual([
    'C[i, j] += A[i, k] * B[k, j]',
    'parallel: i < dim(A, 0), j < 8',
    'reduction: k < 16',
  ]);
});

test("the formula in the text's names takes the place of the one in the summary", () => {
  const text = `func.func @f(%A: memref<?x16xf32>, %B: memref<16x8xf32>, %C: memref<?x8xf32>) {\n‸${MATMUL}\nreturn\n}`;
  expect(hover(...withCursor(text, 'mlir'))?.prose).toMatch(/^Multiplies matrices[^[]*$/);
});

test('an operation that does not verify gets its summary alone', () => {
  const parameters = '%A: memref<4x16xf32>, %B: memref<15x8xf32>, %C: memref<4x8xf32>';
  expect(figure(parameters, MATMUL.replace('<16x', '<15x').replaceAll('?', '4'))).toBeUndefined();
});

test('a convolution shows its strides, and a name keeps its sigil where it could be misread', () => {
  const types = ['memref<1x9x3xf32>', 'memref<3x3x2xf32>', 'memref<1x4x2xf32>'];
  expect(
    figure(
      `%0: ${types[0]}, %f: ${types[1]}, %out: ${types[2]}`,
      `linalg.conv_1d_nwc_wcf {strides = dense<2> : tensor<1xi64>} ins(%0, %f : ${types[0]}, ${types[1]}) outs(%out : ${types[2]})`,
    )?.[0],
  ).toBe('out[n, ow, f] += %0[n, ow * 2 + kw, c] * %f[kw, c, f]');
});

test.each([
  ['%s = arith.subf %a, %half : f32\n%v = arith.mulf %s, %scale : f32', ['y[i] = (x[i] - 0.5) * scale']],
  ['%s = arith.subf %a, %b : f32\n%v = arith.subf %a, %s : f32', ['y[i] = x[i] - (x[i] - y[i])']],
  ['%v = arith.subf %b, %a : f32', ['y[i] -= x[i]']],
  ['%v = arith.subf %a, %b : f32', ['y[i] = x[i] - y[i]']],
  ['%e = math.exp %a : f32\n%v = arith.mulf %e, %e : f32', ['e = exp(x[i])', 'y[i] = e * e']],
  ['%c = arith.cmpf ogt, %a, %half : f32\n%v = arith.select %c, %a, %b : f32', ['y[i] = x[i] > 0.5 ? x[i] : y[i]']],
  [
    '%n = linalg.index 0 : index\n%w = arith.index_cast %n : index to i8\n%v = arith.uitofp %w : i8 to f32',
    ['y[i] = uitofp(index_cast(i))'],
  ],
])('the body %s', (body, lines) => expect(elementwise(body)).toEqual(lines));

const TILING = 'outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [2]';
const [PLAIN, PACKED] = ['tensor<3x4xf32>', 'tensor<2x3x2xf32>'];

test.each([
  [`linalg.pack %A ${TILING} into %P : ${PLAIN} -> ${PACKED}`, 'P[i, j, k] = A[j, i * 2 + k]'],
  [`linalg.unpack %P ${TILING} into %A : ${PACKED} -> ${PLAIN}`, 'A[j, i * 2 + k] = P[i, j, k]'],
  [
    `linalg.softmax dimension(1) ins(%A : ${PLAIN}) outs(%B : ${PLAIN}) -> ${PLAIN}`,
    'B[i, j] = exp(A[i, j]) / sum(exp(A[i, :]))',
  ],
])('%s', (operation, line) =>
  expect(figure(`%A: ${PLAIN}, %B: ${PLAIN}, %P: ${PACKED}`, `%r = ${operation}`)).toEqual([line]),
);

test.each([
  ['memref<4xf32>', '', '--convert-linalg-to-loops'],
  ['tensor<4xf32>', '-> tensor<4xf32>', '--one-shot-bufferize'],
])('on a %s, the hover names the pass that comes first', (type, result, pass) => {
  const text = `func.func @f(%x: f32, %t: ${type}) {\n‸linalg.fill ins(%x : f32) outs(%t : ${type}) ${result}\nreturn\n}`;
  expect(hover(...withCursor(text, 'mlir'))?.counterpart).toContain(pass);
});
