// The operations that read a descriptor, or the elements that it points to.
import { integerAttr } from '../../../ir/attributes/builtin-attributes.ts';
import { remarkOnDeparture } from '../../../ir/departures.ts';
import { constantIntegerOf } from '../../../ir/folding.ts';
import type { Operation } from '../../../ir/operation.ts';
import { memRefType } from '../../../ir/types/builtin-types.ts';
import { PTR } from '../../../ir/types/llvm-types.ts';
import { hasIdentityLayout } from '../../../ir/types/strides.ts';
import { DYNAMIC, type MemRefType } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { byteSize, elementAddress, mayStrideBackwards, offsetPointer } from '../../llvm/conversion/element-address.ts';
import { extract, Field, indexConstant, pack, spill, UnrankedField } from '../../llvm/conversion/memref-descriptor.ts';
import { lowering, type LoweringRewriter } from '../../llvm/conversion/pattern.ts';
import { callRuntime } from '../../llvm/conversion/runtime.ts';
import { Memcpy, Prefetch, StackRestore, StackSave } from '../../llvm/intrinsics/memory.ts';
import * as llvm from '../../llvm/operations.ts';
import { isContiguous } from '../layouts.ts';
import * as memref from '../operations.ts';

/** `llvm.extractvalue` takes only constant positions, so the sizes go through memory. */
function sizeAt(rewriter: LoweringRewriter, descriptor: Value, dimension: Value): Value {
  const { index } = rewriter.types;
  const count = indexConstant(rewriter, index, 1);
  const sizes = extract(rewriter, descriptor, Field.sizes);
  const address = rewriter.value(llvm.Alloca, { count, elem_type: sizes.type }, PTR);
  rewriter.create(llvm.Store, { value: sizes, address });
  return rewriter.value(llvm.Load, { address: offsetPointer(rewriter, address, sizes.type, [0, dimension]) }, index);
}

/** Whatever the rank, the sizes follow the offset, which a descriptor of rank zero ends with. */
function unrankedSizeAt(rewriter: LoweringRewriter, type: MemRefType, unranked: Value, dimension: Value): Value {
  const { context, types } = rewriter;
  const header = types.convert(memRefType(context, [], type.element))!;
  const offset = offsetPointer(rewriter, extract(rewriter, unranked, UnrankedField.descriptor), header, [
    0,
    ...Field.offset,
  ]);
  const distance = rewriter.value(llvm.Add, { lhs: indexConstant(rewriter, types.index, 1), rhs: dimension });
  return rewriter.value(llvm.Load, { address: offsetPointer(rewriter, offset, types.index, [distance]) }, types.index);
}

function withoutRank(rewriter: LoweringRewriter, { element }: MemRefType, rank: Value, address: Value): Value {
  return pack(rewriter, rewriter.types, memRefType(rewriter.context, undefined, element), [rank, address]);
}

function isOneRun(type: MemRefType): boolean {
  return isContiguous(type) && (hasIdentityLayout(type) || !type.shape.includes(0));
}

function copyBytes(rewriter: LoweringRewriter, type: MemRefType, buffers: readonly Value[]): void {
  const element = rewriter.types.convert(type.element)!;
  const count = type.shape.reduce(
    (lhs, _, i) => rewriter.value(llvm.Mul, { lhs, rhs: extract(rewriter, buffers[0], Field.size(i)) }),
    indexConstant(rewriter, rewriter.types.index, 1),
  );
  const length = rewriter.value(llvm.Mul, { lhs: count, rhs: byteSize(rewriter, element) });
  const [source, destination] = buffers.map((buffer) =>
    offsetPointer(rewriter, extract(rewriter, buffer, Field.aligned), element, [
      extract(rewriter, buffer, Field.offset),
    ]),
  );
  rewriter.create(Memcpy, { destination, source, length, isVolatile: false });
}

/** MLIR's runtime follows the strides. It takes pointers to unranked descriptors. */
function copyByRuntime(rewriter: LoweringRewriter, types: readonly MemRefType[], buffers: readonly Value[]): void {
  const { context, types: converter } = rewriter;
  const stack = rewriter.value(StackSave, {}, PTR);
  const unranked = buffers.map((buffer, i) => {
    if (!types[i].isRanked) return buffer;
    const rank = rewriter.value(
      llvm.Constant,
      { value: integerAttr(context, converter.index, types[i].shape.length) },
      converter.index,
    );
    return withoutRank(rewriter, types[i], rank, spill(rewriter, converter, buffer));
  });
  const count = indexConstant(rewriter, converter.index, 1);
  const addresses = unranked.map((value) => {
    const address = rewriter.value(llvm.Alloca, { count, elem_type: value.type }, PTR);
    rewriter.create(llvm.Store, { value, address });
    return address;
  });
  callRuntime(rewriter, 'memrefCopy', [byteSize(rewriter, converter.convert(types[0].element)!), ...addresses]);
  rewriter.createGeneric(StackRestore, { operands: [stack] });
}

function accessedAddress(
  op: Operation,
  type: MemRefType,
  descriptor: Value,
  indices: readonly Value[],
  rewriter: LoweringRewriter,
): Value {
  if (mayStrideBackwards(type))
    remarkOnDeparture(
      op,
      'negative-stride',
      "marks the address arithmetic 'nuw', which gives poison for a negative stride",
    );
  return elementAddress(rewriter, type, descriptor, indices, 'in-bounds');
}

export const ACCESS_PATTERNS = [
  lowering(
    memref.Load,
    ({ operation, memref: { type }, alignment, nontemporal }, { memref: descriptor, indices }, rewriter) => {
      const address = accessedAddress(operation, type, descriptor, indices, rewriter);
      rewriter.replaceWith(operation, llvm.Load, { address, alignment, nontemporal }, [
        rewriter.types.convert(type.element)!,
      ]);
      return true;
    },
  ),

  lowering(
    memref.Store,
    ({ operation, memref: { type }, alignment, nontemporal }, { value, memref: descriptor, indices }, rewriter) => {
      const address = accessedAddress(operation, type, descriptor, indices, rewriter);
      rewriter.replaceWith(operation, llvm.Store, { value, address, alignment, nontemporal });
      return true;
    },
  ),

  lowering(memref.Prefetch, (op, { memref: descriptor, indices }, rewriter) => {
    const address = elementAddress(rewriter, op.memref.type, descriptor, indices);
    const hints = { rw: Number(op.isWrite), hint: op.localityHint, cache: Number(op.isDataCache) };
    rewriter.replaceWith(op.operation, Prefetch, { address, ...hints });
    return true;
  }),

  lowering(memref.Dim, ({ operation, source: { type }, index }, converted, rewriter) => {
    const position = Number(constantIntegerOf(index) ?? -1);
    const size = type.shape[position];
    let found: Value;
    if (!type.isRanked) found = unrankedSizeAt(rewriter, type, converted.source, converted.index);
    else if (size === undefined) found = sizeAt(rewriter, converted.source, converted.index);
    else if (size === DYNAMIC) found = extract(rewriter, converted.source, Field.size(position));
    else found = indexConstant(rewriter, rewriter.types.index, size);
    rewriter.replace(operation, [found]);
    return true;
  }),

  lowering(memref.Rank, ({ operation, memref: { type } }, { memref: descriptor }, rewriter) => {
    const rank = type.isRanked
      ? indexConstant(rewriter, rewriter.types.index, type.shape.length)
      : extract(rewriter, descriptor, UnrankedField.rank);
    rewriter.replace(operation, [rank]);
    return true;
  }),

  lowering(memref.Cast, ({ operation, source: { type: from }, result: { type: to } }, { source }, rewriter) => {
    const { types } = rewriter;
    const target = types.convert(to);
    if (!target) return false;
    let cast = source;
    if (!from.isRanked)
      cast = rewriter.value(llvm.Load, { address: extract(rewriter, source, UnrankedField.descriptor) }, target);
    else if (!to.isRanked) {
      const address = spill(rewriter, types, source);
      cast = withoutRank(rewriter, from, indexConstant(rewriter, types.index, from.shape.length), address);
    }
    rewriter.replace(operation, [cast]);
    return true;
  }),

  lowering(memref.Copy, ({ operation, source, target }, converted, rewriter) => {
    const [types, buffers] = [[source.type, target.type], converted.allOperands];
    if (types.every(isOneRun)) copyBytes(rewriter, source.type, buffers);
    else copyByRuntime(rewriter, types, buffers);
    rewriter.erase(operation);
    return true;
  }),
];
