// Runs every stage of a pipeline on the same arguments, a slice of time at a go.
import { guarded } from '../../driver/guard.ts';
import { runnable } from '../../driver/pipeline.ts';
import type { Stage } from '../../driver/request.ts';
import { Execution } from '../../interpreter/execution.ts';
import type { Operation } from '../../ir/operation.ts';
import { Diagnostics } from '../../support/diagnostics.ts';
import type { PaneText } from '../parsed-text.ts';
import { declaredSignature, programIn, type Call } from './programs.ts';
import { behaviourOf, judge, type Behaviour, type Judgement } from './verdicts.ts';

export interface CheckedPipeline {
  readonly stages: readonly Stage[];
  module(stage: number): Operation | undefined;
  /** The LLVM IR that the last stage was exported as. It is read again and run too. */
  readonly exported: PaneText | undefined;
}

export interface CheckedStage {
  readonly stage: number | 'export';
  /** Of the pass that led to it. */
  readonly flag: string | undefined;
  /** Absent until it has run. */
  readonly judgement: Judgement | undefined;
}

export class StageCheck {
  private readonly pipeline: CheckedPipeline;
  private readonly call: Call;
  private readonly rows: CheckedStage[];
  private next = 0;
  private execution: Execution | undefined;
  private reference: Behaviour | undefined;
  private latest: Behaviour | undefined;

  constructor(pipeline: CheckedPipeline, call: Call) {
    this.pipeline = pipeline;
    this.call = call;
    this.rows = pipeline.stages.map(({ flag }, stage) => ({ stage, flag, judgement: undefined }));
    if (pipeline.exported) this.rows.push({ stage: 'export', flag: undefined, judgement: undefined });
  }

  /** Works for about `milliseconds` at most. The check is over once every stage has its judgement. */
  advance(milliseconds: number): CheckedStage[] {
    const deadline = performance.now() + milliseconds;
    while (this.next < this.rows.length && performance.now() < deadline) {
      const row = this.rows[this.next];
      const behaviour = this.run(row, deadline - performance.now());
      if (!behaviour) break;
      const judgement = judge(behaviour, this.reference);
      if (judgement.verdict === 'reference') this.reference = behaviour;
      this.rows[this.next++] = { ...row, judgement };
      this.latest = behaviour;
      this.execution = undefined;
    }
    return [...this.rows];
  }

  /** Nothing while it is still running. */
  private run({ stage }: CheckedStage, milliseconds: number): Behaviour | undefined {
    if (stage !== 'export' && !this.pipeline.stages[stage].changed) return this.latest;
    const faults = new Diagnostics();
    const status = guarded(faults, () =>
      (this.execution ??= this.start(stage, faults))?.resume('continue', milliseconds),
    );
    if (status === 'running') return undefined;
    if (status) return behaviourOf(this.execution!);
    const error = faults.list().find(({ severity }) => severity === 'error');
    return { output: '', ending: undefined, error, showsPoison: false };
  }

  private start(stage: CheckedStage['stage'], faults: Diagnostics): Execution | undefined {
    const { pipeline, call } = this;
    const program =
      stage === 'export' ? programIn(pipeline.exported!, faults) : runnable(pipeline.module(stage)!, faults);
    return (
      program &&
      new Execution(program, { ...call, isUnabridged: true, signature: declaredSignature(pipeline.module(0), call) })
    );
  }
}
