// Folders and patterns of the operations that build a vector from parts, or take it apart whole.
import { rowMajorStrides } from '../../../interpreter/memory/descriptors.ts';
import { indicesAt } from '../../../interpreter/toolkit/tensors.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { folder, type Folded } from '../../../ir/folding.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { I1 } from '../../../ir/types/builtin-types.ts';
import { elementCount, isScalableVector } from '../../../ir/types/queries.ts';
import type { Value } from '../../../ir/value.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
import { MAX_LANES } from '../../../support/limits.ts';
import { isSameList } from '../../../support/lists.ts';
import { createConstant } from '../../arith/constant.ts';
import { isPoison, lanesAttr, splatOf } from '../../arith/lanes.ts';
import { CmpI } from '../../arith/operations.ts';
import { broadcast, elementsOf, replaced, reshaped, typeOf } from '../builders.ts';
import {
  Broadcast,
  Extract,
  FromElements,
  Insert,
  Interleave,
  ShapeCast,
  Shuffle,
  Step,
  ToElements,
} from '../operations.ts';
import {
  broadcastLanes,
  interleavedLanes,
  linearIndex,
  partType,
  POISON_INDEX,
  positionOf,
  storedPosition,
  upTo,
  vectorShapeOf,
} from '../positions.ts';
import {
  allLanesOf,
  broadcastSource,
  commonScalar,
  foldIndices,
  hasSameRows,
  isBroadcastable,
  isStatic,
  lanesToCopy,
  poison,
  replaceWithBroadcast,
  setPosition,
  setSource,
  sizeOf,
} from './common.ts';

function foldBroadcast(op: ViewOf<typeof Broadcast>): Folded {
  const { operation, context, source, result } = op;
  if (source.type === result.type) return source;
  const origin = ShapeCast.match(source.definingOp)?.source;
  if (origin && isBroadcastable(origin.type, result.type)) {
    const rank = Math.min(origin.type.shape.length, vectorShapeOf(source).length);
    if (hasSameRows(origin.type, typeOf(source), rank)) return setSource(operation, origin);
  }
  const lane = splatOf(source);
  return lane === undefined ? (isPoison(source) ? poison(op) : undefined) : lanesAttr(context, result.type, [lane]);
}

function simplifyBroadcast({ operation, source }: ViewOf<typeof Broadcast>, rewriter: Rewriter): boolean {
  return replaceWithBroadcast(operation, broadcastSource(source), rewriter);
}

function foldInsert(op: ViewOf<typeof Insert>): Folded {
  const { operation, context, value, dest } = op;
  if (value.type === dest.type) return value;
  const folded = foldIndices(op, [value, dest], dest.type);
  if (folded) return folded;
  const position = positionOf(op);
  const earlier = Insert.match(dest.definingOp);
  const overwritten = earlier && positionOf(earlier);
  if (overwritten && isSameList(overwritten, position)) {
    return setPosition(operation, [value, earlier!.dest], position);
  }
  if (!isStatic(position)) return undefined;
  const part = allLanesOf(value);
  const whole = part && lanesToCopy(dest);
  return (
    whole && lanesAttr(context, dest.type, whole.toSpliced(linearIndex(dest.type, position), part.length, ...part))
  );
}

function insertAsBroadcast({ operation, value, dest }: ViewOf<typeof Insert>, rewriter: Rewriter): boolean {
  if (isScalableVector(dest.type)) return false;
  const fillsAll = (value.type.kind === 'vector' ? elementCount(value.type) : 1) === elementCount(dest.type);
  return replaceWithBroadcast(operation, fillsAll ? value : commonScalar([value, dest]), rewriter);
}

type Insertion = ViewOf<typeof Insert>;

function firstLaneOf({ dest, static_position }: Insertion): number {
  return linearIndex(dest.type, static_position as number[]);
}

/** The last insertions of the chain that ends here, earliest first, where they leave no lane as it was. */
function coveringInsertions(last: Insertion): Insertion[] | undefined {
  const chain: Insertion[] = [];
  for (let insert: Insertion | undefined = last; insert; insert = Insert.match(insert.dest.definingOp)) {
    const { result, dynamicPosition, static_position } = insert;
    if (dynamicPosition.length > 0 || static_position.includes(POISON_INDEX) || (insert !== last && !result.hasOneUse))
      return undefined;
    chain.push(insert);
  }
  const written = new Set<number>();
  const earliest = chain.findIndex((insert) => {
    const start = firstLaneOf(insert);
    for (const lane of upTo(sizeOf(insert.value.type))) written.add(start + lane);
    return written.size === elementCount(last.dest.type);
  });
  return earliest < 0 ? undefined : chain.slice(0, earliest + 1).reverse();
}

function insertAsElements(op: Insertion, rewriter: Rewriter): boolean {
  const { operation, result } = op;
  if (isScalableVector(result.type) || elementCount(result.type) > MAX_LANES) return false;
  const isLast = !result.users().some((user) => Insert.match(user)?.dest === result);
  const insertions = isLast ? coveringInsertions(op) : undefined;
  if (!insertions) return false;
  const elements: Value[] = [];
  for (const insert of insertions) {
    const [{ value }, start] = [insert, firstLaneOf(insert)];
    const scalars = value.type.kind === 'vector' ? elementsOf(rewriter, value) : [value];
    for (const [lane, scalar] of scalars.entries()) elements[start + lane] = scalar;
  }
  return Boolean(rewriter.replaceWith(operation, FromElements, { elements }));
}

function foldShuffle(op: ViewOf<typeof Shuffle>): Folded {
  const { context, first, second, mask, result } = op;
  const [length] = first.type.shape;
  if (length === undefined) return undefined;
  const counts = (from: number, { type }: Value): boolean =>
    type === result.type && mask.every((index, i) => index === from + i);
  if (counts(0, first)) return first;
  if (counts(length, second)) return second;
  if (isPoison(first) && isPoison(second)) return poison(op);
  if (first.type.shape.length > 1) return undefined;
  // Poison may be any value, and upstream takes the first lane that there is.
  const [left, right] = [first, second].map((side) => (isPoison(side) ? [] : allLanesOf(side)));
  if (!left || !right) return undefined;
  return lanesAttr(
    context,
    result.type,
    mask.map((index) => (index < length ? left[index] : right[index - length]) ?? left[0] ?? right[0]),
  );
}

function simplifyShuffle({ operation, first, second, mask }: ViewOf<typeof Shuffle>, rewriter: Rewriter): boolean {
  const isOneLane = first.type.shape.length === 0 && mask.length === 1;
  return replaceWithBroadcast(
    operation,
    isOneLane ? (mask[0] === 0 ? first : second) : commonScalar([first, second]),
    rewriter,
  );
}

function shuffleAsInterleave({ operation, first, second, mask }: ViewOf<typeof Shuffle>, rewriter: Rewriter): boolean {
  const { shape } = first.type;
  if (shape.length !== 1 || first.type !== second.type || mask.length !== 2 * shape[0]) return false;
  const alternates = isSameList(mask, interleavedLanes(shape[0]));
  return alternates && Boolean(rewriter.replaceWith(operation, Interleave, { lhs: first, rhs: second }));
}

function foldFromElements({ context, elements, result }: ViewOf<typeof FromElements>): Folded {
  const taken = ToElements.match(elements[0].definingOp);
  if (taken?.source.type === result.type && isSameList(taken.elements, elements)) return taken.source;
  const lanes = elements.map(splatOf);
  return lanes.every((lane) => lane !== undefined) ? lanesAttr(context, result.type, lanes) : undefined;
}

function simplifyFromElements({ operation, elements }: ViewOf<typeof FromElements>, rewriter: Rewriter): boolean {
  return replaceWithBroadcast(operation, commonScalar(elements), rewriter);
}

/** Where the scalars are all those of one part of a vector, in order. */
function fromElementsAsShapeCast(
  { operation, elements, result }: ViewOf<typeof FromElements>,
  rewriter: Rewriter,
): boolean {
  const first = Extract.match(elements[0].definingOp);
  if (!first || elements.length === 1 || isScalableVector(first.source.type)) return false;
  const { source } = first;
  const numbers = elements.map(({ definingOp }) => {
    const extract = Extract.match(definingOp);
    const position = extract?.source === source ? positionOf(extract) : undefined;
    return position && isStatic(position) && !position.includes(POISON_INDEX)
      ? linearIndex(source.type, position)
      : NaN;
  });
  const depth = [elementCount(source.type), ...rowMajorStrides(source.type.shape)].lastIndexOf(elements.length);
  if (depth < 0 || numbers[0] % elements.length !== 0 || !numbers.every((lane, i) => lane === numbers[0] + i))
    return false;
  const position = storedPosition(indicesAt(source.type.shape, numbers[0]).slice(0, depth));
  const whole = rewriter.foldedValue(Extract, { source, ...position }, partType(rewriter.context, source.type, depth));
  return replaced(rewriter, operation, reshaped(rewriter, whole, result.type));
}

function foldToElements({ source, elements }: ViewOf<typeof ToElements>): Folded {
  const repeated = broadcastSource(source);
  if (repeated && repeated.type.kind !== 'vector') return elements.map(() => repeated);
  return FromElements.match(source.definingOp)?.elements;
}

function elementsOfBroadcast({ operation, source }: ViewOf<typeof ToElements>, rewriter: Rewriter): boolean {
  const repeated = broadcastSource(source);
  if (repeated?.type.kind !== 'vector') return false;
  const scalars = elementsOf(rewriter, repeated);
  rewriter.replace(
    operation,
    broadcastLanes(repeated.type.shape, source.type.shape).map((lane) => scalars[lane]),
  );
  return true;
}

/** Decides a comparison of the lane numbers with a constant that none of them exceeds. */
function compareSteps({ result }: ViewOf<typeof Step>, rewriter: Rewriter): boolean {
  if (isScalableVector(result.type)) return false;
  const [length] = result.type.shape;
  for (const user of result.users()) {
    const comparison = CmpI.match(user);
    const bound = comparison?.lhs === result ? splatOf(comparison.rhs) : undefined;
    if (bound === undefined) continue;
    const { predicate } = comparison!;
    const least = predicate === 'ule' || predicate === 'ugt' ? length - 1 : length;
    if (predicate.startsWith('s') || bound < least) continue;
    const holds = predicate === 'ult' || predicate === 'ule' || predicate === 'ne';
    const answer = createConstant(rewriter, I1, Number(holds));
    return replaced(rewriter, user, broadcast(rewriter, answer, comparison!.result.type));
  }
  return false;
}

export const LANE_FOLDERS: readonly Model[] = [
  folder(Broadcast, foldBroadcast),
  folder(Insert, foldInsert),
  folder(Shuffle, foldShuffle),
  folder(FromElements, foldFromElements),
  folder(ToElements, foldToElements),
];

export const LANE_PATTERNS: readonly Pattern[] = [
  pattern(Broadcast, 'of-broadcast', simplifyBroadcast),
  pattern(Insert, 'as-broadcast', insertAsBroadcast),
  pattern(Insert, 'as-from-elements', insertAsElements),
  pattern(Shuffle, 'as-broadcast', simplifyShuffle),
  pattern(Shuffle, 'as-interleave', shuffleAsInterleave),
  pattern(FromElements, 'as-broadcast', simplifyFromElements),
  pattern(FromElements, 'as-shape-cast', fromElementsAsShapeCast),
  pattern(ToElements, 'of-broadcast', elementsOfBroadcast),
  pattern(Step, 'compared-with-constant', compareSteps),
];
