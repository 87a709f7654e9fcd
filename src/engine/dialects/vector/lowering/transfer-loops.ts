// Transfers become loops over their rows, or one transfer for each row. Where the lanes of a row lie apart, they go one by one.
import type { Builder } from '../../../ir/builder.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { remarkOnDeparture } from '../../../ir/departures.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { INDEX } from '../../../ir/types/builtin-types.ts';
import { elementCount } from '../../../ir/types/queries.ts';
import type { ShapedType } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
import { checkLanes } from '../../../support/limits.ts';
import { createConstant } from '../../arith/constant.ts';
import * as memref from '../../memref/operations.ts';
import { broadcast, onlyLane, part, replaced, withPart } from '../builders.ts';
import { hasUnitStride, Insert, TransferRead, TransferWrite } from '../operations.ts';
import { positionOf, upTo, type Position } from '../positions.ts';
import { BROADCAST } from '../transfer.ts';
import { forEachRow, guarded, replaceWithNest, type Carried } from './structured.ts';
import { allocateSlots, loopOverRows, type RowSlots } from './transfer-buffers.ts';
import {
  indicesOfRow,
  maskInRows,
  readTile,
  rowCondition,
  rowOf,
  tensorIn,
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

type Step = (row: Tile, index: number, carried: Carried) => Carried;

/** Takes `step` for each row, under its condition. */
function unrollRows(builder: Builder, tile: Tile, start: Carried, step: Step): Carried {
  checkLanes(elementCount(tile.type) / tile.type.shape.at(-1)!);
  return upTo(tile.type.shape[0]).reduce((carried, index) => {
    const row = createConstant(builder, INDEX, index);
    return guarded(builder, rowCondition(builder, tile, row), carried, () =>
      step(rowOf(builder, tile, row), index, carried),
    );
  }, start);
}

function maskOfRow(builder: Builder, tile: Tile, index: number): Value | undefined {
  const masking = maskInRows(tile);
  return masking === 'none' ? undefined : masking === 'shared' ? tile.mask : part(builder, tile.mask!, [index]);
}

/** Reads the tile into the part of `start` at `position`, which holds the padding so far. */
function readUnrolled(
  builder: Builder,
  options: LoopOptions,
  tile: Tile,
  padding: Value,
  start: Value,
  position: Position,
): Carried {
  return unrollRows(builder, tile, start, (place, index, whole) => {
    const inner = { ...place, mask: maskOfRow(builder, tile, index) };
    if (isSplit(inner, options)) return readUnrolled(builder, options, inner, padding, whole!, [...position, index]);
    const [row] = readTile(builder, inner, padding).results;
    return withPart(builder, whole!, [...position, index], inner.type.shape.length > 0 ? row : onlyLane(builder, row));
  });
}

/** Writes the part of `whole` at `position`. */
function writeUnrolled(builder: Builder, options: LoopOptions, tile: Tile, whole: Value, position: Position): Carried {
  return unrollRows(builder, tile, tensorIn(tile), (place, index, tensor) => {
    const row = part(builder, whole, [...position, index]);
    const value = row.type.kind === 'vector' ? row : broadcast(builder, row, place.type);
    const inner = { ...place, base: tensor ?? tile.base, mask: maskOfRow(builder, tile, index) };
    if (isSplit(inner, options)) return writeUnrolled(builder, options, inner, whole, [...position, index]);
    return writeTile(builder, inner, value).results[0];
  });
}

function hasOwnElements({ base, type }: Tile): boolean {
  return (base.type as ShapedType).element === type.element;
}

function isSplit(tile: Tile, { targetRank, takesTensors }: LoopOptions): boolean {
  const { shape, scalable } = tile.type;
  return shape.length > targetRank && !scalable[0] && (takesTensors || !tensorIn(tile)) && hasOwnElements(tile);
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

function readByRows(op: Read, options: LoopOptions, rowSlots: RowSlots, rewriter: Rewriter): boolean {
  const { operation, padding, result } = op;
  const [tile, inherited] = [tileOf(op, result), rowSlots.get(operation)];
  if (!isSplit(tile, options)) return false;
  if (options.isUnrolled) {
    const insert = insertionOf(op);
    replaceWithNest(rewriter, operation, (builder) => {
      const start = insert?.dest ?? broadcast(builder, padding, result.type);
      return readUnrolled(builder, options, tile, padding, start, insert ? positionOf(insert) : []);
    });
    // What now stands for the read is the whole of the insertion.
    return !insert || replaced(rewriter, insert.operation, insert.value);
  }
  if (inherited) {
    // The loop fills the slot itself.
    rewriter.erase(result.users()[0]);
    return replaceWithNest(rewriter, operation, (builder) => loopOverRows(builder, tile, inherited, rowSlots, padding));
  }
  return replaceWithNest(rewriter, operation, (builder) => {
    const slots = allocateSlots(builder, operation, tile);
    loopOverRows(
      builder,
      { ...tile, mask: slots.bits && builder.value(memref.Load, slots.bits) },
      slots,
      rowSlots,
      padding,
    );
    return builder.value(memref.Load, slots.data);
  });
}

function writeByRows(op: Write, options: LoopOptions, rowSlots: RowSlots, rewriter: Rewriter): boolean {
  const { operation, value } = op;
  const [tile, inherited] = [tileOf(op, value), rowSlots.get(operation)];
  if (!isSplit(tile, options)) return false;
  return replaceWithNest(rewriter, operation, (builder) => {
    if (options.isUnrolled) return writeUnrolled(builder, options, tile, value, []);
    if (inherited) return loopOverRows(builder, tile, inherited, rowSlots);
    const slots = allocateSlots(builder, operation, tile);
    const mask = slots.bits && builder.value(memref.Load, slots.bits);
    builder.create(memref.Store, { value, ...slots.data });
    return loopOverRows(builder, { ...tile, mask }, slots, rowSlots);
  });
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
  const rowSlots: RowSlots = new WeakMap();
  const byLanes = [pattern(TransferRead, 'by-lanes', readByLanes), pattern(TransferWrite, 'by-lanes', writeByLanes)];
  return [
    pattern(TransferRead, 'by-rows', (op, rewriter) => readByRows(op, options, rowSlots, rewriter)),
    pattern(TransferWrite, 'by-rows', (op, rewriter) => writeByRows(op, options, rowSlots, rewriter)),
    ...(options.targetRank === 1 ? byLanes : []),
  ];
}
