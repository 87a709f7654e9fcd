// A `vector.multi_reduction` is transposed and flattened to two dimensions, one kept and one reduced, and then unrolled.
import type { Builder } from '../../../ir/builder.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { vectorType } from '../../../ir/types/builtin-types.ts';
import type { Value } from '../../../ir/value.ts';
import { choiceOption } from '../../../passes/options.ts';
import { definePass } from '../../../passes/pass.ts';
import { applyGreedily } from '../../../rewrite/greedy/greedy-driver.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
import { createConstant } from '../../arith/constant.ts';
import { broadcast, combined, onlyLane, part, replaceByParts, replaced, reshaped, transposed } from '../builders.ts';
import { MultiReduction, reducedType, Reduction } from '../operations.ts';
import { upTo } from '../positions.ts';
import { reduceSingleLanes } from '../simplify/arithmetic.ts';
import { minorDimensions } from '../transfer.ts';

type View = ViewOf<typeof MultiReduction>;
/** Whether the reduced dimension comes last, or first. */
type Strategy = 'inner-reduction' | 'inner-parallel';

function keptDimensions({ source, reduction_dims }: View): number[] {
  return upTo(source.type.shape.length).filter((dimension) => !reduction_dims.includes(dimension));
}

function reduce(builder: Builder, { kind }: View, source: Value, acc: Value, reduction_dims: readonly number[]): Value {
  return builder.value(MultiReduction, { kind, source, acc, reduction_dims });
}

export function multiReductionPatterns(strategy: Strategy): Pattern[] {
  const inOrder = <T>(kept: readonly T[], reduced: readonly T[]): T[] =>
    strategy === 'inner-reduction' ? [...kept, ...reduced] : [...reduced, ...kept];
  /** Where the reduced dimensions are once they are together. */
  const placesOfReduced = (rank: number, count: number): number[] =>
    strategy === 'inner-reduction' ? minorDimensions(rank, count) : upTo(count);
  const isGrouped = ({ source, reduction_dims }: View): boolean =>
    placesOfReduced(source.type.shape.length, new Set(reduction_dims).size).every((place) =>
      reduction_dims.includes(place),
    );

  const group = pattern(MultiReduction, 'group-dimensions', (op, rewriter) => {
    if (isGrouped(op)) return false;
    const reduced = [...new Set(op.reduction_dims)];
    const order = inOrder(keptDimensions(op), reduced);
    return replaced(
      rewriter,
      op.operation,
      reduce(
        rewriter,
        op,
        transposed(rewriter, op.source, order),
        op.acc,
        placesOfReduced(order.length, reduced.length),
      ),
    );
  });

  const flatten = pattern(MultiReduction, 'flatten', (op, rewriter) => {
    const { operation, context, source, acc, result } = op;
    const { shape, scalable, element } = source.type;
    const [kept, reduced] = [keptDimensions(op), [...new Set(op.reduction_dims)]];
    if (!isGrouped(op) || (kept.length < 2 && reduced.length < 2) || scalable.filter(Boolean).length > 1) return false;
    const groups = inOrder([kept], [reduced]).filter(({ length }) => length > 0);
    const flat = vectorType(
      context,
      groups.map((list) => list.reduce((size, i) => size * shape[i], 1)),
      element,
      groups.map((list) => list.some((i) => scalable[i])),
    );
    const dimensions = reduced.length > 0 ? [groups.indexOf(reduced)] : [];
    const lanes = reshaped(rewriter, source, flat);
    if (kept.length === 0) return replaced(rewriter, operation, reduce(rewriter, op, lanes, acc, dimensions));
    const start = reshaped(rewriter, acc, reducedType(context, flat, dimensions));
    return replaced(
      rewriter,
      operation,
      reshaped(rewriter, reduce(rewriter, op, lanes, start, dimensions), result.type),
    );
  });

  const addRow = pattern(MultiReduction, 'as-one-row', (op, rewriter) => {
    const { operation, context, source, acc, reduction_dims } = op;
    const { shape, scalable, element } = source.type;
    if (shape.length !== 1) return false;
    if (reduction_dims.length === 0) return reduceSingleLanes(op, rewriter);
    const row = reshaped(rewriter, source, vectorType(context, [1, shape[0]], element, [false, scalable[0]]));
    const start = broadcast(rewriter, acc, vectorType(context, [1], element));
    return replaced(rewriter, operation, onlyLane(rewriter, reduce(rewriter, op, row, start, [1])));
  });

  const unroll = pattern(MultiReduction, 'unroll', (op, rewriter) => {
    const { operation, kind, source, acc } = op;
    const { shape, scalable } = source.type;
    if (shape.length !== 2 || keptDimensions(op).length !== 1 || !isGrouped(op) || scalable[0]) return false;
    if (strategy === 'inner-parallel')
      return replaced(
        rewriter,
        operation,
        upTo(shape[0]).reduce((total, row) => combined(rewriter, kind, part(rewriter, source, [row]), total), acc),
      );
    return replaceByParts(operation, rewriter, createConstant(rewriter, acc.type, 0), 1, (position) =>
      rewriter.value(Reduction, { kind, vector: part(rewriter, source, position), acc: part(rewriter, acc, position) }),
    );
  });

  return [group, flatten, addRow, unroll];
}

export const lowerVectorMultiReduction = definePass({
  name: 'lower-vector-multi-reduction',
  summary: 'Turns a reduction along several dimensions into arithmetic on rows, or into a reduction of each row.',
  isFunctionLocal: true,
  options: {
    'lowering-strategy': choiceOption('Whether whole rows are combined, or the lanes within each row.', [
      'inner-parallel',
      'inner-reduction',
    ]),
  },
  patterns: multiReductionPatterns('inner-parallel'),
  lowering: { dialect: 'vector', produces: ['vector', 'arith'], isNeededFor: (op) => op.definition === MultiReduction },
  run: (root, options) => applyGreedily(root, { patterns: multiReductionPatterns(options['lowering-strategy']) }),
});
