// Folders and patterns of casts and transpositions.
import { rowMajorStrides } from '../../../interpreter/memory/descriptors.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { remarkOnDeparture } from '../../../ir/departures.ts';
import { constantOf, folder, type Folded } from '../../../ir/folding.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { bitWidth } from '../../../ir/types/queries.ts';
import type { VectorType } from '../../../ir/types/types.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
import { toUnsigned } from '../../../support/integers.ts';
import { isSameList } from '../../../support/lists.ts';
import { isPoison, lanesAttr, lanesOf, splatOf } from '../../arith/lanes.ts';
import { replaced, transposed, typeOf } from '../builders.ts';
import { Bitcast, FromElements, ShapeCast, Transpose } from '../operations.ts';
import { transposedLanes, vectorShapeOf } from '../positions.ts';
import { broadcastSource, isBroadcastable, poison, replaceWithBroadcast, setSource } from './common.ts';

/** A cast of a cast starts from the first one's source. */
function foldRecast(operation: Operation, cast: typeof Bitcast): Folded {
  const [[source], [result]] = [operation.operands, operation.results];
  const origin = cast.match(source.definingOp)?.source ?? source;
  if (source.type === result.type) return source;
  if (origin.type === result.type) return origin;
  return origin === source ? undefined : setSource(operation, origin);
}

function foldBitcast({ operation, context, source, result }: ViewOf<typeof Bitcast>): Folded {
  const folded = foldRecast(operation, Bitcast);
  const lane = splatOf(source);
  if (folded || lane === undefined) return folded;
  // Upstream folds a splat only into wider lanes, of integers or from f16 to f32.
  const [from, to] = [source.type.element, result.type.element];
  const [narrow, wide] = [bitWidth(from), bitWidth(to)];
  const isHalves =
    from.kind === 'float' && to.kind === 'float' && from.format.name === 'f16' && to.format.name === 'f32';
  if (!(isHalves || (from.kind === 'integer' && to.kind === 'integer')) || wide <= narrow || wide % narrow !== 0)
    return undefined;
  let bits = 0n;
  for (let filled = 0; filled < wide; filled += narrow) bits = (bits << BigInt(narrow)) | toUnsigned(lane, narrow);
  return lanesAttr(context, result.type, [bits]);
}

/** Whether it moves only dimensions of one lane, so that the lanes stay in their order. */
function keepsOrder({ source: { type }, permutation }: ViewOf<typeof Transpose>): boolean {
  const moved = permutation.filter((dimension) => type.shape[dimension] > 1 || type.scalable[dimension]);
  return moved.every((dimension, i) => i === 0 || dimension > moved[i - 1]);
}

function foldShapeCast(op: ViewOf<typeof ShapeCast>): Folded {
  const { operation, context, source, result } = op;
  const lanes = lanesOf(constantOf(source));
  if (lanes) return lanesAttr(context, result.type, lanes);
  if (isPoison(source)) return poison(op);
  const [transpose, repeated] = [Transpose.match(source.definingOp), broadcastSource(source)];
  return (
    foldRecast(operation, ShapeCast) ??
    (transpose && keepsOrder(transpose) ? setSource(operation, transpose.source) : undefined) ??
    (repeated?.type === result.type ? repeated : undefined)
  );
}

function reshapeBroadcast({ operation, source, result }: ViewOf<typeof ShapeCast>, rewriter: Rewriter): boolean {
  const repeated = broadcastSource(source);
  if (repeated?.type.kind !== 'vector') return replaceWithBroadcast(operation, repeated, rewriter);
  if (!isBroadcastable(repeated.type, result.type)) return false;
  const { shape } = repeated.type;
  const stridesIn = (type: VectorType): number[] =>
    rowMajorStrides(type.shape)
      .slice(type.shape.length - shape.length)
      .filter((_, i) => shape[i] > 1);
  if (isSameList(stridesIn(source.type), stridesIn(result.type)))
    return replaceWithBroadcast(operation, repeated, rewriter);
  remarkOnDeparture(
    operation,
    'reshaped-broadcast',
    'broadcasts straight to the new shape, and so repeats each lane of a 2x1 vector twice in a row for 2x2x2, where by way of 2x4 it is four times',
  );
  return false;
}

function foldTranspose(op: ViewOf<typeof Transpose>): Folded {
  const { context, source, result } = op;
  const lane = splatOf(source);
  if (lane !== undefined) return lanesAttr(context, result.type, [lane]);
  if (isPoison(source)) return poison(op);
  return source.type === result.type && keepsOrder(op) ? source : undefined;
}

export const mergeTransposes = pattern(Transpose, 'of-transpose', ({ operation, source, permutation }, rewriter) => {
  const first = Transpose.match(source.definingOp);
  if (!first) return false;
  return replaced(
    rewriter,
    operation,
    transposed(
      rewriter,
      first.source,
      permutation.map((dimension) => first.permutation[dimension]),
    ),
  );
});

function transposeAsShapeCast(op: ViewOf<typeof Transpose>, rewriter: Rewriter): boolean {
  const source = ShapeCast.match(op.source.definingOp)?.source;
  return source !== undefined && keepsOrder(op) && Boolean(rewriter.replaceWith(op.operation, ShapeCast, { source }));
}

function transposeElements({ operation, source, permutation }: ViewOf<typeof Transpose>, rewriter: Rewriter): boolean {
  const scalars = FromElements.match(source.definingOp)?.elements;
  if (!scalars) return false;
  const elements = transposedLanes(source.type, permutation).map((lane) => scalars[lane]);
  return Boolean(rewriter.replaceWith(operation, FromElements, { elements }));
}

/** Where nothing crosses a dimension along which the lanes differ. */
function transposeBroadcast({ operation, source, permutation }: ViewOf<typeof Transpose>, rewriter: Rewriter): boolean {
  const repeated = broadcastSource(source);
  if (!repeated) return false;
  const lead = permutation.length - vectorShapeOf(repeated).length;
  const isUncrossed = (fixed: number): boolean =>
    permutation.every((dimension, i) => Math.sign(dimension - fixed) === Math.sign(i - fixed));
  const isSame = vectorShapeOf(repeated).every(
    (size, i) => (size === 1 && !typeOf(repeated).scalable[i]) || isUncrossed(lead + i),
  );
  return isSame && replaceWithBroadcast(operation, repeated, rewriter);
}

export const SHAPE_FOLDERS: readonly Model[] = [
  folder(Bitcast, foldBitcast),
  folder(ShapeCast, foldShapeCast),
  folder(Transpose, foldTranspose),
];

export const SHAPE_PATTERNS: readonly Pattern[] = [
  pattern(ShapeCast, 'of-broadcast', reshapeBroadcast),
  pattern(Transpose, 'of-shape-cast', transposeAsShapeCast),
  mergeTransposes,
  pattern(Transpose, 'of-from-elements', transposeElements),
  pattern(Transpose, 'of-broadcast', transposeBroadcast),
];
