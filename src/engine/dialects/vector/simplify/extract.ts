// A `vector.extract` looks through whatever made its source, for an earlier value that has the same part.
import { indicesAt } from '../../../interpreter/toolkit/tensors.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { constantIntegerOf, folder, type Folded } from '../../../ir/folding.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { elementCount, isScalableVector } from '../../../ir/types/queries.ts';
import type { Value } from '../../../ir/value.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
import { isSameList } from '../../../support/lists.ts';
import { createConstant } from '../../arith/constant.ts';
import { isPoison, lanesAttr, splatOf } from '../../arith/lanes.ts';
import { replaced, reshaped } from '../builders.ts';
import {
  CreateMask,
  Extract,
  ExtractStridedSlice,
  FromElements,
  Insert,
  InsertStridedSlice,
  ShapeCast,
  Shuffle,
  Transpose,
} from '../operations.ts';
import { linearIndex, POISON_INDEX, positionOf, untransposed, type Position } from '../positions.ts';
import {
  allLanesOf,
  foldIndices,
  hasSameRows,
  isStatic,
  poison,
  repeatedIn,
  replaceWithBroadcast,
  setPosition,
  sizeOf,
} from './common.ts';
import { uniformBit } from './masks.ts';

type ExtractView = ViewOf<typeof Extract>;

function foldExtract(op: ViewOf<typeof Extract>): Folded {
  const { context, source, result } = op;
  if (source.type === result.type) return source;
  const lane = splatOf(source);
  if (lane !== undefined) return lanesAttr(context, result.type, [lane]);
  if (isPoison(source)) return poison(op);
  const folded = foldIndices(op, [source], source.type);
  if (folded) return folded;
  const position = positionOf(op);
  return extractFromBroadcast(op, position) ?? (isStatic(position) ? extractAt(op, position) : undefined);
}

function extractFromBroadcast({ operation, source, result }: ViewOf<typeof Extract>, position: Position): Folded {
  const repeated = repeatedIn(source);
  if (repeated?.type === result.type) return repeated;
  if (repeated?.type.kind !== 'vector') return undefined;
  const { shape } = repeated.type;
  const part = result.type.kind === 'vector' ? result.type.shape : [];
  const depth = shape.length - part.length;
  if (depth < 0 || shape.slice(depth).join() !== part.join()) return undefined;
  const inner = position.slice(position.length - depth).map((index, i) => (shape[i] === 1 ? 0 : index));
  return setPosition(operation, [repeated], inner);
}

function extractAt(op: ExtractView, position: readonly number[]): Folded {
  const { operation, context, source, result } = op;
  const { definingOp } = source;
  const start = linearIndex(source.type, position);
  const lanes = allLanesOf(source);
  if (lanes) return lanesAttr(context, result.type, lanes.slice(start, start + sizeOf(result.type)));

  const outer = Extract.match(definingOp);
  if (outer && outer.dynamicPosition.length === 0 && outer.static_position.length < outer.source.type.shape.length) {
    return setPosition(operation, [outer.source], [...positionOf(outer), ...position]);
  }
  const rearranged =
    extractThroughInserts(op, position) ??
    extractFromShapeCast(op, position) ??
    extractFromSlice(op, position) ??
    extractFromInsertedSlice(op, position);
  if (rearranged || result.type.kind === 'vector') return rearranged;

  const shuffle = Shuffle.match(definingOp);
  if (shuffle?.first.type.shape.length === 1) {
    const [index, [length]] = [shuffle.mask[start], shuffle.first.type.shape];
    return setPosition(
      operation,
      [index < length ? shuffle.first : shuffle.second],
      [index < length ? index : index - length],
    );
  }
  return FromElements.match(definingOp)?.elements[start];
}

/** Goes back through transpositions, and through insertions elsewhere, to the insertion that wrote the part. */
function extractThroughInserts({ operation, source, result }: ExtractView, position: readonly number[]): Folded {
  // Negative marks stand for the dimensions of the part, which have to come last and in order again at the end.
  const marks = source.type.shape.slice(position.length).map((_, i) => -1 - i);
  let [from, wanted]: [Value, readonly number[]] = [source, [...position, ...marks]];
  for (let isFound = false; !isFound;) {
    const [transpose, insert] = [Transpose.match(from.definingOp), Insert.match(from.definingOp)];
    if (transpose) [from, wanted] = [transpose.source, untransposed(wanted, transpose.permutation)];
    else if (!insert) break;
    else {
      const written = insert.static_position.map((index) => index ?? POISON_INDEX);
      isFound = written.every((index, i) => index >= 0 && index === wanted[i]);
      if (isFound) [from, wanted] = [insert.value, wanted.slice(written.length)];
      else if (written.some((index, i) => index >= 0 && wanted[i] >= 0 && index !== wanted[i])) from = insert.dest;
      else return undefined;
    }
  }
  const depth = wanted.length - marks.length;
  if (from === source || !isSameList(wanted.slice(depth), marks)) return undefined;
  if (depth > 0) return setPosition(operation, [from], wanted.slice(0, depth));
  return from.type === result.type ? from : undefined;
}

function extractFromShapeCast({ operation, source }: ExtractView, position: readonly number[]): Folded {
  const origin = ShapeCast.match(source.definingOp)?.source;
  if (!origin || isScalableVector(source.type)) return undefined;
  const [{ shape }, partShape] = [origin.type, source.type.shape.slice(position.length)];
  const depth = shape.length - partShape.length;
  if (depth < 0 || !isSameList(shape.slice(depth), partShape)) return undefined;
  return setPosition(operation, [origin], indicesAt(shape, linearIndex(source.type, position)).slice(0, depth));
}

function extractFromSlice({ operation, source }: ExtractView, position: readonly number[]): Folded {
  const sliced = ExtractStridedSlice.match(source.definingOp);
  if (!sliced || !hasSameRows(source.type, sliced.source.type, source.type.shape.length - position.length))
    return undefined;
  const { offsets } = sliced;
  return setPosition(
    operation,
    [sliced.source],
    position.map((index, i) => index + (offsets[i] ?? 0)),
  );
}

function extractFromInsertedSlice({ operation, source }: ExtractView, position: readonly number[]): Folded {
  const rank = source.type.shape.length - position.length;
  for (
    let insert = InsertStridedSlice.match(source.definingOp);
    insert;
    insert = InsertStridedSlice.match(insert.dest.definingOp)
  ) {
    const { value, offsets } = insert;
    if (rank > value.type.shape.length) return undefined;
    const lead = offsets.length - value.type.shape.length;
    const inner = position.map((index, i) => index - offsets[i]);
    if (inner.every((index, i) => index >= 0 && index < (value.type.shape[i - lead] ?? 1)))
      return hasSameRows(value.type, source.type, rank)
        ? setPosition(operation, [value], inner.slice(lead))
        : undefined;
  }
  return undefined;
}

function extractAsBroadcast(
  { operation, source, result: { type } }: ViewOf<typeof Extract>,
  rewriter: Rewriter,
): boolean {
  const repeated = repeatedIn(source);
  const rank = repeated?.type.kind === 'vector' ? repeated.type.shape.length : 0;
  return type.kind === 'vector' && rank <= type.shape.length && replaceWithBroadcast(operation, repeated, rewriter);
}

function extractFromElements(op: ViewOf<typeof Extract>, rewriter: Rewriter): boolean {
  const { operation, source, result, dynamicPosition } = op;
  const elements = dynamicPosition.length === 0 ? FromElements.match(source.definingOp)?.elements : undefined;
  if (!elements || result.type.kind !== 'vector') return false;
  const start = linearIndex(source.type, positionOf(op) as number[]);
  rewriter.replaceWith(operation, FromElements, { elements: elements.slice(start, start + elementCount(result.type)) });
  return true;
}

function extractFromCreateMask(
  { operation, source, result: { type }, static_position }: ExtractView,
  rewriter: Rewriter,
): boolean {
  const counts = CreateMask.match(source.definingOp)?.counts;
  if (!counts || type.kind !== 'vector' || static_position.length === counts.length) return false;
  const rows = static_position.map((index, i) => {
    const count = constantIntegerOf(counts[i]);
    if (count === undefined) return 'unknown';
    if (index !== undefined) return index < count ? 'set' : 'clear';
    return count >= source.type.shape[i] && !source.type.scalable[i] ? 'set' : 'unknown';
  });
  if (rows.includes('clear') || uniformBit(source) === false)
    return replaced(rewriter, operation, createConstant(rewriter, type, 0));
  return (
    !rows.includes('unknown') &&
    Boolean(rewriter.replaceWith(operation, CreateMask, { counts: counts.slice(rows.length) }))
  );
}

function extractAsShapeCast({ operation, source, result: { type } }: ExtractView, rewriter: Rewriter): boolean {
  const origin = ShapeCast.match(source.definingOp)?.source;
  const takesAll =
    origin &&
    type.kind === 'vector' &&
    elementCount(type) === elementCount(origin.type) &&
    isScalableVector(type) === isScalableVector(origin.type);
  return takesAll === true && replaced(rewriter, operation, reshaped(rewriter, origin!, type));
}

export const EXTRACT_FOLDERS: readonly Model[] = [folder(Extract, foldExtract)];

export const EXTRACT_PATTERNS: readonly Pattern[] = [
  pattern(Extract, 'of-broadcast', extractAsBroadcast),
  pattern(Extract, 'of-create-mask', extractFromCreateMask),
  pattern(Extract, 'of-shape-cast', extractAsShapeCast),
  pattern(Extract, 'of-from-elements', extractFromElements),
];
