// What --canonicalize does to the operations of `vector`, beyond folding.
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import { remarkOnDeparture } from '../../ir/departures.ts';
import { constantIntegerOf } from '../../ir/folding.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Rewriter } from '../../ir/rewriter.ts';
import { elementCount, isScalableVector } from '../../ir/types/queries.ts';
import type { Value } from '../../ir/value.ts';
import { pattern, type Pattern } from '../../rewrite/pattern.ts';
import { FastMath } from '../arith/attributes.ts';
import { createConstant } from '../arith/constant.ts';
import { splatOf } from '../arith/lanes.ts';
import { combiningOperation } from './combining.ts';
import { broadcastSource } from './fold.ts';
import {
  Broadcast,
  ConstantMask,
  CreateMask,
  Extract,
  FromElements,
  Insert,
  Load,
  MaskedLoad,
  MaskedStore,
  Reduction,
  Shuffle,
  Store,
} from './operations.ts';
import { linearIndex, POISON_INDEX, positionOf, storedPosition } from './positions.ts';

function replaceWithBroadcast(op: Operation, source: Value | undefined, rewriter: Rewriter): boolean {
  return source !== undefined && Boolean(rewriter.replaceWith(op, Broadcast, { source }));
}

/** The one scalar that fills all of these. */
function commonScalar(values: readonly Value[]): Value | undefined {
  const [first, ...rest] = values.map((value) => broadcastSource(value) ?? value);
  return first.type.kind !== 'vector' && rest.every((other) => other === first) ? first : undefined;
}

function simplifyBroadcast({ operation, source }: ViewOf<typeof Broadcast>, rewriter: Rewriter): boolean {
  return replaceWithBroadcast(operation, broadcastSource(source), rewriter);
}

function extractFromBroadcast(
  { operation, source, result: { type } }: ViewOf<typeof Extract>,
  rewriter: Rewriter,
): boolean {
  const repeated = broadcastSource(source);
  const rank = repeated?.type.kind === 'vector' ? repeated.type.shape.length : 0;
  return type.kind === 'vector' && rank <= type.shape.length && replaceWithBroadcast(operation, repeated, rewriter);
}

function extractFromElements(op: ViewOf<typeof Extract>, rewriter: Rewriter): boolean {
  const { operation, source, result, dynamicPosition } = op;
  const elements = dynamicPosition.length === 0 ? FromElements.match(source.definingOp)?.elements : undefined;
  if (!elements || result.type.kind !== 'vector') return false;
  const start = linearIndex(source.type, positionOf(op) as number[]);
  rewriter.replaceWith(operation, FromElements, { elements: elements.slice(start, start + elementCount(result.type)) });
  return true;
}

function insertAsBroadcast({ operation, value, dest }: ViewOf<typeof Insert>, rewriter: Rewriter): boolean {
  if (isScalableVector(dest.type)) return false;
  const fillsAll = (value.type.kind === 'vector' ? elementCount(value.type) : 1) === elementCount(dest.type);
  return replaceWithBroadcast(operation, fillsAll ? value : commonScalar([value, dest]), rewriter);
}

function insertAsElements(op: ViewOf<typeof Insert>, rewriter: Rewriter): boolean {
  const isLast = !isScalableVector(op.dest.type) && !op.result.users().some((user) => Insert.match(user));
  const elements = isLast ? lanesInserted(op) : undefined;
  return elements !== undefined && Boolean(rewriter.replaceWith(op.operation, FromElements, { elements }));
}

/** The scalars of a chain of insertions that leaves no lane as it was. */
function lanesInserted(last: ViewOf<typeof Insert>): Value[] | undefined {
  const lanes = new Map<number, Value>();
  for (let insert: typeof last | undefined = last; insert; insert = Insert.match(insert.dest.definingOp)) {
    const { value, dest, result, dynamicPosition, static_position } = insert;
    if (value.type.kind === 'vector' || dynamicPosition.length > 0 || static_position.includes(POISON_INDEX)) break;
    if (insert !== last && !result.hasOneUse) break;
    const lane = linearIndex(dest.type, static_position as number[]);
    if (!lanes.has(lane)) lanes.set(lane, value);
  }
  return lanes.size === elementCount(last.dest.type)
    ? Array.from({ length: lanes.size }, (_, lane) => lanes.get(lane)!)
    : undefined;
}

function simplifyShuffle({ operation, first, second, mask }: ViewOf<typeof Shuffle>, rewriter: Rewriter): boolean {
  const isOneLane = first.type.shape.length === 0 && mask.length === 1;
  return replaceWithBroadcast(
    operation,
    isOneLane ? (mask[0] === 0 ? first : second) : commonScalar([first, second]),
    rewriter,
  );
}

function simplifyFromElements({ operation, elements }: ViewOf<typeof FromElements>, rewriter: Rewriter): boolean {
  return replaceWithBroadcast(operation, commonScalar(elements), rewriter);
}

function simplifyReduction(
  { operation, kind, vector, acc, fastmath }: ViewOf<typeof Reduction>,
  rewriter: Rewriter,
): boolean {
  if (elementCount(vector.type) !== 1 || isScalableVector(vector.type)) return false;
  const lane = rewriter.value(
    Extract,
    { source: vector, ...storedPosition(vector.type.shape.map(() => 0)) },
    vector.type.element,
  );
  let start = acc;
  if (!start && kind === 'add' && lane.type.kind === 'float' && !(fastmath & FastMath.bits.nsz)) {
    remarkOnDeparture(
      operation,
      'sum-of-one-lane',
      'takes the lane as the sum, and so gives -0 where the lowered sum is 0',
    );
    start = createConstant(rewriter, lane.type, 0);
  }
  const parts = { lhs: lane, rhs: start ?? lane, fastmath };
  rewriter.replace(operation, [start ? rewriter.value(combiningOperation(kind, lane.type), parts) : lane]);
  return true;
}

function simplifyCreateMask(
  { operation, counts, result: { type } }: ViewOf<typeof CreateMask>,
  rewriter: Rewriter,
): boolean {
  const known = counts.map(constantIntegerOf);
  if (!known.every((count): count is bigint => count !== undefined)) return false;
  if (known.some((count, i) => type.scalable[i] && count > 0n)) return false;
  const isEmpty = known.some((count) => count <= 0n);
  const mask_dim_sizes = known.map((count, i) => (isEmpty ? 0 : Math.min(Number(count), type.shape[i] ?? 1)));
  rewriter.replaceWith(operation, ConstantMask, { mask_dim_sizes });
  return true;
}

function simplifyMaskedLoad(
  { operation, base, indices, mask, passThrough }: ViewOf<typeof MaskedLoad>,
  rewriter: Rewriter,
): boolean {
  const lane = splatOf(mask);
  if (lane === undefined) return false;
  if (lane) rewriter.replaceWith(operation, Load, { base, indices });
  else rewriter.replace(operation, [passThrough]);
  return true;
}

function simplifyMaskedStore(
  { operation, base, indices, mask, value }: ViewOf<typeof MaskedStore>,
  rewriter: Rewriter,
): boolean {
  const lane = splatOf(mask);
  if (lane === undefined) return false;
  if (lane) rewriter.create(Store, { base, indices, value });
  rewriter.erase(operation);
  return true;
}

export const VECTOR_CANONICALIZATION: readonly Pattern[] = [
  pattern(Broadcast, 'of-broadcast', simplifyBroadcast),
  pattern(Extract, 'of-broadcast', extractFromBroadcast),
  pattern(Extract, 'of-from-elements', extractFromElements),
  pattern(Insert, 'as-broadcast', insertAsBroadcast),
  pattern(Insert, 'as-from-elements', insertAsElements),
  pattern(Shuffle, 'as-broadcast', simplifyShuffle),
  pattern(FromElements, 'as-broadcast', simplifyFromElements),
  pattern(Reduction, 'of-one-lane', simplifyReduction),
  pattern(CreateMask, 'known-counts', simplifyCreateMask),
  pattern(MaskedLoad, 'known-mask', simplifyMaskedLoad),
  pattern(MaskedStore, 'known-mask', simplifyMaskedStore),
];
