// Slices take in constants and casts, and cancel against one another.
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { remarkOnDeparture } from '../../../ir/departures.ts';
import { constantIntegerOf, folder, type Folded } from '../../../ir/folding.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { tensorType } from '../../../ir/types/builtin-types.ts';
import { DYNAMIC, type TensorType } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
import { foldConstant, knownNumber, shapeOf } from '../../shared/mixed-values.ts';
import {
  areEqualSlices,
  coversAll,
  rankReductionMask,
  sliceOf,
  storedSlice,
  verifyInBounds,
  withDropped,
  withoutDropped,
  type Slice,
  type StoredSlice,
} from '../../shared/slices.ts';
import { Cast, ExtractSlice, InsertSlice, ParallelInsertSlice } from '../operations.ts';
import { castTo } from '../sizes.ts';
import { canFoldIntoProducer, uncast } from './casts.ts';
import { resizedSplat } from './constants.ts';

type Extraction = ViewOf<typeof ExtractSlice>;
type Insertion = ViewOf<typeof ParallelInsertSlice>;

function isInBounds(slice: Slice, { shape }: TensorType): boolean {
  return verifyInBounds(slice, shape) === undefined;
}

function droppedBy(op: StoredSlice, part: TensorType): boolean[] {
  return rankReductionMask(shapeOf(op.static_sizes), part.shape)!;
}

/** With numbers for the constants in the first list that has any. */
function withNextListFolded(op: StoredSlice, whole: TensorType): Slice | undefined {
  const slice = sliceOf(op);
  for (const list of ['offsets', 'sizes', 'strides'] as const) {
    const items = slice[list].map((item) => foldConstant(item, list === 'strides' ? -Infinity : 0));
    if (items.every((item, i) => item === slice[list][i])) continue;
    const folded = { ...slice, [list]: items };
    return isInBounds(folded, whole) ? folded : undefined;
  }
  return undefined;
}

/** The type of the tensor in the slice of `op`, which was `part`, once that has become `slice`. */
function partType(op: Extraction | Insertion, slice: Slice, whole: TensorType, part: TensorType): TensorType {
  const full = shapeOf(slice.sizes);
  const shape = withoutDropped(full, droppedBy(op, part));
  let surplus = full.length - shape.length;
  const withoutFirstOnes = full.filter((size) => size !== 1 || surplus-- <= 0);
  if (shape.join() !== withoutFirstOnes.join()) {
    const fault = 'leaves out the first dimensions of size 1, and so turns sizes [%c1, %n, 1] from 1 x n into n x 1';
    remarkOnDeparture(op.operation, 'dropped-dimension', fault);
  }
  return tensorType(op.context, shape, whole.element, shape.length === full.length ? whole.encoding : undefined);
}

/** `slice`, with the sizes that `shape` states for the dimensions that it keeps. */
function withStatedSizes(slice: Slice, dropped: readonly boolean[], shape: readonly number[]): Slice {
  const stated = withDropped(shape, dropped, DYNAMIC);
  return { ...slice, sizes: slice.sizes.map((size, i) => (stated[i] === DYNAMIC ? size : stated[i])) };
}

function hasConstantIndex({ operands }: Operation): boolean {
  return operands.some((operand) => constantIntegerOf(operand) !== undefined);
}

function foldExtraction(op: Extraction): Folded {
  const { context, source, result } = op;
  const splat = resizedSplat(context, source, result.type);
  if (splat) return splat;
  if (source.type === result.type && coversAll(sliceOf(op), result.type.shape)) return source;
  const insertion = InsertSlice.match(source.definingOp);
  const isSame = insertion?.source.type === result.type && areEqualSlices(sliceOf(insertion), sliceOf(op));
  return isSame ? insertion.source : undefined;
}

function extractAtConstants(op: Extraction, rewriter: Rewriter): boolean {
  const { operation, source, result } = op;
  const slice = withNextListFolded(op, source.type);
  if (!slice) return false;
  const type = partType(op, slice, source.type, result.type);
  const part = rewriter.value(ExtractSlice, { source, ...storedSlice(slice) }, type);
  rewriter.replace(operation, [castTo(rewriter, part, result.type)]);
  return true;
}

function extractFromCast(op: Extraction, rewriter: Rewriter): boolean {
  const source = uncast(op.source);
  if (!source || hasConstantIndex(op.operation) || !isInBounds(sliceOf(op), source.type)) return false;
  rewriter.replaceWith(op.operation, ExtractSlice, { source, ...storedSlice(sliceOf(op)) });
  return true;
}

function castOfExtraction(cast: ViewOf<typeof Cast>, rewriter: Rewriter): boolean {
  const op = ExtractSlice.match(cast.source.definingOp);
  if (!op || !canFoldIntoProducer(cast) || cast.source.type === cast.dest.type) return false;
  const slice = withStatedSizes(sliceOf(op), droppedBy(op, op.result.type), cast.dest.type.shape);
  if (!isInBounds(slice, op.source.type)) return false;
  rewriter.replaceWith(cast.operation, ExtractSlice, { source: op.source, ...storedSlice(slice) });
  return true;
}

function foldInsertion(op: ViewOf<typeof InsertSlice>): Folded {
  const { operation, source, dest } = op;
  const slice = sliceOf(op);
  if (source.type === dest.type && coversAll(slice, dest.type.shape)) return source;
  const earlier = InsertSlice.match(dest.definingOp);
  if (earlier?.source.type === source.type && areEqualSlices(sliceOf(earlier), slice)) {
    operation.setOperand(1, earlier.dest);
    return 'in-place';
  }
  const extraction = ExtractSlice.match(source.definingOp);
  const isPutBack = extraction?.source === dest && areEqualSlices(sliceOf(extraction), slice);
  return isPutBack || slice.sizes.some((size) => knownNumber(size) === 0) ? dest : undefined;
}

function replaceInsertion(
  { operation }: Insertion,
  source: Value,
  dest: Value,
  slice: Slice,
  rewriter: Rewriter,
): true {
  const { results } = rewriter.create(operation.definition as typeof InsertSlice, {
    source,
    dest,
    ...storedSlice(slice),
  });
  rewriter.replace(
    operation,
    operation.results.map(({ type }) => castTo(rewriter, results[0], type)),
  );
  return true;
}

function insertAtConstants(op: Insertion, rewriter: Rewriter): boolean {
  const { operation, source, dest } = op;
  const slice = withNextListFolded(op, dest.type);
  if (!slice) return false;
  const type = partType(op, slice, dest.type, source.type);
  // Nothing but insertions may stand in the terminator of a loop.
  const anchor = operation.definition === ParallelInsertSlice ? operation.parentOp! : operation;
  const part = rewriter.aside(() => castTo(rewriter.before(anchor), source, type));
  return replaceInsertion(op, part, dest, slice, rewriter);
}

function insertWithoutCasts(op: Insertion, rewriter: Rewriter): boolean {
  const [source, dest] = [uncast(op.source) ?? op.source, uncast(op.dest) ?? op.dest];
  if ((source === op.source && dest === op.dest) || hasConstantIndex(op.operation)) return false;
  const { shape } = source.type;
  // As upstream, which takes over no size after the first `?`.
  const leading = shape.map((size, i) => (shape.lastIndexOf(DYNAMIC, i) < 0 ? size : DYNAMIC));
  const slice = withStatedSizes(sliceOf(op), droppedBy(op, op.source.type), leading);
  if (!rankReductionMask(shapeOf(slice.sizes), shape) || !isInBounds(slice, dest.type)) return false;
  return replaceInsertion(op, source, dest, slice, rewriter);
}

export const SLICE_FOLDERS: readonly Model[] = [
  folder(ExtractSlice, foldExtraction),
  folder(InsertSlice, foldInsertion),
];

export const SLICE_PATTERNS: readonly Pattern[] = [
  pattern(Cast, 'of-slice', castOfExtraction),
  pattern(ExtractSlice, 'take-in-constants', extractAtConstants),
  pattern(ExtractSlice, 'take-in-cast', extractFromCast),
  pattern(InsertSlice, 'take-in-constants', insertAtConstants),
  pattern(InsertSlice, 'take-in-casts', insertWithoutCasts),
  pattern(ParallelInsertSlice, 'take-in-constants', insertAtConstants),
  pattern(ParallelInsertSlice, 'take-in-casts', insertWithoutCasts),
];
