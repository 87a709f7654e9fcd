// Casts between tensor types, and how the operations next to one take it in.
import type { OpDefinition, ViewOf } from '../../../ir/definition/op-definition.ts';
import { folder, type Folded } from '../../../ir/folding.ts';
import { tiedInit } from '../../../ir/interfaces/destination-style.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { haveCompatibleShapes } from '../../../ir/types/queries.ts';
import { DYNAMIC, type TensorType } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
import { rebuild } from '../../shared/region-rewrites.ts';
import { Bitcast, Cast } from '../operations.ts';
import { castTo } from '../sizes.ts';

type Tensor = Value & { readonly type: TensorType };

/** Whether `target` states every size that `source` does. */
export function preservesStaticInformation(source: TensorType, target: TensorType): boolean {
  return (
    source.isRanked &&
    target.isRanked &&
    source.element === target.element &&
    source.encoding === target.encoding &&
    source.shape.length === target.shape.length &&
    source.shape.every((size, i) => size === DYNAMIC || target.shape[i] !== DYNAMIC)
  );
}

/** Whether the cast only forgets sizes, so that what uses it is better off with its source. */
export function canFoldIntoConsumer({ source, dest }: ViewOf<typeof Cast>): boolean {
  return preservesStaticInformation(dest.type, source.type);
}

/** Whether the cast only adds sizes, which the operation before it could state itself. */
export function canFoldIntoProducer({ source, dest }: ViewOf<typeof Cast>): boolean {
  return preservesStaticInformation(source.type, dest.type);
}

/** The tensor as it was before a cast that only forgets sizes. Nothing where no such cast defines it. */
export function uncast(value: Value): Tensor | undefined {
  const cast = Cast.match(value.definingOp);
  return cast && canFoldIntoConsumer(cast) ? cast.source : undefined;
}

/** Lets `op` use its tensors as they were before such casts. Says whether there was one. */
export function foldCastOperands(op: Operation): boolean {
  const sources = op.operands.map(uncast);
  sources.forEach((source, index) => source && op.setOperand(index, source));
  return sources.some((source) => source !== undefined);
}

/** Replaces `op` with a cast of `source`, even where that changes nothing. */
export function replaceWithCast(op: Operation, source: Value, rewriter: Rewriter): true {
  rewriter.replaceWith(op, Cast, { source });
  return true;
}

/** For an operation in destination style: it takes the sources of its casts, and its results are cast instead. */
export function castFoldingPattern(root: OpDefinition): Pattern {
  return pattern(root, 'take-in-casts', ({ operation }, rewriter) => {
    if (!operation.operands.some(uncast)) return false;
    const operands = operation.operands.map((operand) => uncast(operand) ?? operand);
    const types = operation.results.map((result) => (uncast(tiedInit(result)!) ?? result).type);
    const { results } = rebuild(operation, operands, types, rewriter);
    rewriter.replace(
      operation,
      operation.results.map(({ type, index }) => castTo(rewriter, results[index], type)),
    );
    return true;
  });
}

/** The middle type may be skipped unless it asserts something that neither end does. */
function mergeCasts({ operation, source, dest }: ViewOf<typeof Cast>, rewriter: Rewriter): boolean {
  const first = Cast.match(source.definingOp)?.source;
  if (!first || !haveCompatibleShapes(first.type, dest.type)) return false;
  const ends = [first.type, dest.type].filter(({ isRanked }) => isRanked);
  const isImplied = (size: number, i: number): boolean =>
    size === DYNAMIC || ends.some(({ shape }) => shape[i] === size);
  if (source.type.isRanked && (ends.length === 0 || !source.type.shape.every(isImplied))) return false;
  return replaceWithCast(operation, first, rewriter);
}

function mergeBitcasts({ operation, source, dest }: ViewOf<typeof Bitcast>, rewriter: Rewriter): boolean {
  const first = Bitcast.match(source.definingOp)?.source;
  if (!first || !haveCompatibleShapes(first.type, dest.type)) return false;
  rewriter.replaceWith(operation, Bitcast, { source: first });
  return true;
}

function foldIdentity({ source, dest }: ViewOf<typeof Cast>): Folded {
  return source.type === dest.type ? source : undefined;
}

export const CAST_FOLDERS: readonly Model[] = [folder(Cast, foldIdentity), folder(Bitcast, foldIdentity)];

export const CAST_PATTERNS: readonly Pattern[] = [
  pattern(Cast, 'merge-casts', mergeCasts),
  pattern(Bitcast, 'merge-bitcasts', mergeBitcasts),
];
