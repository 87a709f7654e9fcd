import type { Access, Bufferization, Oversight } from '../../../ir/interfaces/bufferizable.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Value } from '../../../ir/value.ts';
import { passBuffers } from './loops.ts';

/** A copy here would leave the region with a buffer that is allocated inside it. */
const YIELDED: Access = { reads: true, constraint: 'in-place' };

/** Its last operands go to `targets`. The loop sees to it that they have buffers of their own. */
export function yieldToLoop(terminator: Operation, targets: readonly Value[]): Bufferization {
  return { access: () => YIELDED, bufferize: (bufferizer) => passBuffers(terminator, targets, bufferizer) };
}

export function yieldToResults(terminator: Operation, oversight?: Oversight): Bufferization {
  const { results } = terminator.parentOp!;
  return {
    access: (operand) => ({ ...YIELDED, aliases: [{ value: results[operand], relation: 'one-of', oversight }] }),
    bufferize: (bufferizer) => passBuffers(terminator, results, bufferizer),
  };
}
