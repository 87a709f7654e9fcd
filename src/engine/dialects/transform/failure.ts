import type { Operation } from '../../ir/operation.ts';
import type { Note } from '../../support/diagnostics.ts';
import type { Value } from '../../ir/value.ts';

/** Thrown by a step of a script. It is reported at that step, unless something around the step silences it. */
export class TransformFailure extends Error {
  readonly isSilenceable: boolean;
  readonly notes: readonly Note[];
  /** The operation of the script that failed. The interpreter fills it in. */
  step: Operation | undefined = undefined;

  constructor(message: string, isSilenceable: boolean, notes: readonly Note[]) {
    super(message);
    this.isSilenceable = isSilenceable;
    this.notes = notes;
  }
}

/** The step does not apply, and has left the payload valid: `failures(suppress)` and matchers go on after it. */
export function silenceable(message: string, ...notes: Note[]): TransformFailure {
  return new TransformFailure(message, true, notes);
}

/** The script is wrong, or the payload is half rewritten: nothing goes on after it. */
export function definite(message: string, ...notes: Note[]): TransformFailure {
  return new TransformFailure(message, false, notes);
}

export function noteAt({ span }: Operation | Value, message: string = 'when applied to this op'): Note {
  return { message, span };
}

/** Runs `action`, and gives its silenceable failure instead of throwing it. */
export function silencing(action: () => void): TransformFailure | undefined {
  try {
    action();
    return undefined;
  } catch (error) {
    if (error instanceof TransformFailure && error.isSilenceable) return error;
    throw error;
  }
}
