// Compares every stage of a pipeline with the source on many inputs, a slice of time at a go.
import { typeSpelling } from '../../driver/compare.ts';
import { guarded } from '../../driver/guard.ts';
import { readLinked } from '../../driver/linked-files.ts';
import { hasMlirHelpers } from '../../driver/program-source.ts';
import { takesArgv } from '../../interpreter/entry-call.ts';
import { definedFunctions } from '../../interpreter/entry-points.ts';
import { RefinementCheck } from '../../interpreter/refinement/refinement.ts';
import { verdictOf, type Comparison } from '../../interpreter/refinement/verdict.ts';
import type { Operation } from '../../ir/operation.ts';
import { Diagnostics } from '../../support/diagnostics.ts';
import type { SourceFile } from '../../support/span.ts';
import { signatureAt } from './programs.ts';
import { programAt, rowsOf, type CheckedPipeline, type CheckedStage } from './stage-check.ts';

type Result = Pick<CheckedStage, 'judgement' | 'counterexample'>;

const MILLISECONDS_PER_STAGE = 2000;

export class StageComparison {
  private readonly pipeline: CheckedPipeline;
  private readonly entry: string;
  private readonly link: readonly SourceFile[];
  private readonly rows: CheckedStage[];
  private source: Operation | undefined;
  private check: RefinementCheck | undefined;
  private timeLeft = MILLISECONDS_PER_STAGE;

  constructor(pipeline: CheckedPipeline, entry: string, link: readonly SourceFile[] = []) {
    this.pipeline = pipeline;
    this.entry = entry;
    this.link = link;
    this.rows = rowsOf(pipeline);
  }

  /** Works for about `milliseconds` at most. It is over once every stage has its judgement. */
  advance(milliseconds: number): CheckedStage[] {
    const next = this.rows.findIndex(({ judgement }) => !judgement);
    if (next < 0) return [...this.rows];
    const faults = new Diagnostics();
    const result = guarded(faults, () => this.work(next, milliseconds, faults));
    const error = faults.list().find(({ severity }) => severity === 'error');
    if (result || error) {
      this.rows[next] = { ...this.rows[next], ...(result ?? unknown(error!.message)) };
      [this.check, this.timeLeft] = [undefined, MILLISECONDS_PER_STAGE];
    }
    return [...this.rows];
  }

  /** Nothing while there is more to try, or where `faults` has an error. */
  private work(index: number, milliseconds: number, faults: Diagnostics): Result | undefined {
    const { pipeline, entry } = this;
    const { stage } = this.rows[index];
    if (stage === 0) {
      this.source = programAt(pipeline, 0, faults);
      return this.source && { judgement: { verdict: 'reference', detail: '' } };
    }
    if (!this.source) return unknown('the source cannot be run');
    if (stage !== 'export' && !pipeline.summary.stages[stage].changed) {
      const { judgement, counterexample } = this.rows[index - 1];
      return index === 1
        ? { judgement: { verdict: 'agrees', detail: 'it changes nothing' } }
        : { judgement, counterexample };
    }

    if (!this.check) {
      const program = programAt(pipeline, stage, faults);
      const linked = readLinked(pipeline.environment, this.link, faults);
      if (!program || !linked) return faults.hasErrors ? undefined : unknown('it cannot be run');
      const [before, after] = [this.source, program].map((module) => ({
        module,
        entry: definedFunctions(module).get(entry)!,
        linked,
        hasMlirHelpers: hasMlirHelpers(pipeline.request, this.link),
      }));
      if (!before.entry || !after.entry) return unknown(`it has no function '@${entry}' with a body`);
      if (takesArgv(before.entry)) return unknown('no command lines can be made up');
      const [first, now] = [0, stage].map((at) => signatureAt(pipeline, at as typeof stage, { entry, arguments: [] })!);
      const types = ({ inputs, results }: typeof first): unknown[] => [...inputs, ...results];
      if (types(first).some((type, at) => type !== types(now)[at]))
        return unknown("its buffers hold an 'index' of another width");
      this.check = new RefinementCheck(before, after, { areStages: true });
    }
    this.timeLeft -= milliseconds;
    if (!this.check.advance(milliseconds) && this.timeLeft > 0) return undefined;
    const spell = typeSpelling(pipeline.request.language);
    return resultOf(verdictOf(this.check, { source: 'the source', target: 'this stage', spell }));
  }
}

function unknown(detail: string): Result {
  return { judgement: { verdict: 'unknown', detail } };
}

function resultOf({ verdict, summary, details, counterexample }: Comparison): Result {
  if (!counterexample)
    return { judgement: { verdict, detail: [summary, ...(verdict === 'agrees' ? [] : details)].join(' ') } };
  return { judgement: { verdict, detail: counterexample.sentence }, counterexample };
}
