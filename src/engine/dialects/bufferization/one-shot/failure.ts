import { BufferizationFailure } from '../../../ir/interfaces/bufferizable.ts';
import type { Diagnostics } from '../../../support/diagnostics.ts';

export function reportingFailure(diagnostics: Diagnostics, work: () => void): void {
  try {
    work();
  } catch (failure) {
    if (!(failure instanceof BufferizationFailure)) throw failure;
    const { op, message, advice } = failure;
    diagnostics.error('not-bufferizable', op.span, `'${op.name}' op ${message}`, {
      notes: advice ? [{ message: advice }] : [],
    });
  }
}
