import type { Diagnostics } from '../support/diagnostics.ts';
import type { Span } from '../support/span.ts';

/** Gives each kind of thing that the import leaves behind one remark, where it first occurs. */
export class DroppedHints {
  private readonly firstSpans = new Map<string, Span>();

  /** `what` is the subject of "... is dropped". */
  add(what: string, span: Span): void {
    const first = this.firstSpans.get(what);
    if (!first || span.start < first.start) this.firstSpans.set(what, span);
  }

  report(diagnostics: Diagnostics): void {
    for (const [what, span] of this.firstSpans)
      diagnostics.remark('dropped-hint', span, `${what} is dropped on import, as it does not affect behaviour`);
  }
}
