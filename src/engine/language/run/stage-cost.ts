// What the stages of a pipeline cost on the same arguments.
import { startCounted, type CountedRun } from '../../driver/count.ts';
import { guarded } from '../../driver/guard.ts';
import type { Counts } from '../../interpreter/cost/counts.ts';
import { Meter } from '../../interpreter/cost/meter.ts';
import { Execution } from '../../interpreter/execution.ts';
import { Diagnostics } from '../../support/diagnostics.ts';
import type { Call } from './programs.ts';
import { problemIn, SlicedCount, TOO_LONG, type Problem } from './sliced-count.ts';
import { programAt, requestAt, rowsOf, type CheckedPipeline, type CheckedStage } from './stage-check.ts';
import { behaviourOf, judge } from './verdicts.ts';

export interface CountedCall extends Call {
  readonly cacheBytes: number;
}

/** The counts of a run that got to its end, or why there are none. */
export type Tally = { readonly counts: Counts } | Problem;

export class StageCosts {
  private readonly pipeline: CheckedPipeline;
  private readonly call: CountedCall;
  private readonly rows: readonly CheckedStage[];
  private readonly tallies: Tally[] = [];
  private count: SlicedCount | undefined;

  constructor(pipeline: CheckedPipeline, call: CountedCall) {
    this.pipeline = pipeline;
    this.call = call;
    this.rows = rowsOf(pipeline);
  }

  get isDone(): boolean {
    return this.tallies.length === this.rows.length;
  }

  /** Works for about `milliseconds` at most. Gives the tallies so far, for the rows of a `StageCheck`. */
  advance(milliseconds: number): Tally[] {
    const deadline = performance.now() + milliseconds;
    while (!this.isDone && performance.now() < deadline) {
      const tally = this.tally(this.rows[this.tallies.length], deadline - performance.now());
      if (!tally) break;
      this.tallies.push(tally);
      this.count = undefined;
    }
    return [...this.tallies];
  }

  /** Nothing while it is still running. */
  private tally({ stage, judgement }: CheckedStage, milliseconds: number): Tally | undefined {
    const { pipeline, call } = this;
    const latest = this.tallies.at(-1);
    if (judgement) return { problem: 'there is no such stage' };
    // A lower stage would take longer still.
    if (latest === TOO_LONG || (stage !== 'export' && !pipeline.summary.stages[stage].changed)) return latest;
    this.count ??= new SlicedCount((faults) => startStage(pipeline, stage, call, faults));
    const run = this.count.advance(milliseconds);
    return run && ('problem' in run ? run : { counts: run.meter.total });
  }
}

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
