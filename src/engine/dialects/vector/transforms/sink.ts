// Does arithmetic before a broadcast or a transposition, and after an extraction: on fewer lanes, or next to its source.
import { operationsIn } from '../../../ir/definition/op-definition.ts';
import type { AnyView } from '../../../ir/definition/op-spec.ts';
import { constantOf } from '../../../ir/folding.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { scalarOf } from '../../../ir/types/queries.ts';
import type { Type } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
import { isSameList } from '../../../support/lists.ts';
import { createConstant } from '../../arith/constant.ts';
import { shapedLike, splatOf } from '../../arith/lanes.ts';
import * as arith from '../../arith/operations.ts';
import * as math from '../../math/operations.ts';
import { broadcast, part, replaced, transposed } from '../builders.ts';
import { Broadcast, Extract, Transpose } from '../operations.ts';
import { POISON_INDEX, positionOf, untransposed, upTo } from '../positions.ts';

const ELEMENTWISE = [arith, math].flatMap(operationsIn).filter(({ traits }) => traits.elementwise);

/** The same operation, on operands that are shaped like `model`. */
function redo(op: Operation, operands: readonly Value[], model: Type, rewriter: Rewriter): Value {
  const resultTypes = [shapedLike(op.context, model, scalarOf(op.results[0].type))];
  return rewriter.createGeneric(op.definition, { operands, resultTypes, attributes: op.attributes }).results[0];
}

function worksOnVectors({ soleResult, operands }: Operation): boolean {
  return soleResult?.type.kind === 'vector' && operands.every(({ type }) => type.kind === 'vector');
}

function sinkTransposes({ operation }: AnyView, rewriter: Rewriter): boolean {
  const { operands } = operation;
  const transposes = operands.map(({ definingOp }) => Transpose.match(definingOp));
  const first = transposes.find(Boolean);
  if (!first || !worksOnVectors(operation)) return false;
  const { source, permutation } = first;
  const fits = (operand: Value, i: number): boolean =>
    transposes[i] ? isSameList(transposes[i].permutation, permutation) : constantOf(operand) !== undefined;
  if (!operands.every(fits)) return false;
  const back = untransposed(upTo(permutation.length), permutation);
  const sources = operands.map((operand, i) => transposes[i]?.source ?? transposed(rewriter, operand, back));
  return replaced(
    rewriter,
    operation,
    transposed(rewriter, redo(operation, sources, source.type, rewriter), permutation),
  );
}

function sinkBroadcasts({ operation, context }: AnyView, rewriter: Rewriter): boolean {
  const { operands } = operation;
  const sources = operands.map(({ definingOp }) => Broadcast.match(definingOp)?.source);
  const model = sources.find(Boolean)?.type;
  if (!model || !worksOnVectors(operation)) return false;
  const narrowed = ({ type }: Value): Type => shapedLike(context, model, scalarOf(type));
  const fits = (operand: Value, i: number): boolean =>
    sources[i] ? sources[i].type === narrowed(operand) : splatOf(operand) !== undefined;
  if (!operands.every(fits)) return false;
  const narrow = operands.map((each, i) => sources[i] ?? createConstant(rewriter, narrowed(each), splatOf(each)!));
  const result = redo(operation, narrow, model, rewriter);
  return replaced(rewriter, operation, broadcast(rewriter, result, operation.results[0].type));
}

const extractFirst = pattern(Extract, 'of-elementwise', (op, rewriter) => {
  const { operation, source, result, dynamicPosition, static_position } = op;
  const whole = source.definingOp;
  if (!whole || !ELEMENTWISE.includes(whole.definition) || !whole.soleResult?.hasOneUse) return false;
  if (dynamicPosition.length > 0 || static_position.includes(POISON_INDEX)) return false;
  if (whole.operands.some(({ type }) => type !== source.type)) return false;
  rewriter.startAt(whole);
  const parts = whole.operands.map((operand) => part(rewriter, operand, positionOf(op)));
  rewriter.replace(operation, [redo(whole, parts, result.type, rewriter)]);
  rewriter.erase(whole);
  return true;
});

export const SINKING: readonly Pattern[] = [
  ...ELEMENTWISE.flatMap((root) => [
    pattern(root, 'of-transposes', sinkTransposes),
    pattern(root, 'of-broadcasts', sinkBroadcasts),
  ]),
  extractFirst,
];
