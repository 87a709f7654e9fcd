// Each analysis of a graph against its definition, on random graphs. Node 0 is the entry.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DominatorTree } from '../support/dominator-tree.ts';
import { reversedEdges } from '../support/flow-order.ts';
import { FrontierTable } from './frontier-table.ts';
import { LoopForest } from './loop-forest.ts';
import { PostDominatorTree } from './post-dominator-tree.ts';

function graphOf(edges: number[][]) {
  const nodes = [...edges.keys()];
  const successorsOf = (node: number) => edges[node];
  const reachedFrom = (start: number, avoided?: number) => {
    const reached = new Set(start === avoided ? [] : [start]);
    for (const node of reached) for (const next of edges[node]) if (next !== avoided) reached.add(next);
    return reached;
  };
  return {
    edges,
    nodes,
    successorsOf,
    predecessorsOf: reversedEdges(nodes, successorsOf),
    tree: new DominatorTree(0, successorsOf),
    reachedFrom,
    reachable: sorted(reachedFrom(0)),
    dominates: (above: number, below: number) => !reachedFrom(0, above).has(below),
  };
}

const sorted = (nodes: Iterable<number>) => [...nodes].sort((left, right) => left - right);

function forRandomGraphs(check: (graph: ReturnType<typeof graphOf>) => void) {
  const edgeLists = fc
    .integer({ min: 1, max: 9 })
    .chain((size) => fc.array(fc.array(fc.nat(size - 1), { maxLength: 3 }), { minLength: size, maxLength: size }));
  fc.assert(
    fc.property(edgeLists, (edges) => check(graphOf(edges))),
    { numRuns: 400 },
  );
}

test('a node dominates those that cannot be reached without it', () => {
  forRandomGraphs(({ nodes, tree, dominates }) => {
    const table = (holds: typeof dominates) => nodes.map((above) => nodes.filter((below) => holds(above, below)));
    expect(table((above, below) => tree.dominates(above, below))).toEqual(table(dominates));
  });
});

test('a node post-dominates those that reach no root without it', () => {
  forRandomGraphs(({ nodes, successorsOf, reachedFrom }) => {
    const tree = new PostDominatorTree(nodes, successorsOf);
    const isRoot = (node: number) =>
      [...reachedFrom(node)].every((other) => other <= node && reachedFrom(other).has(node));
    const roots = nodes.filter(isRoot);
    expect(sorted(tree.roots)).toEqual(roots);
    const postDominatorsOf = (node: number) =>
      nodes.filter((later) => !roots.some((root) => reachedFrom(node, later).has(root)));
    for (const node of nodes) {
      const all = postDominatorsOf(node);
      expect(nodes.filter((later) => tree.postDominates(later, node))).toEqual(all);
      expect(tree.immediatePostDominator(node)).toBe(
        all.find((later) => postDominatorsOf(later).length === all.length - 1),
      );
    }
  });
});

test('a frontier is where dominance ends', () => {
  forRandomGraphs(({ edges, tree, predecessorsOf, reachable, dominates }) => {
    const table = new FrontierTable(tree, predecessorsOf);
    const frontierOf = (node: number) =>
      reachable.filter(
        (join) =>
          (join === node || !dominates(node, join)) &&
          reachable.some((from) => edges[from].includes(join) && dominates(node, from)),
      );
    for (const node of reachable) {
      expect(sorted(table.frontierOf(node))).toEqual(frontierOf(node));
      const iterated = reachable.reduce((joins) => [...new Set([node, ...joins].flatMap(frontierOf))], [] as number[]);
      expect(sorted(table.iteratedFrontierOf([node]))).toEqual(sorted(iterated));
    }
  });
});

test('a loop is its header and what reaches a latch without passing that', () => {
  forRandomGraphs(({ edges, nodes, tree, predecessorsOf, reachable, reachedFrom, dominates }) => {
    const forest = new LoopForest(tree, predecessorsOf);
    const latchesOf = (header: number) =>
      reachable.filter((from) => edges[from].includes(header) && dominates(header, from));
    const bodyOf = (header: number) =>
      reachable.filter(
        (node) => node === header || latchesOf(header).some((latch) => reachedFrom(node, header).has(latch)),
      );
    const headers = reachable.filter((node) => latchesOf(node).length > 0);
    const headersAround = (node: number) =>
      headers.filter((header) => bodyOf(header).includes(node)).sort((a, b) => bodyOf(a).length - bodyOf(b).length);

    expect(sorted(forest.loops.map(({ header }) => header))).toEqual(headers);
    for (const loop of forest.loops) {
      const { header, latches, parent, depth } = loop;
      expect([sorted(latches), sorted(loop.nodes())]).toEqual([latchesOf(header), bodyOf(header)]);
      expect(nodes.filter((node) => forest.contains(loop, node))).toEqual(bodyOf(header));
      expect([parent?.header, depth]).toEqual([headersAround(header)[1], headersAround(header).length]);
    }
    expect(nodes.map((node) => forest.loopOf(node)?.header)).toEqual(nodes.map((node) => headersAround(node)[0]));
  });
});

test('a branch between two exits, or an exit and an endless loop, has no post-dominator', () => {
  const { nodes, successorsOf } = graphOf([[1], [2, 3], [], [4], [3]]);
  const tree = new PostDominatorTree(nodes, successorsOf);
  expect(nodes.map((node) => tree.immediatePostDominator(node))).toEqual([1, undefined, undefined, 4, undefined]);
});

test('a nest of 12,000 loops needs no deep stack', () => {
  const depth = 12_000;
  const edges = Array.from({ length: 2 * depth }, (_, node) =>
    node < depth ? [node + 1] : [node + 1, 2 * depth - 1 - node],
  );
  const { nodes, tree, successorsOf, predecessorsOf } = graphOf([...edges, []]);
  const forest = new LoopForest(tree, predecessorsOf);
  expect([forest.loopOf(depth)?.depth, forest.loops[0].nodes().length]).toEqual([depth, 2 * depth]);
  expect(new PostDominatorTree(nodes, successorsOf).postDominates(2 * depth, 0)).toBe(true);
});
