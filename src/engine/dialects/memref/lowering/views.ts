// The views that need no arithmetic on offsets: each fills a new descriptor. `expand-strided-metadata` does the rest.
import { isIdentity } from '../../../ir/affine/maps.ts';
import { TRUE } from '../../../ir/attributes/builtin-attributes.ts';
import type { Adaptor } from '../../../ir/definition/adaptor.ts';
import type { OpDefinition, ViewOf } from '../../../ir/definition/op-definition.ts';
import type { AnyView } from '../../../ir/definition/op-spec.ts';
import { I1, I8, INDEX } from '../../../ir/types/builtin-types.ts';
import { literalStructType, PTR } from '../../../ir/types/llvm-types.ts';
import { stridesOf } from '../../../ir/types/strides.ts';
import { DYNAMIC, type MemRefType, type Type } from '../../../ir/types/types.ts';
import { UnrealizedCast } from '../../../ir/unrealized-cast.ts';
import { typesOf, type Value } from '../../../ir/value.ts';
import { elementAddress, offsetPointer } from '../../llvm/conversion/element-address.ts';
import { LlvmWriter } from '../../llvm/conversion/llvm-writer.ts';
import {
  Aggregate,
  extract,
  Field,
  fromStaticShape,
  indexConstant,
  pack,
  POINTER_BYTES,
  rankedDescriptorSize,
  unpack,
  UnrankedField,
} from '../../llvm/conversion/memref-descriptor.ts';
import { lowering, type LoweringPattern, type LoweringRewriter } from '../../llvm/conversion/pattern.ts';
import { Assume } from '../../llvm/intrinsics/hints.ts';
import { Memcpy } from '../../llvm/intrinsics/memory.ts';
import * as llvm from '../../llvm/operations.ts';
import { mixedList, mixedSizes, type Mixed } from '../../shared/mixed-values.ts';
import * as memref from '../operations.ts';

/** Where the sizes start in a descriptor whose rank is not known. */
const FIRST_SIZE = 3;

/** The address of the allocated pointer, the aligned one or the offset in the descriptor of an unranked memref. */
function headerField(rewriter: LoweringRewriter, header: Value, pointer: Type, [field]: readonly number[]): Value {
  return field === 0 ? header : offsetPointer(rewriter, header, pointer, [field]);
}

/** These `fields` of a descriptor, from among its pointers and offset. */
function headerOf(
  rewriter: LoweringRewriter,
  type: MemRefType,
  descriptor: Value,
  ...fields: (readonly number[])[]
): Value[] {
  if (type.isRanked) return fields.map((field) => extract(rewriter, descriptor, field));
  return loadHeader(rewriter, type, extract(rewriter, descriptor, UnrankedField.descriptor), fields);
}

function loadHeader(
  rewriter: LoweringRewriter,
  type: MemRefType,
  header: Value,
  fields: readonly (readonly number[])[],
): Value[] {
  const pointer = rewriter.types.pointerInto(type)!;
  return fields.map((field) => {
    const address = headerField(rewriter, header, pointer, field);
    return rewriter.value(llvm.Load, { address }, field === Field.offset ? rewriter.types.index : pointer);
  });
}

/** A descriptor of `type` with the pointers of `source`. */
function sharingMemory(rewriter: LoweringRewriter, type: MemRefType, from: MemRefType, source: Value): Aggregate {
  const descriptor = new Aggregate(rewriter, rewriter.types.convert(type)!);
  const [allocated, aligned] = headerOf(rewriter, from, source, Field.allocated, Field.aligned);
  return descriptor.set(Field.allocated, allocated).set(Field.aligned, aligned);
}

function asIndex(rewriter: LoweringRewriter, item: Mixed): Value {
  return typeof item === 'number' ? indexConstant(rewriter, rewriter.types.index, item) : item;
}

/** For a view whose only operands that matter are already converted, and that gives one descriptor. */
function describing<View extends AnyView>(
  root: OpDefinition<View>,
  describe: (op: View, converted: Adaptor<View>, rewriter: LoweringRewriter) => Value,
): LoweringPattern {
  return lowering(root, (op, converted, rewriter) => {
    if (!rewriter.types.convert(op.operation.results[0].type)) return false;
    rewriter.replace(op.operation, [describe(op, converted, rewriter)]);
    return true;
  });
}

type Reshape = ViewOf<typeof memref.Reshape>;

function loadSize({ shape }: Reshape, address: Value, rewriter: LoweringRewriter): Value {
  const size = rewriter.value(llvm.Load, { address }, rewriter.types.convert(shape.type.element));
  return new LlvmWriter(rewriter, rewriter.types.index).resized(size, llvm.SExt);
}

/** Upstream goes by way of a `memref.load`, which leaves a pair of casts. */
function sizeFromShape(op: Reshape, shape: Value, position: Value, rewriter: LoweringRewriter): Value {
  const size = loadSize(op, elementAddress(rewriter, op.shape.type, shape, [position], 'in-bounds'), rewriter);
  return [INDEX, size.type].reduce((value, type) => rewriter.value(UnrealizedCast, { inputs: [value] }, type), size);
}

function reshapeToRanked(op: Reshape, { source, shape }: Adaptor<Reshape>, rewriter: LoweringRewriter): Value {
  const { type } = op.result;
  const { strides } = stridesOf(type)!;
  const descriptor = sharingMemory(rewriter, type, op.source.type, source).set(Field.offset, asIndex(rewriter, 0));
  let span: Mixed = 1;
  for (const [i, fixed] of [...type.shape.entries()].reverse()) {
    const stride = asIndex(rewriter, strides[i] ?? span);
    const size =
      fixed === DYNAMIC ? sizeFromShape(op, shape, asIndex(rewriter, i), rewriter) : asIndex(rewriter, fixed);
    descriptor.set(Field.size(i), size).set(Field.stride(i), stride);
    span = rewriter.value(llvm.Mul, { lhs: stride, rhs: size });
  }
  return descriptor.value;
}

/** An unranked memref, and the stack slot for its descriptor, which is yet to be filled. */
function unrankedOnStack(
  rewriter: LoweringRewriter,
  type: MemRefType,
  rank: Value,
): { unranked: Value; header: Value; bytes: Value } {
  const unranked = new Aggregate(rewriter, rewriter.types.convert(type)!).set(UnrankedField.rank, rank);
  const bytes = rankedDescriptorSize(rewriter, rewriter.types, unranked.value);
  const header = rewriter.value(llvm.Alloca, { count: bytes, elem_type: I8 }, PTR);
  return { unranked: unranked.set(UnrankedField.descriptor, header).value, header, bytes };
}

function storeHeader(rewriter: LoweringRewriter, header: Value, values: readonly Value[]): void {
  for (const [field, value] of values.entries())
    rewriter.create(llvm.Store, { value, address: headerField(rewriter, header, values[0].type, [field]) });
}

/** The rank is known only at run time, so a loop fills in the sizes and strides, from the last. */
function reshapeToUnranked(op: Reshape, { source, shape }: Adaptor<Reshape>, rewriter: LoweringRewriter): Value {
  const { index } = rewriter.types;
  const rank = extract(rewriter, shape, Field.size(0));
  const { unranked, header } = unrankedOnStack(rewriter, op.result.type, rank);
  const fields = headerOf(rewriter, op.source.type, source, Field.allocated, Field.aligned, Field.offset);
  storeHeader(rewriter, header, fields);
  const layout = literalStructType(op.context, [...typesOf(fields), index]);
  const sizes = offsetPointer(rewriter, header, layout, [0, FIRST_SIZE]);
  const strides = offsetPointer(rewriter, sizes, index, [rank]);
  const given = elementAddress(rewriter, op.shape.type, shape, []);
  const one = asIndex(rewriter, 1);
  const last = rewriter.value(llvm.Sub, { lhs: rank, rhs: one });

  const start = rewriter.block!;
  const rest = rewriter.splitBlock(start, op.operation);
  const test = rewriter.createBlock(start.region!, [index, index], rest);
  const [dimension, stride] = test.arguments;
  const body = rewriter.createBlock(start.region!, [], rest);
  rewriter.atEnd(start).create(llvm.Br, { values: [last, one], target: test });
  const zero = asIndex(rewriter.atEnd(test), 0);
  const condition = rewriter.value(llvm.ICmp, { predicate: 'sge', lhs: dimension, rhs: zero });
  rewriter.create(llvm.CondBr, { condition, trueTarget: body, falseTarget: rest });

  rewriter.atEnd(body);
  const step = stridesOf(op.shape.type)!.strides[0] === 1 ? undefined : extract(rewriter, shape, Field.stride(0));
  const position = step ? rewriter.value(llvm.Mul, { lhs: dimension, rhs: step }) : dimension;
  const element = rewriter.types.convert(op.shape.type.element)!;
  const size = loadSize(op, offsetPointer(rewriter, given, element, [position]), rewriter);
  rewriter.create(llvm.Store, { value: size, address: offsetPointer(rewriter, sizes, index, [dimension]) });
  rewriter.create(llvm.Store, { value: stride, address: offsetPointer(rewriter, strides, index, [dimension]) });
  const span = rewriter.value(llvm.Mul, { lhs: stride, rhs: size });
  rewriter.create(llvm.Br, { values: [rewriter.value(llvm.Sub, { lhs: dimension, rhs: one }), span], target: test });
  return unranked;
}

function castMemorySpace(from: MemRefType, to: MemRefType, source: Value, rewriter: LoweringRewriter): Value {
  const { types } = rewriter;
  const moved = (value: Value): Value => rewriter.value(llvm.AddrSpaceCast, { value }, types.pointerInto(to));
  if (to.isRanked) {
    const [allocated, aligned, ...rest] = unpack(rewriter, source, from);
    return pack(rewriter, types, to, [moved(allocated), moved(aligned), ...rest]);
  }
  const [rank, oldHeader] = unpack(rewriter, source, from);
  const { unranked, header, bytes } = unrankedOnStack(rewriter, to, rank);
  storeHeader(rewriter, header, loadHeader(rewriter, from, oldHeader, [Field.allocated, Field.aligned]).map(moved));
  const indices = {
    source: headerField(rewriter, oldHeader, types.pointerInto(from)!, Field.offset),
    destination: headerField(rewriter, header, types.pointerInto(to)!, Field.offset),
  };
  const length = rewriter.value(llvm.Sub, { lhs: bytes, rhs: asIndex(rewriter, 2 * POINTER_BYTES) });
  rewriter.create(Memcpy, { ...indices, length, isVolatile: false });
  return unranked;
}

function assume(rewriter: LoweringRewriter, condition: Value, tag: string, values: readonly Value[]): void {
  rewriter.create(Assume, { condition, bundles: [values], op_bundle_tags: [tag] });
}

export const VIEW_LOWERINGS = [
  describing(memref.ReinterpretCast, (op, converted, rewriter) => {
    const descriptor = sharingMemory(rewriter, op.result.type, op.source.type, converted.source);
    const [sizes, strides] = [
      mixedList(op.static_sizes, converted.sizes),
      mixedList(op.static_strides, converted.strides),
    ];
    descriptor.set(Field.offset, asIndex(rewriter, op.static_offsets[0] ?? converted.offsets[0]));
    for (const [i, size] of sizes.entries())
      descriptor.set(Field.size(i), asIndex(rewriter, size)).set(Field.stride(i), asIndex(rewriter, strides[i]));
    return descriptor.value;
  }),

  describing(memref.View, ({ result: { type } }, { source, byte_shift, sizes: open }, rewriter) => {
    const descriptor = new Aggregate(rewriter, rewriter.types.convert(type)!);
    descriptor.set(Field.allocated, extract(rewriter, source, Field.allocated));
    descriptor.set(Field.aligned, offsetPointer(rewriter, extract(rewriter, source, Field.aligned), I8, [byte_shift]));
    descriptor.set(Field.offset, asIndex(rewriter, 0));
    const { strides } = stridesOf(type)!;
    let inner: { lhs: Value; rhs: Value } | undefined;
    for (const [i, wanted] of [...mixedSizes(type.shape, open).entries()].reverse()) {
      const size = asIndex(rewriter, wanted);
      descriptor.set(Field.size(i), size);
      const stride = asIndex(rewriter, strides[i] ?? rewriter.value(llvm.Mul, inner!));
      descriptor.set(Field.stride(i), stride);
      inner = { lhs: stride, rhs: size };
    }
    return descriptor.value;
  }),

  describing(memref.Transpose, ({ permutation }, { source }, rewriter) => {
    if (isIdentity(permutation)) return source;
    const descriptor = new Aggregate(rewriter, source.type);
    const copy = (to: readonly number[], from = to): Aggregate => descriptor.set(to, extract(rewriter, source, from));
    for (const field of [Field.allocated, Field.aligned, Field.offset]) copy(field);
    for (const [i, j] of memref.orderOf(permutation).entries()) {
      copy(Field.size(i), Field.size(j));
      copy(Field.stride(i), Field.stride(j));
    }
    return descriptor.value;
  }),

  describing(memref.Reshape, (op, converted, rewriter) =>
    (op.result.type.isRanked ? reshapeToRanked : reshapeToUnranked)(op, converted, rewriter),
  ),

  describing(memref.MemorySpaceCast, ({ source, result }, converted, rewriter) =>
    source.type === result.type
      ? converted.source
      : castMemorySpace(source.type, result.type, converted.source, rewriter),
  ),

  describing(memref.AssumeAlignment, ({ memref: { type }, alignment }, { memref: descriptor }, rewriter) => {
    const first = elementAddress(rewriter, type, descriptor, []);
    const condition = rewriter.value(llvm.Constant, { value: TRUE }, I1);
    assume(rewriter, condition, 'align', [first, asIndex(rewriter, alignment)]);
    return descriptor;
  }),

  lowering(memref.DistinctObjects, ({ operation, sources }, { sources: descriptors }, rewriter) => {
    if (sources.length > 1) {
      const starts = sources.map(({ type }, i) => elementAddress(rewriter, type as MemRefType, descriptors[i], []));
      const condition = rewriter.value(llvm.Constant, { value: TRUE }, I1);
      for (const [i, start] of starts.entries())
        for (const other of starts.slice(i + 1)) assume(rewriter, condition, 'separate_storage', [start, other]);
    }
    rewriter.replace(operation, descriptors);
    return true;
  }),

  lowering(memref.ExtractStridedMetadata, ({ operation, source: { type }, base_buffer }, { source }, rewriter) => {
    const [allocated, aligned] = headerOf(rewriter, type, source, Field.allocated, Field.aligned);
    const base = fromStaticShape(rewriter, rewriter.types, base_buffer.type, allocated, aligned);
    const dimensions = [...type.shape.keys()];
    const fields = [Field.offset, ...dimensions.map(Field.size), ...dimensions.map(Field.stride)];
    rewriter.replace(operation, [base, ...fields.map((field) => extract(rewriter, source, field))]);
    return true;
  }),

  lowering(memref.ExtractAlignedPointerAsIndex, ({ operation, source: { type } }, { source }, rewriter) => {
    const [value] = headerOf(rewriter, type, source, Field.aligned);
    rewriter.replaceWith(operation, llvm.PtrToInt, { value }, [rewriter.types.index]);
    return true;
  }),
];
