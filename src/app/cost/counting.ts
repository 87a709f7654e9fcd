// Keeps the counts in step with the check, the size of the cache and the stage on view.
import { shallow } from 'zustand/shallow';
import { paneTextOf } from '../drawer/pane-text.ts';
import { type CheckJob, type Job, useRun } from '../run/run-store.ts';
import { askRunner } from '../run/runner.ts';
import { documentIn, selectedStage } from '../store/selectors.ts';
import { store, useStore } from '../store/store.ts';
import { useCost } from './cost-store.ts';

/** Where the worker has given no answer. */
const ENDED = { problem: 'the run was ended' };

/** A check has counts once it has ended, unless its inputs were made up. */
export function isCounted(job: Job | undefined): job is CheckJob & { readonly phase: 'ended' } {
  return job?.kind === 'check' && job.phase === 'ended' && !job.isOnManyInputs && job.stages.length > 0;
}

export function startCounting(): void {
  const [followStages, followPane] = [follower(countStages), follower(countPane)];
  const follow = (): void => {
    const { job } = useRun.getState();
    const { cacheBytes, pane } = useCost.getState();
    // A check that is out of date keeps its chart, but its lines are no longer those in the pane.
    followStages(isCounted(job) ? [job.stages, cacheBytes] : undefined);
    const isOnView = isCounted(job) && !job.isStale;
    followPane(
      isOnView ? [job.stages, cacheBytes, documentIn(store(), pane), paneTextOf(store(), pane).text] : undefined,
    );
  };
  useRun.subscribe(({ job }, previous) => {
    if (isCounted(job) && !isCounted(previous.job)) {
      const isAtSource = selectedStage(store()) === 0;
      useCost.setState({ pane: isAtSource ? job.request.language : 'mlir' });
    }
    follow();
  });
  useStore.subscribe(({ workspace }, previous) => {
    if (workspace.stage !== previous.workspace.stage) useCost.setState({ pane: 'mlir' });
    follow();
  });
  useCost.subscribe(follow);
}

/** `isCurrent` tells it when other work has taken its place. Without a job, it only clears what it has found. */
type Work = (job: CheckJob | undefined, isCurrent: () => boolean) => Promise<void>;

/** Starts the work anew whenever what it depends on has changed. */
function follower(work: Work): (inputs: readonly unknown[] | undefined) => void {
  let current: readonly unknown[] | undefined;
  return (inputs) => {
    if (shallow(inputs, current)) return;
    current = inputs;
    void work(inputs && (useRun.getState().job as CheckJob), () => current === inputs);
  };
}

async function countStages(job: CheckJob | undefined, isCurrent: () => boolean): Promise<void> {
  useCost.setState({ tallies: [] });
  if (!job) return;
  const start = { ...job.call, cacheBytes: useCost.getState().cacheBytes };
  let progress = await askRunner('advanceStageCosts', job.request, start);
  while (progress && isCurrent()) {
    if (progress.tallies.length > useCost.getState().tallies.length) useCost.setState({ tallies: progress.tallies });
    if (progress.isDone) return;
    progress = await askRunner('advanceStageCosts', job.request, undefined);
  }
  if (isCurrent()) useCost.setState(({ tallies }) => ({ tallies: job.stages.map((_, row) => tallies[row] ?? ENDED) }));
}

async function countPane(job: CheckJob | undefined, isCurrent: () => boolean): Promise<void> {
  useCost.setState({ profile: undefined });
  if (!job) return;
  const { cacheBytes, pane } = useCost.getState();
  const document = documentIn(store(), pane);
  const start = { ...job.call, cacheBytes, document, pane: paneTextOf(store(), pane), stage: selectedStage(store()) };
  let progress = await askRunner('advanceProfile', job.request, start);
  while (progress && !progress.outcome && isCurrent())
    progress = await askRunner('advanceProfile', job.request, undefined);
  if (isCurrent()) useCost.setState({ profile: { ...(progress?.outcome ?? ENDED), document } });
}
