// Views that change nothing, views of views, and views whose operands turn out to be known.
import { affineMapAttr, isIdentity } from '../../../ir/affine/maps.ts';
import { Builder } from '../../../ir/builder.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { remarkOnDeparture } from '../../../ir/departures.ts';
import { constantOf, folder, type Folded } from '../../../ir/folding.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { hasStaticShape } from '../../../ir/types/queries.ts';
import { stridesOf } from '../../../ir/types/strides.ts';
import type { MemRefType } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
import {
  areEqualLists,
  asValue,
  dynamicPart,
  foldConstant,
  knownNumber,
  mixedSizes,
  shapeOf,
} from '../../shared/mixed-values.ts';
import { verifyReassociation } from '../../shared/reassociation.ts';
import { foldReshape, outputShapeOf, reshapePatterns, storedOutputShape } from '../../shared/reshape-rewrites.ts';
import {
  areEqualSlices,
  coversAll,
  hasZeroOffsets,
  sliceOf,
  storedSlice,
  verifyInBounds,
  wholeSlice,
  withConstantsFolded,
  type Slice,
} from '../../shared/slices.ts';
import { collapsedType, expandedType, reducedSubviewType, viewType } from '../layouts.ts';
import { extractedBy, flattened, refinedBy, reinterpret, statedBy } from '../metadata.ts';
import {
  Alloc,
  areCastCompatible,
  AssumeAlignment,
  Cast,
  CollapseShape,
  droppedDimsOf,
  ExpandShape,
  ExtractStridedMetadata,
  MemorySpaceCast,
  orderOf,
  ReinterpretCast,
  SubView,
  Transpose,
  View,
} from '../operations.ts';
import { foldCastOperands } from '../simplify.ts';
import { beforeForgetfulCast, replaceWithCast } from './casts.ts';

type SubViewOp = ViewOf<typeof SubView>;
type ReinterpretOp = ViewOf<typeof ReinterpretCast>;

/** Then two buffers of this type in one allocation are the same buffer. */
function isFullyStatic(type: MemRefType): boolean {
  const layout = stridesOf(type);
  return hasStaticShape(type) && layout?.offset !== undefined && !layout.strides.includes(undefined);
}

function foldSubView(op: SubViewOp): Folded {
  const { source, result } = op;
  if (source.type !== result.type) return undefined;
  if (isFullyStatic(result.type)) return source;
  const [slice, first] = [sliceOf(op), SubView.match(source.definingOp)];
  return first && areEqualSlices(slice, wholeSlice(sliceOf(first).sizes)) ? source : undefined;
}

function replaceSubView(op: SubViewOp, source: Value, slice: Slice, rewriter: Rewriter): boolean {
  const from = source.type as MemRefType;
  const type = reducedSubviewType(op.context, from, slice, droppedDimsOf(op));
  if (verifyInBounds(slice, from.shape) || !areCastCompatible(type, op.result.type)) return false;
  return replaceWithCast(op.operation, rewriter.value(SubView, { source, ...storedSlice(slice) }, type), rewriter);
}

function foldReinterpretCast(op: ReinterpretOp): Folded {
  const { operation, source, result } = op;
  const subview = SubView.match(source.definingOp);
  const earlier =
    ReinterpretCast.match(source.definingOp) ??
    Cast.match(source.definingOp) ??
    (subview && hasZeroOffsets(sliceOf(subview)) ? subview : undefined);
  if (earlier) {
    operation.setOperand(0, earlier.source);
    return 'in-place';
  }
  if (source.type !== result.type || !hasStaticShape(result.type) || op.static_offsets[0] !== 0) return undefined;
  if (isFullyStatic(result.type)) return source;
  remarkOnDeparture(
    operation,
    'reinterpret-same-type',
    'drops a memref.reinterpret_cast that keeps the type, although it sets an offset or a stride that the type leaves open',
  );
  return undefined;
}

function reinterpretWholeBuffer(op: ReinterpretOp, rewriter: Rewriter): boolean {
  const parts = ExtractStridedMetadata.match(op.source.definingOp);
  if (!parts) return false;
  const stated = refinedBy(op.result.type, statedBy(op));
  if (areEqualLists(flattened(stated), flattened(extractedBy(parts))))
    return replaceWithCast(op.operation, parts.source, rewriter);
  rewriter.modify(op.operation, () => op.operation.setOperand(0, parts.source));
  return true;
}

function reinterpretWithConstants(op: ReinterpretOp, rewriter: Rewriter): boolean {
  const known = refinedBy(op.result.type, statedBy(op));
  if (dynamicPart(flattened(known)).length === op.operation.operandCount - 1) return false;
  return replaceWithCast(op.operation, reinterpret(rewriter, op.source, known), rewriter);
}

/**
 * Upstream does this in a folder, which tells the driver of neither the constants nor their users. They wait for the
 * next iteration here too, since that decides the order of the constants.
 */
export const USE_STATIC_METADATA = pattern(
  ExtractStridedMetadata,
  'use-static-parts',
  (op, rewriter) => {
    const { operation, context, source } = op;
    const results = operation.results.slice(1);
    const known = flattened(extractedBy(op));
    const settled = [...results.keys()].filter((i) => results[i].isUsed && results[i] !== known[i]);
    const uncast = Cast.match(source.definingOp)?.source;
    if (settled.length === 0 && !uncast?.type.isRanked) return false;
    const builder = new Builder(context).before(operation);
    builder.origin = operation;
    rewriter.modify(operation, () => {
      for (const i of settled) results[i].replaceAllUsesWith(asValue(builder, known[i]));
      foldCastOperands(operation);
    });
    return true;
  },
  2,
);

function viewWithConstants(
  { operation, context, source, byte_shift, sizes, result }: ViewOf<typeof View>,
  rewriter: Rewriter,
): boolean {
  const known = mixedSizes(result.type.shape, sizes).map((size) => foldConstant(size, 0));
  const parts = { source, byte_shift, sizes: dynamicPart(known) };
  if (parts.sizes.length === sizes.length) return false;
  return replaceWithCast(
    operation,
    rewriter.value(View, parts, viewType(context, result.type, shapeOf(known))),
    rewriter,
  );
}

function foldTranspose({ operation, context, source, permutation, result }: ViewOf<typeof Transpose>): Folded {
  if (isIdentity(permutation) && source.type === result.type) return source;
  const first = Transpose.match(source.definingOp);
  if (!first) return undefined;
  const results = orderOf(permutation).map((i) => first.permutation.results[i]);
  operation.setAttribute('permutation', affineMapAttr(context, { ...permutation, results }));
  operation.setOperand(0, first.source);
  return 'in-place';
}

function collapseBeforeCast(op: ViewOf<typeof CollapseShape>, rewriter: Rewriter): boolean {
  const { operation, context, reassociation } = op;
  const src = beforeForgetfulCast(op.src);
  const type = src && collapsedType(context, src.type, reassociation);
  if (!type || !areCastCompatible(type, op.result.type)) return false;
  return replaceWithCast(operation, rewriter.value(CollapseShape, { src, reassociation }, type), rewriter);
}

function expandBeforeCast(op: ViewOf<typeof ExpandShape>, rewriter: Rewriter): boolean {
  const { operation, context, reassociation } = op;
  const src = beforeForgetfulCast(op.src);
  const sizes = outputShapeOf(op).map((size) => foldConstant(size, 0));
  if (!src || verifyReassociation(src.type.shape, shapeOf(sizes), reassociation)) return false;
  const type = expandedType(context, src.type, shapeOf(sizes), reassociation)!;
  if (!areCastCompatible(type, op.result.type)) return false;
  const expanded = rewriter.value(ExpandShape, { src, reassociation, ...storedOutputShape(sizes) }, type);
  return replaceWithCast(operation, expanded, rewriter);
}

export const VIEW_FOLDERS: readonly Model[] = [
  folder(SubView, foldSubView),
  folder(ReinterpretCast, foldReinterpretCast),
  folder(Transpose, foldTranspose),
  folder(CollapseShape, (op) => foldReshape(op, ExpandShape)),
  folder(ExpandShape, (op) => foldReshape(op, CollapseShape)),
  folder(View, ({ source, byte_shift, result }) =>
    source.type === result.type && hasStaticShape(result.type) && knownNumber(byte_shift) === 0 ? source : undefined,
  ),
  folder(AssumeAlignment, ({ memref, alignment }) =>
    AssumeAlignment.match(memref.definingOp)?.alignment === alignment ? memref : undefined,
  ),
  folder(MemorySpaceCast, ({ operation, source, result }) => {
    if (source.type === result.type) return source;
    const first = MemorySpaceCast.match(source.definingOp);
    if (first) operation.setOperand(0, first.source);
    return first && 'in-place';
  }),
];

export const VIEW_PATTERNS: readonly Pattern[] = [
  pattern(SubView, 'use-constants', (op, rewriter) => {
    const slice = withConstantsFolded(op);
    return !!slice && replaceSubView(op, op.source, slice, rewriter);
  }),
  pattern(SubView, 'before-cast', (op, rewriter) => {
    const source = beforeForgetfulCast(op.source);
    return !!source && !op.operation.operands.some(constantOf) && replaceSubView(op, source, sliceOf(op), rewriter);
  }),
  pattern(SubView, 'of-everything', (op, rewriter) => {
    const [{ shape }, { type }] = [op.source.type, op.result];
    const isWhole = shape.length === type.shape.length && coversAll(sliceOf(op), shape);
    return isWhole && replaceWithCast(op.operation, op.source, rewriter);
  }),
  pattern(ReinterpretCast, 'of-base-buffer', reinterpretWholeBuffer),
  pattern(ReinterpretCast, 'use-constants', reinterpretWithConstants),
  USE_STATIC_METADATA,
  pattern(View, 'use-constants', viewWithConstants),
  pattern(View, 'before-cast', ({ operation, source }, rewriter) => {
    const allocated = Alloc.match(Cast.match(source.definingOp)?.source.definingOp)?.memref;
    if (!allocated || allocated.type.layout) return false;
    rewriter.modify(operation, () => operation.setOperand(0, allocated));
    return true;
  }),
  ...reshapePatterns({ collapse: CollapseShape, expand: ExpandShape }),
  pattern(CollapseShape, 'before-cast', collapseBeforeCast),
  pattern(ExpandShape, 'before-cast', expandBeforeCast),
];
