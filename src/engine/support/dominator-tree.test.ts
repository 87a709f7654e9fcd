import { expect, test } from 'vitest';
import { DominatorTree } from './dominator-tree.ts';

test('a diamond inside a loop', () => {
  const edges: Record<string, string> = { a: 'b', b: 'cd', c: 'e', d: 'e', e: 'bf', f: '', x: 'e' };
  const nodes = Object.keys(edges).map((name) => ({ name, position: 0 }));
  const [a, b, c, d, e, f, x] = nodes;
  const tree = new DominatorTree(a, (node) => nodes.filter(({ name }) => edges[node.name].includes(name)));
  expect(nodes.map((node) => tree.immediateDominator(node)?.name ?? '-').join('')).toBe('-abbbe-');
  expect([tree.dominates(b, f), tree.dominates(c, e), tree.dominates(e, e)]).toEqual([true, false, true]);
  expect([tree.dominates(f, x), tree.dominates(x, f)]).toEqual([true, false]);
  expect(new Set(tree.children(b))).toEqual(new Set([c, d, e]));
});

test('a long chain in which every link can leave', () => {
  const links = Array.from({ length: 50_000 }, (_, number) => ({ number, position: 0 }));
  const exit = links.at(-1)!;
  const tree = new DominatorTree(links[0], (link) => (link === exit ? [] : [links[link.number + 1], exit]));
  expect([tree.immediateDominator(exit), tree.immediateDominator(links.at(-2)!)]).toEqual([links[0], links.at(-3)]);
});
