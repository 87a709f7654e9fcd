// Counts of what runs cost. The page asks for them of the worker that runs, a slice of time at a go.
import { type CountedCall, PaneCost, type PaneText, type Profile, StageCosts, type Tally } from '../engine/index.ts';
import type { DocumentId } from './render.ts';
import { runOptionsFor } from './request.ts';
import { SLICE_MS } from './run-queries.ts';
import type { Session } from './session.ts';

export interface ProfileQuestion extends CountedCall {
  readonly pane: PaneText;
  readonly document: DocumentId;
  /** The one on view. */
  readonly stage: number;
}

let stageCosts: StageCosts | undefined;
let paneCost: PaneCost | undefined;

/** `start` is present in the first slice. The tallies are in the order of the check's rows. */
function advanceStageCosts(
  { conversion, request }: Session,
  start: CountedCall | undefined,
): { tallies: Tally[]; isDone: boolean } {
  if (start) stageCosts = new StageCosts(conversion, { ...start, ...runOptionsFor(request.sideFiles) });
  return { tallies: stageCosts!.advance(SLICE_MS), isDone: stageCosts!.isDone };
}

function advanceProfile(
  session: Session,
  start: ProfileQuestion | undefined,
): { outcome?: Profile | { problem: string } } {
  if (start) {
    const { pane, document, stage, ...call } = start;
    const shown = document === session.request.language ? undefined : document === 'llvm' ? 'export' : stage;
    paneCost = new PaneCost(session.conversion, pane, shown, { ...call, ...runOptionsFor(session.request.sideFiles) });
  }
  const outcome = paneCost!.advance(SLICE_MS);
  if (outcome) paneCost = undefined;
  return { outcome };
}

export const costQueries = { advanceStageCosts, advanceProfile };
