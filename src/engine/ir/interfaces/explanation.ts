// What the editor's hover asks of an operation, beyond the summary that holds for all of its kind.
import type { Value } from '../value.ts';
import { OpInterface } from './op-interface.ts';

/** What the text calls a value, such as `%A` or `%0#1`. */
export type ValueNamer = (value: Value) => string;

export interface OpExplanation {
  /** A formula or a drawing, shown line by line as code. */
  readonly figure: readonly string[];
  /** In place of the declaration's summary, where that says again what the figure does. */
  readonly summary?: string;
  /** Sentences that follow the summary. Backticks mark code. The text's own names belong in the figure alone. */
  readonly prose?: string;
}

/** What this very operation does. It is asked only of one that verifies. */
export const Explainable = new OpInterface<OpExplanation, [nameOf: ValueNamer]>();
