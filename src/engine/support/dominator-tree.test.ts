import { expect, test } from 'vitest';
import { DominatorTree } from './dominator-tree.ts';

test('a diamond inside a loop', () => {
  const edges: Record<string, string[]> = {
    a: ['b'],
    b: ['c', 'd'],
    c: ['e'],
    d: ['e'],
    e: ['b', 'f'],
    f: [],
    x: ['e'],
  };
  const tree = new DominatorTree('a', (node) => edges[node]);
  expect(['a', 'b', 'c', 'd', 'e', 'f', 'x'].map((node) => tree.immediateDominator(node) ?? '-').join('')).toBe(
    '-abbbe-',
  );
  expect([tree.dominates('b', 'f'), tree.dominates('c', 'e'), tree.dominates('e', 'e')]).toEqual([true, false, true]);
  expect([tree.dominates('f', 'x'), tree.dominates('x', 'f')]).toEqual([true, false]);
  expect(tree.children('b').toSorted()).toEqual(['c', 'd', 'e']);
});

test('a long chain in which every link can leave', () => {
  const exit = 50_000;
  const tree = new DominatorTree(0, (node) => (node === exit ? [] : [node + 1, exit]));
  expect([tree.immediateDominator(exit), tree.immediateDominator(exit - 1)]).toEqual([0, exit - 2]);
});
