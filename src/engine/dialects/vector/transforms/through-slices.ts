// Has a transfer go straight to the tensor that a slice is taken from, put into, or padded from.
import type { Builder } from '../../../ir/builder.ts';
import { update } from '../../../ir/definition/assemble.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import type { Value } from '../../../ir/value.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
import { isSameList } from '../../../support/lists.ts';
import { indicesInWhole } from '../../affine/builders.ts';
import { knownNumber, shapeOf } from '../../shared/mixed-values.ts';
import {
  areEqualSlices,
  droppedDims,
  hasUnitStrides,
  sliceOf,
  wholeSlice,
  withDropped,
  withoutDropped,
  type Slice,
} from '../../shared/slices.ts';
import { ExtractSlice, InsertSlice, Pad } from '../../tensor/operations.ts';
import { constantPaddingValue, paddingOf } from '../../tensor/padding.ts';
import { sizesOfPart } from '../../tensor/sizes.ts';
import { TransferRead, TransferWrite } from '../operations.ts';
import { upTo } from '../positions.ts';
import { BROADCAST, dimensionsOf, mapOfDimensions, type Transfer } from '../transfer.ts';

function touchesEveryLane({ mask, in_bounds }: Transfer): boolean {
  return !mask && !in_bounds.includes(false);
}

/** The place in the whole tensor, of a transfer on its `slice`. */
function placeInWhole(
  { context, base, indices, permutation_map }: Transfer,
  slice: Slice,
  builder: Builder,
): Pick<Transfer, 'indices' | 'permutation_map'> {
  const dropped = droppedDims(shapeOf(slice.sizes), base.type.shape)!;
  const kept = withoutDropped(upTo(dropped.length), dropped);
  const dimensions = dimensionsOf(permutation_map).map((dimension) => kept[dimension] ?? BROADCAST);
  return {
    indices: indicesInWhole(builder, slice, withDropped<Value | number>(indices, dropped, 0)),
    permutation_map: mapOfDimensions(context, dropped.length, dimensions),
  };
}

const readFromWhole = pattern(TransferRead, 'of-slice', (read, rewriter) => {
  const { operation, base, padding, in_bounds } = read;
  const extract = ExtractSlice.match(base.definingOp);
  if (!extract || !touchesEveryLane(read) || !hasUnitStrides(sliceOf(extract))) return false;
  const place = placeInWhole(read, sliceOf(extract), rewriter);
  return Boolean(rewriter.replaceWith(operation, TransferRead, { base: extract.source, padding, in_bounds, ...place }));
});

/** Where the write leaves nothing of the tensor that it writes to. */
const writeToWhole = pattern(InsertSlice, 'of-whole-write', (insert, rewriter) => {
  const { operation, source, dest } = insert;
  const write = TransferWrite.match(source.definingOp);
  if (!write || !touchesEveryLane(write) || !hasUnitStrides(sliceOf(insert))) return false;
  const { value, in_bounds } = write;
  const extents = dimensionsOf(write.permutation_map).map((dimension) => source.type.shape[dimension]);
  if (extents.length !== source.type.shape.length || !isSameList(extents, value.type.shape)) return false;
  const place = placeInWhole(write, sliceOf(insert), rewriter);
  return Boolean(rewriter.replaceWith(operation, TransferWrite, { value, base: dest, in_bounds, ...place }));
});

export const THROUGH_SLICES: readonly Pattern[] = [readFromWhole, writeToWhole];

type PadOp = ViewOf<typeof Pad>;

/** Whether a lane past the end of the source is just what the pad adds there. */
function canSkip(pad: PadOp, transfer: Transfer): boolean {
  const [value, { low, high }] = [constantPaddingValue(pad), paddingOf(pad)];
  if (!value || value.block?.parentOp === pad.operation || value.type.kind === 'vector') return false;
  // Only the dimensions that the vector runs along are checked against the bounds.
  const isChecked = (dimension: number): boolean => dimensionsOf(transfer.permutation_map).includes(dimension);
  const padsEnds = low.every((amount, i) => knownNumber(amount) === 0 && (isChecked(i) || knownNumber(high[i]) === 0));
  return padsEnds && touchesEveryLane(transfer);
}

function uncheckedBounds({ permutation_map }: Transfer): boolean[] {
  return dimensionsOf(permutation_map).map((dimension) => dimension === BROADCAST);
}

function readPastEnd(pad: PadOp, user: Operation, rewriter: Rewriter): boolean {
  const read = TransferRead.match(user);
  if (!read || !canSkip(pad, read)) return false;
  const changes = { base: pad.source, padding: constantPaddingValue(pad), in_bounds: uncheckedBounds(read) };
  rewriter.modify(user, () => update(TransferRead, user, changes));
  return true;
}

/** Where the padding is cut off again after the write. */
function writePastEnd(pad: PadOp, user: Operation, rewriter: Rewriter): boolean {
  const write = TransferWrite.match(user);
  const trim = write?.result?.hasOneUse ? ExtractSlice.match(write.result.uses()[0].owner) : undefined;
  if (!write || !trim || !canSkip(pad, write) || pad.source.type !== trim.result.type) return false;
  const slice = ExtractSlice.match(pad.source.definingOp);
  const sizes = slice ? sizesOfPart(slice, pad.source) : pad.source.type.shape;
  if (!areEqualSlices(sliceOf(trim), wholeSlice(sizes))) return false;
  const { value, indices, permutation_map } = write;
  const parts = { value, base: pad.source, indices, permutation_map, in_bounds: uncheckedBounds(write) };
  rewriter.startAt(user).replaceWith(trim.operation, TransferWrite, parts);
  rewriter.erase(user);
  return true;
}

/** They go before any pattern that would spell the pad out. */
const BENEFIT = 2;

function forUsers(label: string, rewrite: (pad: PadOp, user: Operation, rewriter: Rewriter) => boolean): Pattern {
  const apply = (pad: PadOp, rewriter: Rewriter): boolean =>
    pad.result
      .uses()
      .map(({ owner }) => rewrite(pad, owner, rewriter))
      .includes(true);
  return pattern(Pad, label, apply, BENEFIT);
}

export const THROUGH_PADS: readonly Pattern[] = [
  forUsers('into-read', readPastEnd),
  forUsers('into-write', writePastEnd),
];
