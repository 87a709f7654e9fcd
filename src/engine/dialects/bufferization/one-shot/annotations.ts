// What `test-analysis-only` and `print-conflicts` write on the operations, in upstream's spelling.
import { arrayAttr, integerAttr, stringAttr, UNIT } from '../../../ir/attributes/builtin-attributes.ts';
import { isTensor } from '../../../ir/interfaces/bufferizable.ts';
import { I64 } from '../../../ir/types/builtin-types.ts';
import type { Value } from '../../../ir/value.ts';
import { ACCESS_ATTRIBUTE, returnsOf, setArgumentAttribute } from '../../func/bufferize.ts';
import { Func } from '../../func/operations.ts';
import type { Analysis } from './analysis.ts';
import { tensorPositions } from './functions.ts';
import { ownerOf } from './tensor-graph.ts';

export function annotateDecisions(analysis: Analysis): void {
  const { graph, obstacles } = analysis;
  for (const op of graph.operations) {
    const words = op.operands.map(() => 'none');
    for (const operand of graph.operandsOf(op)) words[operand.index] = String(!obstacles.has(operand));
    const elements = words.map((word) => stringAttr(op.context, word));
    if (op.operands.some(isTensor)) op.setAttribute('__inplace_operands_attr__', arrayAttr(op.context, elements));
  }
  annotateFunction(analysis);
}

function annotateFunction(analysis: Analysis): void {
  const { root } = analysis;
  const summary = analysis.summaryOf(root);
  if (!summary) return;
  const func = Func.view(root);
  for (const position of tensorPositions(func.function_type.inputs)) {
    const accesses = [summary.read.has(position) && 'read', summary.written.has(position) && 'write'].filter(Boolean);
    setArgumentAttribute(func, position, ACCESS_ATTRIBUTE, stringAttr(root.context, accesses.join('-') || 'none'));
  }
  for (const op of returnsOf(func)) {
    const positions = op.operands.map((value) =>
      func.body.first!.arguments.findIndex((argument) => isTensor(argument) && analysis.areEquivalent(value, argument)),
    );
    const elements = positions.map((position) => integerAttr(op.context, I64, position));
    if (positions.some((position) => position >= 0))
      op.setAttribute('__equivalent_func_args__', arrayAttr(op.context, elements));
  }
}

export function annotateConflicts(analyses: readonly Analysis[]): void {
  let [conflicts, readOnly] = [0, 0];
  const annotate = (value: Value, label: string): void =>
    ownerOf(value).setAttribute(`${label}: ${value.definingOp ? 'result' : 'bbArg'} ${value.index}]`, UNIT);
  for (const obstacle of analyses.flatMap(({ obstacles }) => [...obstacles.values()])) {
    if (obstacle.kind === 'read-only')
      for (const { value } of obstacle.tensors) annotate(value, `W_${readOnly++}[NOT-WRITABLE`);
    if (obstacle.kind !== 'conflict') continue;
    const { write, read, definition } = obstacle;
    const id = `C_${conflicts++}`;
    write.owner.setAttribute(`${id}[CONFL-WRITE: ${write.index}]`, UNIT);
    read.owner.setAttribute(`${id}[READ: ${read.index}]`, UNIT);
    annotate(definition, `${id}[DEF`);
  }
}
