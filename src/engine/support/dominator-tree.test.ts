import { expect, test } from 'vitest';
import { DominatorTree } from './dominator-tree.ts';
import { ScratchPositions } from './flow-order.ts';

test('a diamond inside a loop', () => {
  const edges: Record<string, string> = { a: 'b', b: 'cd', c: 'e', d: 'e', e: 'bf', f: '', x: 'e' };
  const nodes = Object.keys(edges).map((name) => ({ name }));
  const [a, b, c, d, e, f, x] = nodes;
  const tree = new DominatorTree(a, (node) => nodes.filter(({ name }) => edges[node.name].includes(name)));
  expect(nodes.map((node) => tree.immediateDominator(node)?.name ?? '-').join('')).toBe('-abbbe-');
  expect([tree.dominates(b, f), tree.dominates(c, e), tree.dominates(e, e)]).toEqual([true, false, true]);
  expect([tree.dominates(f, x), tree.dominates(x, f)]).toEqual([true, false]);
  expect(new Set(tree.children(b))).toEqual(new Set([c, d, e]));
});

test('a long chain in which every link can leave', () => {
  const links = Array.from({ length: 50_000 }, (_, number) => ({ number }));
  const exit = links.at(-1)!;
  const tree = new DominatorTree(links[0], (link) => (link === exit ? [] : [links[link.number + 1], exit]));
  expect([tree.immediateDominator(exit), tree.immediateDominator(links.at(-2)!)]).toEqual([links[0], links.at(-3)]);
});

test('a tree with scratch positions refuses to answer once a second has taken them', () => {
  const [a, b] = [0, 1].map(() => ({ positionedBy: 0, position: 0 }));
  const forward = new DominatorTree(a, (node) => (node === a ? [b] : []), new ScratchPositions());
  const backward = new DominatorTree(b, (node) => (node === b ? [a] : []), new ScratchPositions());
  expect(backward.dominates(b, a)).toBe(true);
  expect(() => forward.dominates(b, a)).toThrow('overwritten');
});

test('a second tree over the same nodes leaves the first as it is', () => {
  const [a, b, c] = ['a', 'b', 'c'].map((name) => ({ name }));
  const forward = new DominatorTree(a, (node) => (node === a ? [b] : node === b ? [c] : []));
  const backward = new DominatorTree(c, (node) => (node === c ? [b] : node === b ? [a] : []));
  expect([a, b, c].map((node) => forward.immediateDominator(node))).toEqual([undefined, a, b]);
  expect([a, b, c].map((node) => backward.immediateDominator(node))).toEqual([b, c, undefined]);
  expect([forward.dominates(b, c), forward.dominates(c, b)]).toEqual([true, false]);
});
