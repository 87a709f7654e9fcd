import type { Diagnostics } from '../support/diagnostics.ts';
import { LimitExceeded } from '../support/limits.ts';
import { NO_SPAN } from '../support/span.ts';

/** Runs a piece of the engine so that a limit, or a fault of ours, becomes a diagnostic and nothing worse. */
export function guarded<T>(diagnostics: Diagnostics, work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof LimitExceeded) {
      diagnostics.error('limit', error.span ?? NO_SPAN, error.message);
    } else {
      const [cause, place = ''] = (error instanceof Error ? (error.stack ?? error.message) : String(error)).split('\n');
      const notes = [{ message: `this is a fault in Lowerdeck, not in your text ${place.trim()}`.trim() }];
      diagnostics.error('internal', NO_SPAN, `internal error: ${cause}`, { notes });
    }
    return undefined;
  }
}
