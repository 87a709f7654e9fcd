// Running transfers, gathers and scatters, which take buffers and tensors alike.
import { semanticsOf } from '../../../interpreter/interfaces.ts';
import type { Assembler } from '../../../interpreter/machine/assembler.ts';
import type { Slots } from '../../../interpreter/machine/routine.ts';
import { load, store } from '../../../interpreter/memory/codecs.ts';
import { ranked, rowMajorStrides } from '../../../interpreter/memory/descriptors.ts';
import { checkAlignment } from '../../../interpreter/memory/faults.ts';
import { undefinedBehaviour, unsupported } from '../../../interpreter/stops.ts';
import { indicesIn } from '../../../interpreter/toolkit/memrefs.ts';
import { asTensor } from '../../../interpreter/toolkit/tensors.ts';
import { definedNumber, lanesOf, partAt, shaped, type Datum } from '../../../interpreter/values/datum.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import { quotedType } from '../../../ir/text/style.ts';
import type { MemRefType, TensorType, VectorType } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import * as vector from '../operations.ts';
import { linearIndex, partType, positionsIn } from '../positions.ts';
import { dimensionsOf, maskDimensions, type Transfer } from '../transfer.ts';
import { fixed } from './lanes.ts';

/** A buffer or a tensor. A place is a sum of indices times strides. */
interface Elements {
  readonly sizes: readonly number[];
  readonly strides: readonly number[];
  read(place: number): Datum;
  /** Gives the new tensor, where it is one. */
  write(entries: readonly (readonly [place: number, element: Datum])[]): Datum | void;
}

function tensorElements(base: Datum): Elements {
  const tensor = asTensor(base);
  const checked = (place: number): number => {
    if (place >= 0 && place < tensor.count) return place;
    throw undefinedBehaviour(`out-of-bounds access: element ${place} of a tensor of ${tensor.count}`);
  };
  return {
    sizes: tensor.sizes,
    strides: rowMajorStrides(tensor.sizes),
    read: (place) => tensor.at(checked(place)),
    write: (entries) =>
      tensor.with(
        entries.map(([place]) => checked(place)),
        entries.map(([, element]) => element),
      ),
  };
}

function elementsOf(
  { machine }: Assembler,
  type: TensorType | MemRefType,
  alignment?: number,
): (base: Datum) => Elements {
  if (type.kind === 'tensor') return tensorElements;
  const { memory } = machine;
  const codec = machine.codecs.of(type.element);
  return (base) => {
    const { aligned, offset, sizes, strides } = ranked(base);
    const addressOf = (place: number): number => {
      const address = aligned + (offset + place) * codec.stride;
      if (alignment) checkAlignment(address, alignment);
      return address;
    };
    return {
      sizes,
      strides,
      read: (place) => load(memory, codec, addressOf(place)),
      write: (entries) => entries.forEach(([place, element]) => store(memory, codec, addressOf(place), element)),
    };
  };
}

/** For each lane of a vector, where its element is. Nothing for a lane that is left out. */
type Places = (elements: Elements, slots: Slots) => (number | undefined)[];

function bitsIn(slots: Slots, mask: number): boolean[] {
  return lanesOf(slots[mask]).map((bit) => definedNumber(bit, 'masking with') !== 0);
}

/** The dimensions of the vector that are not those of an element. */
function transferredShape({ context, base, in_bounds }: Transfer, type: VectorType): readonly number[] {
  if (partType(context, type, in_bounds.length) !== base.type.element && type !== base.type.element)
    throw unsupported(`a transfer between ${quotedType(base.type)} and ${quotedType(type)}, whose lanes differ`);
  return fixed(type).slice(0, in_bounds.length);
}

function placesOfTransfer(code: Assembler, op: Transfer, shape: readonly number[]): Places {
  const { indices, mask, in_bounds } = op;
  const [dimensions, starts, maskSlot] = [
    dimensionsOf(op.permutation_map),
    indicesIn(code, indices),
    mask && code.slot(mask),
  ];
  const mayOverrun = indices.map((_, dimension) => in_bounds[dimensions.indexOf(dimension)] === false);
  const lanes = positionsIn(shape).map((position) => ({
    steps: indices.map((_, dimension) => position[dimensions.indexOf(dimension)] ?? 0),
    bit: mask
      ? linearIndex(
          mask.type,
          maskDimensions(dimensions).map((i) => position[i]),
        )
      : 0,
  }));
  return ({ sizes, strides }, slots) => {
    const [first, bits] = [
      starts.map((start) => Number(start(slots))),
      maskSlot === undefined ? [true] : bitsIn(slots, maskSlot),
    ];
    return lanes.map(({ steps, bit }) => {
      const at = steps.map((step, dimension) => first[dimension] + step);
      if (!bits[bit] || at.some((index, dimension) => mayOverrun[dimension] && index >= sizes[dimension]))
        return undefined;
      const outside = at.findIndex((index, dimension) => index < 0 || index >= sizes[dimension]);
      if (outside >= 0)
        throw undefinedBehaviour(
          `out-of-bounds transfer: index ${at[outside]} in dimension ${outside}, whose size is ${sizes[outside]}`,
        );
      return at.reduce((place, index, dimension) => place + index * strides[dimension], 0);
    });
  };
}

/** An offset counts along the last dimension, and may lead into another row. */
function placesAtOffsets(
  code: Assembler,
  { indices, offsets, mask }: { indices: readonly Value[]; offsets: Value; mask: Value },
): Places {
  const [starts, [offsetSlot, maskSlot]] = [indicesIn(code, indices), code.slots([offsets, mask])];
  return ({ strides }, slots) => {
    const first = starts.reduce((place, start, dimension) => place + Number(start(slots)) * strides[dimension], 0);
    const lanes = lanesOf(slots[offsetSlot]);
    return bitsIn(slots, maskSlot).map((isActive, lane) =>
      isActive ? first + definedNumber(lanes[lane], 'indexing with') * (strides.at(-1) ?? 1) : undefined,
    );
  };
}

interface Access {
  readonly base: Transfer['base'];
  readonly alignment?: number;
}

/** Where a vector has no dimensions but those of an element, it is that element. */
function isOneElement({ base }: Access, { type }: Value): boolean {
  return type === base.type.element;
}

/** A lane that is left out gets `fallback`, or its own lane of that. */
function emitRead(
  code: Assembler,
  op: Access & { result: Value },
  shape: readonly number[],
  places: Places,
  fallback: Value,
): void {
  const [open, [from, other, to]] = [
    elementsOf(code, op.base.type, op.alignment),
    code.slots([op.base, fallback, op.result]),
  ];
  const [isWhole, isPadding] = [isOneElement(op, op.result), isOneElement(op, fallback)];
  code.emit((slots) => {
    const [elements, others] = [open(slots[from]), isPadding ? [] : lanesOf(slots[other])];
    const lanes = places(elements, slots).map((place, lane) =>
      place === undefined ? (others[lane] ?? slots[other]) : elements.read(place),
    );
    slots[to] = isWhole ? lanes[0] : shaped(shape, (lane) => lanes[lane]);
  });
}

function emitWrite(
  code: Assembler,
  op: Access & { value: Value; result: Value | undefined },
  shape: readonly number[],
  places: Places,
): void {
  const [open, [into, from]] = [elementsOf(code, op.base.type, op.alignment), code.slots([op.base, op.value])];
  const to = op.result ? code.slot(op.result) : code.temporary();
  const paths = shape.length > 0 || isOneElement(op, op.value) ? positionsIn(shape) : [[0]];
  code.emit((slots) => {
    const elements = open(slots[into]);
    const entries = places(elements, slots).flatMap((place, lane) =>
      place === undefined ? [] : [[place, partAt(slots[from], paths[lane])] as const],
    );
    slots[to] = elements.write(entries) ?? 0;
  });
}

export const TRANSFER_SEMANTICS: readonly Model[] = [
  semanticsOf(vector.TransferRead, (op, code) => {
    const shape = transferredShape(op, op.result.type);
    emitRead(code, op, shape, placesOfTransfer(code, op, shape), op.padding);
  }),
  semanticsOf(vector.TransferWrite, (op, code) => {
    const shape = transferredShape(op, op.value.type);
    emitWrite(code, op, shape, placesOfTransfer(code, op, shape));
  }),
  semanticsOf(vector.Gather, (op, code) =>
    emitRead(code, op, fixed(op.result.type), placesAtOffsets(code, op), op.passThrough),
  ),
  semanticsOf(vector.Scatter, (op, code) => emitWrite(code, op, fixed(op.value.type), placesAtOffsets(code, op))),
];
