// An access through a view becomes an access to the view's source, at indices that are computed.
import type { AffineMap } from '../../../ir/affine/maps.ts';
import type { Builder } from '../../../ir/builder.ts';
import { adaptorOf } from '../../../ir/definition/adaptor.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import type { AnyView } from '../../../ir/definition/op-spec.ts';
import { remarkOnDeparture } from '../../../ir/departures.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { INDEX } from '../../../ir/types/builtin-types.ts';
import type { MemRefType, VectorType } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { definePass } from '../../../passes/pass.ts';
import { applyGreedily } from '../../../rewrite/greedy/greedy-driver.ts';
import { pattern } from '../../../rewrite/pattern.ts';
import { foldedApplyEach, indicesInWhole } from '../../affine/builders.ts';
import { DelinearizeIndex, LinearizeIndex, storedBasis } from '../../affine/index-operations.ts';
import { isValidDim } from '../../affine/operands.ts';
import * as affine from '../../affine/operations.ts';
import { asValue, foldConstant, knownNumber, type Mixed } from '../../shared/mixed-values.ts';
import { outputShapeOf } from '../../shared/reshape-rewrites.ts';
import { hasUnitStrides, sliceOf, storedSlice, withDropped, withoutDropped } from '../../shared/slices.ts';
import * as vector from '../../vector/operations.ts';
import { BROADCAST, dimensionsOf, mapOfDimensions, minorDimensions, type Transfer } from '../../vector/transfer.ts';
import { reducedSubviewType } from '../layouts.ts';
import { extractedBy } from '../metadata.ts';
import * as memref from '../operations.ts';
import { replaceWithCast } from '../patterns/casts.ts';
import { USE_STATIC_METADATA } from '../patterns/views.ts';

/** How the indices of a view become those of its source. */
interface Alias {
  readonly source: Value;
  /** For each dimension of the view, the one of the source in which a step of one is the same step. */
  readonly counterparts: readonly (number | undefined)[];
  /** `isInBounds` where the access promises that each index is within its dimension. */
  resolve(builder: Builder, indices: readonly Value[], isInBounds: boolean): Value[];
}

function throughSlice(builder: Builder, op: ViewOf<typeof memref.SubView>, indices: readonly Mixed[]): Value[] {
  return indicesInWhole(builder, sliceOf(op), withDropped(indices, memref.droppedDimsOf(op), 0));
}

function subviewAlias(op: ViewOf<typeof memref.SubView>): Alias {
  const steps = sliceOf(op).strides.map((stride, i) => (knownNumber(stride) === 1 ? i : undefined));
  return {
    source: op.source,
    counterparts: withoutDropped(steps, memref.droppedDimsOf(op)),
    resolve: (builder, indices) => throughSlice(builder, op, indices),
  };
}

function expansionAlias(op: ViewOf<typeof memref.ExpandShape>): Alias {
  const sizes = outputShapeOf(op);
  return {
    source: op.src,
    counterparts: op.reassociation.flatMap((group, i) => group.map((j) => (j === group.at(-1) ? i : undefined))),
    resolve: (builder, indices, disjoint) =>
      op.reassociation.map((group) => {
        const multiIndex = group.map((i) => indices[i]);
        if (group.length === 1) return multiIndex[0];
        return builder.value(LinearizeIndex, { multiIndex, disjoint, ...storedBasis(group.map((i) => sizes[i])) });
      }),
  };
}

function collapseAlias({ src, reassociation }: ViewOf<typeof memref.CollapseShape>): Alias {
  return {
    source: src,
    counterparts: reassociation.map((group) => group.at(-1)),
    resolve(builder, indices) {
      const { sizes } = extractedBy(memref.createMetadata(builder, src));
      if (reassociation.length === 0) return sizes.map(() => asValue(builder, 0));
      return reassociation.flatMap((group, i) => {
        if (group.length === 1) return indices[i];
        const parts = { linearIndex: indices[i], ...storedBasis(group.map((j) => sizes[j])) };
        return builder.create(
          DelinearizeIndex,
          parts,
          group.map(() => INDEX),
        ).results;
      });
    },
  };
}

function aliasOf({ definingOp: op }: Value): Alias | undefined {
  if (op?.definition === memref.SubView) return subviewAlias(memref.SubView.view(op));
  if (op?.definition === memref.ExpandShape) return expansionAlias(memref.ExpandShape.view(op));
  const collapse = memref.CollapseShape.match(op);
  // There is no dividing by a size of zero.
  return collapse && !collapse.src.type.shape.includes(0) ? collapseAlias(collapse) : undefined;
}

/** The same access with some of its operands or properties changed. */
function replaceAccess(op: AnyView, changes: object, rewriter: Rewriter): true {
  const { operation } = op;
  const parts = { ...adaptorOf(op, operation.operands), attributes: operation.attributes, ...changes };
  rewriter.replaceWith(operation, operation.definition, parts);
  return true;
}

function foldScalarAccess(op: AnyView & { memref: Value; indices: readonly Value[] }, rewriter: Rewriter): boolean {
  const alias = aliasOf(op.memref);
  return (
    !!alias && replaceAccess(op, { memref: alias.source, indices: alias.resolve(rewriter, op.indices, true) }, rewriter)
  );
}

function foldVectorAccess(
  op: AnyView & { base: Value; indices: readonly Value[] },
  lanes: VectorType,
  rewriter: Rewriter,
): boolean {
  const alias = aliasOf(op.base);
  if (!alias) return false;
  const type = alias.source.type as MemRefType;
  const count = type.element.kind === 'vector' ? 0 : lanes.shape.length;
  const along = minorDimensions(op.indices.length, count).map((i) => alias.counterparts[i]);
  const keepsLanes = minorDimensions(type.shape.length, count).every((j, i) => along[i] === j || lanes.shape[i] === 1);
  if (keepsLanes && count <= type.shape.length && vector.hasUnitStride(type))
    return replaceAccess(op, { base: alias.source, indices: alias.resolve(rewriter, op.indices, false) }, rewriter);
  remarkOnDeparture(
    op.operation,
    'vector-through-view',
    'moves a vector access to the source of a view, even where its lanes then run along other elements',
  );
  return false;
}

function foldTransfer(op: Transfer, rewriter: Rewriter): boolean {
  const [subview, alias] = [memref.SubView.match(op.base.definingOp), aliasOf(op.base)];
  const isRead = op.operation.definition === vector.TransferRead;
  const isFoldable = subview
    ? hasUnitStrides(sliceOf(subview))
    : isRead && op.base.definingOp?.definition === memref.ExpandShape;
  // Past its end, the view gives padding where its source has elements.
  if (!alias || !isFoldable || op.in_bounds.includes(false)) return false;
  const dimensions = dimensionsOf(op.permutation_map).map((i) =>
    i === BROADCAST && subview ? i : alias.counterparts[i],
  );
  if (!dimensions.every((dimension) => dimension !== undefined)) return false;
  const indices = alias.resolve(rewriter, op.indices, false);
  const permutation_map = mapOfDimensions(op.context, indices.length, dimensions);
  return replaceAccess(op, { base: alias.source, indices, permutation_map }, rewriter);
}

function foldSubViewOfSubView(op: ViewOf<typeof memref.SubView>, rewriter: Rewriter): boolean {
  const first = memref.SubView.match(op.source.definingOp);
  if (!first || ![first, op].every((each) => hasUnitStrides(sliceOf(each)))) return false;
  const { offsets, sizes } = sliceOf(op);
  const slice = {
    offsets: throughSlice(rewriter, first, offsets).map((offset) => foldConstant(offset)),
    sizes: withDropped(sizes, memref.droppedDimsOf(first), 1),
    strides: sliceOf(first).strides,
  };
  const dropped = withDropped(memref.droppedDimsOf(op), memref.droppedDimsOf(first), true);
  const type = reducedSubviewType(op.context, first.source.type, slice, dropped);
  const merged = rewriter.value(memref.SubView, { source: first.source, ...storedSlice(slice) }, type);
  return replaceWithCast(op.operation, merged, rewriter);
}

function foldAffineAccess(
  op: AnyView & { memref: Value; indices: readonly Value[]; map: AffineMap },
  rewriter: Rewriter,
): boolean {
  const [alias, view] = [aliasOf(op.memref), op.memref.definingOp];
  if (!alias || !view!.operands.slice(1).every(isValidDim)) return false;
  const inView = foldedApplyEach(rewriter, op.map, op.indices).map((index) => asValue(rewriter, index));
  const indices = alias.resolve(rewriter, inView, true);
  const map = mapOfDimensions(op.context, indices.length, [...indices.keys()]);
  return replaceAccess(op, { memref: alias.source, indices, map }, rewriter);
}

export const ALIAS_FOLDS = [
  pattern(memref.Load, 'through-view', foldScalarAccess),
  pattern(memref.Store, 'through-view', foldScalarAccess),
  pattern(vector.Load, 'through-view', (op, rewriter) => foldVectorAccess(op, op.result.type, rewriter)),
  pattern(vector.MaskedLoad, 'through-view', (op, rewriter) => foldVectorAccess(op, op.result.type, rewriter)),
  pattern(vector.Store, 'through-view', (op, rewriter) => foldVectorAccess(op, op.value.type, rewriter)),
  pattern(vector.MaskedStore, 'through-view', (op, rewriter) => foldVectorAccess(op, op.value.type, rewriter)),
  pattern(vector.TransferRead, 'through-view', foldTransfer),
  pattern(vector.TransferWrite, 'through-view', foldTransfer),
  pattern(memref.SubView, 'of-subview', foldSubViewOfSubView),
];

export const foldMemrefAliasOps = definePass({
  name: 'fold-memref-alias-ops',
  className: 'FoldMemRefAliasOpsPass',
  summary: 'Makes loads and stores through a subview, collapse or expansion go straight to the buffer beneath.',
  isFunctionLocal: true,
  patterns: ALIAS_FOLDS,
  run: (root) => applyGreedily(root, { patterns: [USE_STATIC_METADATA, ...ALIAS_FOLDS] }),
});

const AFFINE_PATTERNS = [
  pattern(affine.Load, 'through-view', foldAffineAccess),
  pattern(affine.Store, 'through-view', foldAffineAccess),
];

export const affineFoldMemrefAliasOps = definePass({
  name: 'affine-fold-memref-alias-ops',
  className: 'AffineFoldMemRefAliasOps',
  summary: 'Makes affine.load and affine.store through a view go straight to the buffer beneath.',
  patterns: AFFINE_PATTERNS,
  run: (root) => applyGreedily(root, { patterns: [USE_STATIC_METADATA, ...AFFINE_PATTERNS] }),
});
