// Folders and patterns of strided slices.
import { denseAttr } from '../../../ir/attributes/builtin-attributes.ts';
import { update } from '../../../ir/definition/assemble.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { remarkOnDeparture } from '../../../ir/departures.ts';
import { folder, type Folded } from '../../../ir/folding.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { isScalableVector } from '../../../ir/types/queries.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
import { isSameList } from '../../../support/lists.ts';
import { Constant } from '../../arith/constant.ts';
import { lanesAttr, splatOf } from '../../arith/lanes.ts';
import { part, replaced, reshaped, slice } from '../builders.ts';
import { ExtractStridedSlice, InsertStridedSlice } from '../operations.ts';
import { sliceLanes, vectorShapeOf } from '../positions.ts';
import { allLanesOf, broadcastSource, commonScalar, lanesToCopy, replaceWithBroadcast } from './common.ts';

type SliceView = ViewOf<typeof ExtractStridedSlice>;
type InsertionView = ViewOf<typeof InsertStridedSlice>;

function foldSlice(op: SliceView): Folded {
  const { context, source, result, offsets } = op;
  if (source.type === result.type) return source;
  const lane = splatOf(source);
  if (lane !== undefined) return lanesAttr(context, result.type, [lane]);
  const lanes = allLanesOf(source);
  if (!lanes) return sliceOfInsertion(op);
  return lanesAttr(
    context,
    result.type,
    sliceLanes(source.type, offsets, result.type).map((number) => lanes[number]),
  );
}

/** Goes back through insertions elsewhere, to one that wrote the whole slice. */
function sliceOfInsertion({ operation, source, result, offsets }: SliceView): Folded {
  const sizes = result.type.shape;
  for (
    let insert = InsertStridedSlice.match(source.definingOp);
    insert;
    insert = InsertStridedSlice.match(insert.dest.definingOp)
  ) {
    const { shape } = insert.value.type;
    if (shape.length !== sizes.length) return undefined;
    const inner = insert.offsets.map((start, i) => (offsets[i] ?? 0) - start);
    if (inner.some((start, i) => start >= shape[i] || start + sizes[i] <= 0)) continue;
    if (inner.some((start, i) => start < 0 || start + sizes[i] > shape[i])) {
      if (inner.some((start, i) => start < 0 && i < offsets.length) && InsertStridedSlice.match(insert.dest.definingOp))
        remarkOnDeparture(
          operation,
          'overlapping-slices',
          'passes over an insertion that starts inside the slice, and so loses lanes 2 and 3 of a slice from 0 to 4',
        );
      return undefined;
    }
    update(ExtractStridedSlice, operation, { source: insert.value, offsets: inner.slice(0, offsets.length) });
    return 'in-place';
  }
  return undefined;
}

function sliceBroadcast({ operation, source, result, offsets, sizes }: SliceView, rewriter: Rewriter): boolean {
  const repeated = broadcastSource(source);
  if (!repeated) return false;
  const shape = vectorShapeOf(repeated);
  const lead = result.type.shape.length - shape.length;
  if (shape.every((size, i) => size === 1 || size === result.type.shape[lead + i]))
    return replaceWithBroadcast(operation, repeated, rewriter);
  const inSource = (numbers: readonly number[], ifStretched: number): number[] =>
    numbers.slice(lead).map((number, i) => (shape[i] === 1 ? ifStretched : number));
  return replaceWithBroadcast(operation, slice(rewriter, repeated, inSource(offsets, 0), inSource(sizes, 1)), rewriter);
}

/** A slice that is one whole part is an extraction. */
function sliceAsExtract({ operation, source, result, offsets, sizes }: SliceView, rewriter: Rewriter): boolean {
  const { shape } = source.type;
  let depth = sizes.findLastIndex((size, i) => size !== shape[i]) + 1;
  if (isScalableVector(source.type) || depth === 0 || depth === shape.length) return false;
  if (sizes.slice(0, depth).some((size) => size !== 1)) return false;
  while (depth < sizes.length - 1 && sizes[depth] === 1) depth++;
  return replaced(
    rewriter,
    operation,
    reshaped(rewriter, part(rewriter, source, offsets.slice(0, depth)), result.type),
  );
}

/** Where the lanes that it writes are there already. */
function dropInsertion({ operation, value, dest, offsets }: InsertionView, rewriter: Rewriter): boolean {
  const taken = ExtractStridedSlice.match(value.definingOp);
  const isPutBack = taken?.source === dest && isSameList(taken.offsets, offsets);
  return (isPutBack || commonScalar([value, dest]) !== undefined) && replaced(rewriter, operation, dest);
}

function insertConstants({ operation, context, value, dest, offsets }: InsertionView, rewriter: Rewriter): boolean {
  const inserted = allLanesOf(value);
  const lanes = inserted && lanesToCopy(dest)?.slice();
  if (!lanes) return false;
  for (const [i, number] of sliceLanes(dest.type, offsets, value.type).entries()) lanes[number] = inserted[i];
  return Boolean(rewriter.replaceWith(operation, Constant, { value: denseAttr(context, dest.type, lanes) }));
}

export const SLICE_FOLDERS: readonly Model[] = [
  folder(ExtractStridedSlice, foldSlice),
  folder(InsertStridedSlice, ({ value, dest }) => (value.type === dest.type ? value : undefined)),
];

export const SLICE_PATTERNS: readonly Pattern[] = [
  pattern(ExtractStridedSlice, 'of-broadcast', sliceBroadcast),
  pattern(ExtractStridedSlice, 'as-extract', sliceAsExtract),
  pattern(InsertStridedSlice, 'changes-nothing', dropInsertion),
  pattern(InsertStridedSlice, 'of-constants', insertConstants),
];
