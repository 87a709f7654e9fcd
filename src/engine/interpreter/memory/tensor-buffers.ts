// Between a tensor and a buffer that holds the same elements.
import type { Strides } from '../../ir/types/strides.ts';
import type { Type } from '../../ir/types/types.ts';
import type { Span } from '../../support/span.ts';
import type { Machine } from '../machine/machine.ts';
import { undefinedBehaviour } from '../stops.ts';
import { sizesText, Tensor } from '../values/tensor.ts';
import { load, store } from './codecs.ts';
import { rowMajorStrides, type Descriptor } from './descriptors.ts';

type Layout = Pick<Descriptor, 'offset' | 'sizes' | 'strides'>;

/** Where a layout puts each element, given its position in row-major order. */
export function placement({ offset, sizes, strides }: Layout): (position: number) => number {
  return (position) => {
    let place = offset;
    for (let i = sizes.length - 1; i >= 0; i--) {
      place += (position % sizes[i]) * strides[i];
      position = Math.floor(position / sizes[i]);
    }
    return place;
  };
}

/** What the buffer holds now. */
export function loadTensor({ memory, codecs }: Machine, buffer: Descriptor, element: Type): Tensor {
  const [codec, placeOf] = [codecs.of(element), placement(buffer)];
  return Tensor.generate(buffer.sizes, (position) =>
    load(memory, codec, buffer.aligned + placeOf(position) * codec.stride),
  );
}

export function storeTensor({ memory, codecs }: Machine, buffer: Descriptor, tensor: Tensor, element: Type): void {
  if (tensor.sizes.join() !== buffer.sizes.join()) {
    throw undefinedBehaviour(
      `storing a tensor of shape ${sizesText(tensor.sizes)} in a memref of shape ${sizesText(buffer.sizes)}`,
    );
  }
  const [codec, placeOf] = [codecs.of(element), placement(buffer)];
  tensor.elements.forEach((datum, position) =>
    store(memory, codec, buffer.aligned + placeOf(position) * codec.stride, datum),
  );
}

/** A new buffer on the heap, by default in row-major order. */
export function bufferHolding(machine: Machine, tensor: Tensor, element: Type, at: Span, layout?: Strides): Descriptor {
  const { sizes } = tensor;
  const { stride } = machine.codecs.of(element);
  const strides = layout ? settledStrides(sizes, layout) : rowMajorStrides(sizes);
  const reaches = sizes.map((size, dimension) => Math.max(0, size - 1) * strides[dimension]);
  const lowest = reaches.reduce((sum, reach) => sum + Math.min(reach, 0), 0);
  const highest = reaches.reduce((sum, reach) => sum + Math.max(reach, 0), 0);
  const offset = layout?.offset ?? 0 - lowest;
  // With a negative stride, elements can lie before the aligned pointer.
  const before = Math.max(0, -(offset + lowest));
  const length = tensor.count === 0 ? 0 : before + offset + highest + 1;
  const { base } = machine.memory.allocate(length * stride, 'heap', at);
  const buffer = { allocated: base, aligned: base + before * stride, offset, sizes, strides };
  storeTensor(machine, buffer, tensor, element);
  return buffer;
}

/** A stride that the type leaves open steps over all that the others cover, so that no two elements meet. */
function settledStrides(sizes: readonly number[], { strides }: Strides): number[] {
  let covered = sizes.reduce((sum, size, i) => sum + Math.max(0, size - 1) * Math.abs(strides[i] ?? 0), 1);
  const settled: number[] = [];
  for (let i = sizes.length - 1; i >= 0; i--) {
    settled.unshift(strides[i] ?? covered);
    if (strides[i] === undefined) covered *= sizes[i];
  }
  return settled;
}
