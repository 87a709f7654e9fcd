// Memrefs, as the structs that they lower to.
import { I8, memRefType } from '../../ir/types/builtin-types.ts';
import { DYNAMIC, type MemRefType } from '../../ir/types/types.ts';
import { productOf } from '../../support/lists.ts';
import type { Span } from '../../support/span.ts';
import type { Machine } from '../machine/machine.ts';
import { undefinedBehaviour } from '../stops.ts';
import { definedNumber, lanesOf, type Datum } from '../values/datum.ts';
import { load, type Codec } from './codecs.ts';
import type { Memory } from './memory.ts';

/** A ranked memref in a slot. Offset and strides count elements. */
export type RankedMemRef = readonly [
  allocated: number,
  aligned: number,
  offset: number,
  sizes: readonly number[],
  strides: readonly number[],
];

export interface Descriptor {
  readonly allocated: number;
  readonly aligned: number;
  readonly offset: number;
  readonly sizes: readonly number[];
  readonly strides: readonly number[];
}

const MOST_DIMENSIONS = 1024;

export function ranked(datum: Datum): Descriptor {
  const [allocated, aligned, offset, ...extents] = lanesOf(datum).map((lane) =>
    definedNumber(lane, 'using a memref that is'),
  );
  const rank = extents.length / 2;
  return { allocated, aligned, offset, sizes: extents.slice(0, rank), strides: extents.slice(rank) };
}

export function asDatum({ allocated, aligned, offset, sizes, strides }: Descriptor): RankedMemRef {
  return [allocated, aligned, offset, sizes, strides];
}

function rankedCodec(machine: Machine, rank: number): Codec {
  if (!(rank >= 0 && rank <= MOST_DIMENSIONS)) throw undefinedBehaviour(`a memref of rank ${rank}`);
  return machine.codecs.of(
    memRefType(
      machine.linker.module.context,
      Array.from({ length: rank }, () => DYNAMIC),
      I8,
    ),
  );
}

/** An unranked memref is its rank, and a pointer to a ranked one. */
export function unranked(machine: Machine, datum: Datum): Descriptor {
  const [rank, address] = lanesOf(datum);
  return ranked(load(machine.memory, rankedCodec(machine, Number(rank)), address));
}

export function described(machine: Machine, datum: Datum, { isRanked }: MemRefType): Descriptor {
  return isRanked ? ranked(datum) : unranked(machine, datum);
}

/** The ranked one is never released, since a function may return the result. */
export function withoutRank(machine: Machine, memref: Descriptor, at: Span): Datum {
  const codec = rankedCodec(machine, memref.sizes.length);
  const object = machine.memory.allocate(codec.size, 'global', at);
  codec.write(object, 0, asDatum(memref));
  return [memref.sizes.length, object.base];
}

export function rowMajorStrides(sizes: readonly number[]): number[] {
  return sizes.map((_, dimension) => productOf(sizes.slice(dimension + 1)));
}

export function copyElements(memory: Memory, target: Descriptor, source: Descriptor, elementSize: number): void {
  const { sizes } = source;
  if (sizes.join() !== target.sizes.join()) {
    throw undefinedBehaviour(
      `copying a memref of shape [${sizes.join(', ')}] to one of shape [${target.sizes.join(', ')}]`,
    );
  }
  const copy = (dimension: number, to: number, from: number): void => {
    const isRow = dimension === sizes.length - 1 && target.strides[dimension] === 1 && source.strides[dimension] === 1;
    if (isRow || dimension === sizes.length) {
      const count = isRow ? sizes[dimension] : 1;
      return memory.copy(target.aligned + to * elementSize, source.aligned + from * elementSize, count * elementSize);
    }
    for (let i = 0; i < sizes[dimension]; i++)
      copy(dimension + 1, to + i * target.strides[dimension], from + i * source.strides[dimension]);
  };
  copy(0, target.offset, source.offset);
}
