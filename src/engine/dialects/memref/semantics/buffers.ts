import { AllocatedType, semanticsOf, SymbolAddress, VariableType } from '../../../interpreter/interfaces.ts';
import type { Assembler } from '../../../interpreter/machine/assembler.ts';
import type { Machine } from '../../../interpreter/machine/machine.ts';
import {
  asDatum,
  copyElements,
  described,
  ranked,
  rowMajorStrides,
  withoutRank,
  type Descriptor,
} from '../../../interpreter/memory/descriptors.ts';
import { Trap, undefinedBehaviour, unsupported } from '../../../interpreter/stops.ts';
import { emitSymbolAddress } from '../../../interpreter/toolkit/calls.ts';
import { emitElementLoad, emitElementStore, indicesIn } from '../../../interpreter/toolkit/memrefs.ts';
import { emitCopy } from '../../../interpreter/toolkit/regions.ts';
import { definedNumber, type Datum } from '../../../interpreter/values/datum.ts';
import { constantTensor } from '../../../interpreter/values/typed.ts';
import { UNIT } from '../../../ir/attributes/builtin-attributes.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import { quotedType } from '../../../ir/text/style.ts';
import { elementCount } from '../../../ir/types/queries.ts';
import { stridesOf } from '../../../ir/types/strides.ts';
import { DYNAMIC, type MemRefType } from '../../../ir/types/types.ts';
import { fromByteString } from '../../../support/byte-string.ts';
import { extentOf, type Extent } from '../layouts.ts';
import * as memref from '../operations.ts';

function rowMajor(base: number, sizes: readonly number[]): Datum {
  return asDatum({ allocated: base, aligned: base, offset: 0, sizes, strides: rowMajorStrides(sizes) });
}

function emitAllocation(
  { operation, dynamicSizes, symbolOperands, alignment, memref: result }: ViewOf<typeof memref.Alloc>,
  code: Assembler,
): void {
  const { machine } = code;
  const { shape, element, layout } = result.type;
  if (layout && layout.kind !== 'strided')
    throw unsupported(`an allocation with the layout of ${quotedType(result.type)}`);
  const { stride } = machine.codecs.of(element);
  code.compute(result, [...dynamicSizes, ...symbolOperands], (...given) => {
    const filled = (extent: Extent): number => extent ?? definedNumber(given.shift()!, 'a size that is');
    const sizes = shape.map(extentOf).map(filled);
    if (sizes.some((size) => size < 0)) throw undefinedBehaviour(`allocating a memref of shape [${sizes.join(', ')}]`);
    const [offset, strides] = layout
      ? [filled(layout.offset), layout.strides.map(filled)]
      : [0, rowMajorStrides(sizes)];
    const last = sizes.reduce((position, size, i) => position + (size - 1) * Math.max(strides[i], 0), offset);
    const bytes = sizes.includes(0) ? 0 : (last + 1) * stride;
    const isOnStack = operation.definition === memref.Alloca;
    const object = isOnStack
      ? machine.allocateOnStack(bytes, operation.span, alignment)
      : machine.memory.allocate(bytes, 'heap', operation.span, alignment).forget();
    return asDatum({ allocated: object.base, aligned: object.base, offset, sizes, strides });
  });
}

function emitReallocation(
  { operation, source, dynamicResultSize, alignment, result }: ViewOf<typeof memref.Realloc>,
  code: Assembler,
): void {
  const { memory, codecs } = code.machine;
  const { stride } = codecs.of(result.type.element);
  code.compute(
    result,
    dynamicResultSize ? [source, dynamicResultSize] : [source],
    (datum, given = result.type.shape[0]) => {
      const [old, length] = [ranked(datum), definedNumber(given, 'a size that is')];
      if (length < 0) throw undefinedBehaviour(`allocating a memref of shape [${length}]`);
      const { base } = memory.allocate(length * stride, 'heap', operation.span, alignment).forget();
      memory.copy(base, old.aligned, Math.min(length, old.sizes[0]) * stride);
      memory.free(old.allocated, operation.span);
      return rowMajor(base, [length]);
    },
  );
}

function emitScope({ operation, body, results }: ViewOf<typeof memref.AllocaScope>, code: Assembler): void {
  const [{ machine }, kept] = [code, code.temporary()];
  code.emit((slots) => void (slots[kept] = machine.top.stackObjects.length));
  code.region(body, ({ operands }) => {
    emitCopy(code, operands, results);
    code.emit((slots) => machine.releaseStack(slots[kept] as number, operation.span));
  });
}

function globalBuffer(
  { linker, codecs }: Machine,
  { operation, context, sym_name, type, initial_value: contents, constant, alignment }: ViewOf<typeof memref.Global>,
): Datum {
  if (!contents) throw new Trap('unsupported', `'${fromByteString(sym_name)}' is not defined in this module`);
  const { element } = type;
  const isListed = contents.kind === 'dense' || contents.kind === 'sparse' || contents.kind === 'resource';
  if (type.layout || (!isListed && contents !== UNIT))
    throw unsupported(`this kind of global of type ${quotedType(type)}`);
  const [codec, count] = [codecs.of(element), elementCount(type)];
  const object = linker.objectOf(operation, count * codec.stride, constant ? 'constant' : 'global', alignment);
  const initial = isListed ? constantTensor(context, contents) : undefined;
  for (let i = 0; initial && i < count; i++) codec.write(object, i * codec.stride, initial.at(i));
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

export const BUFFER_SEMANTICS: readonly Model[] = [
  semanticsOf(memref.Alloc, emitAllocation),
  semanticsOf(memref.Alloca, emitAllocation),
  semanticsOf(memref.Realloc, emitReallocation),
  semanticsOf(memref.AllocaScope, emitScope),
  semanticsOf(memref.Prefetch, (_, code) => code.nothing()),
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
  VariableType.attach(memref.Global, ({ constant, type }) => (constant ? undefined : type)),
  AllocatedType.attach(memref.Global, ({ type }) => type.element),
];
