// The first half of lowering vectors: operations on several dimensions become operations on one, row by row.
import { denseAttr } from '../../../ir/attributes/builtin-attributes.ts';
import type { Builder } from '../../../ir/builder.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { remarkOnDeparture } from '../../../ir/departures.ts';
import { integerRangeOf, rangeFits } from '../../../ir/interfaces/integer-range.ts';
import { I32, I64, INDEX, withElement } from '../../../ir/types/builtin-types.ts';
import { bitWidth, isScalableVector } from '../../../ir/types/queries.ts';
import type { VectorType } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
import { signedMax } from '../../../support/integers.ts';
import { createConstant } from '../../arith/constant.ts';
import { ArithWriter } from '../../arith/lowering/arith-writer.ts';
import * as arith from '../../arith/operations.ts';
import { Poison } from '../../ub/operations.ts';
import { elementsOf, onlyLane, part, replaceByParts, replaced, withPart } from '../builders.ts';
import * as vector from '../operations.ts';
import { partType, positionsIn, storedPosition, upTo } from '../positions.ts';

function hasFixedRows({ shape, scalable }: VectorType): boolean {
  return shape.length > 1 && !scalable.slice(0, -1).includes(true);
}

const unrollBitcast = pattern(
  vector.Bitcast,
  'unroll',
  ({ operation, context, source, result: { type } }, rewriter) => {
    if (!hasFixedRows(type)) return false;
    const depth = type.shape.length - 1;
    return replaceByParts(operation, rewriter, rewriter.value(Poison, {}, type), depth, (position) =>
      rewriter.value(vector.Bitcast, { source: part(rewriter, source, position) }, partType(context, type, depth)),
    );
  },
);

const unrollBroadcast = pattern(
  vector.Broadcast,
  'unroll',
  ({ operation, context, source, result: { type } }, rewriter) => {
    const from = source.type;
    if (from.kind !== 'vector') return false;
    if (from.shape.length <= 1 && type.shape.length === 1) {
      const lane = onlyLane(rewriter, source);
      return Boolean(rewriter.replaceWith(operation, vector.Broadcast, { source: lane }));
    }
    if (type.scalable[0]) return false;
    const rowOf = (value: Value): Value =>
      rewriter.value(vector.Broadcast, { source: value }, partType(context, type, 1));
    // Where the first dimension is new or stretched, all rows are one.
    const repeated = from.shape.length < type.shape.length ? rowOf(source) : undefined;
    const start = rewriter.value(Poison, {}, type);
    const shared = repeated ?? (from.shape[0] === type.shape[0] ? undefined : rowOf(part(rewriter, source, [0])));
    return replaceByParts(
      operation,
      rewriter,
      start,
      1,
      (position) => shared ?? rowOf(part(rewriter, source, position)),
    );
  },
);

const unrollFma = pattern(vector.Fma, 'unroll', ({ operation, result: { type } }, rewriter) => {
  if (!hasFixedRows(type)) return false;
  const zeros = rewriter.value(vector.Broadcast, { source: createConstant(rewriter, type.element, 0) }, type);
  return replaceByParts(operation, rewriter, zeros, 1, (position) => {
    const [lhs, rhs, acc] = operation.operands.map((operand) => part(rewriter, operand, position));
    return rewriter.value(vector.Fma, { lhs, rhs, acc });
  });
});

const unrollFromElements = pattern(
  vector.FromElements,
  'unroll',
  ({ operation, context, elements, result: { type } }, rewriter) => {
    if (!hasFixedRows(type)) return false;
    const length = elements.length / type.shape[0];
    return replaceByParts(operation, rewriter, rewriter.value(Poison, {}, type), 1, (_, row) =>
      rewriter.value(
        vector.FromElements,
        { elements: elements.slice(row * length, (row + 1) * length) },
        partType(context, type, 1),
      ),
    );
  },
);

const unrollToElements = pattern(vector.ToElements, 'unroll', ({ operation, source }, rewriter) => {
  if (!hasFixedRows(source.type)) return false;
  const rows = upTo(source.type.shape[0]).map((row) => part(rewriter, source, [row]));
  rewriter.replace(
    operation,
    rows.flatMap((row) => elementsOf(rewriter, row)),
  );
  return true;
});

const unrollInterleave = pattern(
  vector.Interleave,
  'unroll',
  ({ operation, lhs, rhs, result: { type } }, rewriter) =>
    hasFixedRows(type) &&
    replaceByParts(operation, rewriter, createConstant(rewriter, type, 0), type.shape.length - 1, (position) =>
      rewriter.value(vector.Interleave, { lhs: part(rewriter, lhs, position), rhs: part(rewriter, rhs, position) }),
    ),
);

const unrollDeinterleave = pattern(
  vector.Deinterleave,
  'unroll',
  ({ operation, context, source, even: { type } }, rewriter) => {
    if (!hasFixedRows(type)) return false;
    const [zeros, rowType] = [createConstant(rewriter, type, 0), partType(context, type, type.shape.length - 1)];
    const halves = positionsIn(type.shape.slice(0, -1)).reduce(
      (wholes, position) => {
        const { results } = rewriter.create(vector.Deinterleave, { source: part(rewriter, source, position) }, [
          rowType,
          rowType,
        ]);
        return wholes.map((whole, i) => withPart(rewriter, whole, position, results[i]));
      },
      [zeros, zeros],
    );
    return replaced(rewriter, operation, ...halves);
  },
);

const unrollGather = pattern(vector.Gather, 'unroll', (op, rewriter) => {
  const {
    operation,
    base,
    indices,
    alignment,
    result: { type },
  } = op;
  if (type.shape.length === 1 || type.scalable[0]) return false;
  return replaceByParts(operation, rewriter, rewriter.value(Poison, {}, type), 1, (position) => {
    const [offsets, mask, passThrough] = [op.offsets, op.mask, op.passThrough].map((whole) =>
      part(rewriter, whole, position),
    );
    return rewriter.value(vector.Gather, { base, indices, offsets, mask, passThrough, alignment });
  });
});

export const stepAsConstant = pattern(
  vector.Step,
  'as-constant',
  ({ operation, context, result: { type } }, rewriter) =>
    !isScalableVector(type) &&
    Boolean(
      rewriter.replaceWith(operation, arith.Constant, {
        value: denseAttr(context, type, upTo(type.shape[0]).map(BigInt)),
      }),
    ),
);

const unrollConstantMask = pattern(
  vector.ConstantMask,
  'unroll',
  ({ operation, context, mask_dim_sizes: counts, result: { type } }, rewriter) => {
    if (type.scalable[0]) return false;
    const [start, [count, ...inner]] = [createConstant(rewriter, type, 0), counts];
    if (inner.length === 0) {
      const value = denseAttr(
        context,
        type,
        positionsIn(type.shape).map(([lane]) => BigInt(lane < count)),
      );
      return Boolean(rewriter.replaceWith(operation, arith.Constant, { value }));
    }
    const row = rewriter.value(vector.ConstantMask, { mask_dim_sizes: inner }, partType(context, type, 1));
    const filled = positionsIn([count]).reduce(
      (dest, position) => rewriter.value(vector.Insert, { value: row, dest, ...storedPosition(position) }),
      start,
    );
    rewriter.replace(operation, [filled]);
    return true;
  },
);

const unrollCreateMask = pattern(
  vector.CreateMask,
  'unroll',
  ({ operation, context, counts: [count, ...inner], result: { type } }, rewriter) => {
    if (type.shape.length <= 1 || type.scalable[0]) return false;
    const trueValue = rewriter.value(vector.CreateMask, { counts: inner }, partType(context, type, 1));
    const falseValue = createConstant(rewriter, trueValue.type, 0);
    return replaceByParts(operation, rewriter, createConstant(rewriter, type, 0), 1, ([row]) => {
      const condition = rewriter.value(arith.CmpI, {
        predicate: 'slt',
        lhs: createConstant(rewriter, INDEX, row),
        rhs: count,
      });
      return rewriter.value(arith.Select, { condition, trueValue, falseValue });
    });
  },
);

/** Whether each of the lane numbers `numbers` is below the count of `mask`. */
export function lanesBelow(builder: Builder, numbers: Value, mask: ViewOf<typeof vector.CreateMask>): Value {
  const { element } = numbers.type as VectorType;
  let [count] = mask.counts;
  if (!rangeFits(integerRangeOf(count), bitWidth(element))) {
    remarkOnDeparture(
      mask.operation,
      'narrow-mask-count',
      'cuts the count to 32 bits, and so sets no lane for 4294967296',
    );
    const write = new ArithWriter(builder, INDEX);
    const [least, most] = write.constants(INDEX, 0, signedMax(bitWidth(element)));
    count = write.apply(arith.MinSI, write.apply(arith.MaxSI, count, least), most);
  }
  const lane = builder.foldedValue(arith.IndexCast, { input: count }, element);
  return builder.value(arith.CmpI, {
    predicate: 'slt',
    lhs: numbers,
    rhs: builder.value(vector.Broadcast, { source: lane }, numbers.type),
  });
}

export function laneNumbersType({ context }: Builder, mask: VectorType, hasNarrowIndices: boolean): VectorType {
  return withElement(context, mask, hasNarrowIndices ? I32 : I64) as VectorType;
}

export function unrollingPatterns(hasNarrowIndices: boolean): Pattern[] {
  const compareLaneNumbers = pattern(vector.CreateMask, 'compare-lane-numbers', (op, rewriter) => {
    const {
      operation,
      context,
      result: { type },
    } = op;
    if (type.shape.length > 1 || isScalableVector(type)) return false;
    const numbers = positionsIn(type.shape).map(([lane = 0]) => BigInt(lane));
    const value = denseAttr(context, laneNumbersType(rewriter, type, hasNarrowIndices), numbers);
    rewriter.replace(operation, [lanesBelow(rewriter, rewriter.value(arith.Constant, { value }), op)]);
    return true;
  });
  return [
    unrollBitcast,
    unrollBroadcast,
    unrollFma,
    unrollFromElements,
    unrollToElements,
    unrollInterleave,
    unrollDeinterleave,
    unrollGather,
    stepAsConstant,
    unrollConstantMask,
    unrollCreateMask,
    compareLaneNumbers,
  ];
}
