import type { Operation } from '../ir/operation.ts';
import type { Diagnostics } from '../support/diagnostics.ts';

/** Thrown where an operation cannot be exported. */
export class Refusal extends Error {}

/** Reports a refusal at the operation, so that the export can go on and find the others. */
export function reportRefusal(failure: unknown, op: Operation, diagnostics: Diagnostics): void {
  if (!(failure instanceof Refusal)) throw failure;
  diagnostics.error('not-exportable', op.span, failure.message);
}

export function attempt(op: Operation, diagnostics: Diagnostics, work: () => void): void {
  try {
    work();
  } catch (failure) {
    reportRefusal(failure, op, diagnostics);
  }
}
