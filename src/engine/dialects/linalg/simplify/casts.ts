// Moves what is known of shapes into structured operations, and from one of their operands to the others.
import { hasPureTensorSemantics } from '../../../ir/interfaces/destination-style.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { tensorType } from '../../../ir/types/builtin-types.ts';
import { DYNAMIC } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
import * as tensor from '../../tensor/operations.ts';
import { canFoldIntoProducer, uncast } from '../../tensor/simplify/casts.ts';
import { castTo } from '../../tensor/sizes.ts';
import { cloneOnto, takeBody } from '../builders.ts';
import { structuredPattern } from '../operations.ts';
import { LinalgOp, projectedLoops, shapeOf, type Structured } from '../structured.ts';

/** Replaces `op` with one on operands of other types. Its users get casts. Gives the new results. */
function retype(op: Structured, operands: readonly Value[], rewriter: Rewriter): readonly Value[] {
  const [inputs, inits] = [operands.slice(0, op.inputs.length), operands.slice(op.inputs.length)];
  const { results } = cloneOnto(rewriter, op, { inputs, inits }, takeBody(op));
  rewriter.replace(
    op.operation,
    op.operation.results.map(({ type, index }) => castTo(rewriter, results[index], type)),
  );
  return results;
}

export const foldResultCast: Pattern = pattern(tensor.Cast, 'into-linalg-result', (cast, rewriter) => {
  const { operation, source, dest } = cast;
  const producer = source.definingOp && LinalgOp.of(source.definingOp);
  // A cast in another block may never run, and then asserts nothing.
  if (!producer || source.block !== operation.block || !canFoldIntoProducer(cast)) return false;
  const position = producer.inputs.length + source.index;
  const { operands } = producer.operation;
  const init = rewriter.startAt(producer.operation).value(tensor.Cast, { source: operands[position] }, dest.type);
  const results = retype(producer, operands.with(position, init), rewriter);
  rewriter.replace(operation, [results[source.index]]);
  return true;
});

export const INFER_STATIC_SHAPES: readonly Pattern[] = structuredPattern('infer-static-shapes', (op, rewriter) => {
  const { operands } = op.operation;
  const isOpen = ({ type }: Value): boolean => shapeOf(type).includes(DYNAMIC);
  if (!operands.some(isOpen) || !hasPureTensorSemantics(op.operation)) return false;
  const accesses = op.indexingMaps.map(projectedLoops);
  if (!accesses.every((loops) => loops !== undefined)) return false;

  const ranges: (number | undefined)[] = [];
  operands.forEach(({ type }, i) =>
    shapeOf(type).forEach((size, dimension) => {
      if (size !== DYNAMIC) ranges[accesses[i][dimension]] ??= size;
    }),
  );
  const sharpened = operands.map((operand, i) => {
    const { type } = operand;
    if (type.kind !== 'tensor') return operand;
    const shape = type.shape.map((size, at) => (size === DYNAMIC ? (ranges[accesses[i][at]] ?? size) : size));
    return castTo(rewriter, operand, tensorType(rewriter.context, shape, type.element, type.encoding));
  });
  return sharpened.some((operand, i) => operand !== operands[i]) && Boolean(retype(op, sharpened, rewriter));
});

export const FOLD_OPERAND_CASTS: readonly Pattern[] = structuredPattern('fold-operand-casts', (op, rewriter) => {
  const { operands } = op.operation;
  const sources = operands.map((operand) => uncast(operand) ?? operand);
  return sources.some((source, i) => source !== operands[i]) && Boolean(retype(op, sources, rewriter));
});
