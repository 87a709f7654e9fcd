// Accesses to the elements of a memref.
import type { MemRefType } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import type { Assembler } from '../machine/assembler.ts';
import type { Slots } from '../machine/routine.ts';
import { load, store } from '../memory/codecs.ts';
import type { RankedMemRef } from '../memory/descriptors.ts';
import { checkAlignment } from '../memory/faults.ts';
import { undefinedBehaviour } from '../stops.ts';
import { defined, type Scalar } from '../values/datum.ts';

type Buffer = Value & { readonly type: MemRefType };
export type Index = (slots: Slots) => Scalar;

export function indicesIn(code: Assembler, values: readonly Value[]): Index[] {
  return code.slots(values).map((slot) => (slots) => defined(slots[slot], 'indexing with'));
}

/** Computes an element's address. Without an `access` to name in the message, it may lie outside its dimension. */
export function addressing(
  code: Assembler,
  buffer: Buffer,
  indices: readonly Index[],
  access?: 'load' | 'store',
): (slots: Slots) => number {
  const [from, { stride }] = [code.slot(buffer), code.machine.codecs.of(buffer.type.element)];
  return (slots) => {
    const descriptor = slots[from] as RankedMemRef;
    if (!Array.isArray(descriptor)) defined(descriptor, 'using a memref that is');
    let position = Number(descriptor[2]);
    for (let i = 0; i < indices.length; i++) {
      const index = indices[i](slots);
      const size = descriptor[3][i];
      if (access && !(index >= 0 && index < size)) {
        throw undefinedBehaviour(`out-of-bounds ${access}: index ${index} in dimension ${i}, whose size is ${size}`);
      }
      position += Number(index) * Number(descriptor[4][i]);
    }
    return Number(descriptor[1]) + position * stride;
  };
}

export function aligned(address: (slots: Slots) => number, alignment: number | undefined): (slots: Slots) => number {
  if (!alignment) return address;
  return (slots) => {
    const at = address(slots);
    checkAlignment(at, alignment);
    return at;
  };
}

export function emitElementLoad(
  code: Assembler,
  buffer: Buffer,
  indices: readonly Index[],
  result: Value,
  alignment?: number,
): void {
  const { memory, codecs } = code.machine;
  const address = aligned(addressing(code, buffer, indices, 'load'), alignment);
  const [codec, to] = [codecs.of(result.type), code.slot(result)];
  code.emit((slots) => {
    slots[to] = load(memory, codec, address(slots));
  });
}

export function emitElementStore(
  code: Assembler,
  buffer: Buffer,
  indices: readonly Index[],
  value: Value,
  alignment?: number,
): void {
  const { memory, codecs } = code.machine;
  const address = aligned(addressing(code, buffer, indices, 'store'), alignment);
  const [codec, from] = [codecs.of(value.type), code.slot(value)];
  code.emit((slots) => store(memory, codec, address(slots), slots[from]));
}
