import { describe, expect, test } from 'vitest';
import { mlirMain, run } from '../../testing/run.ts';

/** The elements of the `%r` that `body` defines, row by row, or else the first problem. */
function elementsOf(shape: string, element: string, body: string, passes: string[] = []) {
  const type = `tensor<${shape}x${element}>`;
  const loops = shape.split('x').map((_, loop) => loop);
  const flat = `tensor<${shape.split('x').reduce((count, size) => count * Number(size), 1)}x${element}>`;
  const { printed, problems } = run(
    mlirMain(`${body}
      %flat = tensor.collapse_shape %r [[${loops.join()}]] : ${type} into ${flat}
      %count = tensor.dim %flat, %c0 : ${flat}
      scf.for %i = %c0 to %count step %c1 {
        %e = tensor.extract %flat[%i] : ${flat}
        vector.print %e : ${element}
      }`),
    { pipeline: passes },
  );
  return problems[0] ?? printed.trim().replaceAll('\n', ' ');
}

const TILING = 'outer_dims_perm = [1, 0] inner_dims_pos = [1] inner_tiles = [2]';
const PACKED = `%a = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
  %x = arith.constant 9 : i32
  %room = tensor.empty() : tensor<2x2x2xi32>
  %packed = linalg.pack %a padding_value(%x : i32) ${TILING} into %room : tensor<2x3xi32> -> tensor<2x2x2xi32>`;

describe.each([[[]], [['--lower-to-llvm']]])('after the passes %j', (passes) => {
  test('pack pads the last tile, and permutes the outer dimensions', () => {
    expect(elementsOf('2x2x2', 'i32', PACKED.replace('%packed', '%r'), passes)).toBe('1 2 4 5 3 9 6 9');
  });

  test('unpack drops the padding', () => {
    const body = `${PACKED}\n%r = linalg.unpack %packed ${TILING} into %a : tensor<2x2x2xi32> -> tensor<2x3xi32>`;
    expect(elementsOf('2x3', 'i32', body, passes)).toBe('1 2 3 4 5 6');
  });

  test('a softmax of large numbers does not overflow', () => {
    const body = `%a = arith.constant dense<[[1000.0, 1000.0], [0.0, 1.0]]> : tensor<2x2xf32>
      %r = linalg.softmax dimension(1) ins(%a : tensor<2x2xf32>) outs(%a : tensor<2x2xf32>) -> tensor<2x2xf32>`;
    expect(elementsOf('2x2', 'f32', body, passes)).toBe('0.5 0.5 0.268941 0.731059');
  });
});

test.each([
  [3, 'dimension 0 has size 3, which tiles of 2 do not divide'],
  [6, 'mismatched shapes'],
])('packing %i elements into two tiles of 2 is undefined', (size, problem) => {
  const body = `%size = arith.constant ${size} : index
    %a = tensor.empty(%size) : tensor<?xi32>
    %room = tensor.empty() : tensor<2x2xi32>
    %r = linalg.pack %a inner_dims_pos = [0] inner_tiles = [2] into %room : tensor<?xi32> -> tensor<2x2xi32>`;
  expect(elementsOf('2x2', 'i32', body)).toContain(problem);
});
