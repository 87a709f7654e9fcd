// What the loops around an operation say of it: which result of a minimum wins, and how large a carried tensor is.
import {
  add,
  combine,
  constant,
  constantIn,
  multiply,
  subtract,
  type AffineExpr,
} from '../../../ir/affine/expressions.ts';
import type { AnyView } from '../../../ir/definition/op-spec.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import type { Value } from '../../../ir/value.ts';
import { pattern, type Pattern } from '../../../rewrite/pattern.ts';
import { Max, Min } from '../../affine/operations.ts';
import { Dim as BufferDim } from '../../memref/operations.ts';
import type { Mixed } from '../../shared/mixed-values.ts';
import { yieldedBy } from '../../shared/region-rewrites.ts';
import { Dim as TensorDim, InsertSlice } from '../../tensor/operations.ts';
import { counterOf } from '../counters.ts';
import { For } from '../operations.ts';
import { decideExtreme, type CounterBounds } from './extremes.ts';
import type { Loop } from './split-loop.ts';

function boundsOfCounter(value: Value, term: (item: Mixed) => AffineExpr): CounterBounds | undefined {
  const counter = counterOf(value);
  if (!counter || counter.isUnsigned) return undefined;
  const [lower, upper, step] = [counter.lowerBound, counter.upperBound, counter.step].map(term);
  if ((constantIn(step) ?? 0n) <= 0n) return undefined;
  const below = subtract(upper, constant(1));
  if (constantIn(lower) === undefined || constantIn(upper) === undefined) return { least: lower, most: below };
  return { least: lower, most: add(lower, multiply(combine('floordiv', subtract(below, lower), step), step)) };
}

/** Whether the carried value at `position` is only ever inserted into. */
function keepsShape({ body }: Loop, position: number): boolean {
  let value: Value | undefined = yieldedBy(body)[position];
  while (value?.definingOp) {
    const inner = For.match(value.definingOp);
    if (inner && !keepsShape(inner, value.index)) return false;
    value = inner ? inner.inits[value.index] : InsertSlice.match(value.definingOp)?.dest;
  }
  return value === body.first!.arguments[position + 1];
}

function measureInit({ operation }: AnyView, rewriter: Rewriter): boolean {
  const { definingOp, argumentOf, index } = operation.operand(0);
  const loop = For.match(definingOp ?? argumentOf!.parentOp);
  const position = definingOp ? index : index - 1;
  if (!loop || !keepsShape(loop, position)) return false;
  rewriter.modify(operation, () => operation.setOperand(0, loop.inits[position]));
  return true;
}

export const LOOP_CANONICALIZATION: readonly Pattern[] = [
  ...[Min, Max].map((root) =>
    pattern(root, 'in-loop', ({ operation }, rewriter) => decideExtreme(operation, boundsOfCounter, rewriter)),
  ),
  pattern(TensorDim, 'of-carried-value', measureInit),
  pattern(BufferDim, 'of-carried-value', measureInit),
];
