// Whether the iterations of loops divide a tensor among them, so that each element lies in exactly one tile.
import { constant, constantIn, substitute } from '../../../ir/affine/expressions.ts';
import type { Operation } from '../../../ir/operation.ts';
import { DYNAMIC } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { haveSameShape } from '../../../rewrite/equivalence.ts';
import { extremeOf } from '../../affine/application.ts';
import { Apply, Max, Min } from '../../affine/operations.ts';
import { countersOf, type Counter } from '../../scf/counters.ts';
import { areEqual, knownNumber, type Mixed } from '../../shared/mixed-values.ts';
import { hasUnitStrides, sliceOf, type Slice } from '../../shared/slices.ts';
import { Dim, InsertSlice, ParallelInsertSlice } from '../../tensor/operations.ts';
import { tensorTypeOf } from '../../tensor/operations/constraints.ts';

/** Tiles are counted off one by one, up to this many along a dimension. */
const MOST_TILES = 1 << 16;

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
