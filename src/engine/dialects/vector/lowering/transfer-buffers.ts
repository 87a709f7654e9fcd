// A loop cannot pick a row of a vector value, so a transfer by a loop goes through a buffer on the stack.
import type { Block } from '../../../ir/block.ts';
import type { Builder } from '../../../ir/builder.ts';
import type { Operation } from '../../../ir/operation.ts';
import { memRefType, vectorType } from '../../../ir/types/builtin-types.ts';
import type { MemRefType, VectorType } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import * as memref from '../../memref/operations.ts';
import { broadcast } from '../builders.ts';
import { TypeCast } from '../operations.ts';
import { forEachRow, guarded, type Carried } from './structured.ts';
import { maskInRows, readTile, rowCondition, rowOf, tensorIn, writeTile, type Tile } from './transfer-rows.ts';

/** The indices lead to the part of the buffer that is meant. */
interface Slot {
  readonly memref: Value;
  readonly indices: readonly Value[];
}

/** Where a transfer's vector is kept, and its mask. */
export interface Slots {
  readonly data: Slot;
  readonly bits: Slot | undefined;
}

/** Those of the transfers that a loop has made for its rows, which go on in the same buffers if they are split again. */
export type RowSlots = WeakMap<Operation, Slots>;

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
export function allocateSlots(builder: Builder, op: Operation, { type, mask }: Tile): Slots {
  const [data, bits] = builder.aside(() => {
    builder.atStart(allocationBlock(op));
    return [type, ...(mask ? [mask.type] : [])].map((element): Slot => ({
      memref: builder.value(memref.Alloca, {}, memRefType(builder.context, [], element)),
      indices: [],
    }));
  });
  if (mask) builder.create(memref.Store, { value: mask, ...bits });
  return { data, bits };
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

/** Reads the tile into its slot where there is a `padding`, and else writes it from there. Gives the new tensor, if any. */
export function loopOverRows(
  builder: Builder,
  tile: Tile,
  { data, bits }: Slots,
  rowSlots: RowSlots,
  padding?: Value,
): Carried {
  const [rows, masking] = [asRows(builder, data), maskInRows(tile)];
  const maskRows = masking === 'split' ? asRows(builder, bits!) : undefined;
  const start = padding ? undefined : tensorIn(tile);
  return forEachRow(
    builder,
    tile.type,
    () => start,
    (row, tensor) => {
      const slots = {
        data: slotOfRow(rows, row),
        bits: masking === 'shared' ? bits : maskRows && slotOfRow(maskRows, row),
      };
      const transferRow = (): Carried => {
        const place = rowOf(builder, tile, row);
        const value = padding ? undefined : builder.value(memref.Load, slots.data);
        const inner = {
          ...place,
          base: tensor ?? tile.base,
          mask: slots.bits && builder.value(memref.Load, slots.bits),
        };
        const transfer = value ? writeTile(builder, inner, value) : readTile(builder, inner, padding!);
        rowSlots.set(transfer, slots);
        if (value) return transfer.results[0];
        builder.create(memref.Store, { value: transfer.results[0], ...slots.data });
        return undefined;
      };
      const padRow = (): void => {
        if (padding)
          builder.create(memref.Store, {
            value: broadcast(builder, padding, (rows.memref.type as MemRefType).element),
            ...slots.data,
          });
      };
      return guarded(builder, rowCondition(builder, tile, row), tensor, transferRow, padRow);
    },
  );
}
