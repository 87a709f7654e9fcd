// `va_list`. Clang reads one with inline code for the target, so it has the target's layout. It always says that
// the registers are used up, which sends every reader to the one area that holds all the arguments.
import { I32 } from '../../ir/types/builtin-types.ts';
import { PTR } from '../../ir/types/llvm-types.ts';
import type { Type } from '../../ir/types/types.ts';
import type { Span } from '../../support/span.ts';
import { byValueTypes } from '../machine/signatures.ts';
import type { Machine } from '../machine/machine.ts';
import { load, store } from '../memory/codecs.ts';
import { definedNumber, type Datum } from '../values/datum.ts';

interface ListLayout {
  readonly size: number | undefined;
  /** Of the pointer to the next argument. */
  readonly cursor: number;
  /** The offsets and values of the `i32` fields that count registers. */
  readonly counters: readonly (readonly [number, number])[];
}

const SYSTEM_V_X86_64: ListLayout = {
  size: 24,
  cursor: 8,
  counters: [
    [0, 48],
    [4, 176],
  ],
};
const AAPCS_64: ListLayout = {
  size: 32,
  cursor: 0,
  counters: [
    [24, 0],
    [28, 0],
  ],
};
const PLAIN_POINTER: ListLayout = { size: undefined, cursor: 0, counters: [] };

function listLayoutOf({ triple }: Machine): ListLayout {
  if (triple.startsWith('x86_64') && !triple.includes('windows')) return SYSTEM_V_X86_64;
  return triple.startsWith('aarch64') && !/apple|windows/.test(triple) ? AAPCS_64 : PLAIN_POINTER;
}

/** Where an argument goes, given where the one before it ended. */
function slotFor(machine: Machine, type: Type, end: number): { start: number; end: number } {
  const word = machine.codecs.of(PTR).size;
  const alignment = Math.max(word, machine.codecs.layout.abiAlignment(machine.codecs.lowered(type)));
  const start = Math.ceil(end / alignment) * alignment;
  return { start, end: start + Math.ceil(machine.codecs.of(type).stride / word) * word };
}

export function startList(machine: Machine, list: Datum, at: Span): void {
  const { memory, codecs, top: frame } = machine;
  const copied = byValueTypes(frame.site.op);
  let end = 0;
  const extras = frame.arguments.slice(frame.routine.parameterCount).map((datum, i) => {
    const index = frame.routine.parameterCount + i;
    const type = copied[index] ?? frame.site.argumentTypes[index];
    const slot = slotFor(machine, type, end);
    end = slot.end;
    const codec = codecs.of(type);
    return { offset: slot.start, codec, datum: copied[index] ? load(memory, codec, datum) : datum };
  });
  const area = machine.allocateOnStack(end, at);
  for (const { offset, codec, datum } of extras) codec.write(area, offset, datum);

  const { cursor, counters } = listLayoutOf(machine);
  const base = definedNumber(list, 'starting a va_list at');
  store(memory, codecs.of(PTR), base + cursor, area.base);
  for (const [offset, value] of counters) store(memory, codecs.of(I32), base + offset, value);
}

export function copyList(machine: Machine, target: Datum, source: Datum): void {
  machine.memory.copy(target, source, listLayoutOf(machine).size ?? machine.codecs.of(PTR).size);
}

/** A reader for the list that a function such as `vprintf` was handed. */
export function passedList(machine: Machine, list: Datum): (type: Type) => Datum {
  if (listLayoutOf(machine) !== PLAIN_POINTER) return (type) => nextInList(machine, list, type);
  let end = definedNumber(list, 'reading a va_list that is');
  return (type) => {
    const slot = slotFor(machine, type, end);
    end = slot.end;
    return load(machine.memory, machine.codecs.of(type), slot.start);
  };
}

export function nextInList(machine: Machine, list: Datum, type: Type): Datum {
  const { memory, codecs } = machine;
  const cursor = definedNumber(list, 'reading a va_list at') + listLayoutOf(machine).cursor;
  const slot = slotFor(machine, type, definedNumber(load(memory, codecs.of(PTR), cursor), 'reading a va_list that is'));
  store(memory, codecs.of(PTR), cursor, slot.end);
  return load(memory, codecs.of(type), slot.start);
}
