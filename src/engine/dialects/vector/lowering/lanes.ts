// Building vectors and taking them apart. In LLVM, the last dimension is a vector and the others are arrays around it.
import { integerAttr } from '../../../ir/attributes/builtin-attributes.ts';
import type { Builder } from '../../../ir/builder.ts';
import type { Operation } from '../../../ir/operation.ts';
import { I32, I64 } from '../../../ir/types/builtin-types.ts';
import { literalStructType } from '../../../ir/types/llvm-types.ts';
import { isScalableVector } from '../../../ir/types/queries.ts';
import type { Type, VectorType } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { extract, indexConstant } from '../../llvm/conversion/memref-descriptor.ts';
import { lowering, type LoweringPattern, type LoweringRewriter } from '../../llvm/conversion/pattern.ts';
import { Deinterleave, Interleave, StepVector, VScale } from '../../llvm/intrinsics/vectors.ts';
import * as llvm from '../../llvm/operations.ts';
import { replaced } from '../builders.ts';
import * as vector from '../operations.ts';
import { interleavedLanes, POISON_INDEX, positionOf, positionsIn, upTo, type Position } from '../positions.ts';
import { laneNumbersType, lanesBelow } from './unroll.ts';

function laneNumber(builder: Builder, index: Value | number, type: Type = I64): Value {
  return typeof index === 'number'
    ? builder.value(llvm.Constant, { value: integerAttr(builder.context, type, index) }, type)
    : index;
}

/** Splits a position into its place in the arrays, which has to be constant, and the lane, where it names one. */
function split(
  position: Position,
  { shape }: VectorType,
  part: Type,
): { rows: number[]; lane: Value | number | undefined } | undefined {
  const namesLane = position.length === shape.length && part.kind !== 'vector';
  const rows = position.slice(0, Math.max(0, shape.length - 1));
  if (!rows.every((index) => typeof index === 'number')) return undefined;
  return { rows, lane: namesLane ? (position.at(-1) ?? 0) : undefined };
}

function rowAt(builder: Builder, whole: Value, rows: readonly number[]): Value {
  return rows.length > 0 ? extract(builder, whole, rows) : whole;
}

function replace(op: Operation, rewriter: LoweringRewriter, build: (type: Type) => Value): boolean {
  const type = rewriter.types.convert(op.results[0].type);
  if (type) rewriter.replace(op, [build(type)]);
  return type !== undefined;
}

function splat(builder: Builder, scalar: Value, whole: Type, { shape }: VectorType): Value {
  const poison = builder.value(llvm.Poison, {}, whole);
  let rowType = whole;
  while (rowType.kind === 'array') rowType = rowType.element;
  const blank = shape.length > 1 ? builder.value(llvm.Poison, {}, rowType) : poison;
  const first = builder.value(llvm.InsertElement, {
    vector: blank,
    value: scalar,
    position: laneNumber(builder, 0, I32),
  });
  if (shape.length === 0) return first;
  const mask = positionsIn(shape.slice(-1)).map(() => 0);
  if (shape.length === 1) return builder.foldedValue(llvm.ShuffleVector, { first, second: poison, mask }, rowType);
  const row = builder.value(llvm.ShuffleVector, { first, second: first, mask }, rowType);
  return positionsIn(shape.slice(0, -1)).reduce(
    (container, position) => builder.value(llvm.InsertValue, { container, value: row, position }),
    poison,
  );
}

/** For operands that LLVM's own shuffle does not take: of different lengths, or with several dimensions. */
function shuffleOneByOne(
  rewriter: LoweringRewriter,
  sides: readonly Value[],
  length: number,
  mask: readonly number[],
  type: Type,
): Value {
  const lane = (index: number): Value => indexConstant(rewriter, rewriter.types.index, index);
  return mask.reduce(
    (whole, index, place) => {
      if (index === POISON_INDEX) return whole;
      const [side, from] = index < length ? [sides[0], index] : [sides[1], index - length];
      if (type.kind === 'array')
        return rewriter.value(llvm.InsertValue, {
          container: whole,
          value: extract(rewriter, side, [from]),
          position: [place],
        });
      const value = rewriter.value(llvm.ExtractElement, { vector: side, position: lane(from) });
      return rewriter.value(llvm.InsertElement, { vector: whole, value, position: lane(place) });
    },
    rewriter.value(llvm.Poison, {}, type),
  );
}

export const LANE_PATTERNS = [
  lowering(
    vector.Broadcast,
    ({ operation, source, result }, converted, rewriter) =>
      source.type.kind !== 'vector' &&
      replace(operation, rewriter, (type) => splat(rewriter, converted.source, type, result.type)),
  ),

  lowering(vector.Extract, ({ operation, source, result, static_position }, converted, rewriter) => {
    const place = split(
      positionOf({ static_position, dynamicPosition: converted.dynamicPosition }),
      source.type,
      result.type,
    );
    return (
      !!place &&
      replace(operation, rewriter, () => {
        const row = rowAt(rewriter, converted.source, place.rows);
        return place.lane === undefined
          ? row
          : rewriter.value(llvm.ExtractElement, { vector: row, position: laneNumber(rewriter, place.lane) });
      })
    );
  }),

  lowering(vector.Insert, ({ operation, value: part, dest, static_position }, converted, rewriter) => {
    const place = split(
      positionOf({ static_position, dynamicPosition: converted.dynamicPosition }),
      dest.type,
      part.type,
    );
    return (
      !!place &&
      replace(operation, rewriter, () => {
        const { rows, lane } = place;
        let { value } = converted;
        if (lane !== undefined) {
          value = rewriter.value(llvm.InsertElement, {
            vector: rowAt(rewriter, converted.dest, rows),
            value,
            position: laneNumber(rewriter, lane),
          });
        }
        return rows.length > 0
          ? rewriter.value(llvm.InsertValue, { container: converted.dest, value, position: rows })
          : value;
      })
    );
  }),

  lowering(vector.Shuffle, ({ operation, first: { type }, second: other, mask }, { first, second }, rewriter) =>
    replace(operation, rewriter, (result) =>
      type.shape.length <= 1 && type === other.type
        ? rewriter.value(llvm.ShuffleVector, { first, second, mask }, result)
        : shuffleOneByOne(rewriter, [first, second], type.shape[0], mask, result),
    ),
  ),

  lowering(
    vector.Bitcast,
    ({ operation, result }, { source }, rewriter) =>
      result.type.shape.length <= 1 &&
      replace(operation, rewriter, (type) => rewriter.value(llvm.Bitcast, { value: source }, type)),
  ),

  lowering(
    vector.FromElements,
    ({ operation, result }, { elements }, rewriter) =>
      result.type.shape.length <= 1 &&
      replace(operation, rewriter, (type) =>
        elements.reduce(
          (row, value, lane) =>
            rewriter.value(llvm.InsertElement, { vector: row, value, position: laneNumber(rewriter, lane) }),
          rewriter.value(llvm.Poison, {}, type),
        ),
      ),
  ),

  lowering(vector.ToElements, ({ operation, source: { type }, elements }, { source }, rewriter) => {
    if (type.shape.length > 1) return false;
    const scalars = elements.map((element, lane) =>
      element.isUsed
        ? rewriter.value(llvm.ExtractElement, { vector: source, position: laneNumber(rewriter, lane) })
        : element,
    );
    rewriter.replace(operation, scalars);
    return true;
  }),

  lowering(
    vector.Interleave,
    ({ operation, result: { type } }, { lhs, rhs }, rewriter) =>
      type.shape.length === 1 &&
      replace(operation, rewriter, (converted) => {
        if (isScalableVector(type)) return rewriter.value(Interleave, { even: lhs, odd: rhs }, converted);
        const mask = interleavedLanes(type.shape[0] / 2);
        return rewriter.value(llvm.ShuffleVector, { first: lhs, second: rhs, mask }, converted);
      }),
  ),

  lowering(vector.Deinterleave, ({ operation, context, even }, { source }, rewriter) => {
    const half = rewriter.types.convert(even.type);
    if (half?.kind !== 'vector') return false;
    if (isScalableVector(half)) {
      const pair = rewriter.value(Deinterleave, { vector: source }, literalStructType(context, [half, half]));
      return replaced(rewriter, operation, extract(rewriter, pair, [0]), extract(rewriter, pair, [1]));
    }
    const second = rewriter.value(llvm.Poison, {}, source.type);
    const everyOther = (start: number): Value =>
      rewriter.value(
        llvm.ShuffleVector,
        { first: source, second, mask: upTo(half.shape[0]).map((lane) => start + 2 * lane) },
        half,
      );
    return replaced(rewriter, operation, everyOther(0), everyOther(1));
  }),

  lowering(
    vector.Step,
    ({ operation, result }, _, rewriter) =>
      isScalableVector(result.type) && replace(operation, rewriter, (type) => rewriter.value(StepVector, {}, type)),
  ),

  lowering(vector.VScale, ({ operation }, _, rewriter) =>
    replace(operation, rewriter, (type) => rewriter.value(VScale, {}, type)),
  ),
];

export function scalableMaskPattern(hasNarrowIndices: boolean): LoweringPattern {
  return lowering(vector.CreateMask, (op, _, rewriter) => {
    const {
      operation,
      result: { type },
    } = op;
    if (type.shape.length !== 1 || !isScalableVector(type)) return false;
    const numbers = rewriter.value(StepVector, {}, laneNumbersType(rewriter, type, hasNarrowIndices));
    rewriter.replace(operation, [lanesBelow(rewriter, numbers, op)]);
    return true;
  });
}
