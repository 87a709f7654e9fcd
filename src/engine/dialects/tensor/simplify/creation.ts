// New tensors get all the sizes that are known into their types.
import type { Context } from '../../../ir/context.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { folder } from '../../../ir/folding.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { tensorType } from '../../../ir/types/builtin-types.ts';
import { DYNAMIC, type TensorType } from '../../../ir/types/types.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
import { dynamicPart, foldedSizes, mixedSizes, shapeOf } from '../../shared/mixed-values.ts';
import { takeBlocks } from '../../shared/region-rewrites.ts';
import { Cast, Concat, concatenatedShape, Empty, FromElements, Generate, Splat } from '../operations.ts';
import { tensorTypeOf } from '../operations/constraints.ts';
import { canFoldIntoProducer, preservesStaticInformation, replaceWithCast } from './casts.ts';
import { constantOfScalars } from './constants.ts';

/** For an operation whose operands are the sizes that its type leaves open. */
function fixKnownSizes(
  { operation, context }: { operation: Operation; context: Context },
  rewriter: Rewriter,
): boolean {
  const { shape, element, encoding } = tensorTypeOf(operation.results[0]);
  const sizes = foldedSizes(shape, operation.operands);
  if (!sizes) return false;
  const fixed = rewriter.createGeneric(operation.definition, {
    operands: dynamicPart(sizes),
    resultTypes: [tensorType(context, shapeOf(sizes), element, encoding)],
    regions: operation.regions.map((region) => takeBlocks(region, rewriter)),
  });
  return replaceWithCast(operation, fixed.results[0], rewriter);
}

function castOfEmpty(cast: ViewOf<typeof Cast>, rewriter: Rewriter): boolean {
  const empty = Empty.match(cast.source.definingOp);
  if (!empty || !canFoldIntoProducer(cast)) return false;
  const sizes = mixedSizes(empty.result.type.shape, empty.dynamicSizes);
  const dynamicSizes = dynamicPart(sizes.filter((_, i) => cast.dest.type.shape[i] === DYNAMIC));
  rewriter.replaceWith(cast.operation, Empty, { dynamicSizes });
  return true;
}

function joinedType({ context, inputs, dim, result }: ViewOf<typeof Concat>): TensorType {
  const shapes = inputs.map((input) => tensorTypeOf(input).shape);
  return tensorType(context, concatenatedShape(shapes, dim), result.type.element);
}

/** What one input says of the sizes that all have in common holds for the others. */
function shareInputSizes(op: ViewOf<typeof Concat>, rewriter: Rewriter): boolean {
  const { operation, context, inputs, dim } = op;
  const { shape, element } = joinedType(op);
  let hasChanged = false;
  for (const [index, source] of inputs.entries()) {
    const known = tensorType(context, shape.with(dim, tensorTypeOf(source).shape[dim]), element);
    if (preservesStaticInformation(known, tensorTypeOf(source))) continue;
    const cast = rewriter.value(Cast, { source }, known);
    rewriter.modify(operation, () => operation.setOperand(index, cast));
    hasChanged = true;
  }
  return hasChanged;
}

function stateResultSizes(op: ViewOf<typeof Concat>, rewriter: Rewriter): boolean {
  const { operation, inputs, dim, result } = op;
  const joined = joinedType(op);
  if (preservesStaticInformation(joined, result.type)) return false;
  return replaceWithCast(operation, rewriter.value(Concat, { inputs, dim }, joined), rewriter);
}

export const CREATION_FOLDERS: readonly Model[] = [
  folder(FromElements, ({ context, elements, result }) => constantOfScalars(context, elements, result.type)),
  folder(Splat, ({ context, input, aggregate }) => constantOfScalars(context, [input], aggregate.type)),
  folder(Concat, ({ inputs, result }) =>
    inputs.length === 1 && inputs[0].type === result.type ? inputs[0] : undefined,
  ),
];

export const CREATION_PATTERNS: readonly Pattern[] = [
  pattern(Empty, 'fix-known-sizes', fixKnownSizes),
  pattern(Generate, 'fix-known-sizes', fixKnownSizes),
  pattern(Cast, 'of-empty', castOfEmpty),
  pattern(
    Concat,
    'of-one',
    ({ operation, inputs }, rewriter) => inputs.length === 1 && replaceWithCast(operation, inputs[0], rewriter),
  ),
  pattern(Concat, 'share-input-sizes', shareInputSizes),
  pattern(Concat, 'state-result-sizes', stateResultSizes),
];
