// `va_list`. It always says that the registers are used up, which sends every reader to the one area that holds all the
// arguments.
import { I32 } from '../../ir/types/builtin-types.ts';
import { PTR } from '../../ir/types/llvm-types.ts';
import type { Type } from '../../ir/types/types.ts';
import { roundUp } from '../../support/integers.ts';
import type { Span } from '../../support/span.ts';
import type { Machine } from '../machine/machine.ts';
import type { Allocation } from '../memory/allocation.ts';
import { load, store } from '../memory/codecs.ts';
import { undefinedBehaviour } from '../stops.ts';
import { definedNumber, lanesOf, type Datum } from '../values/datum.ts';
import { conventionOf, type Convention } from './vararg-conventions.ts';

export interface Argument {
  readonly type: Type;
  readonly datum: Datum;
}

/** What each area holds, by offset, so that `vprintf` can check types as `printf` does. */
const CONTENTS = new WeakMap<Allocation, readonly (Argument & { readonly start: number })[]>();

/** Where an argument goes, given where the one before it ended. */
function placeOf(
  { codecs }: Machine,
  { slot, mostAlignment, vectorAlignment }: Convention,
  type: Type,
  after: number,
  stated?: number,
): { start: number; end: number } {
  const { layout } = codecs;
  const { stride } = codecs.of(type);
  const most = (type.kind === 'vector' && stride >= 16 && vectorAlignment) || mostAlignment;
  const first = roundUp(after, Math.max(slot, Math.min(most, stated ?? layout.abiAlignment(codecs.lowered(type)))));
  const isRightJustified = layout.specification.isBigEndian && stride < slot && stated === undefined;
  return { start: isRightJustified ? first + slot - stride : first, end: first + roundUp(stride, slot) };
}

export function startList(machine: Machine, list: Datum, at: Span): void {
  const { memory, codecs, top: frame } = machine;
  const convention = conventionOf(machine.target);
  const { parameterCount } = frame.routine;
  let end = 0;
  const extras = frame.arguments.slice(parameterCount).map((datum, i) => {
    const object = frame.site.byValue?.[parameterCount + i];
    const inline = convention.pointsToObjects ? undefined : object;
    const type = inline?.type ?? frame.site.argumentTypes[parameterCount + i];
    const place = placeOf(machine, convention, type, end, inline?.alignment);
    end = place.end;
    return { start: place.start, type, datum, isCopied: inline !== undefined };
  });
  const area = machine.allocateOnStack(end, at);
  for (const { start, type, datum, isCopied } of extras) {
    if (isCopied) memory.copy(area.base + start, datum, codecs.of(type).stride);
    else codecs.of(type).write(area, start, datum);
  }
  CONTENTS.set(area, extras);

  const base = definedNumber(list, 'starting a va_list at');
  const { cursor = 0, counters = [] } = convention.record ?? {};
  store(memory, codecs.of(PTR), base + cursor, area.base);
  for (const [offset, value] of counters) store(memory, codecs.of(I32), base + offset, value);
}

export function copyList(machine: Machine, target: Datum, source: Datum): void {
  machine.memory.copy(target, source, conventionOf(machine.target).record?.size ?? machine.codecs.of(PTR).size);
}

function cursorOf(machine: Machine, list: Datum): number {
  return definedNumber(list, 'reading a va_list at') + (conventionOf(machine.target).record?.cursor ?? 0);
}

function nextAddress({ memory, codecs }: Machine, cursor: number): number {
  return definedNumber(load(memory, codecs.of(PTR), cursor), 'reading a va_list that is');
}

/** The arguments that are left in the list that a function such as `vprintf` was handed. */
export function passedList(machine: Machine, list: Datum): readonly Argument[] {
  // On Arm the pointer is wrapped in a struct, which is passed as an array of one integer.
  const [given] = lanesOf(list);
  const next = conventionOf(machine.target).record
    ? nextAddress(machine, cursorOf(machine, given))
    : definedNumber(given, 'reading a va_list that is');
  const area = machine.memory.objectAt(next);
  const contents = area?.liveness === 'live' && CONTENTS.get(area);
  if (!contents)
    throw undefinedBehaviour("reading a va_list that 'va_start' has not set up, or whose function has returned");
  return contents.filter(({ start }) => area.base + start >= next);
}

export function nextInList(machine: Machine, list: Datum, type: Type): Datum {
  const { memory, codecs } = machine;
  const cursor = cursorOf(machine, list);
  const { start, end } = placeOf(machine, conventionOf(machine.target), type, nextAddress(machine, cursor));
  store(memory, codecs.of(PTR), cursor, end);
  return load(memory, codecs.of(type), start);
}
