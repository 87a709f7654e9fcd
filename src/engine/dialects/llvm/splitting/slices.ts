// Which bytes of an alloca each access touches, and the partitions into which that cuts it.
import type { DataLayout } from '../../../ir/data-layout/data-layout.ts';
import { DebugRecord } from '../../../ir/interfaces/conduct.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Type } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { LifetimeEnd, LifetimeStart } from '../intrinsics/memory.ts';
import { accessThrough, distanceOf, type Access } from './accesses.ts';

export interface Range {
  readonly start: number;
  readonly end: number;
}

export interface Slice extends Access, Range {}

export interface SlotUsers {
  readonly slices: readonly Slice[];
  /** Address arithmetic and markers, which go with the slot. Each comes after what it uses. */
  readonly others: readonly Operation[];
}

/** Nothing where the address escapes, or some access is not known to stay inside. */
export function usersOf(slot: Value, size: number): SlotUsers | undefined {
  const slices = new Map<Operation, Slice>();
  const others: Operation[] = [];
  const pointers: [Value, number][] = [[slot, 0]];
  for (const [pointer, start] of pointers) {
    for (const { owner, index } of pointer.uses()) {
      if (DebugRecord.of(owner)) continue;
      const distance = distanceOf(owner);
      if (distance !== undefined) pointers.push([owner.results[0], start + distance]);
      if (distance !== undefined || owner.definition === LifetimeStart || owner.definition === LifetimeEnd) {
        others.push(owner);
        continue;
      }
      const access = accessThrough(owner, index);
      if (!access || start < 0 || start + access.size > size || access.size === 0) return undefined;
      // A volatile copy keeps its width, and one within the slot has two ends to keep in step.
      if ((!access.type && !access.isPlain) || slices.has(owner)) return undefined;
      slices.set(owner, { ...access, start, end: start + access.size });
    }
  }
  return { slices: [...slices.values()], others };
}

/** Whether its value is just its bytes, each of which carries over to an integer and back. */
export function isNumber(type: Type, layout: DataLayout): boolean {
  return (type.kind === 'integer' || type.kind === 'float') && layout.sizeInBits(type) % 8n === 0n;
}

export interface Partition extends Range {
  /** Those that touch it. A slice can be in several. */
  readonly slices: Slice[];
}

/** The ends of the ranges, in order, with the position of each. */
export function boundariesOf(ranges: readonly Range[]): Map<number, number> {
  const offsets = [...new Set(ranges.flatMap(({ start, end }) => [start, end]))].sort((left, right) => left - right);
  return new Map(offsets.map((offset, position) => [offset, position]));
}

/** A thousand copies of an array with a thousand elements in use would become a million. */
const MOST_EXTRA_PIECES = 4096;

/** Cuts wherever an access starts or ends, except inside one that has to stay whole. Nothing where that is too often. */
export function partitionsOf(slices: readonly Slice[], layout: DataLayout): Partition[] | undefined {
  const positions = boundariesOf(slices);
  const wholeUntil = new Map<number, number>();
  for (const { start, end, type, isPlain } of slices)
    if (type && !(isPlain && isNumber(type, layout))) wholeUntil.set(start, Math.max(end, wholeUntil.get(start) ?? 0));

  const cuts: number[] = [];
  const partitionAt: number[] = [];
  let reach = 0;
  for (const offset of positions.keys()) {
    if (offset >= reach) cuts.push(offset);
    reach = Math.max(reach, wholeUntil.get(offset) ?? 0);
    partitionAt.push(cuts.length - 1);
  }
  const partitions = cuts.slice(1).map((end, index): Partition => ({ start: cuts[index], end, slices: [] }));
  let allowance = MOST_EXTRA_PIECES + 2 * slices.length;
  for (const slice of slices) {
    for (let index = partitionAt[positions.get(slice.start)!]; cuts[index] < slice.end; index++) {
      if (--allowance < 0) return undefined;
      partitions[index].slices.push(slice);
    }
  }
  return partitions.filter((partition) => partition.slices.length > 0);
}
