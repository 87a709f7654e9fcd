// How the operations of `vector` fold.
import type { Attribute } from '../../ir/attributes/attributes.ts';
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import type { AnyView } from '../../ir/definition/op-spec.ts';
import { constantIntegerOf, constantOf, folder, type Folded } from '../../ir/folding.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import type { Operation } from '../../ir/operation.ts';
import { bitWidth, elementCount, isScalableVector } from '../../ir/types/queries.ts';
import type { Type, VectorType } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import { toUnsigned } from '../../support/integers.ts';
import { MAX_LANES } from '../../support/limits.ts';
import { isPoison, lanesAttr, lanesOf, splatOf } from '../arith/lanes.ts';
import { foldAccess } from '../memref/simplify.ts';
import { PoisonAttr } from '../ub/operations.ts';
import {
  Bitcast,
  Broadcast,
  ConstantMask,
  Extract,
  FromElements,
  Insert,
  Load,
  MaskedLoad,
  MaskedStore,
  ShapeCast,
  Shuffle,
  Store,
} from './operations.ts';
import {
  linearIndex,
  POISON_INDEX,
  positionOf,
  staticPosition,
  storedPosition,
  type Position,
  type StoredPosition,
} from './positions.ts';

/** Upstream folds no insertion into a shared constant that has more lanes. */
const MOST_COPIED_LANES = 256;

function poison({ context }: AnyView): Attribute {
  return PoisonAttr.create(context, null);
}

function sizeOf(type: Type): number {
  return type.kind === 'vector' ? elementCount(type) : 1;
}

/** Every lane of a constant, also where they are all alike. */
function allLanesOf(value: Value): readonly bigint[] | undefined {
  const lanes = isScalableVector(value.type) || sizeOf(value.type) > MAX_LANES ? undefined : lanesOf(constantOf(value));
  return lanes?.length === 1 ? Array<bigint>(sizeOf(value.type)).fill(lanes[0]) : lanes;
}

function isStatic(position: Position): position is readonly number[] {
  return position.every((index) => typeof index === 'number');
}

/** The scalar or smaller vector that `value` repeats. */
export function broadcastSource(value: Value): Value | undefined {
  return Broadcast.match(value.definingOp)?.source;
}

function foldBroadcast(op: ViewOf<typeof Broadcast>): Folded {
  const { context, source, result } = op;
  if (source.type === result.type) return source;
  const lane = splatOf(source);
  return lane === undefined ? (isPoison(source) ? poison(op) : undefined) : lanesAttr(context, result.type, [lane]);
}

function setPosition(operation: Operation, leading: readonly Value[], position: Position): 'in-place' {
  const { dynamicPosition, static_position } = storedPosition(position);
  operation.setOperands([...leading, ...dynamicPosition]);
  operation.setAttribute('static_position', staticPosition.write(operation.context, static_position));
  return 'in-place';
}

/** Writes the indices that are constants, and in bounds, into the position. */
function foldIndices(op: AnyView & StoredPosition, leading: readonly Value[], { shape }: VectorType): Folded {
  const position = positionOf(op);
  const known = position.map((index, i) => {
    const value = typeof index === 'number' ? undefined : constantIntegerOf(index);
    return value !== undefined && value >= POISON_INDEX && value < shape[i] ? Number(value) : index;
  });
  if (known.some((index, i) => index !== position[i])) return setPosition(op.operation, leading, known);
  return position.includes(POISON_INDEX) ? poison(op) : undefined;
}

function foldExtract(op: ViewOf<typeof Extract>): Folded {
  const { context, source, result } = op;
  if (source.type === result.type) return source;
  const lane = splatOf(source);
  if (lane !== undefined) return lanesAttr(context, result.type, [lane]);
  if (isPoison(source)) return poison(op);
  const folded = foldIndices(op, [source], source.type);
  if (folded) return folded;
  const position = positionOf(op);
  return extractFromBroadcast(op, position) ?? (isStatic(position) ? extractAt(op, position) : undefined);
}

function extractFromBroadcast({ operation, source, result }: ViewOf<typeof Extract>, position: Position): Folded {
  const repeated = broadcastSource(source);
  if (repeated?.type === result.type) return repeated;
  if (repeated?.type.kind !== 'vector') return undefined;
  const { shape } = repeated.type;
  const part = result.type.kind === 'vector' ? result.type.shape : [];
  const depth = shape.length - part.length;
  if (depth < 0 || shape.slice(depth).join() !== part.join()) return undefined;
  const inner = position.slice(position.length - depth).map((index, i) => (shape[i] === 1 ? 0 : index));
  return setPosition(operation, [repeated], inner);
}

function extractAt(op: ViewOf<typeof Extract>, position: readonly number[]): Folded {
  const { operation, context, source, result } = op;
  const { definingOp } = source;
  const start = linearIndex(source.type, position);
  const lanes = allLanesOf(source);
  if (lanes) return lanesAttr(context, result.type, lanes.slice(start, start + sizeOf(result.type)));

  const outer = Extract.match(definingOp);
  if (outer && outer.dynamicPosition.length === 0 && outer.static_position.length < outer.source.type.shape.length) {
    return setPosition(operation, [outer.source], [...positionOf(outer), ...position]);
  }
  const insert = Insert.match(definingOp);
  if (insert) return extractFromInsert(op, position, insert);
  if (result.type.kind === 'vector') return undefined;

  const shuffle = Shuffle.match(definingOp);
  if (shuffle?.first.type.shape.length === 1) {
    const [index, [length]] = [shuffle.mask[start], shuffle.first.type.shape];
    return setPosition(
      operation,
      [index < length ? shuffle.first : shuffle.second],
      [index < length ? index : index - length],
    );
  }
  return FromElements.match(definingOp)?.elements[start];
}

function extractFromInsert(
  { operation, result }: ViewOf<typeof Extract>,
  position: readonly number[],
  insert: ViewOf<typeof Insert>,
): Folded {
  const written = positionOf(insert);
  if (!isStatic(written) || written.includes(POISON_INDEX)) return undefined;
  if (written.some((index, i) => i < position.length && index !== position[i]))
    return setPosition(operation, [insert.dest], position);
  if (written.length === position.length) return insert.value.type === result.type ? insert.value : undefined;
  return written.length < position.length
    ? setPosition(operation, [insert.value], position.slice(written.length))
    : undefined;
}

function foldInsert(op: ViewOf<typeof Insert>): Folded {
  const { operation, context, value, dest } = op;
  if (value.type === dest.type) return value;
  const folded = foldIndices(op, [value, dest], dest.type);
  if (folded) return folded;
  const position = positionOf(op);
  const earlier = Insert.match(dest.definingOp);
  const overwritten = earlier && positionOf(earlier);
  if (overwritten?.length === position.length && overwritten.every((index, i) => index === position[i])) {
    return setPosition(operation, [value, earlier!.dest], position);
  }
  if (!isStatic(position) || (elementCount(dest.type) > MOST_COPIED_LANES && !dest.hasOneUse)) return undefined;
  const part = allLanesOf(value);
  const whole = part && allLanesOf(dest);
  return (
    whole && lanesAttr(context, dest.type, whole.toSpliced(linearIndex(dest.type, position), part.length, ...part))
  );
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

/** A cast of a cast starts from the first one's source. */
function foldRecast(operation: Operation, cast: typeof Bitcast): Folded {
  const [[source], [result]] = [operation.operands, operation.results];
  const origin = cast.match(source.definingOp)?.source ?? source;
  if (source.type === result.type) return source;
  if (origin.type === result.type) return origin;
  return origin === source ? undefined : (operation.setOperand(0, origin), 'in-place');
}

function foldBitcast({ operation, context, source, result }: ViewOf<typeof Bitcast>): Folded {
  const folded = foldRecast(operation, Bitcast);
  const lane = splatOf(source);
  if (folded || lane === undefined) return folded;
  // Upstream folds a splat only into wider lanes, of integers or from f16 to f32.
  const [from, to] = [source.type.element, result.type.element];
  const [narrow, wide] = [bitWidth(from), bitWidth(to)];
  const isHalves =
    from.kind === 'float' && to.kind === 'float' && from.format.name === 'f16' && to.format.name === 'f32';
  if (!(isHalves || (from.kind === 'integer' && to.kind === 'integer')) || wide <= narrow || wide % narrow !== 0)
    return undefined;
  let bits = 0n;
  for (let filled = 0; filled < wide; filled += narrow) bits = (bits << BigInt(narrow)) | toUnsigned(lane, narrow);
  return lanesAttr(context, result.type, [bits]);
}

function foldShapeCast(op: ViewOf<typeof ShapeCast>): Folded {
  const lanes = lanesOf(constantOf(op.source));
  if (lanes) return lanesAttr(op.context, op.result.type, lanes);
  return isPoison(op.source) ? poison(op) : foldRecast(op.operation, ShapeCast);
}

function foldFromElements({ context, elements, result }: ViewOf<typeof FromElements>): Folded {
  const lanes = elements.map(splatOf);
  return lanes.every((lane) => lane !== undefined) ? lanesAttr(context, result.type, lanes) : undefined;
}

function foldConstantMask({ context, mask_dim_sizes: counts, result: { type } }: ViewOf<typeof ConstantMask>): Folded {
  if (counts.includes(0)) return lanesAttr(context, type, [0n]);
  return counts.every((count, i) => count === (type.shape[i] ?? 1)) ? lanesAttr(context, type, [1n]) : undefined;
}

export const VECTOR_FOLDERS: readonly Model[] = [
  folder(Broadcast, foldBroadcast),
  folder(Extract, foldExtract),
  folder(Insert, foldInsert),
  folder(Shuffle, foldShuffle),
  folder(Bitcast, foldBitcast),
  folder(ShapeCast, foldShapeCast),
  folder(FromElements, foldFromElements),
  folder(ConstantMask, foldConstantMask),
  folder(Load, foldAccess),
  folder(Store, foldAccess),
  folder(MaskedLoad, foldAccess),
  folder(MaskedStore, foldAccess),
];
