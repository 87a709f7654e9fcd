// An access to an alloca, rewritten as accesses to the slots of its partitions.
import type { DataLayout } from '../../../ir/data-layout/data-layout.ts';
import { constantIntegerOf } from '../../../ir/folding.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { integerType } from '../../../ir/types/builtin-types.ts';
import type { Type } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import * as llvm from '../operations.ts';
import { integerConstant, Reinterpreter } from '../promotion/reinterpret.ts';
import { alignmentAt, claimedAlignment, limitAlignment, pointerAt, repeatBulkAccess } from './accesses.ts';
import { isNumber, type Range, type Slice } from './slices.ts';

/** A partition's own slot. */
export interface Part extends Range {
  readonly pointer: Value;
  readonly type: Type;
  readonly alignment: number;
}

/** The bytes that an access has in one part. */
interface Piece {
  readonly address: Value;
  readonly alignment: number;
  /** From the start of the access. */
  readonly offset: number;
  readonly size: number;
  /** The part's, where the piece is all of it and a value of that type holds all of its bits. */
  readonly type: Type | undefined;
}

export function isScalar(type: Type, layout: DataLayout): boolean {
  return type.kind === 'pointer' || isNumber(type.kind === 'vector' ? type.element : type, layout);
}

/** `parts` are those that it touches, without any that is never read. */
export function rewriteAccess(slice: Slice, parts: readonly Part[], layout: DataLayout, rewriter: Rewriter): void {
  const { op, operand } = slice;
  rewriter.startAt(op);
  const pieces = parts.map((part): Piece => {
    const [start, end] = [Math.max(part.start, slice.start), Math.min(part.end, slice.end)];
    return {
      address: pointerAt(rewriter, part.pointer, start - part.start),
      alignment: alignmentAt(part.alignment, start - part.start),
      offset: start - slice.start,
      size: end - start,
      type: start === part.start && end === part.end && isScalar(part.type, layout) ? part.type : undefined,
    };
  });
  if (slice.type && pieces[0]?.size === slice.size) {
    rewriter.modify(op, () => op.setOperand(operand, pieces[0].address));
    limitAlignment(slice, pieces[0].alignment);
    return;
  }
  if (slice.kind === 'load') rewriter.replaceAllUses(op.results[0], loadPieces(slice, pieces, layout, rewriter));
  else if (slice.kind === 'store') storePieces(slice, pieces, layout, rewriter);
  else for (const piece of pieces) (slice.kind === 'fill' ? fillPiece : copyPiece)(slice, piece, rewriter);
  rewriter.explain(op, pieces.length === 0 ? 'never read' : 'done part by part');
  rewriter.erase(op);
}

/** How many bits of the whole number lie below those of the piece. */
function shiftOf({ size }: Slice, piece: Piece, layout: DataLayout): number {
  return 8 * (layout.specification.isBigEndian ? size - piece.offset - piece.size : piece.offset);
}

/** One poison piece makes the result poison, as it did the load. */
function loadPieces(slice: Slice, pieces: readonly Piece[], layout: DataLayout, rewriter: Rewriter): Value {
  const type = integerType(8 * slice.size);
  let whole: Value | undefined;
  for (const piece of pieces) {
    const { address, alignment } = piece;
    const shift = shiftOf(slice, piece, layout);
    let bits = rewriter.value(llvm.Load, { address, alignment }, integerType(8 * piece.size));
    bits = rewriter.value(llvm.ZExt, { value: bits }, type);
    if (shift > 0) bits = rewriter.value(llvm.Shl, { lhs: bits, rhs: integerConstant(rewriter, type, shift) });
    whole = whole ? rewriter.value(llvm.Or, { lhs: whole, rhs: bits }) : bits;
  }
  return new Reinterpreter(slice.op, rewriter, layout).read(whole!, slice.type!);
}

function storePieces(slice: Slice, pieces: readonly Piece[], layout: DataLayout, rewriter: Rewriter): void {
  const whole = new Reinterpreter(slice.op, rewriter, layout);
  for (const piece of pieces) {
    const { address, alignment } = piece;
    const shift = shiftOf(slice, piece, layout);
    let bits = whole.read(slice.op.operand(0), integerType(8 * slice.size));
    if (shift > 0) bits = rewriter.value(llvm.LShr, { lhs: bits, rhs: integerConstant(rewriter, bits.type, shift) });
    const value = rewriter.value(llvm.Trunc, { value: bits }, integerType(8 * piece.size));
    rewriter.create(llvm.Store, { value, address, alignment });
  }
}

/** Promotion makes a number of any fill, but knows of no pointer or vector that it could be. */
function fillPiece(slice: Slice, { address, alignment, size, type }: Piece, rewriter: Rewriter): void {
  if ((type?.kind === 'pointer' || type?.kind === 'vector') && constantIntegerOf(slice.op.operand(1)) === 0n)
    rewriter.create(llvm.Store, { value: rewriter.value(llvm.Zero, {}, type), address, alignment });
  else repeatBulkAccess(rewriter, slice, size, address);
}

function copyPiece(slice: Slice, piece: Piece, rewriter: Rewriter): void {
  const { op } = slice;
  const operand = 1 - slice.operand;
  const here = { address: piece.address, alignment: piece.alignment };
  const there = {
    address: pointerAt(rewriter, op.operand(operand), piece.offset),
    alignment: alignmentAt(claimedAlignment({ op, operand }), piece.offset),
  };
  const [from, to] = slice.kind === 'copy-in' ? [there, here] : [here, there];
  if (piece.type) rewriter.create(llvm.Store, { value: rewriter.value(llvm.Load, from, piece.type), ...to });
  else repeatBulkAccess(rewriter, slice, piece.size, here.address, there.address);
}
