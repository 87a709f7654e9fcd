// Pointers that are at a constant offset in a stack slot of constant size. Unoptimized code has little else.
import type { Assembler } from '../../../interpreter/machine/assembler.ts';
import type { KnownAddress } from '../../../interpreter/memory/known-accessors.ts';
import { SideTable } from '../../../ir/side-table.ts';
import type { Value } from '../../../ir/value.ts';

export interface StackPlace extends KnownAddress {
  /** Of the whole stack slot, like `alignment`. */
  readonly size: number;
  readonly alignment: number;
}

const PLACES = new SideTable<Assembler, Map<Value, StackPlace>>(() => new Map());

/** Those that the routine has defined so far. */
export function stackPlaces(code: Assembler): Map<Value, StackPlace> {
  return PLACES.get(code.machine.linker.module.context, code);
}

/** Only where an access of that alignment needs no check for it. */
export function alignedPlace(code: Assembler, pointer: Value, alignment: number): StackPlace | undefined {
  const place = stackPlaces(code).get(pointer);
  return place && alignment <= place.alignment && place.offset % alignment === 0 ? place : undefined;
}
