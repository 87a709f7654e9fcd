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
  expect(namesIn(STOCK.catalog.loweringOrder).join(' ')).toBe(
    'convert-vector-to-scf lower-affine convert-scf-to-cf convert-math-to-llvm convert-math-to-libm ' +
      'convert-vector-to-llvm finalize-memref-to-llvm convert-index-to-llvm arith-expand convert-arith-to-llvm ' +
      'convert-func-to-llvm convert-cf-to-llvm convert-ub-to-llvm convert-std-to-llvm convert-to-llvm ' +
      'reconcile-unrealized-casts',
  );
});
