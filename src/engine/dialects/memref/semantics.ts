import { AllocatedType, semanticsOf, SymbolAddress } from '../../interpreter/interfaces.ts';
import type { Assembler } from '../../interpreter/machine/assembler.ts';
import type { Machine } from '../../interpreter/machine/machine.ts';
import {
  asDatum,
  copyElements,
  described,
  rowMajorStrides,
  withoutRank,
  type Descriptor,
} from '../../interpreter/memory/descriptors.ts';
import { Trap, undefinedBehaviour, unsupported } from '../../interpreter/stops.ts';
import { emitSymbolAddress } from '../../interpreter/toolkit/calls.ts';
import { emitElementLoad, emitElementStore, indicesIn } from '../../interpreter/toolkit/memrefs.ts';
import { definedNumber, type Datum } from '../../interpreter/values/datum.ts';
import { constantScalar } from '../../interpreter/values/typed.ts';
import { UNIT } from '../../ir/attributes/builtin-attributes.ts';
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import { quotedType } from '../../ir/text/style.ts';
import { elementCount } from '../../ir/types/queries.ts';
import { stridesOf } from '../../ir/types/strides.ts';
import { DYNAMIC, type MemRefType } from '../../ir/types/types.ts';
import { fromByteString } from '../../support/byte-string.ts';
import * as memref from './operations.ts';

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

export const MEMREF_SEMANTICS: readonly Model[] = [
  semanticsOf(memref.Alloc, emitAllocation),
  semanticsOf(memref.Alloca, emitAllocation),
  semanticsOf(memref.Dealloc, ({ operation, memref: buffer }, code) =>
    code.compute(undefined, [buffer], (datum) =>
      code.machine.memory.free(described(code.machine, datum, buffer.type).allocated, operation.span),
    ),
  ),
  semanticsOf(memref.Load, (op, code) =>
    emitElementLoad(code, op.memref, indicesIn(code, op.indices), op.result, op.alignment),
  ),
  semanticsOf(memref.Store, (op, code) =>
    emitElementStore(code, op.memref, indicesIn(code, op.indices), op.value, op.alignment),
  ),
  semanticsOf(memref.Dim, ({ source, index, result }, code) =>
    code.compute(result, [source, index], (datum, position) => {
      const { sizes } = described(code.machine, datum, source.type);
      const dimension = definedNumber(position, 'indexing with');
      if (sizes[dimension] === undefined)
        throw undefinedBehaviour(`a memref of rank ${sizes.length} has no dimension ${dimension}`);
      return sizes[dimension];
    }),
  ),
  semanticsOf(memref.Rank, ({ memref: buffer, result }, code) =>
    code.compute(result, [buffer], (datum) => described(code.machine, datum, buffer.type).sizes.length),
  ),
  semanticsOf(memref.Cast, ({ operation, source, result }, code) =>
    code.compute(result, [source], (datum) => {
      const buffer = described(code.machine, datum, source.type);
      return result.type.isRanked
        ? checkedCast(buffer, result.type)
        : withoutRank(code.machine, buffer, operation.span);
    }),
  ),
  semanticsOf(memref.Copy, ({ source, target }, code) => {
    const { machine } = code;
    const { stride } = machine.codecs.of(source.type.element);
    code.compute(undefined, [source, target], (from, to) =>
      copyElements(machine.memory, described(machine, to, target.type), described(machine, from, source.type), stride),
    );
  }),
  semanticsOf(memref.GetGlobal, ({ operation, name }, code) => emitSymbolAddress(operation, code, name)),
  SymbolAddress.attach(memref.Global, (global, machine) => globalBuffer(machine, global)),

  ...[memref.Alloc, memref.Alloca].map((definition) =>
    AllocatedType.attach(definition, (op) => op.memref.type.element),
  ),
  AllocatedType.attach(memref.Global, ({ type }) => type.element),
];
