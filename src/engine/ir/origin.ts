import { NO_SPAN, type Span } from '../support/span.ts';
import type { Location } from './attributes/attributes.ts';

/** Where something came from. Operations and values are origins themselves, so what replaces one can inherit it. */
export interface Origin {
  /** In the text that the person wrote, whichever language that is. */
  readonly span: Span;
  /** MLIR's own `loc(...)`. Where absent, it is the file position of the span. */
  readonly loc: Location | undefined;
}

export const NO_ORIGIN: Origin = { span: NO_SPAN, loc: undefined };
