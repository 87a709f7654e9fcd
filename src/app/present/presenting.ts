// What the presenter's keys and buttons do.
import type { Language } from '../../worker/protocol.ts';
import { showsGraphBeside } from '../panes/layout.ts';
import { stepStage } from '../pipeline/actions.ts';
import { selectedStage } from '../store/selectors.ts';
import { type State, store, useStore } from '../store/store.ts';

export function setPresenting(isPresenting: boolean): void {
  useStore.setState({ isPresenting, hidesResults: false });
  document.documentElement.toggleAttribute('data-presenting', isPresenting);
  // The presenter's keys give way to whatever has the keyboard.
  if (isPresenting && document.activeElement instanceof HTMLElement) document.activeElement.blur();
  if (!isPresenting && document.fullscreenElement) void document.exitFullscreen();
}

export function toggleFullScreen(): void {
  if (!document.fullscreenEnabled) return;
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}

export function toggleHiding(): void {
  useStore.setState({ hidesResults: !store().hidesResults, isRevealed: false });
}

export function reveal(): void {
  const covered = coveredPane(store());
  // Beside a graph there is one pane, which may be the other.
  if (covered && showsGraphBeside(store())) store().showPane(covered);
  useStore.setState({ isRevealed: true });
}

/** The pane that is not the source. But a step that shows a stage of an MLIR source says which pane it is about. */
export function coveredPane(state: State): Language | undefined {
  if (!state.isPresenting || !state.hidesResults || state.isRevealed || showsAnalysis(state)) return undefined;
  if (state.workspace.language === 'llvm') return 'mlir';
  return hasSteps(state) && selectedStage(state) > 0 ? state.pane : 'llvm';
}

function showsAnalysis({ workspace: { tab, analysis }, iterationCount }: State): boolean {
  return tab === 'graph' && analysis !== undefined && iterationCount > 0;
}

/** A hidden answer is revealed before it is left behind. False where there is nothing left to do in that direction. */
export function stepAnalysis(distance: 1 | -1): boolean {
  const state = store();
  if (!showsAnalysis(state)) return false;
  if (distance > 0 && state.hidesResults && !state.isRevealed) {
    reveal();
    return true;
  }
  const iteration = Math.min(state.workspace.iteration ?? Infinity, state.iterationCount - 1) + distance;
  if (state.workspace.iteration === undefined || iteration < 0 || iteration >= state.iterationCount) return false;
  state.update({ iteration });
  return true;
}

function hasSteps({ workspace: { lesson } }: State): boolean {
  return lesson !== undefined && !lesson.editing;
}

/** Through an analysis, and then a lesson's steps or else through the stages. A covered result is revealed before it is left behind. */
export function move(distance: 1 | -1): void {
  if (stepAnalysis(distance)) return;
  const state = store();
  // The export of an MLIR source is the same at every stage, so its turn comes after the last.
  const hasStagesToGo =
    !hasSteps(state) &&
    state.workspace.language === 'mlir' &&
    state.run?.stages[selectedStage(state) + 1] !== undefined;
  if (distance > 0 && coveredPane(state) && !hasStagesToGo) reveal();
  else if (hasSteps(state)) moveInLesson(distance);
  else stepStage(distance);
}

export function moveInLesson(distance: number): void {
  void import('../lessons/navigation.ts').then(({ moveStep }) => moveStep(distance));
}

export function coverEachNewResult(): () => void {
  return useStore.subscribe((state, previous) => {
    const { language, stage } = state.workspace;
    const stagesAreResults = language === 'llvm' || hasSteps(state);
    const isNew = state.draft.id !== previous.draft.id || (stagesAreResults && stage !== previous.workspace.stage);
    if (isNew && state.isRevealed) useStore.setState({ isRevealed: false });
  });
}
