// Memory has no shape. That of a buffer comes from a memref that points to it, be it lowered to a struct, or from
// the type that it was declared with.
import type { Type } from '../../ir/types/types.ts';
import { productOf } from '../../support/lists.ts';
import { AllocatedType, VariableType } from '../interfaces.ts';
import type { Machine } from '../machine/machine.ts';
import type { Allocation } from '../memory/allocation.ts';
import { ranked, rowMajorStrides } from '../memory/descriptors.ts';
import { isAggregate, lanesOf } from '../values/datum.ts';

export interface BufferShape {
  /** Of the value that has it, without the sigil. */
  readonly name: string | undefined;
  readonly sizes: readonly number[];
  readonly count: number;
  /** Unknown once the memref is lowered. */
  readonly elementBytes: number | undefined;
}

/** How many of the innermost calls are searched. */
const MOST_FRAMES = 8;

export function shapeOf(object: Allocation, machine: Machine): BufferShape | undefined {
  return describedShape(object, machine) ?? declaredShape(object, machine);
}

/** Of a global or a stack slot. */
function declaredShape(object: Allocation, { frames, linker, codecs }: Machine): BufferShape | undefined {
  const global = linker.ownerOf(object);
  const pointer = frames
    .slice(-MOST_FRAMES)
    .flatMap(({ routine, slots }) => [...routine.slotOf].filter(([, slot]) => slots[slot] === object.base))
    .find(([{ definingOp }]) => definingOp && AllocatedType.of(definingOp))?.[0];
  const maker = global ?? pointer?.definingOp;
  let type = maker && (AllocatedType.of(maker) ?? VariableType.of(maker));
  if (!type) return undefined;
  const repeats = object.size / codecs.of(type).stride;
  const sizes = repeats > 1 ? [repeats] : [];
  for (; type.kind === 'array'; type = type.element) sizes.push(Number(type.length));
  const elementBytes = codecs.of(type).stride;
  return { name: pointer?.name, sizes, count: object.size / elementBytes, elementBytes };
}

/** By the largest row-major memref that starts where the object does, and of those the first. */
function describedShape(object: Allocation, { frames, codecs }: Machine): BufferShape | undefined {
  let best: BufferShape | undefined;
  for (const { routine, slots } of frames.slice(-MOST_FRAMES)) {
    for (const [{ type, name }, slot] of routine.slotOf) {
      const datum = slots[slot];
      if (!isDescriptor(type) || !isAggregate(datum) || datum[1] !== object.base) continue;
      if (lanesOf(datum).some((lane) => typeof lane !== 'number')) continue;
      const { offset, sizes, strides } = ranked(datum);
      const count = productOf(sizes);
      const isWhole = offset === 0 && strides.join() === rowMajorStrides(sizes).join() && count <= object.size;
      if (!isWhole || sizes.some((size) => size < 0) || count <= (best?.count ?? 0)) continue;
      best =
        type.kind === 'memref'
          ? { name, sizes, count, elementBytes: codecs.of(type.element).stride }
          : { name: undefined, sizes, count, elementBytes: undefined };
    }
  }
  return best;
}

function isDescriptor(type: Type): boolean {
  if (type.kind === 'memref') return type.isRanked;
  if (type.kind !== 'struct' || type.fields?.map(({ kind }) => kind).join() !== 'pointer,pointer,integer,array,array')
    return false;
  return type.fields[3] === type.fields[4];
}
