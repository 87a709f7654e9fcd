// Runs every stage of a pipeline on the same arguments, a slice of time at a go.
import type { Conversion } from '../../driver/conversion.ts';
import { guarded } from '../../driver/guard.ts';
import { readLinked } from '../../driver/linked-files.ts';
import { runnable } from '../../driver/pipeline.ts';
import { hasMlirHelpers } from '../../driver/program-source.ts';
import type { ScriptStep } from '../../driver/request.ts';
import { Execution, type RunRequest } from '../../interpreter/execution.ts';
import type { Counterexample } from '../../interpreter/refinement/verdict.ts';
import type { Operation } from '../../ir/operation.ts';
import { Diagnostics } from '../../support/diagnostics.ts';
import { programIn, signatureAt, type Call } from './programs.ts';
import { behaviourOf, judge, type Behaviour, type Judgement } from './verdicts.ts';

/** The LLVM IR that an MLIR source is exported as is read again, and run too. */
export type CheckedPipeline = Pick<Conversion, 'environment' | 'request' | 'summary' | 'module' | 'llvm'>;

export interface CheckedStage {
  readonly stage: number | 'export';
  /** Of the pass that led to it. */
  readonly flag: string | undefined;
  readonly scriptStep?: ScriptStep;
  /** Absent until it has run. */
  readonly judgement: Judgement | undefined;
  /** Where many inputs were tried, the one that the judgement is about. */
  readonly counterexample?: Counterexample;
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
    this.rows = rowsOf(pipeline);
  }

  /** Works for about `milliseconds` at most. The check is over once every stage has its judgement. */
  advance(milliseconds: number): CheckedStage[] {
    const deadline = performance.now() + milliseconds;
    while (this.next < this.rows.length && !this.rows[this.next].judgement && performance.now() < deadline) {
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
    if (stage !== 'export' && !this.pipeline.summary.stages[stage].changed) return this.latest;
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
    const program = programAt(pipeline, stage, faults);
    const request = requestAt(pipeline, stage, call, faults);
    return program && request && new Execution(program, request);
  }
}

/** Nothing where a linked file has errors. */
export function requestAt(
  pipeline: CheckedPipeline,
  stage: CheckedStage['stage'],
  call: Call,
  faults: Diagnostics,
): RunRequest | undefined {
  const linked = readLinked(pipeline.environment, call.link, faults);
  return (
    linked && {
      ...call,
      signature: signatureAt(pipeline, stage, call),
      linked,
      isUnabridged: true,
      hasMlirHelpers: hasMlirHelpers(pipeline.request, call.link),
    }
  );
}

export function programAt(
  pipeline: CheckedPipeline,
  stage: CheckedStage['stage'],
  faults: Diagnostics,
): Operation | undefined {
  const { environment, request } = pipeline;
  if (stage === 'export') {
    const { stages, version } = pipeline.summary;
    const { text } = pipeline.llvm()!;
    return programIn(environment, { text, language: 'llvm', version: stages.length > 1 ? 22 : version }, faults);
  }
  // The imported module has lost what MLIR cannot say, such as `samesign`, so the source itself is the reference.
  if (stage === 0 && request.language === 'llvm') return programIn(environment, request, faults);
  return runnable(environment, pipeline.module(stage)!, faults);
}

/** The stages that were asked for and never made come last, and have their judgement from the start. */
export function rowsOf(conversion: CheckedPipeline): CheckedStage[] {
  const { stages, pipeline, failedStep, diagnostics } = conversion.summary;
  if (stages.length === 0) return [];
  const unmade = pipeline.slice(failedStep ?? (stages.at(-1)!.step ?? -1) + 1);
  const error = diagnostics.find(({ severity }) => severity === 'error');
  const missing = (isFirst: boolean): Judgement => ({
    verdict: 'missing',
    detail: isFirst ? (error?.message ?? '') : '',
  });
  const rows: CheckedStage[] = [
    ...stages.map(({ flag, scriptStep }, stage) => ({ stage, flag, scriptStep, judgement: undefined })),
    ...unmade.map((flag, index) => ({ stage: stages.length + index, flag, judgement: missing(index === 0) })),
  ];
  if (conversion.request.language === 'llvm') return rows;
  const judgement = conversion.llvm() ? undefined : missing(unmade.length === 0);
  return [...rows, { stage: 'export', flag: undefined, judgement }];
}
