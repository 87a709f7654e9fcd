// A lowered memref is a struct, its descriptor. These read and build one field by field.
import { integerAttr } from '../../../ir/attributes/builtin-attributes.ts';
import type { Builder } from '../../../ir/builder.ts';
import { INDEX } from '../../../ir/types/builtin-types.ts';
import { PTR } from '../../../ir/types/llvm-types.ts';
import { stridesOf } from '../../../ir/types/strides.ts';
import type { MemRefType, Type } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import * as llvm from '../operations.ts';
import type { LlvmTypeConverter } from './type-converter.ts';

type Position = readonly number[];

/** Where a ranked memref's descriptor has what. */
export const Field = {
  /** What `free` takes. */
  allocated: [0],
  /** Where the elements start, before the offset. */
  aligned: [1],
  offset: [2],
  sizes: [3],
  size: (dimension: number): Position => [3, dimension],
  stride: (dimension: number): Position => [4, dimension],
} as const;

/** An unranked memref is its rank, and a pointer to the descriptor of that rank. */
export const UnrankedField = { rank: [0], descriptor: [1] } as const;

export const POINTER_BYTES = 8;

/** As upstream writes one: an attribute of type `index`, with a result of the type that `index` becomes. */
export function indexConstant(builder: Builder, type: Type, value: number | bigint): Value {
  return builder.value(llvm.Constant, { value: integerAttr(builder.context, INDEX, value) }, type);
}

export function extract(builder: Builder, container: Value, position: Position): Value {
  return builder.value(llvm.ExtractValue, { container, position }, llvm.memberAt(container.type, position) as Type);
}

/** Builds an aggregate from poison, one `llvm.insertvalue` at a time. */
export class Aggregate {
  value: Value;
  private readonly builder: Builder;

  constructor(builder: Builder, type: Type) {
    this.builder = builder;
    this.value = builder.value(llvm.Poison, {}, type);
  }

  set(position: Position, value: Value): this {
    this.value = this.builder.value(llvm.InsertValue, { container: this.value, value, position });
    return this;
  }
}

/** In the order in which a function takes them. */
function fieldsOf({ isRanked, shape }: MemRefType): Position[] {
  if (!isRanked) return [UnrankedField.rank, UnrankedField.descriptor];
  const dimensions = [...shape.keys()];
  return [Field.allocated, Field.aligned, Field.offset, ...dimensions.map(Field.size), ...dimensions.map(Field.stride)];
}

export function fieldCount(type: MemRefType): number {
  return fieldsOf(type).length;
}

export function unpack(builder: Builder, descriptor: Value, type: MemRefType): Value[] {
  return fieldsOf(type).map((position) => extract(builder, descriptor, position));
}

export function pack(builder: Builder, types: LlvmTypeConverter, type: MemRefType, fields: readonly Value[]): Value {
  const descriptor = new Aggregate(builder, types.convert(type)!);
  if (!type.isRanked)
    return descriptor.set(UnrankedField.rank, fields[0]).set(UnrankedField.descriptor, fields[1]).value;
  descriptor.set(Field.allocated, fields[0]).set(Field.aligned, fields[1]).set(Field.offset, fields[2]);
  const dimensions = fields.slice(3);
  for (const dimension of type.shape.keys()) {
    descriptor.set(Field.size(dimension), dimensions[dimension]);
    descriptor.set(Field.stride(dimension), dimensions[type.shape.length + dimension]);
  }
  return descriptor.value;
}

/** For a memref whose shape, strides and offset are all in its type. */
export function fromStaticShape(
  builder: Builder,
  types: LlvmTypeConverter,
  type: MemRefType,
  allocated: Value,
  aligned: Value = allocated,
): Value {
  const { offset, strides } = stridesOf(type)!;
  const constant = (value: number): Value => indexConstant(builder, types.index, value);
  const descriptor = new Aggregate(builder, types.convert(type)!)
    .set(Field.allocated, allocated)
    .set(Field.aligned, aligned);
  descriptor.set(Field.offset, constant(offset!));
  for (const [dimension, size] of type.shape.entries()) {
    descriptor.set(Field.size(dimension), constant(size)).set(Field.stride(dimension), constant(strides[dimension]!));
  }
  return descriptor.value;
}

/** The bytes of the descriptor that an unranked memref points to: two pointers, and 2 * rank + 1 indices. */
export function rankedDescriptorSize(builder: Builder, { index }: LlvmTypeConverter, unranked: Value): Value {
  const [one, two, indexBytes, pointerBytes] = [1, 2, Math.ceil(index.width / 8), POINTER_BYTES].map((value) =>
    indexConstant(builder, index, value),
  );
  const pointers = builder.value(llvm.Mul, { lhs: two, rhs: pointerBytes });
  const sizesAndStrides = builder.value(llvm.Mul, { lhs: two, rhs: extract(builder, unranked, UnrankedField.rank) });
  const indexCount = builder.value(llvm.Add, { lhs: sizesAndStrides, rhs: one });
  return builder.value(llvm.Add, { lhs: pointers, rhs: builder.value(llvm.Mul, { lhs: indexCount, rhs: indexBytes }) });
}

/** Puts a value in a stack slot of its own, and gives the address. */
export function spill(builder: Builder, types: LlvmTypeConverter, value: Value): Value {
  const address = stackSlot(builder, types, value.type);
  builder.create(llvm.Store, { value, address });
  return address;
}

export function stackSlot(builder: Builder, { index }: LlvmTypeConverter, type: Type): Value {
  return builder.value(llvm.Alloca, { count: indexConstant(builder, index, 1), elem_type: type }, PTR);
}
