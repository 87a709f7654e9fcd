// What bufferization would decide for a module, so that an editor can show it without knowing the pass.
import type { Operation } from '../operation.ts';
import type { Value } from '../value.ts';
import { OpInterface } from './op-interface.ts';

export interface OpOperand {
  readonly owner: Operation;
  readonly index: number;
}

/** `new-buffer` is out of place too, but needs none of the old contents. */
export type BufferOutcome = 'in-place' | 'copied' | 'new-buffer';

export type CauseRole = 'definition' | 'write' | 'read' | 'read-only' | 'loop';

export interface BufferDecision {
  readonly operand: OpOperand;
  readonly outcome: BufferOutcome;
  /** A sentence or two. Absent for an operand that is in place. */
  readonly reason?: string;
  readonly causes: readonly {
    readonly role: CauseRole;
    readonly at: OpOperand | Operation | Value;
    readonly message: string;
  }[];
}

/** Asked of a valid module, which it leaves as it is. It may throw a `BufferizationFailure`. */
export const BufferDecisions = new OpInterface<readonly BufferDecision[]>();
