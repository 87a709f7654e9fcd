import { expect, test } from 'vitest';
import { mlirMain, run } from '../../testing/run.ts';

test.each([[[]], [['--lower-affine']]])('a parallel loop combines what its iterations yield, after %j', (pipeline) => {
  const text =
    mlirMain(`%r:2 = affine.parallel (%i, %j) = (1, 0) to (4, 4) step (1, 2) reduce ("addi", "maximumf") -> (i32, f32) {
      %k = affine.linearize_index disjoint [%i, %j] by (4, 10) : index
      %n = arith.index_cast %k : index to i32
      %x = arith.sitofp %n : i32 to f32
      affine.yield %n, %x : i32, f32
    }
    vector.print %r#0 : i32
    vector.print %r#1 : f32`);
  expect(run(text, { pipeline }).printed).toBe('126\n32\n');
});

test('a vector of two dimensions is read row by row', () => {
  const text = mlirMain(`%m = memref.alloca() : memref<3x4xindex>
    affine.for %k = 0 to 12 {
      %at:2 = affine.delinearize_index %k into (3, 4) : index, index
      affine.store %k, %m[%at#0, %at#1] : memref<3x4xindex>
    }
    %v = affine.vector_load %m[1, 2] : memref<3x4xindex>, vector<2x2xindex>
    vector.print %v : vector<2x2xindex>`);
  expect(run(text).printed).toBe('( ( 6, 7 ), ( 10, 11 ) )\n');
});

test('a size of zero is undefined behaviour, and a broken promise is poison', () => {
  const split = run(mlirMain('%d:2 = affine.delinearize_index %c4 into (%c0) : index, index'));
  expect(split.problems).toEqual([expect.stringContaining('a size of 0, which is not positive')]);
  const joined = run(
    mlirMain('%k = affine.linearize_index disjoint [%c1, %c4] by (2, 4) : index\nvector.print %k : index'),
  );
  expect(joined.notes).toEqual([expect.stringContaining('index 4 is outside its size of 4')]);
});
