import * as memref from '../../dialects/memref/operations.ts';
import { stridesOf } from '../../dialects/memref/strides.ts';
import { UNIT } from '../../ir/attributes/builtin-attributes.ts';
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import { quotedType } from '../../ir/text/style.ts';
import { elementCount } from '../../ir/types/queries.ts';
import { DYNAMIC, type MemRefType } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import { fromByteString } from '../../support/byte-string.ts';
import { meaningOf, type Assembler, type NamedMeaning } from '../machine/assembler.ts';
import type { Machine } from '../machine/machine.ts';
import type { Slots } from '../machine/routine.ts';
import { load, store } from '../memory/codecs.ts';
import {
  asDatum,
  copyElements,
  ranked,
  rowMajorStrides,
  unranked,
  withoutRank,
  type Descriptor,
  type RankedMemRef,
} from '../memory/descriptors.ts';
import { checkAlignment } from '../memory/faults.ts';
import { Trap, undefinedBehaviour, unsupported } from '../stops.ts';
import { defined, definedNumber, type Datum, type Scalar } from '../values/datum.ts';
import { constantScalar } from '../values/typed.ts';

type Buffer = Value & { readonly type: MemRefType };
export type Index = (slots: Slots) => Scalar;

export function indicesIn(code: Assembler, values: readonly Value[]): Index[] {
  return code.slots(values).map((slot) => (slots) => defined(slots[slot], 'indexing with'));
}

/** Computes an element's address. Without an `access` to name in the message, it may lie outside its dimension. */
export function addressing(
  code: Assembler,
  buffer: Buffer,
  indices: readonly Index[],
  access?: 'load' | 'store',
): (slots: Slots) => number {
  const [from, { stride }] = [code.slot(buffer), code.machine.codecs.of(buffer.type.element)];
  return (slots) => {
    const descriptor = slots[from] as RankedMemRef;
    if (!Array.isArray(descriptor)) defined(descriptor, 'using a memref that is');
    let position = Number(descriptor[2]);
    for (let i = 0; i < indices.length; i++) {
      const index = indices[i](slots);
      const size = descriptor[3][i];
      if (access && !(index >= 0 && index < size)) {
        throw undefinedBehaviour(`out-of-bounds ${access}: index ${index} in dimension ${i}, whose size is ${size}`);
      }
      position += Number(index) * Number(descriptor[4][i]);
    }
    return Number(descriptor[1]) + position * stride;
  };
}

export function aligned(address: (slots: Slots) => number, alignment: number | undefined): (slots: Slots) => number {
  if (!alignment) return address;
  return (slots) => {
    const at = address(slots);
    checkAlignment(at, alignment);
    return at;
  };
}

export function emitElementLoad(
  code: Assembler,
  buffer: Buffer,
  indices: readonly Index[],
  result: Value,
  alignment?: number,
): void {
  const { memory, codecs } = code.machine;
  const address = aligned(addressing(code, buffer, indices, 'load'), alignment);
  const [codec, to] = [codecs.of(result.type), code.slot(result)];
  code.emit((slots) => {
    slots[to] = load(memory, codec, address(slots));
  });
}

export function emitElementStore(
  code: Assembler,
  buffer: Buffer,
  indices: readonly Index[],
  value: Value,
  alignment?: number,
): void {
  const { memory, codecs } = code.machine;
  const address = aligned(addressing(code, buffer, indices, 'store'), alignment);
  const [codec, from] = [codecs.of(value.type), code.slot(value)];
  code.emit((slots) => store(memory, codec, address(slots), slots[from]));
}

function described(machine: Machine, datum: Datum, { isRanked }: MemRefType): Descriptor {
  return isRanked ? ranked(datum) : unranked(machine, datum);
}

function rowMajor(base: number, sizes: readonly number[]): Datum {
  return asDatum({ allocated: base, aligned: base, offset: 0, sizes, strides: rowMajorStrides(sizes) });
}

function emitAllocation(
  { operation, dynamicSizes, alignment, memref: result }: ViewOf<typeof memref.Alloc>,
  code: Assembler,
): void {
  const { machine } = code;
  const { shape, element, layout } = result.type;
  if (layout) throw unsupported(`an allocation with the layout of ${quotedType(result.type)}`);
  const { stride } = machine.codecs.of(element);
  code.compute(result, dynamicSizes, (...given) => {
    const sizes = shape.map((size) => (size === DYNAMIC ? definedNumber(given.shift()!, 'a size that is') : size));
    if (sizes.some((size) => size < 0)) throw undefinedBehaviour(`allocating a memref of shape [${sizes.join(', ')}]`);
    const bytes = sizes.reduce((product, size) => product * size, stride);
    const isOnStack = operation.definition === memref.Alloca;
    const object = isOnStack
      ? machine.allocateOnStack(bytes, operation.span, alignment)
      : machine.memory.allocate(bytes, 'heap', operation.span, alignment).forget();
    return rowMajor(object.base, sizes);
  });
}

function globalBuffer(
  { linker, codecs }: Machine,
  { operation, sym_name, type, initial_value: contents, constant, alignment }: ViewOf<typeof memref.Global>,
): Datum {
  if (!contents) throw new Trap('unsupported', `'${fromByteString(sym_name)}' is not defined in this module`);
  const { element } = type;
  const isListed = contents.kind === 'dense' && element.kind !== 'complex';
  if (type.layout || (!isListed && contents !== UNIT))
    throw unsupported(`this kind of global of type ${quotedType(type)}`);
  const [codec, count] = [codecs.of(element), elementCount(type)];
  const object = linker.objectOf(operation, count * codec.stride, constant ? 'constant' : 'global', alignment);
  for (let i = 0; isListed && i < count; i++) {
    codec.write(object, i * codec.stride, constantScalar(element, contents.values[contents.isSplat ? 0 : i], element));
  }
  return rowMajor(object.base, type.shape);
}

/** A cast asserts all that its result type says. */
function checkedCast(buffer: Descriptor, type: MemRefType): Datum {
  const { sizes, strides, offset } = buffer;
  const promised = stridesOf(type);
  const fits =
    sizes.length === type.shape.length &&
    type.shape.every((size, i) => size === DYNAMIC || size === sizes[i]) &&
    (promised?.offset ?? offset) === offset &&
    strides.every((stride, i) => (promised?.strides[i] ?? stride) === stride);
  if (!fits)
    throw undefinedBehaviour(
      `casting a memref of shape [${sizes.join(', ')}], strides [${strides.join(', ')}] and offset ${offset} to ${quotedType(type)}`,
    );
  return asDatum(buffer);
}

export const MEMREFS: readonly NamedMeaning[] = [
  meaningOf(memref.Alloc, emitAllocation),
  meaningOf(memref.Alloca, emitAllocation),
  meaningOf(memref.Dealloc, ({ operation, memref: buffer }, code) =>
    code.compute(undefined, [buffer], (datum) =>
      code.machine.memory.free(described(code.machine, datum, buffer.type).allocated, operation.span),
    ),
  ),
  meaningOf(memref.Load, (op, code) =>
    emitElementLoad(code, op.memref, indicesIn(code, op.indices), op.result, op.alignment),
  ),
  meaningOf(memref.Store, (op, code) =>
    emitElementStore(code, op.memref, indicesIn(code, op.indices), op.value, op.alignment),
  ),
  meaningOf(memref.Dim, ({ source, index, result }, code) =>
    code.compute(result, [source, index], (datum, position) => {
      const { sizes } = described(code.machine, datum, source.type);
      const dimension = definedNumber(position, 'indexing with');
      if (sizes[dimension] === undefined)
        throw undefinedBehaviour(`a memref of rank ${sizes.length} has no dimension ${dimension}`);
      return sizes[dimension];
    }),
  ),
  meaningOf(memref.Rank, ({ memref: buffer, result }, code) =>
    code.compute(result, [buffer], (datum) => described(code.machine, datum, buffer.type).sizes.length),
  ),
  meaningOf(memref.Cast, ({ operation, source, result }, code) =>
    code.compute(result, [source], (datum) => {
      const buffer = described(code.machine, datum, source.type);
      return result.type.isRanked
        ? checkedCast(buffer, result.type)
        : withoutRank(code.machine, buffer, operation.span);
    }),
  ),
  meaningOf(memref.Copy, ({ source, target }, code) => {
    const { machine } = code;
    const { stride } = machine.codecs.of(source.type.element);
    code.compute(undefined, [source, target], (from, to) =>
      copyElements(machine.memory, described(machine, to, target.type), described(machine, from, source.type), stride),
    );
  }),
  meaningOf(memref.GetGlobal, ({ operation, name, result }, code) => {
    const { linker } = code.machine;
    const global = memref.Global.view(linker.symbols.lookup(operation, name)!);
    code.constant(
      result,
      linker.remembered(global.operation, () => globalBuffer(code.machine, global)),
    );
  }),
];
