// What a pass decides when it gives tensors buffers, so that an editor can show it without knowing the pass.
import type { Operation } from '../ir/operation.ts';
import type { Value } from '../ir/value.ts';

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
