import { expect, test } from 'vitest';
import { hover } from '../../../language/hover/hover.ts';
import { withCursor } from '../../../testing/cursor.ts';

function explained(type: string, body: string) {
  const found = hover(...withCursor(`func.func @f(%m: ${type}, %i: index) {\n${body}\nreturn\n}`, 'mlir'))!;
  return `\n${found.excerpt ?? ''}\n${found.prose?.replace(/^.*?(?=It starts|Its offset|Using|From the byte)/s, '')}\n`;
}

test('a view of a view is drawn on the buffer beneath', () => {
  expect(
    explained(
      'memref<4x6xf32>',
      `%a = memref.subview %m[1, 1] [3, 5] [1, 1] : memref<4x6xf32> to memref<3x5xf32, strided<[6, 1], offset: 7>>
      %b = ‸memref.subview %a[1, 0] [2, 3] [1, 2] : memref<3x5xf32, strided<[6, 1], offset: 7>> to memref<2x3xf32, strided<[6, 2], offset: 13>>`,
    ),
  ).toMatchInlineSnapshot(`
    "
    in %m, marked ■:
      0 1 2 3 4 5
    0 · · · · · ·
    1 · · · · · ·
    2 · ■ · ■ · ■
    3 · ■ · ■ · ■
    It starts at offset 13. A step along dimension 0 moves 6 elements; along dimension 1 moves 2 elements.
    "
  `);
});

test('a transposition is numbered', () => {
  expect(
    explained(
      'memref<2x3xf32>',
      '%t = ‸memref.transpose %m (i, j) -> (j, i) : memref<2x3xf32> to memref<3x2xf32, strided<[1, 3]>>',
    ),
  ).toMatchInlineSnapshot(`
    "
    in %m, numbered in the view's order:
      0 1 2
    0 0 2 4
    1 1 3 5
    It starts at offset 0. A step along dimension 0 moves 1 element; along dimension 1 moves 3 elements.
    "
  `);
});

test('a large buffer is shown around the corners of the view', () => {
  expect(
    explained(
      'memref<1024x1024xf32>',
      '%v = ‸memref.subview %m[64, 128] [32, 256] [1, 1] : memref<1024x1024xf32> to memref<32x256xf32, strided<[1024, 1], offset: 65664>>',
    ),
  ).toMatchInlineSnapshot(`
    "
    in %m, marked ■:
         0 … 127 128 129 130 131 132 133 134 135 136 … 383 384 … 1023
       0 ·     ·   ·   ·   ·   ·   ·   ·   ·   ·   ·     ·   ·      ·
       ⋮
      63 ·     ·   ·   ·   ·   ·   ·   ·   ·   ·   ·     ·   ·      ·
      64 ·     ·   ■   ■   ■   ■   ■   ■   ■   ■   ■     ■   ·      ·
       ⋮
      95 ·     ·   ■   ■   ■   ■   ■   ■   ■   ■   ■     ■   ·      ·
      96 ·     ·   ·   ·   ·   ·   ·   ·   ·   ·   ·     ·   ·      ·
       ⋮
    1023 ·     ·   ·   ·   ·   ·   ·   ·   ·   ·   ·     ·   ·      ·
    It starts at offset 65664. A step along dimension 0 moves 1024 elements; along dimension 1 moves 1 element.
    "
  `);
});

test('what is known only at run time gets an example', () => {
  expect(
    explained(
      'memref<?xf32>',
      '%v = ‸memref.subview %m[%i] [3] [2] : memref<?xf32> to memref<3xf32, strided<[2], offset: ?>>',
    ),
  ).toMatchInlineSnapshot(`
    "
    in %m, marked ■:
     0 1 2 3 4 5 6 7
     · · ■ · ■ · ■ ·
    if, for example, each ? of %m is 8, %i = 2
    Its offset is known only at run time. A step along dimension 0 moves 2 elements.
    "
  `);
});

test('three dimensions are drawn as the first and the last plane', () => {
  expect(
    explained(
      'memref<5x2x3xf32>',
      '%v = ‸memref.subview %m[1, 1, 0] [3, 1, 2] [1, 1, 1] : memref<5x2x3xf32> to memref<3x2xf32, strided<[6, 1], offset: 9>>',
    ),
  ).toMatchInlineSnapshot(`
    "
    in %m, marked ■:
    %m[1, :, :]
      0 1 2
    0 · · ·
    1 ■ ■ ·
    %m[3, :, :]
      0 1 2
    0 · · ·
    1 ■ ■ ·
    It starts at offset 9. A step along dimension 0 moves 6 elements; along dimension 1 moves 1 element.
    "
  `);
});

test('a view of bytes', () => {
  expect(
    explained(
      'memref<?xi8>',
      '%c4 = arith.constant 4 : index\n%v = ‸memref.view %m[%c4][] : memref<?xi8> to memref<2xf32>',
    ),
  ).toMatchInlineSnapshot(`
    "
    in the allocation of %m, marked ■:
     0 1 2 3 4 5 6 7 8 9 10 11
     · · · · ■ ■ ■ ■ ■ ■  ■  ■
    From the byte at which it starts, it is row-major. A step along dimension 0 moves 1 element.
    "
  `);
});

test('a view that leaves its source says so', () => {
  expect(
    explained(
      'memref<4xf32>',
      '%c3 = arith.constant 3 : index\n%v = ‸memref.subview %m[%c3] [2] [1] : memref<4xf32> to memref<2xf32, strided<[1], offset: ?>>',
    ),
  ).toContain('undefined behaviour: a subview reaches index 4');
});
