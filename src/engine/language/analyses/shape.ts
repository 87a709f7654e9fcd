// The analyses that need only the blocks and their edges, so they work on a text with errors too.
import { FrontierTable } from '../../analysis/frontier-table.ts';
import { LoopForest } from '../../analysis/loop-forest.ts';
import { PostDominatorTree } from '../../analysis/post-dominator-tree.ts';
import { DominatorTree } from '../../support/dominator-tree.ts';
import { reversedEdges, type Edges } from '../../support/flow-order.ts';
import { groupBy } from '../../support/group-by.ts';
import type { FlowGraph } from '../graph/flow-graph.ts';
import { labelIn, listed, Trace, type Fact, type Findings } from './findings.ts';

interface Shape {
  readonly nodes: readonly number[];
  readonly successorsOf: Edges<number>;
  readonly predecessorsOf: Edges<number>;
  readonly dominators: DominatorTree<number>;
}

function shapeOf({ blocks, edges }: FlowGraph): Shape {
  const nodes = [...blocks.keys()];
  const leaving = groupBy(edges, ({ from }) => from);
  const successorsOf: Edges<number> = (node) => leaving.get(node)?.map(({ to }) => to) ?? [];
  const dominators = new DominatorTree(0, successorsOf);
  return { nodes, successorsOf, predecessorsOf: reversedEdges(nodes, successorsOf), dominators };
}

function about(block: number, text: string, isMinor: boolean): Fact {
  return { key: '', block, place: 'start', text, tone: isMinor ? 'minor' : undefined };
}

export function findPostDominators(graph: FlowGraph): Findings {
  const { nodes, successorsOf } = shapeOf(graph);
  const tree = new PostDominatorTree(nodes, successorsOf);
  const postDominators = nodes.map((node) => tree.immediatePostDominator(node));
  const facts = postDominators.map((later, node) =>
    later === undefined
      ? about(node, 'no post-dominator', true)
      : about(node, `post-dominator: ${labelIn(graph, later)}`, false),
  );
  const question = 'Which is the first block that every path from a block to an exit must pass?';
  return { ...new Trace().finish(question, 'That is its immediate post-dominator.', facts), postDominators };
}

export function findFrontiers(graph: FlowGraph): Findings {
  const { dominators, predecessorsOf } = shapeOf(graph);
  const table = new FrontierTable(dominators, predecessorsOf);
  const facts = dominators.nodes.map((node) => {
    const labels = [...table.frontierOf(node)].sort((a, b) => a - b).map((join) => labelIn(graph, join));
    return about(node, `frontier: ${listed(labels, 'empty')}`, labels.length === 0);
  });
  const answer = 'At its frontier: the blocks that it does not strictly dominate, though it dominates a predecessor.';
  return new Trace().finish('Where does the dominance of each block end?', answer, facts);
}

export function findLoops(graph: FlowGraph): Findings {
  const { nodes, dominators, predecessorsOf } = shapeOf(graph);
  const forest = new LoopForest(dominators, predecessorsOf);
  const positions = new Map(forest.loops.map((loop, position) => [loop, position]));
  const facts = nodes.flatMap((node) => {
    const loop = forest.loopOf(node);
    if (!loop) return [];
    const { header, latches, depth } = loop;
    const role =
      node === header ? 'loop header' : `${latches.includes(node) ? 'latch of' : 'in'} loop ${labelIn(graph, header)}`;
    return about(node, `${role}, depth ${depth}`, false);
  });
  const answer =
    facts.length > 0
      ? 'Each frame is a natural loop: a header, and the blocks that reach a back edge to it without passing it.'
      : 'None. No edge leads back to a block that dominates its source.';
  return {
    ...new Trace().finish('Which blocks form loops?', answer, facts),
    loops: forest.loops.map(({ parent }) => ({ parent: parent && positions.get(parent) })),
    loopOf: nodes.map((node) => positions.get(forest.loopOf(node)!)),
  };
}
