// Running products and reductions.
import { semanticsOf } from '../../../interpreter/interfaces.ts';
import { rowMajorStrides } from '../../../interpreter/memory/descriptors.ts';
import * as float from '../../../interpreter/scalars/float-ops.ts';
import { LIBM } from '../../../interpreter/scalars/libm.ts';
import type { ScalarOp } from '../../../interpreter/scalars/scalar-op.ts';
import { unsupported } from '../../../interpreter/stops.ts';
import { lanewise, onLanes, siteOf } from '../../../interpreter/toolkit/lanewise.ts';
import { COMBINERS, emitReduction } from '../../../interpreter/toolkit/vectors.ts';
import { lanesOf, shaped, type Datum } from '../../../interpreter/values/datum.ts';
import { realFromNumber } from '../../../interpreter/values/reals.ts';
import { fastMathModels } from '../../../ir/interfaces/fast-math.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import type { Operation } from '../../../ir/operation.ts';
import { quotedType } from '../../../ir/text/style.ts';
import { scalarOf } from '../../../ir/types/queries.ts';
import type { Type } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { FastMath } from '../../arith/attributes.ts';
import type { ReductionKind } from '../attributes.ts';
import { typeOf } from '../builders.ts';
import { hasWidenableLanes, iterationBounds, iteratorsOf } from '../contraction.ts';
import * as vector from '../operations.ts';
import { positionsIn, upTo, vectorShapeOf } from '../positions.ts';
import { fixed } from './lanes.ts';

// prettier-ignore
const COMBINER_NAMES = {
  add: 'add', mul: 'mul', and: 'and', or: 'or', xor: 'xor', minui: 'umin', minsi: 'smin', maxui: 'umax', maxsi: 'smax',
  minnumf: 'fmin', maxnumf: 'fmax', minimumf: 'fminimum', maximumf: 'fmaximum',
} as const satisfies Record<ReductionKind, keyof typeof COMBINERS>;

type Arithmetic = (...lanes: Datum[]) => Datum;

function combinerOf(kind: ReductionKind, lane: Type): ScalarOp {
  const name = COMBINER_NAMES[kind];
  return COMBINERS[lane.kind === 'float' && (name === 'add' || name === 'mul') ? (`f${name}` as const) : name];
}

/** On lanes of the type that the result has. */
function combining(op: Operation, kind: ReductionKind): Arithmetic {
  const lane = scalarOf(op.results[0].type);
  return onLanes(combinerOf(kind, lane), siteOf(op, lane));
}

function resultOf(result: Value, laneAt: (lane: number) => Datum): Datum {
  return result.type.kind === 'vector' ? shaped(result.type.shape, laneAt) : laneAt(0);
}

/** For each way to set these iterators, how far that leads into an operand whose dimensions run along `along`. */
function laneOffsets(
  operand: Value,
  along: readonly number[],
  iterators: readonly number[],
  bounds: readonly number[],
): number[] {
  const strides = rowMajorStrides(fixed(typeOf(operand)));
  const steps = iterators.map((iterator) => strides[along.indexOf(iterator)] ?? 0);
  return positionsIn(iterators.map((iterator) => bounds[iterator])).map((position) =>
    position.reduce((offset, index, i) => offset + index * steps[i], 0),
  );
}

export const ARITHMETIC_SEMANTICS: readonly Model[] = [
  semanticsOf(vector.Fma, lanewise(LIBM.fma)),
  ...fastMathModels([vector.Reduction], 'fastmath', FastMath.bits),

  semanticsOf(vector.Reduction, ({ operation, kind, vector: lanes, acc }, code) => {
    const { element } = lanes.type;
    // A sum starts from +0, as it does when lowered, so that of negative zeros is positive.
    const start = element.kind === 'float' && kind === 'add' && !acc ? [realFromNumber(element.format, 0)] : [];
    emitReduction(operation, code, combinerOf(kind, element), acc ? [acc, lanes] : [lanes], start);
  }),

  semanticsOf(vector.MultiReduction, ({ operation, kind, source, acc, result, reduction_dims }, code) => {
    const { shape } = source.type;
    const [all, combine] = [upTo(shape.length), combining(operation, kind)];
    const starts = laneOffsets(
      source,
      all,
      all.filter((dimension) => !reduction_dims.includes(dimension)),
      shape,
    );
    const offsets = laneOffsets(source, all, [...new Set(reduction_dims)], shape);
    code.compute(result, [source, acc], (...operands) => {
      const [lanes, totals] = operands.map(lanesOf);
      return resultOf(result, (lane) =>
        offsets.reduce<Datum>((total, offset) => combine(total, lanes[starts[lane] + offset]), totals[lane]),
      );
    });
  }),

  semanticsOf(vector.OuterProduct, ({ operation, kind, rhs, result }, code) => {
    const [shape, width] = [fixed(result.type), vectorShapeOf(rhs)[0] ?? 1];
    const [multiply, combine] = [combining(operation, 'mul'), combining(operation, kind)];
    const accumulate: Arithmetic =
      kind === 'add' && result.type.element.kind === 'float'
        ? onLanes(LIBM.fma, siteOf(operation))
        : (x, y, start) => combine(multiply(x, y), start);
    code.compute(result, operation.operands, (...operands) => {
      const [left, right, starts] = operands.map(lanesOf);
      return shaped(shape, (lane) => {
        const [x, y] = [left[Math.floor(lane / width)], right[lane % width]];
        return starts ? accumulate(x, y, starts[lane]) : multiply(x, y);
      });
    });
  }),

  semanticsOf(vector.Contract, (op, code) => {
    const { operation, kind, lhs, rhs, acc, result } = op;
    if (!hasWidenableLanes(op))
      throw unsupported(`a contraction of ${quotedType(lhs.type)} into ${quotedType(acc.type)}`);
    const [iterators, bounds, type] = [iteratorsOf(op), iterationBounds(op), scalarOf(result.type)];
    const [kept, summed] = [iterators[2], upTo(bounds.length).filter((iterator) => !iterators[2].includes(iterator))];
    const [left, right] = [lhs, rhs].map((factor, i) => ({
      starts: laneOffsets(factor, iterators[i], kept, bounds),
      offsets: laneOffsets(factor, iterators[i], summed, bounds),
    }));
    const [multiply, combine] = [combining(operation, 'mul'), combining(operation, kind)];
    const widen =
      type.kind === 'float' && type !== lhs.type.element
        ? onLanes(float.convert, siteOf(operation))
        : (datum: Datum): Datum => datum;
    // Floats round as in the lowering to dot products, which adds a vector `acc` last.
    const zero =
      type.kind === 'float' && kind === 'add' && type !== result.type ? realFromNumber(type.format, 0) : undefined;
    code.compute(result, [lhs, rhs, acc], (first, second, third) => {
      const [xs, ys, totals] = [widen(first), widen(second), third].map(lanesOf);
      return resultOf(result, (lane) => {
        const total = left.offsets.reduce<Datum>(
          (sum, offset, i) =>
            combine(sum, multiply(xs[left.starts[lane] + offset], ys[right.starts[lane] + right.offsets[i]])),
          zero ?? totals[lane],
        );
        return zero === undefined ? total : combine(total, totals[lane]);
      });
    });
  }),
];
