// Lays the pipeline that the person set beside the stages that the engine ran.
import type { PipelineEntry } from '../../link/index.ts';
import type { Stage } from '../../worker/protocol.ts';
import type { PipelineRun } from '../store/conversion-slice.ts';

/** A `setting`, such as `--native-float8`, steers other passes and has no stage of its own. Nor has a `script`, whose steps follow it. */
export type Outcome = 'changed' | 'unchanged' | 'setting' | 'script' | 'off' | 'failed' | 'not-run';

export interface Chip {
  /** Stays with a pass when it moves. */
  readonly key: string;
  /** Absent for the chip of stage 0. */
  readonly flag: string | undefined;
  /** Its place in the pipeline. Absent for stage 0, a step of a script, and a stage that the engine put in itself. */
  readonly entry: number | undefined;
  readonly stage: number | undefined;
  readonly scriptStep?: Stage['scriptStep'];
  readonly counts: Stage['counts'];
  readonly outcome: Outcome;
}

export function chipsFor(
  entries: readonly PipelineEntry[],
  run: Pick<PipelineRun, 'flags' | 'stages' | 'failedStep'> | undefined,
): Chip[] {
  const stages = run?.stages ?? [];
  const resultOf = (stage: number): Pick<Chip, 'stage' | 'counts' | 'outcome'> => ({
    stage,
    counts: stages.at(stage)?.counts ?? [],
    outcome: stage === 0 || stages[stage].changed ? 'changed' : 'unchanged',
  });

  const chips: Chip[] = [{ key: 'start', flag: undefined, entry: undefined, ...resultOf(0) }];
  let nextStage = 1;
  const addEngineStages = (): void => {
    for (; nextStage < stages.length && stages[nextStage].step === undefined; nextStage++) {
      chips.push({
        key: `engine ${nextStage}`,
        flag: stages[nextStage].flag,
        entry: undefined,
        ...resultOf(nextStage),
      });
    }
  };

  const occurrences = new Map<string, number>();
  let step = -1;
  addEngineStages();
  for (const [entry, { flag, enabled }] of entries.entries()) {
    occurrences.set(flag, (occurrences.get(flag) ?? 0) + 1);
    const chip = { key: `pass ${occurrences.get(flag)} ${flag}`, flag, entry, stage: undefined, counts: [] };
    if (!enabled) {
      chips.push({ ...chip, outcome: 'off' });
      continue;
    }
    step++;
    const firstStage = nextStage;
    while (stages.at(nextStage)?.step === step) nextStage++;
    // The run may be of an earlier pipeline, while the source has errors or the engine is still at work.
    const wasInRun = run?.flags[step] === flag;
    const scriptChips = stages
      .slice(firstStage, wasInRun ? nextStage : firstStage)
      .flatMap(({ scriptStep }, index) =>
        scriptStep
          ? { key: `${chip.key} ${index}`, flag, entry: undefined, scriptStep, ...resultOf(firstStage + index) }
          : [],
      );
    if (wasInRun && run.failedStep === step) chips.push({ ...chip, outcome: 'failed' });
    else if (scriptChips.length > 0) chips.push({ ...chip, outcome: 'script' });
    else if (wasInRun && nextStage > firstStage) chips.push({ ...chip, ...resultOf(nextStage - 1) });
    else if (wasInRun && step < (run.failedStep ?? Infinity)) chips.push({ ...chip, outcome: 'setting' });
    else chips.push({ ...chip, outcome: 'not-run' });
    chips.push(...scriptChips);
    addEngineStages();
  }
  return chips;
}
