// The control-flow graph of a function, with what an analysis finds in it.
import { answerAbout, graphOf, type FlowGraph, type GraphAnswer } from '../graph/flow-graph.ts';
import type { PaneText } from '../parsed-text.ts';
import { traceConstants } from './constants.ts';
import { DrawnFunction, functionAt } from './drawn-function.ts';
import { onlySaying, type AnalysisName, type Findings } from './findings.ts';
import { traceLiveness } from './live-values.ts';
import { tracePhiPlacement } from './phi-placement.ts';
import { findFrontiers, findLoops, findPostDominators } from './shape.ts';
import { MOST_DRAWN_BLOCKS } from '../../support/limits.ts';

export interface AnalysedGraph extends FlowGraph {
  readonly analysis: AnalysisName;
  readonly findings: Findings;
}

export function analysedGraph(
  pane: PaneText,
  analysis: AnalysisName,
  name?: string,
  line?: number,
): GraphAnswer<AnalysedGraph> {
  return answerAbout(pane, name, line, (body, index) => {
    const graph = graphOf(pane.text, index, body);
    const onValues = (trace: (func: DrawnFunction) => Findings) => (): Findings => {
      const op = functionAt(pane, body);
      if (!op) return onlySaying('This analysis needs a function, in a text without errors.');
      return trace(new DrawnFunction(op, pane, body, graph, index));
    };
    const analyses: Record<AnalysisName, (graph: FlowGraph) => Findings> = {
      'post-dominators': findPostDominators,
      frontiers: findFrontiers,
      loops: findLoops,
      liveness: onValues(traceLiveness),
      constants: onValues(traceConstants),
      phis: onValues(tracePhiPlacement),
    };
    const isTooLarge = graph.blocks.length > MOST_DRAWN_BLOCKS;
    return {
      ...graph,
      analysis,
      findings: isTooLarge ? onlySaying('This function is too large.') : analyses[analysis](graph),
    };
  });
}
