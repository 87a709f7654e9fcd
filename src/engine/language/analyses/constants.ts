// The iterations of sparse conditional constant propagation that change what is known.
import { EVALUATION_LATTICE } from '../../analysis/dataflow/constant-evaluation.ts';
import type { ConstantState } from '../../analysis/dataflow/constant-propagation.ts';
import { DataFlowSolver, type Iteration } from '../../analysis/dataflow/solver.ts';
import type { Value } from '../../ir/value.ts';
import { constantText } from '../../transforms/reason-texts.ts';
import { drawable } from '../graph/flow-graph.ts';
import type { DrawnFunction } from './drawn-function.ts';
import { labelIn, listed, sentences, Trace, type Fact, type Findings } from './findings.ts';

const LONGEST_STATEMENT = 60;

export function traceConstants(func: DrawnFunction): Findings {
  const trace = new Trace();
  const solver = new DataFlowSolver(func.op, EVALUATION_LATTICE);
  const assumed = new Map<Value, string>();
  const everyBlock = [...func.graph.blocks.keys()];

  function factOf(value: Value, state: ConstantState): Fact[] {
    const name = value.definingOp?.has('constant') ? undefined : func.nameOf(value);
    if (name === undefined) return [];
    if (state === 'overdefined') assumed.delete(value);
    else assumed.set(value, name);
    const text = state === 'overdefined' ? `${name} varies` : `${name} is ${valueText(state)}`;
    const [block, place] = [func.positionAt(value.span), func.lineAt(value.span)];
    return [{ key: `${place} ${name}`, block, place, text, tone: state === 'overdefined' ? 'minor' : undefined }];
  }

  function record({ op, raised, edges, blocks }: Iteration<ConstantState>): void {
    const values = raised.flatMap(({ value, state }) => factOf(value, state));
    const learned = values.length > 0 && `${listed(values.map(({ text }) => text))}.`;
    const reached = func.positionsOf(blocks).map((block) => reachFact(block, 'reached', 'minor'));
    if (op === func.op) {
      const unreached = everyBlock.slice(1).map((block) => reachFact(block, 'not reached yet', 'dead'));
      const answer = sentences('Only the entry is reached.', learned, 'Every other value is still unknown.');
      return trace.add({
        question: 'What is known at the start?',
        answer,
        blocks: [0],
        facts: [...unreached, ...reached, ...values],
      });
    }
    const targets = func.labelsOf(edges.map((edge) => op.successors[edge]));
    if (!learned && targets.length === 0) return;
    const isDecided = op.successors.some((_, edge) => !solver.isEdgeExecutable(op, edge));
    trace.add({
      question: `Visit ${drawable(func.pane.text.slice(op.span.start, op.span.end), LONGEST_STATEMENT)}. What follows?`,
      answer: sentences(
        targets.length > 0 && `Control can go ${isDecided ? 'only ' : ''}to ${listed(targets)}.`,
        learned,
      ),
      blocks: [func.positionAt(op.span)],
      facts: [...reached, ...values],
    });
  }

  for (let iteration; (iteration = solver.step());) record(iteration);
  const live = new Set(func.positionsOf([...func.blocks.keys()].filter((block) => solver.isExecutable(block))));
  const dead = everyBlock.filter((block) => !live.has(block));
  return trace.finish(
    'Which values are constants, and which blocks never run?',
    sentences(
      `Constant: ${listed(func.namesOf(assumed.keys()))}.`,
      `Never reached: ${listed(dead.map((block) => labelIn(func.graph, block)))}.`,
    ),
    dead.map((block) => reachFact(block, 'never reached', 'dead')),
  );
}

function valueText({ constant }: Exclude<ConstantState, 'overdefined'>): string {
  return drawable(constantText(constant), LONGEST_STATEMENT);
}

function reachFact(block: number, text: string, tone: Fact['tone']): Fact {
  return { key: 'reach', block, place: 'start', text, tone };
}
