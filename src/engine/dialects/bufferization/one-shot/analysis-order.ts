// The order in which operands are decided. Of two writes that cannot both be in place, the first to be asked wins.
import type { Operation } from '../../../ir/operation.ts';
import type { Settings } from './settings.ts';
import type { TensorGraph } from './tensor-graph.ts';

export function analysisOrder(graph: TensorGraph, heuristic: Settings['heuristic']): Iterable<Operation> {
  if (heuristic === 'top-down') return graph.operations;
  const bottomUp = graph.operations.toReversed();
  return heuristic === 'bottom-up' ? bottomUp : new Set([...chainsToTerminators(graph), ...bottomUp]);
}

/** What a loop yields goes first, so that it is the likeliest to stay in the loop's own buffer. */
function chainsToTerminators(graph: TensorGraph): Set<Operation> {
  const chains = new Set<Operation>();
  for (const terminator of graph.operations.filter((op) => op.has('terminator'))) {
    chains.add(terminator);
    const pending = graph.operandsOf(terminator).slice();
    for (let next; (next = pending.pop());) {
      const op = next.value.definingOp;
      if (!op || chains.has(op)) continue;
      chains.add(op);
      if (!terminator.block!.region!.contains(op.block!.region)) continue;
      for (const { operand } of graph.sourcesOf(next.value)) pending.push(operand);
    }
  }
  return chains;
}
