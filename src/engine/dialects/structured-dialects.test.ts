import { expect, test } from 'vitest';
import { problemsIn, reprint } from '../testing/mlir.ts';

const inFunction = (body: string) =>
  `func.func @f(%i: index, %n: i32, %c: i1, %m: memref<4x?xf32>, %v: vector<2x4xf32>) {\n${body}\nreturn\n}`;

test.each([
  ['%r = scf.if %c -> i32 { scf.yield %n : i32 }', 'must have an else block if defining values'],
  [
    '%r = scf.for %k = %i to %i step %i iter_args(%x = %n) -> i32 { scf.yield %c : i1 }',
    "yields ('i1') where ('i32') is expected",
  ],
  [
    'scf.index_switch %i case 1 { scf.yield } case 1 { scf.yield } default { scf.yield }',
    'has duplicate case value: 1',
  ],
  ['%x = memref.load %m[%i] : memref<4x?xf32>', 'incorrect number of indices: expected 2, but got 1'],
  ['%b = memref.alloc() : memref<?xf32>', 'dimension operand count does not equal memref dynamic dimension count'],
  ['%b = memref.cast %m : memref<4x?xf32> to memref<5x?xf32>', 'are cast incompatible'],
  ['%g = memref.get_global @missing : memref<1xf32>', 'missing'],
  [
    'scf.for %k = %i to %i step %i { %x = affine.load %m[%k, 0] : memref<4x?xf32> }',
    'operand cannot be used as a dimension id',
  ],
  ['%x = vector.extract %v[2] : vector<4xf32> from vector<2x4xf32>', 'smaller than the corresponding vector dimension'],
  ['%x = vector.broadcast %v : vector<2x4xf32> to vector<3x4xf32>', 'dimension mismatch (2 vs. 3)'],
  ['%x = vector.shape_cast %v : vector<2x4xf32> to vector<6xf32>', 'has different number of elements'],
])('refuses %s', (body, message) => {
  expect(problemsIn(inFunction(body))).toEqual([expect.stringContaining(message)]);
});

test.each([
  ['3 + d0 + 4', 'd0 + 7'],
  ['d0 * 2 - d0', 'd0'],
  ['(d0 * 4 + d1) floordiv 2', 'd0 * 2 + d1 floordiv 2'],
  ['(d0 * 4 + d1) mod 2', 'd1 mod 2'],
  ['d0 - (d0 floordiv 4) * 4', 'd0 mod 4'],
  ['d0 + d1 - (d1 floordiv 2) * 2', 'd0 + d1 mod 2'],
  ['-7 floordiv 2', '-4'],
])('reads the affine expression %s as %s', (written, printed) => {
  expect(reprint(`"test.op"() {map = affine_map<(d0, d1) -> (${written})>} : () -> ()`)).toContain(`-> (${printed})>`);
});
