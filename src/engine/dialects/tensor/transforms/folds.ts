// Rewrites that --canonicalize leaves out, since they change which tensors get a buffer. A script can ask for them.
import { update } from '../../../ir/definition/assemble.ts';
import type { AnyView } from '../../../ir/definition/op-spec.ts';
import { ReifyResultShapes } from '../../../ir/interfaces/reify-shapes.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import type { Value } from '../../../ir/value.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
import { areEqualLists, asValue, knownNumber, shapeOf } from '../../shared/mixed-values.ts';
import { droppedDims, hasUnitStrides, sliceOf, withoutDropped } from '../../shared/slices.ts';
import { CollapseShape, Concat, Dim, Empty, ExpandShape, ExtractSlice, InsertSlice } from '../operations.ts';
import { tensorTypeOf } from '../operations/constraints.ts';
import { castTo, createEmpty } from '../sizes.ts';

/** A part, a reshape or a concatenation of empty tensors is an empty tensor. */
export function emptyTensorPatterns(needsSoleUse: boolean): Pattern[] {
  const isEmpty = (tensor: Value): boolean =>
    Boolean(Empty.match(tensor.definingOp)) && (!needsSoleUse || tensor.hasOneUse);
  const asEmpty = ({ operation }: AnyView, rewriter: Rewriter): boolean => {
    if (!operation.operands.every((operand, i) => (i > 0 && operand.type.kind !== 'tensor') || isEmpty(operand)))
      return false;
    const [type, sizes] = [tensorTypeOf(operation.results[0]), ReifyResultShapes.of(operation, rewriter)?.[0]];
    if (!sizes) return false;
    rewriter.replace(operation, [castTo(rewriter, createEmpty(rewriter, sizes, type.element, type.encoding), type)]);
    return true;
  };
  return [
    pattern(ExtractSlice, 'of-empty', asEmpty),
    pattern(ExpandShape, 'of-empty', asEmpty),
    pattern(CollapseShape, 'of-empty', asEmpty),
    pattern(Concat, 'of-empty', asEmpty),
  ];
}

/** Where the inner insertion leaves nothing of its destination. */
export const insertDirectly = pattern(InsertSlice, 'of-whole-insertion', (outer, rewriter) => {
  const inner = InsertSlice.match(outer.source.definingOp);
  if (!inner) return false;
  const [place, part] = [sliceOf(outer), sliceOf(inner)];
  const dropped = droppedDims(shapeOf(place.sizes), outer.source.type.shape)!;
  if (![place, part].every(hasUnitStrides) || !areEqualLists(withoutDropped(place.sizes, dropped), part.sizes))
    return false;
  // A part that is as large as its whole can only start at 0.
  rewriter.modify(outer.operation, () => update(InsertSlice, outer.operation, { source: inner.source }));
  return true;
});

/** The size of a result is computed from the operands, so that nothing waits for the result. */
export const dimFromOperands = pattern(Dim, 'from-operands', ({ operation, source, index }, rewriter) => {
  const [producer, dimension] = [source.definingOp, knownNumber(index) ?? -1];
  if (!producer || !(dimension in source.type.shape)) return false;
  const size = ReifyResultShapes.of(producer, rewriter)?.[source.index][dimension];
  if (size === undefined) return false;
  rewriter.replace(operation, [asValue(rewriter, size)]);
  return true;
});
