// Loads and stores whose object and offset are known beforehand, and so need not be looked up from the address.
// Anything out of the ordinary goes to the `general` instruction, which also reports the faults.
import type { Type } from '../../ir/types/types.ts';
import type { Machine } from '../machine/machine.ts';
import type { Instruction, Slots } from '../machine/routine.ts';
import { quickKindOf, readInt64, writeInt64 } from './accessors.ts';
import type { Allocation } from './allocation.ts';

export interface KnownAddress {
  /** The slot that holds the object itself, and belongs to no value. */
  readonly holder: number;
  readonly offset: number;
}

export function hold(slots: Slots, holder: number, object: Allocation): void {
  (slots as unknown[])[holder] = object;
}

const heldIn = (slots: Slots, holder: number): Allocation => (slots as unknown[])[holder] as Allocation;

export function knownLoader(
  machine: Machine,
  type: Type,
  { holder, offset }: KnownAddress,
  to: number,
  general: Instruction,
): Instruction {
  const at = offset | 0;
  switch (at === offset && quickKindOf(machine, type)) {
    case 'i32':
      return (slots) => {
        const object = heldIn(slots, holder);
        if (at + 4 > object.readable || !object.isPlain(at, 4)) return general(slots);
        slots[to] = object.view.getInt32(at, true);
      };
    case 'i64':
      return (slots) => {
        const object = heldIn(slots, holder);
        if (at + 8 > object.readable || !object.isPlain(at, 8)) return general(slots);
        const value = readInt64(object.view, at);
        if (!Number.isSafeInteger(value)) return general(slots);
        slots[to] = value;
      };
    default:
      return general;
  }
}

export function knownStorer(
  machine: Machine,
  type: Type,
  from: number,
  { holder, offset }: KnownAddress,
  general: Instruction,
): Instruction {
  const at = offset | 0;
  switch (at === offset && quickKindOf(machine, type)) {
    case 'i32':
      return (slots) => {
        const object = heldIn(slots, holder);
        const value = slots[from];
        if (typeof value !== 'number' || at + 4 > object.writable) return general(slots);
        object.markPlain(at, 4);
        object.view.setInt32(at, value, true);
      };
    case 'i64':
      return (slots) => {
        const object = heldIn(slots, holder);
        const value = slots[from];
        if (typeof value !== 'number' || at + 8 > object.writable) return general(slots);
        object.markPlain(at, 8);
        writeInt64(object.view, at, value);
      };
    default:
      return general;
  }
}
