import { expect, test } from 'vitest';
import type { DrawnBuffer } from '../../worker/protocol.ts';
import { COLOURS, pixelsAt } from './pixels.ts';
import { change } from './wording.ts';

test.each([
  [270_000, 2304, '÷ 117'],
  [100, 250, '× 2.5'],
  [100, 70, '−30%'],
  [100, 104, '+4%'],
  [1000, 1001, undefined],
  [0, 5, undefined],
])('from %d to %d is %s', (before, after, words) => expect(change(before, after)).toBe(words));

test('a cell is clear before its access, strong at it, and grey long after', () => {
  const none = new Uint32Array();
  const frames = [0, 1, 2, 3, 4].map((cell) => ({ load: none, store: Uint32Array.of(cell), miss: none }));
  const buffers = [{ rows: 1, columns: 5 } as DrawnBuffer];
  const second = (frame: number) => [...pixelsAt({ frames, buffers }, frame).subarray(4, 8)];
  expect(second(0)).toEqual([0, 0, 0, 0]);
  expect(second(1)).toEqual([...COLOURS.store, 255]);
  expect(second(2)[3]).toBeLessThan(255);
  expect(second(4).slice(0, 3)).not.toEqual(COLOURS.store);
});
