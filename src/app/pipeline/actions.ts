import type { PipelineEntry, Workspace } from '../../link/index.ts';
import type { PipelineRun } from '../store/conversion-slice.ts';
import { selectedStage } from '../store/selectors.ts';
import { type State, store } from '../store/store.ts';
import { stepDump } from './dump.ts';

export function enabledEntries(flags: readonly string[]): PipelineEntry[] {
  return flags.map((flag) => ({ flag, enabled: true }));
}

/** The pipeline as the strip shows it. Changing an automatic one makes it the person's own. */
export function entriesFor(pipeline: Workspace['pipeline'], run: PipelineRun | undefined): readonly PipelineEntry[] {
  return pipeline === 'auto' ? enabledEntries(run?.flags ?? []) : pipeline;
}

function entriesOf({ workspace, run }: State): readonly PipelineEntry[] {
  return entriesFor(workspace.pipeline, run);
}

export function enabledFlags(state: State): string[] {
  return entriesOf(state)
    .filter(({ enabled }) => enabled)
    .map(({ flag }) => flag);
}

/** Selects the stage that many places on, if there is one. */
export function stepStage(distance: number): void {
  if (store().result?.dump && selectedStage(store()) === 0) return stepDump(distance);
  const stage = selectedStage(store()) + distance;
  if (store().run?.stages[stage]) store().update({ stage });
}

/** Shows the result, since that is what a person adds a pass to see. */
export function addPasses(flags: readonly string[]): void {
  store().update({ pipeline: [...entriesOf(store()), ...enabledEntries(flags)], stage: 'last' });
}

export function removePass(index: number): void {
  store().update({ pipeline: entriesOf(store()).toSpliced(index, 1) });
}

export function togglePass(index: number): void {
  const entries = entriesOf(store());
  store().update({ pipeline: entries.with(index, { ...entries[index], enabled: !entries[index].enabled }) });
}

export function movePass(from: number, to: number): void {
  const entries = entriesOf(store());
  if (to < 0 || to >= entries.length || to === from) return;
  store().update({ pipeline: entries.toSpliced(from, 1).toSpliced(to, 0, entries[from]) });
}

/** Offers to undo it, since a pipeline put together by hand is work too. */
export function replacePipeline(pipeline: PipelineEntry[] | 'auto'): void {
  const { workspace, draft } = store();
  store().update({ pipeline });
  if (workspace.pipeline === 'auto' || workspace.pipeline.length === 0) return;
  const undo = (): void => {
    if (store().draft.id === draft.id) store().update({ pipeline: workspace.pipeline });
  };
  store().notify({ tone: 'done', message: 'Replaced your pipeline.', action: { label: 'Undo', run: undo } });
}

/** Keeps the automatic passes as they are now. */
export function freezePipeline(): void {
  store().update({ pipeline: [...entriesOf(store())] });
}

export function setSwitch(flag: string, isOn: boolean): void {
  const others = entriesOf(store()).filter((entry) => entry.flag !== flag);
  store().update({ pipeline: isOn ? [...enabledEntries([flag]), ...others] : others });
}
