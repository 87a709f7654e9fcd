// The run or check in hand. It goes on while other tabs are open, and nothing of it is saved or shared.
import { create } from 'zustand';
import type { Call, CheckedStage, DocumentId, Language, LinesByDocument, RunProgress } from '../../worker/protocol.ts';
import type { PageRequest } from '../../worker/request.ts';

export type Phase =
  | 'running'
  | 'paused'
  /** It has run for the time limit, and waits for leave to go on. */
  | 'overdue'
  | 'stopped'
  /** By itself, well or badly. */
  | 'ended';

interface JobBase {
  readonly phase: Phase;
  readonly call: Call;
  readonly request: PageRequest;
  /** Whether the text that it runs has changed since it started. */
  readonly isStale: boolean;
}

export interface RunJob extends JobBase {
  readonly kind: 'run';
  readonly pane: Language;
  readonly document: DocumentId;
  readonly text: string;
  readonly state: RunProgress | undefined;
  /** At the pause before this one. */
  readonly earlier: RunProgress | undefined;
  /** Of the call whose values are on view, from the innermost. */
  readonly level: number;
}

export interface CheckJob extends JobBase {
  readonly kind: 'check';
  readonly stages: readonly CheckedStage[];
}

export type Job = RunJob | CheckJob;

interface RunStore {
  readonly job: Job | undefined;
  /** Where the run stands, in each text on view. */
  readonly litLines: LinesByDocument;
  readonly breakpoints: LinesByDocument;
}

export const useRun = create<RunStore>()(() => ({ job: undefined, litLines: {}, breakpoints: {} }));

export function isLive(job: Job | undefined): boolean {
  return job !== undefined && job.phase !== 'stopped' && job.phase !== 'ended';
}
