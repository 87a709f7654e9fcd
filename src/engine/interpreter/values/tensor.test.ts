import { expect, test } from 'vitest';
import { randomNumbers } from '../../testing/refinement/choices.ts';
import { Tensor } from './tensor.ts';

test('no update shows in a tensor, or in an array of its elements, from before', () => {
  const below = randomNumbers(1);
  const versions = [{ tensor: Tensor.filled([8], 0), expected: Array.from({ length: 8 }, () => 0) }];
  const lent = [];
  for (let step = 1; step < 2000; step++) {
    const { tensor, expected } = versions[below(4) > 0 ? versions.length - 1 : below(versions.length)];
    const position = below(8);
    expect(tensor.at(position)).toBe(expected[position]);
    if (below(10) === 0) lent.push({ elements: tensor.elements, expected });
    const source = below(2) ? tensor : tensor.reshaped([2, 4]);
    versions.push({ tensor: source.with([position], [step]), expected: expected.with(position, step) });
  }
  expect(lent.map(({ elements }) => elements)).toEqual(lent.map(({ expected }) => expected));
  expect(versions.map(({ tensor }) => tensor.elements)).toEqual(versions.map(({ expected }) => expected));
});

test('a loop that reads and updates every element copies the tensor once', () => {
  let tensor = Tensor.filled([1000], 1);
  const storages = new Set([tensor.storage]);
  for (let i = 0; i < 1000; i++) storages.add((tensor = tensor.with([i], [tensor.at(0)])).storage);
  expect(storages.size).toBe(2);
});
