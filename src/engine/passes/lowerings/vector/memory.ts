import { MaskedLoad, MaskedStore } from '../../../dialects/llvm/intrinsics/masked.ts';
import * as llvm from '../../../dialects/llvm/operations.ts';
import * as vector from '../../../dialects/vector/operations.ts';
import type { OpDefinition } from '../../../ir/definition/op-definition.ts';
import type { AnyView } from '../../../ir/definition/op-spec.ts';
import type { MemRefType, Type, VectorType } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { elementAddress } from '../../llvm/element-address.ts';
import { layoutAround } from '../../llvm/lower-to-llvm.ts';
import { lowering, type Converted, type LoweringPattern, type LoweringRewriter } from '../../patterns.ts';

interface Access extends AnyView {
  readonly base: Value & { readonly type: MemRefType };
  readonly indices: readonly Value[];
  readonly alignment: number | undefined;
}

interface Place {
  readonly address: Value;
  readonly alignment: number;
  readonly type: Type;
}

/** Without `alignsToVector`, an access counts only on the alignment of the buffer's elements. */
export function memoryPatterns(alignsToVector: boolean): LoweringPattern[] {
  function access<View extends Access>(
    root: OpDefinition<View>,
    lanesOf: (op: View) => { readonly type: VectorType },
    replace: (op: View, converted: Converted<View>, place: Place, rewriter: LoweringRewriter) => void,
  ): LoweringPattern {
    return lowering(root, (op, converted, rewriter) => {
      const { operation, base } = op;
      const type = rewriter.types.convert(lanesOf(op).type);
      if (!type || lanesOf(op).type.shape.length > 1) return false;
      const alignment =
        op.alignment ??
        layoutAround(operation).preferredAlignment(alignsToVector ? type : rewriter.types.convert(base.type.element)!);
      const address = elementAddress(
        rewriter,
        base.type,
        rewriter.converted(base)!,
        rewriter.convertedValues(op.indices)!,
      );
      replace(op, converted, { address, alignment, type }, rewriter);
      return true;
    });
  }
  return [
    access(
      vector.Load,
      (op) => op.result,
      ({ operation, nontemporal }, _, { address, alignment, type }, rewriter) =>
        rewriter.replaceWith(operation, llvm.Load, { address, alignment, nontemporal }, [type]),
    ),
    access(
      vector.Store,
      (op) => op.value,
      ({ operation, nontemporal }, { value }, { address, alignment }, rewriter) =>
        rewriter.replaceWith(operation, llvm.Store, { value, address, alignment, nontemporal }),
    ),
    access(
      vector.MaskedLoad,
      (op) => op.result,
      ({ operation }, { mask, passThrough }, { address, alignment, type }, rewriter) =>
        rewriter.replaceWith(operation, MaskedLoad, { data: address, mask, passThrough, alignment }, [type]),
    ),
    access(
      vector.MaskedStore,
      (op) => op.value,
      ({ operation }, { mask, value }, { address, alignment }, rewriter) =>
        rewriter.replaceWith(operation, MaskedStore, { value, data: address, mask, alignment }),
    ),
  ];
}
