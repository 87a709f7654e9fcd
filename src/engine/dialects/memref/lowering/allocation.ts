// The operations that make a buffer, or end one.
import { UNIT } from '../../../ir/attributes/builtin-attributes.ts';
import { arrayType, PTR } from '../../../ir/types/llvm-types.ts';
import { hasIdentityLayout } from '../../../ir/types/strides.ts';
import { DYNAMIC, type MemRefType, type Type } from '../../../ir/types/types.ts';
import { typesOf, type Value } from '../../../ir/value.ts';
import { lanesAttr } from '../../arith/lanes.ts';
import { layoutAround } from '../../dlti/layout-around.ts';
import { byteSize, offsetPointer } from '../../llvm/conversion/element-address.ts';
import { Aggregate, extract, Field, indexConstant, UnrankedField } from '../../llvm/conversion/memref-descriptor.ts';
import { lowering, type LoweringPattern, type LoweringRewriter } from '../../llvm/conversion/pattern.ts';
import { callRuntime } from '../../llvm/conversion/runtime.ts';
import type { LlvmTypeConverter } from '../../llvm/conversion/type-converter.ts';
import { StackRestore, StackSave } from '../../llvm/intrinsics/memory.ts';
import * as llvm from '../../llvm/operations.ts';
import * as memref from '../operations.ts';

/** The allocated pointer of a global, so that freeing one fails in a way that can be recognized. */
const NOT_ALLOCATED = 0xdeadbeef;
const LEAST_ALIGNED_ALLOC = 16;

interface Extents {
  readonly sizes: readonly Value[];
  readonly strides: readonly Value[];
  readonly count: Value;
}

/** Only a buffer with the default layout can be allocated. */
function canAllocate(type: MemRefType, { types }: LoweringRewriter): boolean {
  return hasIdentityLayout(type) && types.convert(type) !== undefined;
}

function extentsOf(rewriter: LoweringRewriter, { shape }: MemRefType, dynamicSizes: readonly Value[]): Extents {
  const constant = (value: number | bigint): Value => indexConstant(rewriter, rewriter.types.index, value);
  let next = 0;
  const sizes = shape.map((size) => (size === DYNAMIC ? dynamicSizes[next++] : constant(size)));
  const strides: Value[] = [];
  let count = constant(1);
  let known: bigint | undefined = 1n;
  for (let i = shape.length - 1; i >= 0; i--) {
    strides[i] = count;
    const wasOne = known === 1n;
    known = known === undefined || shape[i] === DYNAMIC ? undefined : known * BigInt(shape[i]);
    if (wasOne) count = sizes[i];
    else count = known === undefined ? rewriter.value(llvm.Mul, { lhs: count, rhs: sizes[i] }) : constant(known);
  }
  return { sizes, strides, count };
}

function describe(
  rewriter: LoweringRewriter,
  type: MemRefType,
  allocated: Value,
  aligned: Value,
  { sizes, strides }: Extents,
): Value {
  const descriptor = new Aggregate(rewriter, rewriter.types.convert(type)!)
    .set(Field.allocated, allocated)
    .set(Field.aligned, aligned);
  descriptor.set(Field.offset, indexConstant(rewriter, rewriter.types.index, 0));
  sizes.forEach((size, i) => descriptor.set(Field.size(i), size));
  strides.forEach((stride, i) => descriptor.set(Field.stride(i), stride));
  return descriptor.value;
}

function roundUp(rewriter: LoweringRewriter, value: Value, alignment: Value): Value {
  const slack = rewriter.value(llvm.Sub, { lhs: alignment, rhs: indexConstant(rewriter, alignment.type, 1) });
  const past = rewriter.value(llvm.Add, { lhs: value, rhs: slack });
  return rewriter.value(llvm.Sub, { lhs: past, rhs: rewriter.value(llvm.URem, { lhs: past, rhs: alignment }) });
}

function inAddressSpace(rewriter: LoweringRewriter, pointer: Value, type: Type): Value {
  return pointer.type === type ? pointer : rewriter.value(llvm.AddrSpaceCast, { value: pointer }, type);
}

/** Gives the pointer to free, and the aligned one. */
type Allocator = (
  rewriter: LoweringRewriter,
  type: MemRefType,
  bytes: Value,
  alignment: number | undefined,
) => [Value, Value];

/** `malloc` aligns for any scalar. For more, the buffer gets spare bytes, and starts at the first that suits. */
function byMalloc(name: string): Allocator {
  return (rewriter, type, bytes, wanted) => {
    const { types } = rewriter;
    const isScalar = ['integer', 'index', 'float'].includes(type.element.kind);
    let alignment = wanted === undefined ? undefined : indexConstant(rewriter, types.index, wanted);
    if (!isScalar) alignment ??= byteSize(rewriter, types.convert(type.element)!);
    const padded = alignment ? rewriter.value(llvm.Add, { lhs: bytes, rhs: alignment }) : bytes;
    const allocated = inAddressSpace(rewriter, callRuntime(rewriter, name, [padded], PTR), types.pointerInto(type)!);
    if (!alignment) return [allocated, allocated];
    const start = roundUp(rewriter, rewriter.value(llvm.PtrToInt, { value: allocated }, types.index), alignment);
    return [allocated, rewriter.value(llvm.IntToPtr, { value: start }, allocated.type)];
  };
}

/** `aligned_alloc` wants a size that is a multiple of the alignment. */
function byAlignedAlloc(name: string): Allocator {
  return (rewriter, type, bytes, wanted) => {
    const { types } = rewriter;
    const elementBytes = Number(layoutAround(rewriter.block!.parentOp!).allocSize(types.convert(type.element)!));
    const chosen = wanted ?? Math.max(LEAST_ALIGNED_ALLOC, 2 ** Math.ceil(Math.log2(elementBytes)));
    const alignment = indexConstant(rewriter, types.index, chosen);
    const knownBytes = type.shape.reduce(
      (product, size) => (size === DYNAMIC ? product : product * size),
      elementBytes,
    );
    const size = knownBytes % chosen === 0 ? bytes : roundUp(rewriter, bytes, alignment);
    const allocated = inAddressSpace(
      rewriter,
      callRuntime(rewriter, name, [alignment, size], PTR),
      types.pointerInto(type)!,
    );
    return [allocated, allocated];
  };
}

export interface HeapOptions {
  readonly usesAlignedAlloc?: boolean;
  /** Whether to call functions that a program can define itself, in place of the C library's. */
  readonly usesGenericFunctions?: boolean;
}

export function heapPatterns({ usesAlignedAlloc, usesGenericFunctions }: HeapOptions): LoweringPattern[] {
  const named = (usual: string, generic: string = usual): string =>
    usesGenericFunctions ? `_mlir_memref_to_llvm_${generic}` : usual;
  const allocate = usesAlignedAlloc ? byAlignedAlloc(named('aligned_alloc')) : byMalloc(named('malloc', 'alloc'));
  return [
    lowering(memref.Alloc, ({ operation, memref: { type }, alignment }, { dynamicSizes }, rewriter) => {
      if (!canAllocate(type, rewriter)) return false;
      const extents = extentsOf(rewriter, type, dynamicSizes);
      const bytes = byteSize(rewriter, rewriter.types.convert(type.element)!, extents.count);
      rewriter.replace(operation, [describe(rewriter, type, ...allocate(rewriter, type, bytes, alignment), extents)]);
      return true;
    }),

    lowering(memref.Dealloc, ({ operation, memref: { type } }, { memref: descriptor }, rewriter) => {
      const pointer = type.isRanked
        ? extract(rewriter, descriptor, Field.allocated)
        : rewriter.value(
            llvm.Load,
            { address: extract(rewriter, descriptor, UnrankedField.descriptor) },
            rewriter.types.pointerInto(type),
          );
      callRuntime(rewriter, named('free'), [inAddressSpace(rewriter, pointer, PTR)]);
      rewriter.erase(operation);
      return true;
    }),
  ];
}

function storageOf({ shape, element }: MemRefType, types: LlvmTypeConverter): Type {
  return shape.reduceRight((inner, size) => arrayType(types.context, size, inner), types.convert(element)!);
}

export const STACK_AND_GLOBAL_PATTERNS = [
  lowering(memref.Alloca, ({ operation, memref: { type }, alignment }, { dynamicSizes }, rewriter) => {
    if (!canAllocate(type, rewriter)) return false;
    const { types } = rewriter;
    const extents = extentsOf(rewriter, type, dynamicSizes);
    const slot = rewriter.value(
      llvm.Alloca,
      { count: extents.count, elem_type: types.convert(type.element)!, alignment },
      types.pointerInto(type),
    );
    rewriter.replace(operation, [describe(rewriter, type, slot, slot, extents)]);
    return true;
  }),

  lowering(memref.AllocaScope, ({ operation, body, results }, _, rewriter) => {
    const stack = rewriter.value(StackSave, {}, PTR);
    const [start, inside] = [rewriter.block!, body.first!];
    const rest = rewriter.splitBlock(start, operation);
    const exit = results.length > 0 ? rewriter.createBlock(start.region!, typesOf(results), rest) : rest;
    if (exit !== rest) rewriter.create(llvm.Br, { target: rest });
    rewriter.inlineRegion(body, start.region!, exit);
    rewriter.atEnd(start).create(llvm.Br, { target: inside });
    const terminator = inside.last!;
    rewriter.before(terminator).createGeneric(StackRestore, { operands: [stack] });
    rewriter.replaceWith(terminator, llvm.Br, { values: terminator.operands, target: exit });
    rewriter.replace(operation, exit.arguments);
    return true;
  }),

  lowering(
    memref.Global,
    (
      { operation, context, sym_name, sym_visibility, type, initial_value: contents, constant, alignment },
      _,
      rewriter,
    ) => {
      if (!canAllocate(type, rewriter)) return false;
      const global_type = storageOf(type, rewriter.types);
      const isScalar = type.shape.length === 0 && contents?.kind === 'dense' && type.element.kind !== 'complex';
      const global = rewriter.replaceWith(operation, llvm.Global, {
        sym_name,
        global_type,
        constant,
        alignment,
        linkage: (sym_visibility ?? 'public') === 'public' || !contents ? 'external' : 'private',
        addr_space: rewriter.types.pointerInto(type)!.addressSpace,
        value: isScalar ? lanesAttr(context, type.element, contents.values) : contents === UNIT ? undefined : contents,
      });
      if (contents !== UNIT) return true;
      rewriter.createBlock(global.regions[0]);
      rewriter.create(llvm.Return, { value: rewriter.value(llvm.Undef, {}, global_type) });
      return true;
    },
  ),

  lowering(memref.GetGlobal, ({ operation, name, result: { type } }, _, rewriter) => {
    if (!canAllocate(type, rewriter)) return false;
    const { types } = rewriter;
    const extents = extentsOf(rewriter, type, []);
    // Upstream computes the size here too, and nothing uses it.
    byteSize(rewriter, types.convert(type.element)!, extents.count);
    const address = rewriter.value(llvm.AddressOf, { global_name: name }, types.pointerInto(type));
    const first = offsetPointer(rewriter, address, storageOf(type, types), [0, ...type.shape.map(() => 0)]);
    const allocated = rewriter.value(
      llvm.IntToPtr,
      { value: indexConstant(rewriter, types.index, NOT_ALLOCATED) },
      address.type,
    );
    rewriter.replace(operation, [describe(rewriter, type, allocated, first, extents)]);
    return true;
  }),
];
