import { expect, test } from 'vitest';
import { LoweringOrder } from './lowering-order.ts';
import { definePass } from './pass.ts';

const lowering = (name: string, dialect: string, ...produces: string[]) =>
  definePass({ name, summary: '', lowering: { dialect, produces }, run: () => false });
const namesIn = (order: LoweringOrder) => order.passes.map(({ name }) => name);

test('a pass moves before those that lower what it makes', () => {
  const passes = [
    lowering('c', 'low'),
    lowering('other', 'aside'),
    lowering('b', 'middle', 'low'),
    lowering('a', 'high', 'middle'),
  ];
  expect(namesIn(new LoweringOrder(passes))).toEqual(['a', 'b', 'c', 'other']);
});

test('passes that feed one another still get an order', () => {
  expect(namesIn(new LoweringOrder([lowering('a', 'x', 'y'), lowering('b', 'y', 'x')]))).toEqual(['b', 'a']);
});
