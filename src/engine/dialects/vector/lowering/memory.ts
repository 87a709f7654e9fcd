import { denseAttr } from '../../../ir/attributes/builtin-attributes.ts';
import type { Builder } from '../../../ir/builder.ts';
import type { DataLayout } from '../../../ir/data-layout/data-layout.ts';
import type { Adaptor } from '../../../ir/definition/adaptor.ts';
import type { OpDefinition } from '../../../ir/definition/op-definition.ts';
import type { AnyView } from '../../../ir/definition/op-spec.ts';
import { remarkOnDeparture } from '../../../ir/departures.ts';
import type { Operation } from '../../../ir/operation.ts';
import { quotedType } from '../../../ir/text/style.ts';
import { I1, I64, withElement } from '../../../ir/types/builtin-types.ts';
import { isScalableVector } from '../../../ir/types/queries.ts';
import type { MemRefType, Type, VectorType } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { layoutAround } from '../../dlti/layout-around.ts';
import { elementAddress } from '../../llvm/conversion/element-address.ts';
import { LlvmWriter } from '../../llvm/conversion/llvm-writer.ts';
import { lowering, type LoweringPattern, type LoweringRewriter } from '../../llvm/conversion/pattern.ts';
import { MaskedGather, MaskedLoad, MaskedScatter, MaskedStore } from '../../llvm/intrinsics/masked.ts';
import { StepVector } from '../../llvm/intrinsics/vectors.ts';
import * as llvm from '../../llvm/operations.ts';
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
  const parts = { base: first, elem_type: type.element, ...llvm.storedIndices([numbers]) };
  return builder.value(llvm.GetElementPtr, parts, withElement(context, type, first.type));
}

function allLanes(builder: Builder, type: Type): Value {
  return new LlvmWriter(builder, type).constant(1, I1);
}

/** Without `alignsToVector`, an access counts only on the alignment of the buffer's elements. */
export function memoryPatterns(alignsToVector: boolean): LoweringPattern[] {
  function access<View extends Access>(
    root: OpDefinition<View>,
    lanesOf: (op: View) => { readonly type: VectorType },
    replace: (op: View, converted: Adaptor<View>, place: Place, rewriter: LoweringRewriter) => void,
  ): LoweringPattern {
    return lowering(root, (op, converted, rewriter) => {
      const { operation, base } = op;
      const type = rewriter.types.convert(lanesOf(op).type);
      if (type?.kind !== 'vector') return false;
      const [layout, element] = [layoutAround(operation), rewriter.types.convert(base.type.element)!];
      const first = elementAddress(
        rewriter,
        base.type,
        rewriter.converted(base)!,
        rewriter.convertedValues(op.indices)!,
      );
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
  return [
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
