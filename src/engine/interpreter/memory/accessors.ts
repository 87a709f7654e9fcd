// The instructions that load and store. Each common scalar has a closure of its own, in which the JavaScript engine
// can inline the whole access: through a `Codec`, every load would make two calls that it cannot predict.
import { F32, F64 } from '../../ir/types/builtin-types.ts';
import type { Type } from '../../ir/types/types.ts';
import type { Machine } from '../machine/machine.ts';
import type { Instruction } from '../machine/routine.ts';
import { checkAlignment } from './faults.ts';

const WORD = 2 ** 32;
const PER_WORD = 2 ** -32;

/** As two words, which makes no bigint. It is exact where the result is a safe integer. */
export function readInt64(view: DataView, at: number): number {
  return view.getInt32(at + 4, true) * WORD + view.getUint32(at, true);
}

export function writeInt64(view: DataView, at: number, value: number): void {
  view.setInt32(at, value, true);
  view.setInt32(at + 4, Math.floor(value * PER_WORD), true);
}

export function quickKindOf({ codecs }: Machine, type: Type): 'i8' | 'i32' | 'i64' | 'f32' | 'f64' | undefined {
  if (codecs.layout.specification.isBigEndian) return undefined;
  const scalar = codecs.lowered(type);
  if (scalar === F32) return 'f32';
  if (scalar === F64) return 'f64';
  const width =
    scalar.kind === 'pointer'
      ? codecs.layout.pointer(scalar.addressSpace).width
      : scalar.kind === 'integer' && scalar.width;
  return width === 8 || width === 32 || width === 64 ? `i${width}` : undefined;
}

/** Loads into the slot `to` through the pointer in the slot `from`. */
export function loader(machine: Machine, type: Type, from: number, to: number, alignment: number): Instruction {
  const { memory } = machine;
  const codec = machine.codecs.of(type);
  switch (quickKindOf(machine, type)) {
    case 'i8':
      return (slots) => {
        const object = memory.forReading(slots[from], 1);
        checkAlignment(slots[from], alignment);
        const at = object.offsetOf(slots[from]);
        slots[to] = object.isPlain(at, 1) ? object.view.getInt8(at) : codec.read(object, at);
      };
    case 'i32':
      return (slots) => {
        const object = memory.forReading(slots[from], 4);
        checkAlignment(slots[from], alignment);
        const at = object.offsetOf(slots[from]);
        slots[to] = object.isPlain(at, 4) ? object.view.getInt32(at, true) : codec.read(object, at);
      };
    case 'i64':
      return (slots) => {
        const object = memory.forReading(slots[from], 8);
        checkAlignment(slots[from], alignment);
        const at = object.offsetOf(slots[from]);
        const value = readInt64(object.view, at);
        slots[to] = object.isPlain(at, 8) && Number.isSafeInteger(value) ? value : codec.read(object, at);
      };
    case 'f32':
      return (slots) => {
        const object = memory.forReading(slots[from], 4);
        checkAlignment(slots[from], alignment);
        const at = object.offsetOf(slots[from]);
        const value = object.view.getFloat32(at, true);
        slots[to] = object.isPlain(at, 4) && !Number.isNaN(value) ? value : codec.read(object, at);
      };
    case 'f64':
      return (slots) => {
        const object = memory.forReading(slots[from], 8);
        checkAlignment(slots[from], alignment);
        const at = object.offsetOf(slots[from]);
        const value = object.view.getFloat64(at, true);
        slots[to] = object.isPlain(at, 8) && !Number.isNaN(value) ? value : codec.read(object, at);
      };
    default:
      return (slots) => {
        const object = memory.forReading(slots[from], codec.size);
        checkAlignment(slots[from], alignment);
        slots[to] = codec.read(object, object.offsetOf(slots[from]));
      };
  }
}

/** Stores the slot `from` through the pointer in the slot `to`. */
export function storer(machine: Machine, type: Type, from: number, to: number, alignment: number): Instruction {
  const { memory } = machine;
  const codec = machine.codecs.of(type);
  switch (quickKindOf(machine, type)) {
    case 'i8':
      return (slots) => {
        const object = memory.forWriting(slots[to], 1);
        checkAlignment(slots[to], alignment);
        const at = object.offsetOf(slots[to]);
        const value = slots[from];
        if (typeof value !== 'number') return codec.write(object, at, value);
        object.markPlain(at, 1);
        object.view.setInt8(at, value);
      };
    case 'i32':
      return (slots) => {
        const object = memory.forWriting(slots[to], 4);
        checkAlignment(slots[to], alignment);
        const at = object.offsetOf(slots[to]);
        const value = slots[from];
        if (typeof value !== 'number') return codec.write(object, at, value);
        object.markPlain(at, 4);
        object.view.setInt32(at, value, true);
      };
    case 'i64':
      return (slots) => {
        const object = memory.forWriting(slots[to], 8);
        checkAlignment(slots[to], alignment);
        const at = object.offsetOf(slots[to]);
        const value = slots[from];
        if (typeof value !== 'number') return codec.write(object, at, value);
        object.markPlain(at, 8);
        writeInt64(object.view, at, value);
      };
    case 'f32':
      return (slots) => {
        const object = memory.forWriting(slots[to], 4);
        checkAlignment(slots[to], alignment);
        const at = object.offsetOf(slots[to]);
        const value = slots[from];
        if (typeof value !== 'number') return codec.write(object, at, value);
        object.markPlain(at, 4);
        object.view.setFloat32(at, value, true);
      };
    default:
      return (slots) => {
        const object = memory.forWriting(slots[to], codec.size);
        checkAlignment(slots[to], alignment);
        codec.write(object, object.offsetOf(slots[to]), slots[from]);
      };
  }
}
