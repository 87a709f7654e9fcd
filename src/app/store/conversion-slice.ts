// What the engine last said about the workspace.
import type { DocumentId, Rendering, Stage, TextEdit } from '../../worker/protocol.ts';
import type { PageRequest } from '../../worker/request.ts';
import type { Slice } from './store.ts';

/** A text that the engine wrote. */
export interface Follower {
  readonly text: string;
  /** How to get there from an earlier text, which spares an editor that still shows that one. */
  readonly change?: { readonly from: string; readonly edits: readonly TextEdit[] };
  /** Whether the source has moved on to something that gives no such text. */
  readonly stale?: boolean;
}

/** The last run of the pipeline that got past the source. It stays on view while the source has errors. */
export interface PipelineRun {
  readonly flags: readonly string[];
  readonly stages: readonly Stage[];
  readonly failedStep: number | undefined;
  readonly dialects: Rendering['dialects'];
  readonly foreignDialects: Rendering['foreignDialects'];
  readonly stageLanguage: Rendering['stageLanguage'];
  readonly offersLlvm: boolean;
}

interface ConversionState {
  readonly result: (Omit<Rendering, 'documents'> & { readonly request: PageRequest }) | undefined;
  readonly run: PipelineRun | undefined;
  readonly followers: Partial<Record<DocumentId, Follower>>;
}

export interface ConversionSlice extends ConversionState {
  /** Whether the engine still owes an answer about the workspace as it is now. */
  readonly converting: boolean;
  /** Until the engine has loaded, or failed to. */
  readonly awaitsEngine: boolean;
  /** Takes the engine's answer. Its edits are relative to the followers as they are in the store. */
  receive(request: PageRequest, rendering: Rendering): void;
  /** For when no answer will come. */
  giveUp(): void;
}

export const NO_CONVERSION: ConversionState = { result: undefined, run: undefined, followers: {} };

export const conversionSlice: Slice<ConversionSlice> = (set, get) => ({
  ...NO_CONVERSION,
  converting: true,
  awaitsEngine: true,

  receive(request, { documents, ...result }) {
    const followers = allStale(get().followers);
    for (const id of Object.keys(documents) as DocumentId[]) {
      const { text, edits } = documents[id]!;
      followers[id] = { text, change: edits && { from: followers[id]?.text ?? '', edits } };
    }
    const { pipeline: flags, stages, failedStep, dialects, foreignDialects, stageLanguage, offersLlvm } = result;
    // An earlier export is not waiting to be brought up to date: there will be none.
    if (foreignDialects.length > 0) delete followers.llvm;
    const run =
      stages.length > 0
        ? { flags, stages, failedStep, dialects, foreignDialects, stageLanguage, offersLlvm }
        : get().run;
    set({ result: { ...result, request }, run, followers, converting: false });
  },

  giveUp: () => set({ result: undefined, followers: allStale(get().followers), converting: false }),
});

function allStale(followers: ConversionState['followers']): ConversionState['followers'] {
  return Object.fromEntries(Object.entries(followers).map(([id, { text }]) => [id, { text, stale: true }]));
}
