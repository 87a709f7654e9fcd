// What unrolling and peeling share: a loop is cut in two at some value of its counter.
import { update } from '../../../ir/definition/assemble.ts';
import type { ViewOf } from '../../../ir/definition/op-definition.ts';
import { integerRangeOf } from '../../../ir/interfaces/integer-range.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Rewriter } from '../../../ir/rewriter.ts';
import type { Value } from '../../../ir/value.ts';
import { Dim as BufferDim } from '../../memref/operations.ts';
import { Dim as TensorDim } from '../../tensor/operations.ts';
import { For } from '../operations.ts';

export type Loop = ViewOf<typeof For>;

/** Ends `loop` at `split`, and gives a copy after it that goes on from there. */
export function splitLoop(loop: Operation, split: Value, rewriter: Rewriter): Operation {
  const rest = rewriter.after(loop).clone(loop);
  // Not replaced through the rewriter, since the first loop stays and has no successor.
  for (const result of loop.results) result.replaceAllUsesWith(rest.results[result.index]);
  update(For, rest, { lowerBound: split, inits: loop.results });
  rewriter.modify(loop, () => update(For, loop, { upperBound: split }));
  return rest;
}

/** The least that the upper bound can lie above the lower, with both read as signed. */
export function leastDistance({ lowerBound, upperBound }: Loop): bigint {
  const isSize = TensorDim.match(upperBound.definingOp) ?? BufferDim.match(upperBound.definingOp);
  return (isSize ? 0n : integerRangeOf(upperBound).least) - integerRangeOf(lowerBound).most;
}
