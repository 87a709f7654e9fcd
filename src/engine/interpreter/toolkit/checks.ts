import type { Value } from '../../ir/value.ts';
import type { Assembler } from '../machine/assembler.ts';
import type { Datum } from '../values/datum.ts';

/** Gives the value back, or poison in its place. It throws a `Trap` for undefined behaviour. */
export type Check = (datum: Datum) => Datum;

/** The same for all the arguments of a call. */
export type ArgumentCheck = (args: readonly Datum[]) => readonly Datum[];

/** Puts the checked value back in its slot. */
export function emitCheck(code: Assembler, value: Value, check: Check | undefined): void {
  const slot = code.slot(value);
  if (check) code.emit((slots) => void (slots[slot] = check(slots[slot])));
}
