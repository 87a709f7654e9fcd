// Drives a run or a check in a worker of its own, so that typing is never kept waiting and Stop can simply end it.
import { EngineClient, startEngineWorker } from '../../worker/client.ts';
import type { Call, Inspection, Language, Motion, QueryInput } from '../../worker/protocol.ts';
import { currentRequest } from '../conversion/conversion.ts';
import { paneTextOf } from '../drawer/pane-text.ts';
import { showSideFile } from '../side-files/side-files.ts';
import { documentIn, isOtherWork, languageOf, selectedStage, textOf } from '../store/selectors.ts';
import { store, useStore, type State } from '../store/store.ts';
import { isLive, useRun, type Job, type Phase, type RunJob } from './run-store.ts';
import { startTimeLimit } from './time-limit.ts';

const client = new EngineClient(startEngineWorker, (trouble) =>
  store().notify({ tone: 'problem', message: `The run was ended. ${trouble}` }),
);

/** Counts the jobs, so that one that was stopped knows it. */
let generation = 0;
let isPauseWanted = false;
/** Keys can repeat faster than the worker answers. */
let isDriving = false;

export function startRunner(): void {
  client.warmUp();
  useStore.subscribe(followWorkspace);
}

/** For work that goes on in this worker once a job has ended. */
export const askRunner: EngineClient['ask'] = (name, request, input) => client.ask(name, request, input);

export function startRun(pane: Language, call: Call, motion: Motion): void {
  const state = store();
  const text = paneTextOf(state, pane);
  const document = documentIn(state, pane);
  const hasBreakpoints = Object.values(useRun.getState().breakpoints).some((lines) => lines.length > 0);
  begin({
    ...newJob(),
    kind: 'run',
    call,
    pane,
    document,
    text: text.text,
    state: undefined,
    earlier: undefined,
    level: 0,
  });
  const isStepped = motion !== 'continue' || hasBreakpoints;
  if (isStepped) showSideFile(undefined);
  void driveRun(motion, { ...call, pane: text, isStepped });
}

export function startCheck(call: Call): void {
  begin({ ...newJob(), kind: 'check', call, isOnManyInputs: false, stages: [] });
  void driveCheck(call);
}

/** It bounds each stage by itself, and so is never overdue. */
export function startCheckOnManyInputs(call: Call): void {
  begin({ ...newJob(), kind: 'check', call, isOnManyInputs: true, stages: [] });
  let entry: string | undefined = call.entry;
  void drive(async () => {
    const question = client.ask('advanceStageComparison', useRun.getState().job!.request, entry);
    entry = undefined;
    const stages = await question;
    return stages && { stages, phase: stages.every(({ judgement }) => judgement) ? 'ended' : 'running' };
  });
}

/** At the time limit it ends, with a verdict on what has been tried. */
export function startComparison(): void {
  begin({ ...newJob(), kind: 'compare', comparison: undefined });
  let slices = 0;
  void drive(async (isOverdue) => {
    const progress = await client.ask('advanceComparison', useRun.getState().job!.request, slices++ === 0);
    return progress && { comparison: progress.comparison, phase: progress.isDone || isOverdue ? 'ended' : 'running' };
  });
}

export function resume(motion: Motion): void {
  const { job } = useRun.getState();
  if (!job || !isLive(job) || isDriving) return;
  if (job.kind === 'check') return void driveCheck(undefined);
  if (job.kind === 'compare') return;
  change({ earlier: job.state });
  void driveRun(motion, undefined);
}

export function pause(): void {
  isPauseWanted = true;
}

export function stop(): void {
  const { job } = useRun.getState();
  if (!isLive(job)) return;
  // Between two steps the worker is idle, and the next run starts sooner in one that is warm.
  if (isDriving || job?.phase !== 'paused') client.abort();
  client.warmUp();
  generation++;
  isDriving = false;
  change({ phase: 'stopped' });
}

export function showFrame(level: number): void {
  change({ level });
}

export function inspect(value: QueryInput<'inspectValue'>): Promise<Inspection | undefined> {
  return client.ask('inspectValue', useRun.getState().job!.request, value);
}

function newJob(): Pick<Job, 'phase' | 'request' | 'isStale'> {
  return { phase: 'running', request: currentRequest(), isStale: false };
}

function begin(job: Job): void {
  stop();
  useRun.setState({ job });
}

function change(changes: Partial<Job>): void {
  useRun.setState(({ job }) => ({ job: job && ({ ...job, ...changes } as Job) }));
}

/** Asks for slices until one gives another phase than `running`. A slice gives nothing where it got no answer. */
async function drive(slice: (isOverdue: boolean) => Promise<Partial<Job> | undefined>): Promise<void> {
  const mine = generation;
  const isOverdue = startTimeLimit();
  [isDriving, isPauseWanted] = [true, false];
  for (let phase: Phase | undefined = 'running'; phase === 'running';) {
    const changes: Partial<Job> = (await slice(isOverdue(0))) ?? { phase: 'stopped' };
    if (mine !== generation) return;
    ({ phase } = changes);
    change(changes);
  }
  isDriving = false;
}

function driveRun(wanted: Motion, start: QueryInput<'advanceRun'>['start']): Promise<void> {
  return drive(async (isOverdue) => {
    const { job, breakpoints } = useRun.getState();
    const { request, document, isStale } = job as RunJob;
    const motion = isOverdue || isPauseWanted ? 'step' : wanted;
    const slice = {
      start,
      motion,
      document,
      stage: selectedStage(store()),
      stageLanguage: languageOf(store(), 'stage'),
      breakpoints: isStale ? {} : breakpoints,
    };
    start = undefined;
    const state = await client.ask('advanceRun', request, slice);
    if (!state) return undefined;
    const halted = isOverdue ? 'overdue' : 'paused';
    return {
      state,
      level: 0,
      phase: state.status === 'running' ? 'running' : state.status === 'paused' ? halted : 'ended',
    };
  });
}

/** The time limit is for each stage: many that are slow together are no sign of an endless loop. */
function driveCheck(start: Call | undefined): Promise<void> {
  const isOverdue = startTimeLimit();
  return drive(async () => {
    const question = client.ask('advanceCheck', useRun.getState().job!.request, start);
    start = undefined;
    const stages = await question;
    if (!stages) return undefined;
    const judged = stages.filter(({ judgement }) => judgement).length;
    return { stages, phase: judged === stages.length ? 'ended' : isOverdue(judged) ? 'overdue' : 'running' };
  });
}

function isOutdated(job: Job, state: State): boolean {
  if (job.kind === 'check') return job.request !== currentRequest();
  const { text, piece, sideFiles } = currentRequest();
  if (text !== job.request.text || piece !== job.request.piece || sideFiles !== job.request.sideFiles) return true;
  return job.kind === 'run' && textOf(state, job.document) !== job.text;
}

function followWorkspace(state: State, previous: State): void {
  const { job } = useRun.getState();
  if (!job) return;
  if (isOtherWork(state, previous)) {
    stop();
    return useRun.setState({ job: undefined });
  }
  const isStale = isOutdated(job, state);
  if (isStale !== job.isStale) change({ isStale });
  // One that is running goes on with the text that it began with. In one that is paused, there is nothing to point at.
  if (isStale && job.phase === 'paused') stop();
}
