// The run or check in hand. It goes on while other tabs are open, and nothing of it is saved or shared.
import { create } from 'zustand';
import type {
  Call,
  CheckedStage,
  Comparison,
  DocumentId,
  Language,
  LinesByDocument,
  RunProgress,
} from '../../worker/protocol.ts';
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
  readonly request: PageRequest;
  /** Whether the text that it runs has changed since it started. */
  readonly isStale: boolean;
}

export interface RunJob extends JobBase {
  readonly kind: 'run';
  readonly call: Call;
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
  readonly call: Call;
  /** Whether the inputs are made up, and the call's own arguments do not count. */
  readonly isOnManyInputs: boolean;
  readonly stages: readonly CheckedStage[];
}

/** Of the source's `@src` and `@tgt`. */
export interface CompareJob extends JobBase {
  readonly kind: 'compare';
  /** On what has been tried so far. */
  readonly comparison: Comparison | undefined;
}

export type Job = RunJob | CheckJob | CompareJob;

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
