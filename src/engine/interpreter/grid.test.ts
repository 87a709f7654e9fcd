import { expect, test } from 'vitest';
import { gridOf } from './grid.ts';

const positions = (sizes: number[], strides: number[], offset = 0) =>
  gridOf({ sizes, strides, offset, textAt: String });

test('a view is read by its offset and strides', () => {
  expect(positions([2, 3], [1, 10], 5)?.planes).toEqual([
    {
      index: [],
      rows: [
        ['5', '15', '25'],
        ['6', '16', '26'],
      ],
    },
  ]);
  expect(positions([2], [-1], 9)).toEqual({ sizes: [2], planes: [{ index: [], rows: [['9', '8']] }], isCut: false });
});

test('each index of the outer dimensions is a plane', () => {
  const planes = positions([2, 2, 1, 1], [100, 10, 1, 1])!.planes;
  expect(planes.map(({ index, rows }) => `${index.join()} ${rows.join()}`)).toEqual([
    '0,0 0',
    '0,1 10',
    '1,0 100',
    '1,1 110',
  ]);
});

test('of a large value only the start is read, and the grid says so', () => {
  const { planes, isCut } = positions([1e6, 1e3, 1e3], [1e6, 1e3, 1])!;
  expect([planes.length, planes[0].rows.length, planes[0].rows[0].length, isCut]).toEqual([2, 32, 32, true]);
});

test('a scalar and an empty value have no grid', () => {
  expect([positions([], []), positions([3, 0], [0, 1])]).toEqual([undefined, undefined]);
});
