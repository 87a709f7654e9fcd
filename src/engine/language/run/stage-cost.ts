// What the stages of a pipeline cost on the same arguments.
import { startCounted, type CountedRun } from '../../driver/count.ts';
import { guarded } from '../../driver/guard.ts';
import type { Counts } from '../../interpreter/cost/counts.ts';
import { Meter } from '../../interpreter/cost/meter.ts';
import { Execution } from '../../interpreter/execution.ts';
import { Diagnostics, type Diagnostic } from '../../support/diagnostics.ts';
import type { Call } from './programs.ts';
import { programAt, requestAt, type CheckedPipeline, type CheckedStage } from './stage-check.ts';
import { behaviourOf, judge } from './verdicts.ts';

export interface CountedCall extends Call {
  readonly cacheBytes: number;
}

/** The counts of a run that got to its end, or why there are none. */
export type Tally = { readonly counts: Counts } | { readonly problem: string };

/** Counts one stage, and gives the counts only if it behaves as the source of `original` does. */
export function countIfAlike(
  pipeline: CheckedPipeline,
  stage: number,
  original: CheckedPipeline,
  call: CountedCall,
  seconds: number,
): Tally {
  const faults = new Diagnostics();
  const tally = guarded(faults, (): Tally | undefined => {
    const [source, request] = [programAt(original, 0, faults), requestAt(original, 0, call, faults)];
    const run = startStage(pipeline, stage, call, faults);
    if (!source || !request || !run) return undefined;
    const reference = new Execution(source, request);
    if (reference.finish(seconds) === 'failed') return problemIn(reference.diagnostics, 'as it is given, ');
    if (run.execution.finish(seconds) === 'failed') return problemIn(run.execution.diagnostics);
    const { verdict, detail } = judge(behaviourOf(run.execution), behaviourOf(reference));
    return verdict === 'agrees' ? { counts: run.meter.total } : { problem: `it ${detail}` };
  });
  return tally ?? problemIn(faults.list());
}

function startStage(
  pipeline: CheckedPipeline,
  stage: CheckedStage['stage'],
  call: CountedCall,
  faults: Diagnostics,
): CountedRun | undefined {
  const [program, request] = [programAt(pipeline, stage, faults), requestAt(pipeline, stage, call, faults)];
  return program && request && startCounted(pipeline.environment, program, request, new Meter(call.cacheBytes), faults);
}

function problemIn(diagnostics: readonly Diagnostic[], prefix: string = ''): { problem: string } {
  return { problem: prefix + (diagnostics.find(({ severity }) => severity === 'error')?.message ?? 'it cannot run') };
}
