// Has a transfer go straight to the tensor that a slice is taken from, put into, or padded from.
import type { Builder } from '../../../ir/builder.ts';
import { update } from '../../../ir/definition/assemble.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import type { Value } from '../../../ir/value.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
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
import { isSameList, upTo } from '../positions.ts';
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

/** The pad that a transfer works on, where a lane past the end of its source is just what the pad adds. */
function padUnder(transfer: Transfer): ViewOf<typeof Pad> | undefined {
  const pad = Pad.match(transfer.base.definingOp);
  const value = pad && constantPaddingValue(pad);
  if (!value || value.block?.parentOp === pad.operation || !touchesEveryLane(transfer)) return undefined;
  const { low, high } = paddingOf(pad);
  // Only the dimensions that the vector runs along are checked against the bounds.
  const isChecked = (dimension: number): boolean => dimensionsOf(transfer.permutation_map).includes(dimension);
  const fits = low.every((amount, i) => knownNumber(amount) === 0 && (isChecked(i) || knownNumber(high[i]) === 0));
  return fits && transfer.base.type.element.kind !== 'vector' ? pad : undefined;
}

function uncheckedBounds({ permutation_map }: Transfer): boolean[] {
  return dimensionsOf(permutation_map).map((dimension) => dimension === BROADCAST);
}

const readPastEnd = pattern(TransferRead, 'of-pad', (read, rewriter) => {
  const [{ operation }, pad] = [read, padUnder(read)];
  if (!pad) return false;
  const changes = { base: pad.source, padding: constantPaddingValue(pad), in_bounds: uncheckedBounds(read) };
  rewriter.modify(operation, () => update(TransferRead, operation, changes));
  return true;
});

/** Where the padding is cut off again after the write. */
const writePastEnd = pattern(ExtractSlice, 'of-padded-write', (trim, rewriter) => {
  const write = trim.source.hasOneUse ? TransferWrite.match(trim.source.definingOp) : undefined;
  const pad = write && padUnder(write);
  if (!pad || pad.source.type !== trim.result.type) return false;
  const slice = ExtractSlice.match(pad.source.definingOp);
  const sizes = slice ? sizesOfPart(slice, pad.source) : pad.source.type.shape;
  if (!areEqualSlices(sliceOf(trim), wholeSlice(sizes))) return false;
  const { value, indices, permutation_map } = write;
  const parts = { value, base: pad.source, indices, permutation_map, in_bounds: uncheckedBounds(write) };
  return Boolean(rewriter.before(write.operation).replaceWith(trim.operation, TransferWrite, parts));
});

export const THROUGH_PADS: readonly Pattern[] = [readPastEnd, writePastEnd];
