import type { Operation } from '../ir/operation.ts';
import type { Value } from '../ir/value.ts';

/** Follows a pass that runs a script, and changes nothing. It may end the pass by throwing. */
export interface ScriptWatcher {
  /** Before each step that is not part of another, when the module is whole. One that `mayChange` it is a stage. */
  willApply(step: Operation, mayChange: boolean): void;
  /** Whenever a handle comes to hold these. */
  readonly didBind?: (handle: Value, payload: readonly (Operation | Value)[]) => void;
}
