import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { STOCK } from '../testing/mlir.ts';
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

test('the stock packages give the order of docs/passes.md', () => {
  const table = readFileSync('docs/passes.md', 'utf8')
    .split('\n\n')
    .find((part) => /^\| Pass +\| Lowers/.test(part))!;
  const listed = [...table.matchAll(/^\| `--([\w-]+)`/gm)].map(([, name]) => name);
  const alternatives = /^convert-(linalg-to-\w+-loops|(std-)?to-llvm)$/;
  expect(namesIn(STOCK.catalog.loweringOrder).filter((name) => !alternatives.test(name))).toEqual(listed);
});
