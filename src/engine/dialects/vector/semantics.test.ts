import { expect, test } from 'vitest';
import { mlirMain, run } from '../../testing/run.ts';

const GRID = 'vector<2x3xi32>';

/** `%g` is a vector of 1 to 6, and `%m` and `%t` are a buffer and a tensor that hold the same. */
function outcome(body: string, type: string) {
  const { printed, problems } = run(
    mlirMain(`%g = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : ${GRID}
      %t = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : tensor<2x3xi32>
      %m = memref.alloca() : memref<2x3xi32>
      vector.transfer_write %g, %m[%c0, %c0] : ${GRID}, memref<2x3xi32>
      %pad = arith.constant -1 : i32
      %v = arith.constant dense<[10, 20, 30]> : vector<3xi32>
      %ends = arith.constant dense<[true, false, true]> : vector<3xi1>
      ${body}
      vector.print %r : ${type}`),
  );
  return problems.length > 0 ? problems.join() : printed.trim().replaceAll(' ', '');
}

const READ_BACK = `%r = vector.transfer_read %m[%c0, %c0], %pad : memref<2x3xi32>, ${GRID}`;
const COLUMN = '{permutation_map = affine_map<(i, j) -> (i)>}';
const OFFSETS = '%at = arith.constant dense<[3, 9, -1]> : vector<3xi32>';
const SCATTERED = 'vector<3xi32>, vector<3xi1>, vector<3xi32>';

test.each([
  [
    'a padded read',
    `%r = vector.transfer_read %m[%c1, %c1], %pad : memref<2x3xi32>, ${GRID}`,
    GRID,
    '((5,6,-1),(-1,-1,-1))',
  ],
  [
    'a masked column of a tensor',
    `%r = vector.transfer_read %t[%c0, %c1], %pad, %ends ${COLUMN} : tensor<2x3xi32>, vector<3xi32>`,
    'vector<3xi32>',
    '(2,-1,-1)',
  ],
  [
    'a read that repeats',
    `%r = vector.transfer_read %m[%c0, %c1], %pad {permutation_map = affine_map<(i, j) -> (i, 0)>} : memref<2x3xi32>, ${GRID}`,
    GRID,
    '((2,2,2),(5,5,5))',
  ],
  [
    'a write past the end',
    `vector.transfer_write %v, %m[%c0, %c1] : vector<3xi32>, memref<2x3xi32>\n${READ_BACK}`,
    GRID,
    '((1,10,20),(4,5,6))',
  ],
  [
    'a write to a tensor, which stays as it was',
    `%u = vector.transfer_write %v, %t[%c0, %c0] ${COLUMN} : vector<3xi32>, tensor<2x3xi32>
    %new = vector.transfer_read %u[%c0, %c0], %pad : tensor<2x3xi32>, ${GRID}
    %old = vector.transfer_read %t[%c0, %c0], %pad : tensor<2x3xi32>, ${GRID}
    %r = arith.subi %new, %old : ${GRID}`,
    GRID,
    '((9,0,0),(16,0,0))',
  ],
  [
    'a buffer of rows',
    `%rows = memref.alloca() : memref<1xvector<3xi32>>
    vector.transfer_write %v, %rows[%c0] : vector<3xi32>, memref<1xvector<3xi32>>
    %zeros = arith.constant dense<0> : vector<3xi32>
    %r = vector.transfer_read %rows[%c0], %zeros : memref<1xvector<3xi32>>, ${GRID}`,
    GRID,
    '((10,20,30),(0,0,0))',
  ],
  [
    'a transfer of no dimensions',
    '%r = vector.transfer_read %m[%c1, %c1], %pad : memref<2x3xi32>, vector<i32>',
    'vector<i32>',
    '(5)',
  ],
  [
    'a gather',
    `${OFFSETS}\n%r = vector.gather %t[%c0, %c1][%at], %ends, %v : tensor<2x3xi32>, ${SCATTERED} into vector<3xi32>`,
    'vector<3xi32>',
    '(5,20,1)',
  ],
  [
    'a scatter',
    `${OFFSETS}\nvector.scatter %m[%c0, %c1][%at], %ends, %v : memref<2x3xi32>, ${SCATTERED}\n${READ_BACK}`,
    GRID,
    '((30,2,3),(4,10,6))',
  ],
  [
    'an expanding load',
    '%r = vector.expandload %m[%c1, %c0], %ends, %v : memref<2x3xi32>, vector<3xi1>, vector<3xi32> into vector<3xi32>',
    'vector<3xi32>',
    '(4,20,5)',
  ],
  [
    'a transposition',
    `%r = vector.transpose %g, [1, 0] : ${GRID} to vector<3x2xi32>`,
    'vector<3x2xi32>',
    '((1,4),(2,5),(3,6))',
  ],
  [
    'a reduction of rows',
    `%r = vector.multi_reduction <mul>, %g, %v [0] : ${GRID} to vector<3xi32>`,
    'vector<3xi32>',
    '(40,200,540)',
  ],
  [
    'a contraction in wider floats',
    `%h = arith.constant dense<300.0> : vector<2xf16>
    %start = arith.constant 1.0 : f32
    %r = vector.contract {indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>], iterator_types = ["reduction"]} %h, %h, %start : vector<2xf16>, vector<2xf16> into f32`,
    'f32',
    '180001',
  ],
])('%s', (_, body, type, wanted) => expect(outcome(body, type)).toBe(wanted));

test('a contraction into narrower lanes does not run', () => {
  const maps = 'indexing_maps = [affine_map<(k) -> (k)>, affine_map<(k) -> (k)>, affine_map<(k) -> ()>]';
  const body = `%start = arith.constant 0 : i8
    %r = vector.contract {${maps}, iterator_types = ["reduction"]} %v, %v, %start : vector<3xi32>, vector<3xi32> into i8`;
  expect(outcome(body, 'i8')).toContain("a contraction of 'vector<3xi32>' into 'i8'");
});

test.each([
  [
    'a broken promise',
    '%r = vector.transfer_read %m[%c0, %c1], %pad {in_bounds = [true]} : memref<2x3xi32>, vector<3xi32>',
    'index 3 in dimension 1, whose size is 3',
  ],
  [
    'a row that is not there',
    '%r = vector.transfer_read %t[%c4, %c0], %pad : tensor<2x3xi32>, vector<3xi32>',
    'index 4 in dimension 0, whose size is 2',
  ],
  [
    'a gather before a tensor',
    `${OFFSETS}\n%r = vector.gather %t[%c0, %c0][%at], %ends, %v : tensor<2x3xi32>, ${SCATTERED} into vector<3xi32>`,
    'element -1 of a tensor of 6',
  ],
])('%s is undefined behaviour', (_, body, message) => expect(outcome(body, 'vector<3xi32>')).toContain(message));
