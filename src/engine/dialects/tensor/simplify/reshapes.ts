// Reshapes cancel, merge, and pass through what does not depend on a shape.
import { denseAttr } from '../../../ir/attributes/builtin-attributes.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { constantOf, folder, type Folded } from '../../../ir/folding.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { tensorType } from '../../../ir/types/builtin-types.ts';
import { elementCount, hasStaticShape, haveCompatibleShapes } from '../../../ir/types/queries.ts';
import { DYNAMIC } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
import { dynamicPart, foldConstant, knownNumber, shapeOf } from '../../shared/mixed-values.ts';
import { collapsedShape } from '../../shared/reassociation.ts';
import { foldReshape, outputShapeOf, reshapePatterns, storedOutputShape } from '../../shared/reshape-rewrites.ts';
import { Cast, CollapseShape, Dim, ExpandShape, FromElements, Reshape, Splat } from '../operations.ts';
import { tensorTypeOf } from '../operations/constraints.ts';
import { replaceWithCast, uncast } from './casts.ts';
import { resizedSplat } from './constants.ts';

type Regrouping = ViewOf<typeof CollapseShape>;

function isSizeOf(tensor: Value, dimension: number, size: Value): boolean {
  const dim = Dim.match(size.definingOp);
  if (dim) return dim.source === tensor && knownNumber(dim.index) === dimension;
  return knownNumber(size) === tensorTypeOf(tensor).shape[dimension];
}

function foldReshapeBySizes({ operation, context, source, shape, result: { type } }: ViewOf<typeof Reshape>): Folded {
  const splat = resizedSplat(context, source, type);
  if (splat) return splat;
  const first = Reshape.match(source.definingOp)?.source;
  if (first) {
    if (hasStaticShape(first.type) && hasStaticShape(type) && elementCount(first.type) !== elementCount(type))
      return undefined;
    operation.setOperand(0, first);
    return 'in-place';
  }
  if (source.type !== type || !type.isRanked) return undefined;
  const sizes = FromElements.match(shape.definingOp)?.elements;
  return type.shape.length <= 1 || sizes?.every((size, i) => isSizeOf(source, i, size)) ? source : undefined;
}

function foldRegrouping(op: Regrouping, inverse: typeof CollapseShape | typeof ExpandShape): Folded {
  const { context, src, result } = op;
  const constant = constantOf(src);
  const isNewConstant = constant?.kind === 'dense' && hasStaticShape(result.type) && src.type !== result.type;
  return isNewConstant ? denseAttr(context, result.type, constant.values) : foldReshape(op, inverse);
}

function regroupSplat({ operation, src, result }: Regrouping, rewriter: Rewriter): boolean {
  const splat = Splat.match(src.definingOp);
  if (!splat || !hasStaticShape(result.type)) return false;
  rewriter.replaceWith(operation, Splat, { input: splat.input });
  return true;
}

function regroupElements({ operation, src, result }: Regrouping, rewriter: Rewriter): boolean {
  const listed = FromElements.match(src.definingOp);
  if (!listed || !hasStaticShape(result.type)) return false;
  rewriter.replaceWith(operation, FromElements, { elements: listed.elements });
  return true;
}

function collapseOfCast({ operation, context, src, reassociation, result }: Regrouping, rewriter: Rewriter): boolean {
  const source = uncast(src);
  if (!source) return false;
  const type = tensorType(context, collapsedShape(source.type.shape, reassociation), result.type.element);
  if (type !== result.type)
    return replaceWithCast(operation, rewriter.value(CollapseShape, { src: source, reassociation }, type), rewriter);
  rewriter.modify(operation, () => operation.setOperand(0, source));
  return true;
}

/** Constant sizes go into the type, in the groups whose size was known before a cast. */
function expansionOfCast(op: ViewOf<typeof ExpandShape>, rewriter: Rewriter): boolean {
  const { operation, context, src, reassociation, result } = op;
  const original = uncast(src)?.type;
  if (!original) return false;
  const given = outputShapeOf(op);
  const sizes = reassociation.flatMap((group, dimension) =>
    group.map((i) => (original.shape[dimension] === DYNAMIC ? given[i] : foldConstant(given[i], 0))),
  );
  if (dynamicPart(sizes).length === op.output_shape.length) return false;
  const [from, to] = [collapsedShape(shapeOf(sizes), reassociation), shapeOf(sizes)].map((shape) =>
    tensorType(context, shape, result.type.element),
  );
  if (!haveCompatibleShapes(from, src.type)) return false;
  const parts = { src: rewriter.value(Cast, { source: src }, from), reassociation, ...storedOutputShape(sizes) };
  return replaceWithCast(operation, rewriter.value(ExpandShape, parts, to), rewriter);
}

export const RESHAPE_FOLDERS: readonly Model[] = [
  folder(Reshape, foldReshapeBySizes),
  folder(CollapseShape, (op) => foldRegrouping(op, ExpandShape)),
  folder(ExpandShape, (op) => foldRegrouping(op, CollapseShape)),
];

export const RESHAPE_PATTERNS: readonly Pattern[] = [
  ...reshapePatterns({ collapse: CollapseShape, expand: ExpandShape }),
  pattern(ExpandShape, 'of-cast', expansionOfCast),
  pattern(ExpandShape, 'of-splat', regroupSplat),
  pattern(ExpandShape, 'of-elements', regroupElements),
  pattern(CollapseShape, 'of-splat', regroupSplat),
  pattern(CollapseShape, 'of-elements', regroupElements),
  pattern(CollapseShape, 'of-cast', collapseOfCast),
];
