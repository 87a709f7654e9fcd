// Values as a person reads them.
import { bitWidth, isUnsigned } from '../ir/types/queries.ts';
import type { Type } from '../ir/types/types.ts';
import { fromByteString } from '../support/byte-string.ts';
import type { FloatFormat } from '../support/float/formats.ts';
import { parseDecimalFloat } from '../support/float/parse.ts';
import { toUnsigned } from '../support/integers.ts';
import type { Machine } from './machine/machine.ts';
import { load } from './memory/codecs.ts';
import type { RankedMemRef } from './memory/descriptors.ts';
import { shortRealText } from './runtime/printf.ts';
import { Trap } from './stops.ts';
import { Poison, isAggregate, type Datum, type Scalar } from './values/datum.ts';
import { realToBits } from './values/reals.ts';

/** The shortest decimal that reads back as the same value. */
function realText(format: FloatFormat, real: Scalar): string {
  const bits = realToBits(format, real);
  for (let digits = 6; ; digits++) {
    const text = shortRealText(real, format, digits);
    if (/n/.test(text) || digits > format.precision || parseDecimalFloat(format, text) === bits)
      return /^-?\d+$/.test(text) ? `${text}.0` : text;
  }
}

/**
 * With `most`, lists are cut to that many items. A pointer shows as its object and offset, never as an address,
 * so that the same run reads the same at every stage.
 */
export function datumText(machine: Machine, datum: Datum, type: Type, most: number = Infinity): string {
  const list = (count: number, textAt: (index: number) => string): string =>
    [
      ...Array.from({ length: Math.min(count, most) }, (_, index) => textAt(index)),
      ...(count > most ? ['...'] : []),
    ].join(', ');

  const memRefText = ([, aligned, offset, sizes, strides]: RankedMemRef, element: Type): string => {
    const codec = machine.codecs.of(element);
    const contents = (dimension: number, position: number): string =>
      dimension === sizes.length
        ? textOf(load(machine.memory, codec, aligned + position * codec.stride), element)
        : `[${list(sizes[dimension], (index) => contents(dimension + 1, position + index * strides[dimension]))}]`;
    try {
      return contents(0, offset);
    } catch (trap) {
      if (trap instanceof Trap) return 'a memref that cannot be read';
      throw trap;
    }
  };

  const textOf = (part: Datum, partType: Type): string => {
    if (part instanceof Poison) return `poison (${textOf(part.bits, partType)})`;
    if (!isAggregate(part)) return scalarText(machine, part, partType);
    if (partType.kind === 'struct')
      return `{${list(part.length, (index) => textOf(part[index], partType.fields[index]))}}`;
    if (partType.kind === 'memref')
      return partType.isRanked ? memRefText(part as RankedMemRef, partType.element) : 'an unranked memref';
    const element = 'element' in partType ? partType.element : partType;
    const isRow = (inner: Datum): boolean => isAggregate(inner) && partType.kind !== 'array';
    return `[${list(part.length, (index) => textOf(part[index], isRow(part[index]) ? partType : element))}]`;
  };
  return textOf(datum, type);
}

function scalarText(machine: Machine, scalar: Scalar, type: Type): string {
  if (type.kind === 'float') return realText(type.format, scalar);
  if (type.kind === 'pointer' || type.kind === 'function') return pointerText(machine, scalar);
  if (bitWidth(type) === 1) return String(scalar !== 0);
  return String(isUnsigned(type) ? toUnsigned(BigInt(scalar), bitWidth(type)) : scalar);
}

function pointerText({ memory, linker }: Machine, address: Scalar): string {
  const object = memory.objectAt(address);
  if (!object) return address === 0 ? 'null' : `address ${address}`;
  const name = linker.nameOf(object);
  const offset = (address as number) - object.base;
  const place = name === undefined ? `${object.storage}[${object.size} bytes]` : `@${fromByteString(name)}`;
  return `${object.liveness === 'released' ? 'dangling ' : ''}${place}${offset === 0 ? '' : ` ${offset < 0 ? '-' : '+'} ${Math.abs(offset)}`}`;
}
