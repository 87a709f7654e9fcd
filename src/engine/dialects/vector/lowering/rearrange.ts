// Transpositions, casts and slices become extractions, insertions and shuffles.
import { indicesAt } from '../../../interpreter/toolkit/tensors.ts';
import { greatestCommonDivisor } from '../../../ir/affine/expressions.ts';
import type { Builder } from '../../../ir/builder.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import { vectorType } from '../../../ir/types/builtin-types.ts';
import { elementCount, isScalableVector } from '../../../ir/types/queries.ts';
import type { VectorType } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
import { checkLanes } from '../../../support/limits.ts';
import { isSameList } from '../../../support/lists.ts';
import { createConstant } from '../../arith/constant.ts';
import { Poison } from '../../ub/operations.ts';
import {
  broadcast,
  part,
  replaceByParts,
  replaced,
  reshaped,
  slice,
  typeOf,
  withPart,
  withSlice,
} from '../builders.ts';
import * as vector from '../operations.ts';
import { partType, positionsIn, storedPosition, transposedLanes, upTo } from '../positions.ts';

export type TransposeLowering = 'eltwise' | 'shuffle1d';

function shuffled(builder: Builder, first: Value, second: Value, mask: readonly number[]): Value {
  return builder.value(
    vector.Shuffle,
    { first, second, mask },
    vector.shuffledType(builder.context, typeOf(first), mask.length),
  );
}

/** Part by part. The last dimensions that stay in place are moved whole. */
function transposeByParts(
  { operation, context, source, result, permutation }: ViewOf<typeof vector.Transpose>,
  rewriter: Rewriter,
): boolean {
  const moved = permutation.slice(0, permutation.findLastIndex((dimension, i) => dimension !== i) + 1);
  const type = partType(context, source.type, moved.length);
  const whole = positionsIn(source.type.shape.slice(0, moved.length)).reduce(
    (dest, position) => {
      const value = rewriter.foldedValue(vector.Extract, { source, ...storedPosition(position) }, type);
      return rewriter.foldedValue(vector.Insert, {
        value,
        dest,
        ...storedPosition(moved.map((dimension) => position[dimension])),
      });
    },
    rewriter.value(Poison, {}, result.type),
  );
  return replaced(rewriter, operation, whole);
}

function transposePattern(lowering: TransposeLowering): Pattern {
  return pattern(vector.Transpose, 'unroll', (op, rewriter) => {
    const { operation, context, source, result, permutation } = op;
    const { shape, scalable } = source.type;
    if (shape.length === 2 && permutation[0] === 1 && shape.some((size, i) => size === 1 && !scalable[i]))
      return replaced(rewriter, operation, reshaped(rewriter, source, result.type));
    if (isScalableVector(source.type)) return false;
    const long = permutation.filter((dimension) => shape[dimension] > 1);
    if (lowering === 'eltwise' || long.length !== 2 || long[0] < long[1]) return transposeByParts(op, rewriter);
    const flat = reshaped(rewriter, source, vectorType(context, [elementCount(source.type)], source.type.element));
    return replaced(
      rewriter,
      operation,
      reshaped(rewriter, shuffled(rewriter, flat, flat, transposedLanes(source.type, permutation)), result.type),
    );
  });
}

/** Moves the largest pieces that are contiguous in both shapes. */
const unrollShapeCast = pattern(
  vector.ShapeCast,
  'unroll',
  ({ operation, context, source, result: { type } }, rewriter) => {
    checkLanes(elementCount(type));
    const [from, to] = [source.type.shape, type.shape];
    // The last dimensions in which the shapes differ.
    let [last, newLast] = [from.length - 1, to.length - 1];
    while (last >= 0 && newLast >= 0 && from[last] === to[newLast]) [last, newLast] = [last - 1, newLast - 1];
    const length = last < 0 || newLast < 0 ? 1 : Number(greatestCommonDivisor(BigInt(from[last]), BigInt(to[newLast])));
    const isScalableBefore = (whole: VectorType, end: number): boolean =>
      whole.scalable.slice(0, end + 1).includes(true);
    if (
      isScalableBefore(source.type, last) ||
      isScalableBefore(type, newLast) ||
      !isSameList(source.type.scalable.slice(last + 1), type.scalable.slice(newLast + 1))
    )
      return false;
    const start = rewriter.value(Poison, {}, type);
    if (length === 1)
      return replaceByParts(operation, rewriter, start, newLast + 1, (_, index) =>
        part(rewriter, source, indicesAt(from.slice(0, last + 1), index)),
      );

    const inner = from.slice(last + 1);
    const offsets = (first: number): number[] => [first, ...inner.map(() => 0)];
    const [blank, sourceRows]: [Value, Value[]] = [rewriter.value(Poison, {}, partType(context, type, newLast)), []];
    return replaceByParts(operation, rewriter, start, newLast, (_, row) =>
      upTo(to[newLast] / length).reduce((filled, piece) => {
        const first = row * to[newLast] + piece * length;
        const index = Math.floor(first / from[last]);
        sourceRows[index] ??= part(rewriter, source, indicesAt(from.slice(0, last), index));
        return withSlice(
          rewriter,
          filled,
          offsets(piece * length),
          slice(rewriter, sourceRows[index], offsets(first % from[last]), [length, ...inner]),
        );
      }, blank),
    );
  },
);

const unrollSlice = pattern(
  vector.ExtractStridedSlice,
  'unroll',
  ({ operation, source, result: { type }, offsets, sizes }, rewriter) => {
    const [offset, ...inner] = offsets;
    if (inner.length === 0)
      return (
        !isScalableVector(type) &&
        replaced(
          rewriter,
          operation,
          shuffled(
            rewriter,
            source,
            source,
            upTo(sizes[0]).map((row) => offset + row),
          ),
        )
      );
    if (type.scalable[0]) return false;
    const zeros = broadcast(rewriter, createConstant(rewriter, type.element, 0), type);
    return replaceByParts(operation, rewriter, zeros, 1, ([row]) =>
      slice(rewriter, part(rewriter, source, [offset + row]), inner, sizes.slice(1)),
    );
  },
);

const unrollInsertedSlice = pattern(
  vector.InsertStridedSlice,
  'unroll',
  ({ operation, value, dest, offsets }, rewriter) => {
    const { shape, scalable } = value.type;
    const lead = offsets.length - shape.length;
    const intoPart = (whole: Value, position: readonly number[], piece: Value): Value =>
      withPart(
        rewriter,
        whole,
        position,
        withSlice(rewriter, part(rewriter, dest, position), offsets.slice(position.length), piece),
      );
    if (lead > 0) return replaced(rewriter, operation, intoPart(dest, offsets.slice(0, lead), value));
    if (scalable[0]) return false;
    const [[offset], [length]] = [offsets, shape];
    if (shape.length > 1)
      return replaced(
        rewriter,
        operation,
        upTo(length).reduce<Value>((whole, row) => intoPart(whole, [offset + row], part(rewriter, value, [row])), dest),
      );
    // The slice is first widened, since a shuffle in LLVM wants operands of one type.
    const lanes = upTo(dest.type.shape[0]);
    const wide = shuffled(
      rewriter,
      value,
      value,
      lanes.map((lane) => (lane < length ? lane : 0)),
    );
    const mask = lanes.map((lane) => (lane >= offset && lane < offset + length ? lane - offset : lanes.length + lane));
    return replaced(rewriter, operation, shuffled(rewriter, wide, dest, mask));
  },
);

export function rearrangingPatterns(lowering: TransposeLowering): Pattern[] {
  return [transposePattern(lowering), unrollShapeCast, unrollSlice, unrollInsertedSlice];
}
