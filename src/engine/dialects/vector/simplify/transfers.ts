// Folders and patterns of transfers. On tensors, a read is answered by the write before it, and a write undoes one.
import { arrayAttr, boolAttr } from '../../../ir/attributes/builtin-attributes.ts';
import { setOperandGroup, update } from '../../../ir/definition/assemble.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { remarkOnDeparture } from '../../../ir/departures.ts';
import { constantIntegerOf, folder, type Folded } from '../../../ir/folding.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { DYNAMIC, type VectorType } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
import { isSameList } from '../../../support/lists.ts';
import { splatOf } from '../../arith/lanes.ts';
import { foldAccess } from '../../memref/simplify.ts';
import { areEqualLists } from '../../shared/mixed-values.ts';
import { hasUnitStrides, hasZeroOffsets, sliceOf, storedSlice } from '../../shared/slices.ts';
import { ExtractSlice, InsertSlice } from '../../tensor/operations.ts';
import { castFoldingPattern, foldCastOperands } from '../../tensor/simplify/casts.ts';
import { broadcast, replaced, transposed } from '../builders.ts';
import { TransferRead, TransferWrite, transposedType } from '../operations.ts';
import { untransposed, upTo } from '../positions.ts';
import {
  BROADCAST,
  dimensionsOf,
  isMinorIdentity,
  maskDimensions,
  permutationToMinor,
  type Transfer,
} from '../transfer.ts';
import { uniformBit } from './masks.ts';

type Read = ViewOf<typeof TransferRead>;
type Write = ViewOf<typeof TransferWrite>;

function vectorOf(op: Read | Write): VectorType {
  return 'value' in op ? op.value.type : op.result.type;
}

function isInBounds({ in_bounds }: Transfer): boolean {
  return !in_bounds.includes(false);
}

function startsAtZero({ indices }: Transfer): boolean {
  return indices.every((index) => constantIntegerOf(index) === 0n);
}

function writeBefore({ base }: Transfer): Write | undefined {
  return TransferWrite.match(base.definingOp);
}

function hasSamePlace(left: Read | Write, right: Read | Write): boolean {
  return (
    isSameList(left.indices, right.indices) &&
    left.permutation_map === right.permutation_map &&
    vectorOf(left) === vectorOf(right)
  );
}

/** How many elements it covers in each dimension of the base. */
function extentsOf(op: Read | Write): number[] {
  const [{ shape, scalable }, dimensions] = [vectorOf(op), dimensionsOf(op.permutation_map)];
  return op.indices.map((_, dimension) => {
    const i = dimensions.indexOf(dimension);
    return i < 0 ? 1 : scalable[i] ? Infinity : shape[i];
  });
}

/** As upstream, this looks only at constant indices, and at vectors of one type. */
function areDisjoint(earlier: Write, later: Read | Write): boolean {
  const { shape } = vectorOf(later);
  if (vectorOf(earlier) !== vectorOf(later)) return false;
  const distances = later.indices.map((index, i) => {
    const [from, to] = [earlier.indices[i], index].map(constantIntegerOf);
    return from === undefined || to === undefined ? 0 : Number(to - from);
  });
  const lead = distances.length - earlier.in_bounds.length;
  if (!distances.some((distance, i) => Math.abs(distance) >= (shape[i - lead] ?? 1))) return false;
  const [first, second] = [extentsOf(earlier), extentsOf(later)];
  if (distances.some((distance, i) => distance >= first[i] || -distance >= second[i])) return true;
  if (writeBefore(earlier))
    remarkOnDeparture(
      later.operation,
      'overlapping-transfers',
      'takes every vector to run along the last dimensions, and so finds no overlap between columns that start in rows 0 and 1',
    );
  return false;
}

/** Marks the dimensions that a constant index and a static size show to be in bounds. */
function inferBounds(op: Read | Write): Folded {
  const { operation, context, base, indices, in_bounds } = op;
  const [dimensions, { shape, scalable }] = [dimensionsOf(op.permutation_map), vectorOf(op)];
  const fits = dimensions.map((dimension, i) => {
    if (in_bounds[i] || dimension === BROADCAST) return true;
    const [start, size] = [constantIntegerOf(indices[dimension]), base.type.shape[dimension]];
    if (start === undefined || size === DYNAMIC || Number(start) + shape[i] > size) return false;
    if (scalable[i])
      remarkOnDeparture(
        operation,
        'scalable-bounds',
        'takes a scalable vector at its least size, and so reads 16 lanes from a buffer of 8 where vscale is 4',
      );
    return !scalable[i];
  });
  const known = fits.map((fit, i) => in_bounds[i] || (dimensions[i] === BROADCAST ? !fits.includes(false) : fit));
  if (isSameList(known, in_bounds)) return undefined;
  operation.setAttribute('in_bounds', arrayAttr(context, known.map(boolAttr)));
  return 'in-place';
}

function dropFullMask({ operation, mask }: Transfer): Folded {
  if (!mask || uniformBit(mask) !== true) return undefined;
  setOperandGroup(operation, operation.definition.slots.get('mask')!, undefined);
  return 'in-place';
}

/** A mask does not matter where the lanes that it leaves out are padded with what the write had in all of them. */
function readsAllOf(write: Write, read: Read): boolean {
  if (!isInBounds(write) || !hasSamePlace(write, read)) return false;
  if (!read.mask) return !write.mask;
  const lane = splatOf(write.value);
  return (!write.mask || write.mask === read.mask) && lane !== undefined && lane === splatOf(read.padding);
}

function foldRead(read: Read): Folded {
  for (let write = writeBefore(read); write; write = writeBefore(write)) {
    if (readsAllOf(write, read)) return write.value;
    if (!areDisjoint(write, read)) break;
  }
  const folded = inferBounds(read) ?? dropFullMask(read) ?? foldAccess(read);
  return folded ?? (foldCastOperands(read.operation) ? 'in-place' : undefined);
}

/** Where a write puts back what was read, or fills its tensor with all of another. */
function tensorCopiedBy(write: Write): Value | undefined {
  const read = TransferRead.match(write.value.definingOp);
  if (!write.result || !read || read.mask || write.mask) return undefined;
  if (read.base === write.base && hasSamePlace(read, write)) return read.base;
  const isWhole = (op: Transfer): boolean =>
    isMinorIdentity(op) &&
    isInBounds(op) &&
    op.indices.length > 0 &&
    startsAtZero(op) &&
    isSameList(op.base.type.shape, write.value.type.shape);
  return read.base.type === write.base.type && isWhole(read) && isWhole(write) ? read.base : undefined;
}

function foldWrite(write: Write): Folded {
  return tensorCopiedBy(write) ?? inferBounds(write) ?? dropFullMask(write) ?? foldAccess(write);
}

/** A read of just the elements that were written is the written vector, broadcast and transposed. */
function readAsTranspose(read: Read, rewriter: Rewriter): boolean {
  const write = writeBefore(read);
  if (!write || read.mask || write.mask || !isInBounds(read) || !isInBounds(write)) return false;
  if (!isSameList(read.indices, write.indices) || !isSameList(extentsOf(read), extentsOf(write))) return false;
  const { type } = read.result;
  if (type.shape.length === 0 || [type, write.value.type].some(({ element }) => element !== read.base.type.element))
    return false;
  const [wanted, written] = [read, write].map((op) => dimensionsOf(op.permutation_map));
  const used = written.toSorted((left, right) => left - right);
  if (
    !isSameList(
      maskDimensions(wanted).map((i) => wanted[i]),
      used,
    )
  )
    return false;
  const permutation = permutationToMinor(
    written.length,
    wanted.map((dimension) => written.indexOf(dimension)),
  )!;
  const repeated = broadcast(
    rewriter,
    write.value,
    transposedType(read.context, type, untransposed(upTo(wanted.length), permutation)),
  );
  return replaced(rewriter, read.operation, transposed(rewriter, repeated, permutation));
}

/** Takes a write that this one covers out of the chain of tensors. */
function skipOverwritten(write: Write, rewriter: Rewriter): boolean {
  for (let user = write, earlier = writeBefore(write); earlier; user = earlier, earlier = writeBefore(earlier)) {
    if (hasSamePlace(earlier, write) && earlier.mask === write.mask) {
      const [{ operation }, { base }] = [user, earlier];
      rewriter.modify(operation, () => update(TransferWrite, operation, { base }));
      return true;
    }
    if (!earlier.result!.hasOneUse || !areDisjoint(earlier, write)) break;
  }
  return false;
}

/** Where a corner of a fully written tensor is inserted, the vector is written to that slice of the destination, which bufferizes in place. */
function writeIntoDestination(insert: ViewOf<typeof InsertSlice>, rewriter: Rewriter): boolean {
  const { operation, source, dest } = insert;
  const corner = source.hasOneUse ? ExtractSlice.match(source.definingOp) : undefined;
  const write = corner?.source.hasOneUse ? TransferWrite.match(corner.source.definingOp) : undefined;
  if (!corner || !write || write.mask) return false;
  const [taken, place] = [sliceOf(corner), sliceOf(insert)];
  if (
    !hasUnitStrides(taken) ||
    !hasUnitStrides(place) ||
    !hasZeroOffsets(taken) ||
    !areEqualLists(taken.sizes, place.sizes)
  )
    return false;
  const { value, base, indices, permutation_map, in_bounds } = write;
  if (source.type.shape.length !== indices.length || in_bounds.length !== indices.length) return false;
  if (!startsAtZero(write) || !isSameList(extentsOf(write), base.type.shape)) return false;
  const target = rewriter.value(ExtractSlice, { source: dest, ...storedSlice(place) }, source.type);
  const written = rewriter.value(
    TransferWrite,
    { value, base: target, indices, permutation_map, in_bounds: in_bounds.map(() => false) },
    source.type,
  );
  rewriter.modify(operation, () => update(InsertSlice, operation, { source: written }));
  return true;
}

export const TRANSFER_FOLDERS: readonly Model[] = [folder(TransferRead, foldRead), folder(TransferWrite, foldWrite)];

export const TRANSFER_PATTERNS: readonly Pattern[] = [
  pattern(TransferRead, 'of-write', readAsTranspose),
  pattern(TransferWrite, 'over-write', skipOverwritten),
  castFoldingPattern(TransferWrite),
  pattern(InsertSlice, 'of-transfer-write', writeIntoDestination),
];
