import { expect, test } from 'vitest';
import { mlirMain, run } from '../../../testing/run.ts';

const ROW = 'memref<2xi32, strided<[1], offset: ?>>';

const onGrid = (body: string) =>
  run(`memref.global @grid : memref<3x4xi32> = dense<[[0, 1, 2, 3], [4, 5, 6, 7], [8, 9, 10, 11]]>
    ${mlirMain(`%m = memref.get_global @grid : memref<3x4xi32>\n${body}\nvector.print %r : i32`)}`);

test.each([
  [
    'a subview that runs backwards',
    `%v = memref.subview %m[2, 3] [1, 2] [1, -2] : memref<3x4xi32> to memref<2xi32, strided<[-2], offset: 11>>
    %r = memref.load %v[%c1] : memref<2xi32, strided<[-2], offset: 11>>`,
    9,
  ],
  [
    'a transposition',
    `%v = memref.transpose %m (i, j) -> (j, i) : memref<3x4xi32> to memref<4x3xi32, strided<[1, 4]>>
    %r = memref.load %v[%c0, %c1] : memref<4x3xi32, strided<[1, 4]>>`,
    4,
  ],
  [
    'a collapse and an expansion',
    `%flat = memref.collapse_shape %m [[0, 1]] : memref<3x4xi32> into memref<12xi32>
    %v = memref.expand_shape %flat [[0, 1]] output_shape [2, 6] : memref<12xi32> into memref<2x6xi32>
    %r = memref.load %v[%c1, %c4] : memref<2x6xi32>`,
    10,
  ],
  [
    'an atomic update',
    `%three = arith.constant 3 : i32
    %old = memref.atomic_rmw muli %three, %m[%c1, %c1] : (i32, memref<3x4xi32>) -> i32
    %new = memref.load %m[%c1, %c1] : memref<3x4xi32>
    %r = arith.addi %old, %new : i32`,
    20,
  ],
])('%s', (_, body, element) => {
  expect(onGrid(body)).toMatchObject({ printed: `${element}\n`, problems: [] });
});

test.each([
  [
    'an index outside a view, though inside its source',
    `%v = memref.subview %m[%c1, 0] [1, 2] [1, 1] : memref<3x4xi32> to ${ROW}
    %two = arith.constant 2 : index
    %r = memref.load %v[%two] : ${ROW}`,
    'index 2 in dimension 0, whose size is 2',
  ],
  [
    'a view that leaves its source',
    `%v = memref.subview %m[0, %c4] [1, 2] [1, 1] : memref<3x4xi32> to ${ROW}
    %r = memref.load %v[%c0] : ${ROW}`,
    'a subview reaches index 4 in dimension 1 of its source, whose size is 4',
  ],
  [
    'a collapse of rows that lie apart',
    `%v = memref.subview %m[0, 0] [2, 2] [%c1, 1] : memref<3x4xi32> to memref<2x2xi32, strided<[?, 1]>>
    %flat = memref.collapse_shape %v [[0, 1]] : memref<2x2xi32, strided<[?, 1]>> into memref<4xi32, strided<[1]>>
    %r = memref.load %flat[%c0] : memref<4xi32, strided<[1]>>`,
    'are not contiguous: dimension 0 has stride 4',
  ],
  [
    'a slot after its scope',
    `%slot = memref.alloca_scope -> memref<i32> {
      %inner = memref.alloca() : memref<i32>
      memref.alloca_scope.return %inner : memref<i32>
    }
    %r = memref.load %slot[] : memref<i32>`,
    'memref.load %slot',
  ],
])('%s stops the run', (_, body, message) => {
  const { printed, problems, notes } = onGrid(body);
  expect(printed).toBe('');
  expect([...problems, ...notes].join('\n')).toContain(message);
});
