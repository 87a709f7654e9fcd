import type { Value } from '../value.ts';
import { OpInterface } from './op-interface.ts';

/** The buffer whose memory this result of the operation shares. Nothing for a result that is no view. */
export const ViewLike = new OpInterface<Value, [result: Value]>();

export function viewSourceOf(value: Value): Value | undefined {
  return value.definingOp && ViewLike.of(value.definingOp, value);
}

/** The buffer at the bottom of a chain of views. */
export function underlyingBuffer(value: Value): Value {
  // Unreachable code may define a view by itself.
  const seen = new Set([value]);
  for (let source = viewSourceOf(value); source && !seen.has(source); source = viewSourceOf(source))
    seen.add((value = source));
  return value;
}
