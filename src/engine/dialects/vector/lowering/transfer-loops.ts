// Transfers become loops over their rows, or one transfer for each row. Where the lanes of a row lie apart, they go one by one.
import type { Block } from '../../../ir/block.ts';
import type { Builder } from '../../../ir/builder.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { remarkOnDeparture } from '../../../ir/departures.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { INDEX, memRefType, vectorType } from '../../../ir/types/builtin-types.ts';
import { hasStaticShape } from '../../../ir/types/queries.ts';
import type { MemRefType, ShapedType, VectorType } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
import { createConstant } from '../../arith/constant.ts';
import * as memref from '../../memref/operations.ts';
import { broadcast, onlyLane, part, withPart } from '../builders.ts';
import { hasUnitStride, Insert, TransferRead, TransferWrite, TypeCast } from '../operations.ts';
import { positionOf, upTo, type Position } from '../positions.ts';
import { BROADCAST } from '../transfer.ts';
import { forEachRow, guarded, replaceWithNest, type Carried } from './structured.ts';
import {
  indicesOfRow,
  maskInRows,
  readTile,
  rowCondition,
  rowOf,
  tileOf,
  writeTile,
  type Tile,
} from './transfer-rows.ts';

type Read = ViewOf<typeof TransferRead>;
type Write = ViewOf<typeof TransferWrite>;

export interface LoopOptions {
  readonly isUnrolled: boolean;
  readonly targetRank: number;
  readonly takesTensors: boolean;
}

/** A vector on the stack, since a loop cannot pick a row of a value. The indices lead to the part that is meant. */
interface Slot {
  readonly memref: Value;
  readonly indices: readonly Value[];
}

const ALLOCATION_SCOPES = [
  'scf.for',
  'scf.forall',
  'scf.parallel',
  'affine.for',
  'affine.parallel',
  'memref.alloca_scope',
];

/** The block at whose start upstream allocates. Outside any function, the operation's own will do. */
function allocationBlock(op: Operation): Block {
  let scope = op.parentOp;
  while (scope && !scope.has('function') && !ALLOCATION_SCOPES.includes(scope.name)) scope = scope.parentOp;
  return scope?.regions[0].first ?? op.block!;
}

/** For the vector, and for the mask, which is stored at once. */
function allocateSlots(builder: Builder, op: Operation, { type, mask }: Tile): [Slot, Slot | undefined] {
  const [data, bits] = builder.aside(() => {
    builder.atStart(allocationBlock(op));
    return [type, ...(mask ? [mask.type] : [])].map((element): Slot => ({
      memref: builder.value(memref.Alloca, {}, memRefType(builder.context, [], element)),
      indices: [],
    }));
  });
  if (mask) builder.create(memref.Store, { value: mask, ...bits });
  return [data, bits];
}

/** The same memory, with the first dimension of its vectors as one of the buffer. */
function asRows(builder: Builder, slot: Slot): Slot {
  const { shape, element } = slot.memref.type as MemRefType;
  const whole = element as VectorType;
  const row = vectorType(builder.context, whole.shape.slice(1), whole.element, whole.scalable.slice(1));
  return {
    ...slot,
    memref: builder.value(
      TypeCast,
      { source: slot.memref },
      memRefType(builder.context, [...shape, whole.shape[0]], row),
    ),
  };
}

function slotOfRow(slot: Slot, row: Value): Slot {
  return { ...slot, indices: [...slot.indices, row] };
}

function tensorIn({ base }: Tile): Carried {
  return base.type.kind === 'tensor' ? base : undefined;
}

class RowWriter {
  private readonly builder: Builder;
  private readonly options: LoopOptions;
  /** Absent for a write. */
  private readonly padding: Value | undefined;

  constructor(builder: Builder, options: LoopOptions, padding?: Value) {
    this.builder = builder;
    this.options = options;
    this.padding = padding;
  }

  /** Moves the tile to or from `data`. Gives the new tensor, where it writes to one. */
  loop(tile: Tile, data: Slot, bits: Slot | undefined): Carried {
    const { builder, padding } = this;
    const [rows, masking] = [asRows(builder, data), maskInRows(tile)];
    const maskRows = masking === 'split' ? asRows(builder, bits!) : undefined;
    return forEachRow(
      builder,
      tile.type,
      () => (padding ? undefined : tensorIn(tile)),
      (row, tensor) => {
        const slot = slotOfRow(rows, row);
        const maskSlot = masking === 'shared' ? bits : maskRows && slotOfRow(maskRows, row);
        const transferRow = (): Carried => {
          const place = rowOf(builder, tile, row);
          const value = padding ? undefined : builder.value(memref.Load, slot);
          const inner = { ...place, base: tensor ?? tile.base, mask: maskSlot && builder.value(memref.Load, maskSlot) };
          if (isSplit(inner, this.options)) return this.loop(inner, slot, maskSlot);
          if (value) return writeTile(builder, inner, value);
          builder.create(memref.Store, { value: readTile(builder, inner, padding!), ...slot });
          return undefined;
        };
        const padRow = (): void => {
          if (padding)
            builder.create(memref.Store, {
              value: broadcast(builder, padding, (slot.memref.type as MemRefType).element),
              ...slot,
            });
        };
        return guarded(builder, rowCondition(builder, tile, row), tensor, transferRow, padRow);
      },
    );
  }

  /** Reads the tile into the part of `start` at `position`, which holds the padding so far. */
  readRows(tile: Tile, start: Value, position: Position): Value {
    const { builder } = this;
    return this.unroll(tile, start, (place, index, whole) => {
      const inner = this.withMaskOfRow(tile, place, index);
      if (isSplit(inner, this.options)) return this.readRows(inner, whole!, [...position, index]);
      const row = readTile(builder, inner, this.padding!);
      return withPart(
        builder,
        whole!,
        [...position, index],
        inner.type.shape.length > 0 ? row : onlyLane(builder, row),
      );
    })!;
  }

  /** Writes the part of `whole` at `position`. */
  writeRows(tile: Tile, whole: Value, position: Position): Carried {
    const { builder } = this;
    return this.unroll(tile, tensorIn(tile), (place, index, tensor) => {
      const row = part(builder, whole, [...position, index]);
      const value = row.type.kind === 'vector' ? row : broadcast(builder, row, place.type);
      const inner = { ...this.withMaskOfRow(tile, place, index), base: tensor ?? tile.base };
      return isSplit(inner, this.options)
        ? this.writeRows(inner, whole, [...position, index])
        : writeTile(builder, inner, value);
    });
  }

  private unroll(tile: Tile, start: Carried, body: (place: Tile, index: number, carried: Carried) => Carried): Carried {
    const { builder } = this;
    return upTo(tile.type.shape[0]).reduce((carried, index) => {
      const row = createConstant(builder, INDEX, index);
      return guarded(builder, rowCondition(builder, tile, row), carried, () =>
        body(rowOf(builder, tile, row), index, carried),
      );
    }, start);
  }

  private withMaskOfRow(tile: Tile, place: Tile, index: number): Tile {
    const masking = maskInRows(tile);
    if (masking === 'shared') return place;
    return { ...place, mask: masking === 'split' ? part(this.builder, tile.mask!, [index]) : undefined };
  }
}

function hasOwnElements({ base, type }: Tile): boolean {
  return (base.type as ShapedType).element === type.element;
}

function isSplit(tile: Tile, { targetRank, takesTensors }: LoopOptions): boolean {
  const { shape, scalable } = tile.type;
  return (
    shape.length > targetRank &&
    !scalable[0] &&
    (!tensorIn(tile) || (takesTensors && hasStaticShape(tile.base.type as ShapedType))) &&
    hasOwnElements(tile)
  );
}

/** Whether it is one row of a buffer, whose lanes are not neighbours there. */
function isStrided(tile: Tile): boolean {
  const {
    base: { type },
    dimensions,
    mask,
  } = tile;
  if (type.kind !== 'memref' || dimensions.length !== 1 || !hasOwnElements(tile)) return false;
  return dimensions[0] === BROADCAST ? !mask : dimensions[0] !== type.shape.length - 1 || !hasUnitStride(type);
}

/** Whether `--convert-vector-to-llvm` cannot take it as it is. */
export function needsLoops(op: Operation): boolean {
  const [read, write] = [TransferRead.match(op), TransferWrite.match(op)];
  const tile = read ? tileOf(read, read.result) : write && tileOf(write, write.value);
  return tile !== undefined && (tile.dimensions.length > 1 || isStrided(tile));
}

/** The one user of a read, where the rows can go straight to their places in it. */
function insertionOf({ operation, result, mask, in_bounds }: Read): ViewOf<typeof Insert> | undefined {
  const insert = result.hasOneUse ? Insert.match(result.users()[0]) : undefined;
  if (insert?.value !== result || insert.operation.block !== operation.block) return undefined;
  const isEarlier = ({ definingOp }: Value): boolean =>
    definingOp?.block !== operation.block || operation.block!.isBefore(definingOp!, operation);
  if (!insert.operation.operands.slice(1).every(isEarlier)) return undefined;
  if (!mask && !in_bounds.includes(false)) return insert;
  if (in_bounds.slice(0, -1).includes(false))
    remarkOnDeparture(
      operation,
      'padding-of-inserted-read',
      'reads straight into the vector that the result is inserted into, and so keeps its lanes where a row past the end should be padding',
    );
  return undefined;
}

function readByRows(op: Read, options: LoopOptions, rewriter: Rewriter): boolean {
  const { operation, padding, result } = op;
  const tile = tileOf(op, result);
  if (!isSplit(tile, options)) return false;
  const insert = options.isUnrolled ? insertionOf(op) : undefined;
  replaceWithNest(rewriter, operation, (builder) => {
    const rows = new RowWriter(builder, options, padding);
    if (insert) return rows.readRows(tile, insert.dest, positionOf(insert));
    if (options.isUnrolled) return rows.readRows(tile, broadcast(builder, padding, result.type), []);
    const [data, bits] = allocateSlots(builder, operation, tile);
    rows.loop({ ...tile, mask: bits && builder.value(memref.Load, bits) }, data, bits);
    return builder.value(memref.Load, data);
  });
  // What now stands for the read is the whole of the insertion.
  if (insert) rewriter.replace(insert.operation, [insert.value]);
  return true;
}

function writeByRows(op: Write, options: LoopOptions, rewriter: Rewriter): boolean {
  const { operation, value } = op;
  const tile = tileOf(op, value);
  return (
    isSplit(tile, options) &&
    replaceWithNest(rewriter, operation, (builder) => {
      const rows = new RowWriter(builder, options);
      if (options.isUnrolled) return rows.writeRows(tile, value, []);
      const [data, bits] = allocateSlots(builder, operation, tile);
      const mask = bits && builder.value(memref.Load, bits);
      builder.create(memref.Store, { value, ...data });
      return rows.loop({ ...tile, mask }, data, bits);
    })
  );
}

function readByLanes(op: Read, rewriter: Rewriter): boolean {
  const { operation, base, padding, result } = op;
  const tile = tileOf(op, result);
  return (
    isStrided(tile) &&
    replaceWithNest(rewriter, operation, (builder) =>
      forEachRow(
        builder,
        result.type,
        () => broadcast(builder, padding, result.type),
        (lane, lanes) => {
          const indices = indicesOfRow(builder, tile, lane);
          const readLane = (): Value =>
            withPart(builder, lanes!, [lane], builder.value(memref.Load, { memref: base, indices }));
          return guarded(builder, rowCondition(builder, tile, lane), lanes, readLane);
        },
      ),
    )
  );
}

function writeByLanes(op: Write, rewriter: Rewriter): boolean {
  const { operation, base, value } = op;
  const tile = tileOf(op, value);
  return (
    isStrided(tile) &&
    replaceWithNest(rewriter, operation, (builder) =>
      forEachRow(
        builder,
        value.type,
        () => undefined,
        (lane) => {
          const indices = indicesOfRow(builder, tile, lane);
          const writeLane = (): undefined =>
            void builder.create(memref.Store, { value: part(builder, value, [lane]), memref: base, indices });
          return guarded(builder, rowCondition(builder, tile, lane), undefined, writeLane);
        },
      ),
    )
  );
}

export function transferLoopPatterns(options: LoopOptions): Pattern[] {
  const byLanes = [pattern(TransferRead, 'by-lanes', readByLanes), pattern(TransferWrite, 'by-lanes', writeByLanes)];
  return [
    pattern(TransferRead, 'by-rows', (op, rewriter) => readByRows(op, options, rewriter)),
    pattern(TransferWrite, 'by-rows', (op, rewriter) => writeByRows(op, options, rewriter)),
    ...(options.targetRank === 1 ? byLanes : []),
  ];
}
