// Whether the iterations of loops divide a tensor among them, so that each element lies in exactly one tile.
import { constant, constantIn, substitute } from '../../../ir/affine/expressions.ts';
import type { Operation } from '../../../ir/operation.ts';
import { DYNAMIC } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { haveSameShape } from '../../../rewrite/equivalence.ts';
import { extremeOf } from '../../affine/application.ts';
import { Apply, Max, Min } from '../../affine/operations.ts';
import { Forall, forallBounds } from '../../scf/forall.ts';
import { For } from '../../scf/operations.ts';
import { areEqual, knownNumber, type Mixed } from '../../shared/mixed-values.ts';
import { hasUnitStrides, sliceOf, type Slice } from '../../shared/slices.ts';
import { Dim, InsertSlice, ParallelInsertSlice } from '../../tensor/operations.ts';
import { tensorTypeOf } from '../../tensor/operations/constraints.ts';

interface Counter extends Readonly<Record<'lowerBound' | 'upperBound' | 'step', Mixed>> {
  readonly value: Value;
}

/** Tiles are counted off one by one, up to this many along a dimension. */
const MOST_TILES = 1 << 16;

function countersOf(loop: Operation | undefined): Counter[] {
  const [sequential, parallel] = [For.match(loop), Forall.match(loop)];
  if (sequential) {
    const { lowerBound, upperBound, step, body } = sequential;
    return [{ value: body.first!.arguments[0], lowerBound, upperBound, step }];
  }
  if (!parallel) return [];
  const { lowerBounds, upperBounds, steps } = forallBounds(parallel);
  const values = parallel.body.first!.arguments;
  return steps.map((step, i) => ({ value: values[i], lowerBound: lowerBounds[i], upperBound: upperBounds[i], step }));
}

export function counterOf(value: Value): Counter | undefined {
  return countersOf(value.argumentOf?.parentOp)[value.index];
}

/** The operand that an `scf.for` or `scf.forall` starts this argument with. */
export function tiedLoopInit(argument: Value): { loop: Operation; operand: number } | undefined {
  const loop = argument.argumentOf?.parentOp;
  if (!loop || countersOf(loop).length === 0 || counterOf(argument)) return undefined;
  return { loop, operand: loop.operandCount - argument.argumentOf!.arguments.length + argument.index };
}

/** The arguments through which a loop hands tensors from one iteration to the next. */
export function carriedBy(loop: Operation): Value[] {
  const { length } = countersOf(loop);
  return length === 0 ? [] : loop.regions[0].first!.arguments.slice(length);
}

/** Tiling computes the same index again for each slice. */
function isSameIndex(left: Mixed, right: Mixed): boolean {
  if (areEqual(left, right)) return true;
  const [a, b] = [left, right].map((index) => (typeof index === 'number' ? undefined : index.definingOp));
  if (!a || !b || !(a.definition === Dim || affineOp(a)) || !haveSameShape(a, b)) return false;
  return a.operands.every((operand, i) => isSameIndex(operand, b.operand(i)));
}

export function isSameSlice(left: Slice, right: Slice): boolean {
  const [a, b] = [left, right].map(({ offsets, sizes, strides }) => [...offsets, ...sizes, ...strides]);
  return a.length === b.length && a.every((index, i) => isSameIndex(index, b[i]));
}

/** Whether this is the one slice of a carried tensor that an iteration writes. */
export function isOwnSlice(carried: Value, slice: Slice): boolean {
  const written = carried.uses().flatMap(({ owner, index }) => {
    const insertion = InsertSlice.match(owner) ?? ParallelInsertSlice.match(owner);
    return insertion && index === 1 ? [sliceOf(insertion)] : [];
  });
  return written.length === 1 && isSameSlice(written[0], slice);
}

function affineOp(op: Operation | undefined): ReturnType<typeof Apply.match> {
  return Apply.match(op) ?? Min.match(op) ?? Max.match(op);
}

function evaluate(index: Mixed, counters: ReadonlyMap<Value, number>): number | undefined {
  if (typeof index === 'number') return index;
  const op = affineOp(index.definingOp);
  if (!op) return counters.get(index) ?? knownNumber(index);
  const inputs = op.inputs.map((input) => evaluate(input, counters));
  if (!inputs.every((input) => input !== undefined)) return undefined;
  const [dims, symbols] = [inputs.slice(0, op.map.dimCount), inputs.slice(op.map.dimCount)];
  const results = op.map.results.map((expr) => constantIn(substitute(expr, dims.map(constant), symbols.map(constant))));
  const result = extremeOf(op.operation.definition === Max ? 'max' : 'min', results);
  return result === undefined ? undefined : Number(result);
}

function valuesOf({ lowerBound, upperBound, step }: Counter): number[] | undefined {
  const [start = NaN, end = NaN, stride = NaN] = [lowerBound, upperBound, step].map(knownNumber);
  const length = Math.ceil((end - start) / stride);
  return length > 0 && length <= MOST_TILES ? Array.from({ length }, (_, i) => start + i * stride) : undefined;
}

/** Works it out from constant bounds and sizes: each counter has to walk one dimension from end to end. */
function isCountedPartition(loops: readonly Operation[], slice: Slice, shape: readonly number[]): boolean {
  const fixed = new Map<Value, number>();
  const idle = new Map<Value, number[]>();
  for (const counter of loops.flatMap(countersOf)) {
    const values = valuesOf(counter);
    if (!values) return false;
    if (values.length === 1) fixed.set(counter.value, values[0]);
    else idle.set(counter.value, values);
  }
  const isWalked = (extent: number, dimension: number): boolean => {
    const walks = (iterations: readonly ReadonlyMap<Value, number>[]): boolean =>
      iterations.reduce((end, counters) => {
        const size = evaluate(slice.sizes[dimension], counters) ?? NaN;
        return size === 0 || evaluate(slice.offsets[dimension], counters) === end ? end + size : NaN;
      }, 0) === extent;
    if (walks([fixed])) return true;
    const walker = [...idle].find(([counter, values]) => walks(values.map((n) => new Map(fixed).set(counter, n))));
    return walker !== undefined && idle.delete(walker[0]);
  };
  return hasUnitStrides(slice) && !shape.includes(DYNAMIC) && shape.every(isWalked) && idle.size === 0;
}

/**
 * False where it cannot be shown. `tensor` is carried by `loops`, or comes from outside them. `partitioned` are the
 * shared tensors that tiling has divided.
 */
export function isPartition(
  loops: readonly Operation[],
  slice: Slice,
  tensor: Value,
  partitioned: ReadonlySet<Value>,
): boolean {
  if (loops.length === 1 && partitioned.has(tensor) && isOwnSlice(tensor, slice)) return true;
  return isCountedPartition(loops, slice, tensorTypeOf(tensor).shape);
}
