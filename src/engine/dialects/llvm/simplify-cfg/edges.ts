import type { Block } from '../../../ir/block.ts';
import { allSuccessorOperands } from '../../../ir/branches.ts';
import { DebugRecord } from '../../../ir/interfaces/conduct.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Value } from '../../../ir/value.ts';
import { identityOf } from '../../../transforms/scalar/simplify.ts';

export interface Edge {
  readonly target: Block;
  readonly values: readonly Value[];
}

export function edgesOf(branch: Operation): Edge[] {
  return allSuccessorOperands(branch).map((values, index) => ({ target: branch.successors[index], values }));
}

/** Of two lists of one length. */
export function differenceCount(left: readonly Value[], right: readonly Value[]): number {
  return left.filter((value, index) => identityOf(value) !== identityOf(right[index])).length;
}

export function isSameEdge(left: Edge, right: Edge): boolean {
  return left.target === right.target && differenceCount(left.values, right.values) === 0;
}

/** Whether it holds no instruction but its terminator. */
export function isEmpty(block: Block): boolean {
  let op = block.first!;
  while (DebugRecord.of(op)) op = op.next!;
  return op === block.last;
}
