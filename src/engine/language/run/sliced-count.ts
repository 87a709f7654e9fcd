// A counted run that is taken a slice of time at a go.
import type { CountedRun } from '../../driver/count.ts';
import { guarded } from '../../driver/guard.ts';
import { Diagnostics, type Diagnostic } from '../../support/diagnostics.ts';

/** Why there are no counts. */
export interface Problem {
  readonly problem: string;
}

/** A counted run is several times slower than a plain one, which has 10. */
const MOST_SECONDS = 30;

export const TOO_LONG: Problem = { problem: `counting takes over ${MOST_SECONDS} seconds` };

export class SlicedCount {
  private readonly faults = new Diagnostics();
  private readonly run: CountedRun | undefined;
  private millisecondsLeft = MOST_SECONDS * 1000;

  constructor(start: (faults: Diagnostics) => CountedRun | undefined) {
    this.run = guarded(this.faults, () => start(this.faults));
  }

  /** The run, once it has got to its end. */
  advance(milliseconds: number): CountedRun | Problem | undefined {
    const { run, faults } = this;
    const status = run && guarded(faults, () => run.execution.resume('continue', milliseconds));
    if (status === 'finished') return run;
    if (status !== 'running') return problemIn([...faults.list(), ...(run?.execution.diagnostics ?? [])]);
    return (this.millisecondsLeft -= milliseconds) > 0 ? undefined : TOO_LONG;
  }
}

export function problemIn(diagnostics: readonly Diagnostic[], prefix: string = ''): Problem {
  return { problem: prefix + (diagnostics.find(({ severity }) => severity === 'error')?.message ?? 'it cannot run') };
}
