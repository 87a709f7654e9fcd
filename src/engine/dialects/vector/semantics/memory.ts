// Running the accesses to consecutive elements of a buffer.
import { semanticsOf } from '../../../interpreter/interfaces.ts';
import type { Assembler } from '../../../interpreter/machine/assembler.ts';
import { load, store, type Codec } from '../../../interpreter/memory/codecs.ts';
import { asDatum, ranked, rowMajorStrides } from '../../../interpreter/memory/descriptors.ts';
import { unsupported } from '../../../interpreter/stops.ts';
import { addressing, aligned, indicesIn } from '../../../interpreter/toolkit/memrefs.ts';
import { CONSECUTIVE, maskedLoader, maskedStorer, type Placement } from '../../../interpreter/toolkit/vectors.ts';
import type { Datum } from '../../../interpreter/values/datum.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import { quotedType } from '../../../ir/text/style.ts';
import { arrayType } from '../../../ir/types/llvm-types.ts';
import type { MemRefType, VectorType } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import * as vector from '../operations.ts';
import { fixed } from './lanes.ts';

/** Like `Assembler.compute`, with the address before the operands. */
function emitAccess(
  code: Assembler,
  { base, indices, alignment }: { base: Value & { type: MemRefType }; indices: readonly Value[]; alignment?: number },
  lanes: VectorType,
  result: Value | undefined,
  operands: readonly Value[],
  access: (address: number, ...operands: Datum[]) => Datum | void,
): void {
  if (lanes.shape.length > 1 && base.type.element !== lanes)
    throw unsupported(`an access to ${quotedType(lanes)}, which has several dimensions`);
  const [address, from] = [aligned(addressing(code, base, indicesIn(code, indices)), alignment), code.slots(operands)];
  const to = result ? code.slot(result) : code.temporary();
  code.emit((slots) => {
    slots[to] = access(address(slots), ...from.map((slot) => slots[slot])) ?? 0;
  });
}

/** In a memref, lanes are spaced as array elements are. LLVM's vectors are packed, which differs for `i4` or `i24`. */
function codecIn({ machine }: Assembler, { element }: MemRefType, lanes: VectorType): Codec {
  if (element.kind === 'vector') return machine.codecs.of(lanes);
  return machine.codecs.of(
    arrayType(machine.linker.module.context, fixed(lanes).at(-1) ?? 1, machine.codecs.lowered(element)),
  );
}

/** `packed` leaves no gap in the buffer for a lane that is masked off. */
function elementsOf({ machine }: Assembler, { element }: MemRefType, spacing: 'in place' | 'packed'): Placement {
  const { stride } = machine.codecs.of(element);
  return (pointer, _, lane, taken) => CONSECUTIVE(pointer, stride, spacing === 'packed' ? taken : lane, taken);
}

function maskedLoad(spacing: 'in place' | 'packed'): (op: ViewOf<typeof vector.MaskedLoad>, code: Assembler) => void {
  return (op, code) =>
    emitAccess(
      code,
      op,
      op.result.type,
      op.result,
      [op.mask, op.passThrough],
      maskedLoader(code, op.result, elementsOf(code, op.base.type, spacing)),
    );
}

function maskedStore(spacing: 'in place' | 'packed'): (op: ViewOf<typeof vector.MaskedStore>, code: Assembler) => void {
  return (op, code) => {
    const storeLanes = maskedStorer(code, op.value, elementsOf(code, op.base.type, spacing));
    emitAccess(code, op, op.value.type, undefined, [op.value, op.mask], (address, datum, bits) =>
      storeLanes(datum, address, bits),
    );
  };
}

export const MEMORY_SEMANTICS: readonly Model[] = [
  semanticsOf(vector.Load, (op, code) => {
    const [{ memory }, codec] = [code.machine, codecIn(code, op.base.type, op.result.type)];
    emitAccess(code, op, op.result.type, op.result, [], (address) => load(memory, codec, address));
  }),
  semanticsOf(vector.Store, (op, code) => {
    const [{ memory }, codec] = [code.machine, codecIn(code, op.base.type, op.value.type)];
    emitAccess(code, op, op.value.type, undefined, [op.value], (address, datum) =>
      store(memory, codec, address, datum),
    );
  }),

  semanticsOf(vector.MaskedLoad, maskedLoad('in place')),
  semanticsOf(vector.MaskedStore, maskedStore('in place')),
  semanticsOf(vector.ExpandLoad, maskedLoad('packed')),
  semanticsOf(vector.CompressStore, maskedStore('packed')),

  semanticsOf(vector.TypeCast, ({ source, result }, code) => {
    const sizes = result.type.shape;
    code.compute(result, [source], (datum) => asDatum({ ...ranked(datum), sizes, strides: rowMajorStrides(sizes) }));
  }),
];
