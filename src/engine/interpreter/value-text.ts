// Values as a person reads them.
import { I8 } from '../ir/types/builtin-types.ts';
import { bitWidth, isUnsigned, scalarOf } from '../ir/types/queries.ts';
import type { MemRefType, Type } from '../ir/types/types.ts';
import { fromByteString } from '../support/byte-string.ts';
import type { FloatFormat } from '../support/float/formats.ts';
import { parseDecimalFloat } from '../support/float/parse.ts';
import { toUnsigned } from '../support/integers.ts';
import { gridOf, type Elements, type Grid } from './grid.ts';
import type { Machine } from './machine/machine.ts';
import type { Allocation } from './memory/allocation.ts';
import { load } from './memory/codecs.ts';
import { ranked, rowMajorStrides, unranked } from './memory/descriptors.ts';
import { shortRealText } from './runtime/printf.ts';
import { Trap } from './stops.ts';
import { isAggregate, Poison, type Datum, type Scalar } from './values/datum.ts';
import { realToBits } from './values/reals.ts';
import { Tensor } from './values/tensor.ts';

/** The shortest decimal that reads back as the same value. */
function realText(format: FloatFormat, real: Scalar): string {
  const bits = realToBits(format, real);
  for (let digits = 6; ; digits++) {
    const text = shortRealText(real, format, digits);
    if (/n/.test(text) || digits > format.precision || parseDecimalFloat(format, text) === bits)
      return /^-?\d+$/.test(text) ? `${text}.0` : text;
  }
}

export function numberText(scalar: Scalar, type: Type): string {
  if (type.kind === 'float') return realText(type.format, scalar);
  if (bitWidth(type) === 1) return String(scalar !== 0);
  return String(isUnsigned(type) ? toUnsigned(BigInt(scalar), bitWidth(type)) : scalar);
}

export interface ValueStyle {
  /** The items at which each list is cut. */
  readonly mostInList?: number;
  /** The items at which all that one writer writes is cut. */
  readonly mostInAll?: number;
  /** Whether rows get a line each, and objects a number. */
  readonly isSpacious?: boolean;
}

const CUT = '...';
const LONGEST_STRING = 4096;

/** A pointer shows as its object and offset, never as an address, so that the same run reads the same at every stage. */
export class ValueWriter {
  /** The live ones that pointers have been seen to point to, numbered from 1. */
  readonly objects = new Map<Allocation, number>();
  isCut = false;
  private readonly machine: Machine;
  private readonly style: ValueStyle;
  private itemsLeft: number;

  constructor(machine: Machine, style: ValueStyle) {
    this.machine = machine;
    this.style = style;
    this.itemsLeft = style.mostInAll ?? Infinity;
  }

  value(datum: Datum, declared: Type): string {
    const type = this.machine.codecs.representationOf(declared);
    if (datum instanceof Poison && type.kind === 'tensor') return datum.noun;
    if (datum instanceof Poison) return `${datum.noun} (${this.value(datum.bits, type)})`;
    if (datum instanceof Tensor) return this.rows(this.elementsOf(datum, type));
    if (!isAggregate(datum)) return this.scalar(datum, type);
    if (type.kind === 'struct') return `{${this.list(datum.length, (i) => this.value(datum[i], type.fields[i]))}}`;
    if (type.kind === 'memref')
      return unlessTrapped(() => this.rows(this.elementsOf(datum, type))) ?? 'a memref that cannot be read';
    const element = 'element' in type ? type.element : type;
    const isRow = (inner: Datum): boolean => isAggregate(inner) && type.kind !== 'array';
    return `[${this.list(datum.length, (i) => this.value(datum[i], isRow(datum[i]) ? type : element))}]`;
  }

  /** A value in memory. Only what is shown of it is read. */
  stored(object: Allocation, offset: number, type: Type): string {
    const { codecs } = this.machine;
    if (type.kind === 'array') return this.elements(object, offset, type.element, Number(type.length));
    if (type.kind !== 'struct') {
      const datum = codecs.of(type).read(object, offset);
      return datum instanceof Poison ? datum.noun : this.value(datum, type);
    }
    const offsets = codecs.layout.fieldOffsets(type);
    return `{${this.list(offsets.length, (i) => this.stored(object, offset + Number(offsets[i]), type.fields[i]))}}`;
  }

  elements(object: Allocation, offset: number, element: Type, count: number): string {
    const { stride } = this.machine.codecs.of(element);
    const string = element === I8 ? stringIn(object, offset, count) : undefined;
    return string ?? `[${this.list(count, (i) => this.stored(object, offset + i * stride, element))}]`;
  }

  /** From `offset` to the end of the object. A byte that is unwritten or poison is `??`. */
  bytes(object: Allocation, offset: number): string {
    const count = object.size - offset;
    const byteAt = (i: number): string =>
      object.isPlain(offset + i, 1) ? object.bytes[offset + i].toString(16).padStart(2, '0') : '??';
    return stringIn(object, offset, count) ?? `bytes ${this.items(count, byteAt).join(' ')}`;
  }

  /** Of a tensor or a memref. */
  grid(datum: Datum, type: Type): Grid | undefined {
    const isShaped = datum instanceof Tensor || (type.kind === 'memref' && isAggregate(datum));
    return isShaped ? unlessTrapped(() => gridOf(this.elementsOf(datum, type))) : undefined;
  }

  private elementsOf(datum: Datum, type: Type): Elements {
    const { machine } = this;
    if (datum instanceof Tensor) {
      const textAt = (position: number): string => this.value(datum.at(position), scalarOf(type));
      return { sizes: datum.sizes, strides: rowMajorStrides(datum.sizes), offset: 0, textAt };
    }
    const { isRanked, element } = type as MemRefType;
    const { aligned, ...layout } = isRanked ? ranked(datum) : unranked(machine, datum);
    const codec = machine.codecs.of(element);
    return {
      ...layout,
      textAt: (position) => this.value(load(machine.memory, codec, aligned + position * codec.stride), element),
    };
  }

  private rows(elements: Elements, dimension: number = 0, position: number = elements.offset): string {
    const { sizes, strides } = elements;
    if (dimension === sizes.length) return elements.textAt(position);
    return `[${this.list(sizes[dimension], (i) => this.rows(elements, dimension + 1, position + i * strides[dimension]))}]`;
  }

  private list(count: number, textAt: (index: number) => string): string {
    const items = this.items(count, textAt);
    const hasRows = this.style.isSpacious && /^[[{]/.test(items.at(0) ?? '');
    return hasRows ? items.join(',\n').replaceAll('\n', '\n ') : items.join(', ');
  }

  private items(count: number, textAt: (index: number) => string): string[] {
    const most = Math.min(count, this.style.mostInList ?? Infinity);
    const items: string[] = [];
    while (items.length < most && this.itemsLeft-- > 0) items.push(textAt(items.length));
    if (items.length === count) return items;
    this.isCut = true;
    return [...items, CUT];
  }

  private scalar(scalar: Scalar, type: Type): string {
    return type.kind === 'pointer' || type.kind === 'function' ? this.pointer(scalar) : numberText(scalar, type);
  }

  private pointer(address: Scalar): string {
    const { machine, objects } = this;
    const object = machine.memory.objectAt(address);
    if (!object) return address === 0 ? 'null' : `address ${address}`;
    if (object.liveness === 'live' && object.size > 0 && !objects.has(object)) objects.set(object, objects.size + 1);
    const number = this.style.isSpacious && objects.has(object) ? ` #${objects.get(object)}` : '';
    const offset = (address as number) - object.base;
    const shift = offset === 0 ? '' : ` ${offset < 0 ? '-' : '+'} ${Math.abs(offset)}`;
    return objectText(machine, object) + number + shift;
  }
}

function unlessTrapped<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (trap) {
    if (trap instanceof Trap) return undefined;
    throw trap;
  }
}

export function objectText({ linker }: Machine, object: Allocation): string {
  const name = linker.nameOf(object);
  const place = name === undefined ? `${object.storage}[${object.size} bytes]` : `@${fromByteString(name)}`;
  return object.liveness === 'released' ? `dangling ${place}` : place;
}

/** In quotes, where the bytes are printable ASCII and then zeros. */
function stringIn(object: Allocation, offset: number, count: number): string | undefined {
  if (count > LONGEST_STRING) return undefined;
  const text = String.fromCharCode(...object.bytes.subarray(offset, offset + count));
  const [string, ...padding] = text.split('\0');
  const isString = /^[ -~\n\t]+$/.test(string) && padding.length > 0 && padding.every((rest) => rest === '');
  return isString && object.isPlain(offset, string.length + 1) ? JSON.stringify(string) : undefined;
}
