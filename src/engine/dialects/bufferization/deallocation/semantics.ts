import { AllocatedType, semanticsOf } from '../../../interpreter/interfaces.ts';
import type { Slots } from '../../../interpreter/machine/routine.ts';
import {
  asDatum,
  copyElements,
  described,
  rowMajorStrides,
  withoutRank,
} from '../../../interpreter/memory/descriptors.ts';
import { unsupported } from '../../../interpreter/stops.ts';
import { defined } from '../../../interpreter/values/datum.ts';
import { FALSE, TRUE } from '../../../interpreter/values/integers.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import { quotedType } from '../../../ir/text/style.ts';
import { stridesOf } from '../../../ir/types/strides.ts';
import type { MemRefType } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { Clone, Dealloc } from '../operations.ts';

export const DEALLOCATION_SEMANTICS: readonly Model[] = [
  semanticsOf(Clone, ({ operation, input, output }, code) => {
    const { machine } = code;
    const { stride: bytes } = machine.codecs.of(output.type.element);
    const layout = output.type.layout && stridesOf(output.type);
    if (output.type.layout && !layout) throw unsupported(`a clone with the layout of ${quotedType(output.type)}`);
    code.compute(output, [input], (datum) => {
      const source = described(machine, datum, input.type);
      const { sizes } = source;
      // Where the type fixes a stride, the source's strides fit it, and need no more room than the source has.
      const strides = layout?.strides.some((stride) => stride !== undefined) ? source.strides : rowMajorStrides(sizes);
      const offset = layout?.offset ?? 0;
      const length = sizes.includes(0) ? 0 : sizes.reduce((end, size, i) => end + (size - 1) * strides[i], offset + 1);
      const { base } = machine.memory.allocate(length * bytes, 'heap', operation.span).forget();
      const clone = { allocated: base, aligned: base, offset, sizes, strides };
      copyElements(machine.memory, clone, source, bytes);
      return output.type.isRanked ? asDatum(clone) : withoutRank(machine, clone, operation.span);
    });
  }),
  AllocatedType.attach(Clone, ({ output }) => output.type.element),

  semanticsOf(Dealloc, ({ operation, memrefs, conditions, retained, updatedConditions }, code) => {
    const { machine } = code;
    const allocationsOf = (buffers: readonly Value[]): ((slots: Slots) => number)[] =>
      buffers.map((buffer) => {
        const slot = code.slot(buffer);
        return (slots) => described(machine, slots[slot], buffer.type as MemRefType).allocated;
      });
    const [candidates, kept] = [allocationsOf(memrefs), allocationsOf(retained)];
    const [flags, results] = [code.slots(conditions), code.slots(updatedConditions)];
    code.emit((slots) => {
      const isOwned = (_: unknown, i: number): boolean =>
        defined(slots[flags[i]], 'freeing under a condition that is') !== FALSE;
      const owned = new Set(candidates.map((read) => read(slots)).filter(isOwned));
      const inUse = kept.map((read) => read(slots));
      inUse.forEach((address, i) => (slots[results[i]] = owned.has(address) ? TRUE : FALSE));
      for (const address of inUse) owned.delete(address);
      for (const address of owned) machine.memory.free(address, operation.span);
    });
  }),
];
