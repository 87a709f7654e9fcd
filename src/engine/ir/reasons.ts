import type { Span } from '../support/span.ts';

/** Why a pass has changed, moved or removed something. Plain data, whose spans point into the source. */
export interface ChangeReason {
  /** Of an operation, of a block's argument, or of a block's label. */
  readonly span: Span;
  /** A few words, such as "always 20". */
  readonly text: string;
  /** What the words refer to, such as the `%a` of "same as %a". */
  readonly related?: Span;
}
