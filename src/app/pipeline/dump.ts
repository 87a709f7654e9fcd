// Where the source is a log of pass dumps, its pieces are the stages.
import { create } from 'zustand';
import type { DumpStep, Language } from '../../worker/protocol.ts';
import { choosePiece } from '../editor/choose-piece.ts';
import { documentIn, isOtherWork } from '../store/selectors.ts';
import { type State, store, useStore } from '../store/store.ts';

export const useDumpLook = create(() => ({ hidesUnchanged: false, showsOwnPasses: false }));
useStore.subscribe(
  (state, previous) => isOtherWork(state, previous) && useDumpLook.setState({ showsOwnPasses: false }),
);

export function chosenStep({ workspace, result }: State): number {
  return Math.min(workspace.piece, (result?.dump?.length ?? 1) - 1);
}

/** The chosen step stays, so that hiding the others does not move the person. */
export function listedSteps(steps: readonly DumpStep[], chosen: number, hidesUnchanged: boolean): number[] {
  return [...steps.keys()].filter((at) => at === chosen || !hidesUnchanged || steps[at].outcome !== 'unchanged');
}

export function chooseStep(step: number): void {
  if (store().workspace.language === 'mlir') store().update({ stage: 0 });
  choosePiece(step);
}

/** Chooses the step that many chips on, or else the one at that end. */
export function stepDump(distance: number): void {
  const chosen = chosenStep(store());
  const listed = listedSteps(store().result?.dump ?? [], chosen, useDumpLook.getState().hidesUnchanged);
  chooseStep(listed[Math.max(0, Math.min(listed.indexOf(chosen) + distance, listed.length - 1))]);
}

export function showsDumpDiff(state: State, pane: Language): boolean {
  const { workspace, result } = state;
  return workspace.diff && result?.comparison !== undefined && documentIn(state, pane) === workspace.language;
}
