import { arrayAttr, denseAttr, dictionaryAttr, integerAttr } from '../../../ir/attributes/builtin-attributes.ts';
import type { Builder } from '../../../ir/builder.ts';
import type { Context } from '../../../ir/context.ts';
import type { DataLayout } from '../../../ir/data-layout/data-layout.ts';
import type { Adaptor } from '../../../ir/definition/adaptor.ts';
import type { OpDefinition, ViewOf } from '../../../ir/definition/op-definition.ts';
import type { AnyArguments, AnyView } from '../../../ir/definition/op-spec.ts';
import { remarkOnDeparture } from '../../../ir/departures.ts';
import type { Operation } from '../../../ir/operation.ts';
import { quotedType } from '../../../ir/text/style.ts';
import { I1, I64, withElement } from '../../../ir/types/builtin-types.ts';
import { isScalableVector } from '../../../ir/types/queries.ts';
import { stridesOf } from '../../../ir/types/strides.ts';
import type { MemRefType, Type, VectorType } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { layoutAround } from '../../dlti/layout-around.ts';
import { elementAddress } from '../../llvm/conversion/element-address.ts';
import { LlvmWriter } from '../../llvm/conversion/llvm-writer.ts';
import { Aggregate, extract, Field, indexConstant } from '../../llvm/conversion/memref-descriptor.ts';
import { lowering, type LoweringPattern, type LoweringRewriter } from '../../llvm/conversion/pattern.ts';
import {
  CompressStore,
  ExpandLoad,
  MaskedGather,
  MaskedLoad,
  MaskedScatter,
  MaskedStore,
} from '../../llvm/intrinsics/masked.ts';
import { StepVector } from '../../llvm/intrinsics/vectors.ts';
import * as llvm from '../../llvm/operations.ts';
import { replaced } from '../builders.ts';
import * as vector from '../operations.ts';
import { positionsIn } from '../positions.ts';

interface Access extends AnyView {
  readonly base: Value & { readonly type: MemRefType };
  readonly indices: readonly Value[];
  readonly alignment: number | undefined;
}

interface Place {
  /** Of the first lane, or where they do not lie as in a vector, of each. */
  readonly address: Value;
  readonly alignment: number;
  readonly type: VectorType;
}

/** LLVM packs the lanes of a vector, while a buffer pads each element to whole bytes and to its alignment. */
function liesApart(op: Operation, element: Type, { shape, scalable }: VectorType, layout: DataLayout): boolean {
  if (element.kind === 'vector' || layout.sizeInBits(element) === 8n * layout.allocSize(element)) return false;
  if (shape[0] === 1 && !scalable[0]) return false;
  const fault = `takes the lanes as packed bits, although each ${quotedType(element)} of a buffer has ${8n * layout.allocSize(element)} to itself`;
  remarkOnDeparture(op, 'packed-lanes', fault);
  return true;
}

function laneAddresses(builder: Builder, first: Value, type: VectorType): Value {
  const { context } = builder;
  const numbersType = withElement(context, type, I64) as VectorType;
  const numbers = isScalableVector(type)
    ? builder.value(StepVector, {}, numbersType)
    : builder.value(
        llvm.Constant,
        {
          value: denseAttr(
            context,
            numbersType,
            positionsIn(type.shape).map(([lane]) => BigInt(lane)),
          ),
        },
        numbersType,
      );
  return addressesAt(builder, first, type, numbers);
}

function addressesAt(builder: Builder, first: Value, type: VectorType, offsets: Value): Value {
  const parts = { base: first, elem_type: type.element, ...llvm.storedIndices([offsets]) };
  return builder.value(llvm.GetElementPtr, parts, withElement(builder.context, type, first.type));
}

/** The address that an access starts from, and its vector. Nothing unless that is one row, in a buffer. */
function startOf(
  { base, indices }: Pick<Access, 'indices'> & { base: Value },
  lanes: Value,
  rewriter: LoweringRewriter,
): { first: Value; type: VectorType } | undefined {
  const type = rewriter.types.convert(lanes.type);
  if (type?.kind !== 'vector' || base.type.kind !== 'memref') return undefined;
  return {
    first: elementAddress(rewriter, base.type, rewriter.converted(base)!, rewriter.convertedValues(indices)!),
    type,
  };
}

/** The attributes of an intrinsic's three arguments, with the alignment on the pointer. */
function alignedArgument(context: Context, pointer: number, alignment: number | undefined): AnyArguments {
  if (alignment === undefined) return {};
  const entry = ['llvm.align', integerAttr(context, I64, alignment)] as const;
  const each = [0, 1, 2].map((argument) => dictionaryAttr(context, argument === pointer ? [entry] : []));
  return { attributes: new Map([['arg_attrs', arrayAttr(context, each)]]) };
}

const PACKING_PATTERNS = [
  lowering(vector.ExpandLoad, (op, { mask, passThrough }, rewriter) => {
    const start = startOf(op, op.result, rewriter);
    if (!start) return false;
    const parts = { pointer: start.first, mask, passThrough, ...alignedArgument(op.context, 0, op.alignment) };
    return Boolean(rewriter.replaceWith(op.operation, ExpandLoad, parts, [start.type]));
  }),
  lowering(vector.CompressStore, (op, { mask, value }, rewriter) => {
    const start = startOf(op, op.value, rewriter);
    if (!start) return false;
    const parts = { value, pointer: start.first, mask, ...alignedArgument(op.context, 1, op.alignment) };
    return Boolean(rewriter.replaceWith(op.operation, CompressStore, parts));
  }),
];

const lowerTypeCast = lowering(vector.TypeCast, ({ operation, result: { type } }, { source }, rewriter) => {
  const { types } = rewriter;
  const converted = types.convert(type);
  if (!converted) return false;
  const descriptor = new Aggregate(rewriter, converted);
  for (const field of [Field.allocated, Field.aligned]) descriptor.set(field, extract(rewriter, source, field));
  descriptor.set(Field.offset, indexConstant(rewriter, types.index, 0));
  const { strides } = stridesOf(type)!;
  for (const [dimension, size] of type.shape.entries()) {
    descriptor.set(Field.size(dimension), indexConstant(rewriter, types.index, size));
    descriptor.set(Field.stride(dimension), indexConstant(rewriter, types.index, strides[dimension]!));
  }
  return replaced(rewriter, operation, descriptor.value);
});

function allLanes(builder: Builder, type: Type): Value {
  return new LlvmWriter(builder, type).constant(1, I1);
}

/** Without `alignsToVector`, an access counts only on the alignment of the buffer's elements. */
export function memoryPatterns(alignsToVector: boolean): LoweringPattern[] {
  function access<View extends Access>(
    root: OpDefinition<View>,
    lanesOf: (op: View) => Value,
    replace: (op: View, converted: Adaptor<View>, place: Place, rewriter: LoweringRewriter) => void,
  ): LoweringPattern {
    return lowering(root, (op, converted, rewriter) => {
      const { operation, base } = op;
      const start = startOf(op, lanesOf(op), rewriter);
      if (!start) return false;
      const { first, type } = start;
      const [layout, element] = [layoutAround(operation), rewriter.types.convert(base.type.element)!];
      const place = liesApart(operation, element, type, layout)
        ? {
            address: laneAddresses(rewriter, first, type),
            alignment: Math.min(op.alignment ?? Infinity, layout.abiAlignment(element)),
          }
        : { address: first, alignment: op.alignment ?? layout.preferredAlignment(alignsToVector ? type : element) };
      replace(op, converted, { ...place, type }, rewriter);
      return true;
    });
  }
  function scattered(
    op: ViewOf<typeof vector.Gather | typeof vector.Scatter>,
    lanes: Value,
    offsets: Value,
    rewriter: LoweringRewriter,
  ): { pointers: Value; alignment: number } | undefined {
    const start = op.base.type.kind === 'memref' && vector.hasUnitStride(op.base.type) && startOf(op, lanes, rewriter);
    if (!start) return undefined;
    const { first, type } = start;
    const alignment =
      op.alignment ?? layoutAround(op.operation).preferredAlignment(alignsToVector ? type : type.element);
    return { pointers: addressesAt(rewriter, first, type, offsets), alignment };
  }
  return [
    lowerTypeCast,
    ...PACKING_PATTERNS,
    lowering(vector.Gather, (op, { offsets, mask, passThrough }, rewriter) => {
      const place = scattered(op, op.result, offsets, rewriter);
      return (
        !!place &&
        Boolean(
          rewriter.replaceWith(op.operation, MaskedGather, { ...place, mask, passThrough: [passThrough] }, [
            passThrough.type,
          ]),
        )
      );
    }),
    lowering(vector.Scatter, (op, { offsets, mask, value }, rewriter) => {
      const place = scattered(op, op.value, offsets, rewriter);
      return !!place && Boolean(rewriter.replaceWith(op.operation, MaskedScatter, { ...place, mask, value }));
    }),
    access(
      vector.Load,
      (op) => op.result,
      ({ operation, nontemporal }, _, { address, alignment, type }, rewriter) =>
        address.type.kind === 'vector'
          ? rewriter.replaceWith(
              operation,
              MaskedGather,
              { pointers: address, mask: allLanes(rewriter, type), alignment },
              [type],
            )
          : rewriter.replaceWith(operation, llvm.Load, { address, alignment, nontemporal }, [type]),
    ),
    access(
      vector.Store,
      (op) => op.value,
      ({ operation, nontemporal }, { value }, { address, alignment, type }, rewriter) =>
        address.type.kind === 'vector'
          ? rewriter.replaceWith(operation, MaskedScatter, {
              value,
              pointers: address,
              mask: allLanes(rewriter, type),
              alignment,
            })
          : rewriter.replaceWith(operation, llvm.Store, { value, address, alignment, nontemporal }),
    ),
    access(
      vector.MaskedLoad,
      (op) => op.result,
      ({ operation }, { mask, passThrough }, { address, alignment, type }, rewriter) =>
        address.type.kind === 'vector'
          ? rewriter.replaceWith(
              operation,
              MaskedGather,
              { pointers: address, mask, passThrough: [passThrough], alignment },
              [type],
            )
          : rewriter.replaceWith(operation, MaskedLoad, { data: address, mask, passThrough, alignment }, [type]),
    ),
    access(
      vector.MaskedStore,
      (op) => op.value,
      ({ operation }, { mask, value }, { address, alignment }, rewriter) =>
        address.type.kind === 'vector'
          ? rewriter.replaceWith(operation, MaskedScatter, { value, pointers: address, mask, alignment })
          : rewriter.replaceWith(operation, MaskedStore, { value, data: address, mask, alignment }),
    ),
  ];
}
