// Buffers and tensors as the interpreter's loops see them: elements at numbered positions.
import type { Assembler } from '../../../interpreter/machine/assembler.ts';
import type { Instruction, Slots } from '../../../interpreter/machine/routine.ts';
import { loader, quickKindOf, storer } from '../../../interpreter/memory/accessors.ts';
import { ranked, rowMajorStrides } from '../../../interpreter/memory/descriptors.ts';
import { asTensor } from '../../../interpreter/toolkit/tensors.ts';
import type { Datum } from '../../../interpreter/values/datum.ts';
import { Tensor } from '../../../interpreter/values/tensor.ts';
import { isInit, tiedResult } from '../../../ir/interfaces/destination-style.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Type } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';

/** An element's position is `start`, plus each index times its stride. A tuple, so that a slot can hold it. */
export type Layout = readonly [start: number, sizes: readonly number[], strides: readonly number[]];

/** Elements that can be read and written directly. The one at index `i` has the position `origin + i * unit`. */
export interface Floats {
  readonly elements: Datum[] | Float32Array | Float64Array;
  readonly origin: number;
  readonly unit: number;
}

/** `position`, `from` and `to` are slots. */
export interface Storage {
  /** Runs before the loops. */
  open(slots: Slots): Layout;
  loader(position: number, to: number): Instruction;
  storer(from: number, position: number): Instruction;
  /** For elements of `f32` or `f64`. Nothing where an access might be a fault, or meet poison unnoticed. */
  floats(slots: Slots): Floats | undefined;
}

/** Nothing for an operand that is a scalar. */
export function storageOf(code: Assembler, op: Operation, index: number): Storage | undefined {
  const operand = op.operand(index);
  const { type } = operand;
  if (type.kind === 'memref') return bufferStorage(code, operand, type.element, isInit(op, index));
  return type.kind === 'tensor' ? tensorStorage(code, operand, tiedResult(op, index)) : undefined;
}

/** Its positions are addresses. */
function bufferStorage(code: Assembler, buffer: Value, element: Type, isWritten: boolean): Storage {
  const { machine } = code;
  const [source, { stride: bytes }] = [code.slot(buffer), machine.codecs.of(element)];
  return {
    open(slots) {
      const { aligned, offset, sizes, strides } = ranked(slots[source]);
      return [aligned + offset * bytes, sizes, strides.map((stride) => stride * bytes)];
    },
    loader: (position, to) => loader(machine, element, position, to, 1),
    storer: (from, position) => storer(machine, element, from, position, 1),
    floats(slots) {
      const { aligned } = ranked(slots[source]);
      const object = machine.memory.objectAt(aligned);
      if (!object || !quickKindOf(machine, element) || (aligned - object.base) % bytes !== 0) return undefined;
      if ((isWritten ? object.writable : object.readable) < object.size || !object.isPlain(0, object.size))
        return undefined;
      const elements = new (bytes === 4 ? Float32Array : Float64Array)(
        object.bytes.buffer as ArrayBuffer,
        0,
        Math.floor(object.size / bytes),
      );
      return { elements, origin: object.base, unit: bytes };
    },
  };
}

/** Its positions count elements in row-major order. An init is copied into its result, and the loops work on that. */
function tensorStorage(code: Assembler, tensor: Value, result: Value | undefined): Storage {
  const [source, current] = [code.slot(tensor), code.slot(result ?? tensor)];
  // No operation can see the result before the loops end, so it may change until then.
  const elementsIn = (slots: Slots): Datum[] => (slots[current] as Tensor).elements as Datum[];
  return {
    open(slots) {
      const { sizes, elements } = asTensor(slots[source]);
      if (result) slots[current] = Tensor.of(sizes, elements.slice());
      return [0, sizes, rowMajorStrides(sizes)];
    },
    loader: (position, to) => (slots) => void (slots[to] = elementsIn(slots)[slots[position] as number]),
    storer: (from, position) => (slots) => void (elementsIn(slots)[slots[position] as number] = slots[from]),
    floats: (slots) => ({ elements: elementsIn(slots), origin: 0, unit: 1 }),
  };
}
