// What the presenter's keys and buttons do.
import { stepStage } from '../pipeline/actions.ts';
import { selectedStage } from '../store/selectors.ts';
import { type State, store, useStore } from '../store/store.ts';

export function setPresenting(isPresenting: boolean): void {
  useStore.setState({ isPresenting, hidesResults: false });
  document.documentElement.toggleAttribute('data-presenting', isPresenting);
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
  useStore.setState({ isRevealed: true });
}

export function isResultCovered({ hidesResults, isRevealed }: State): boolean {
  return hidesResults && !isRevealed;
}

/** Through a lesson's steps, or else through the stages. A covered result is revealed before it is left behind. */
export function move(distance: 1 | -1): void {
  const state = store();
  const { lesson, language } = state.workspace;
  const hasSteps = lesson !== undefined && !lesson.editing;
  // The export of an MLIR source is the same at every stage, so its turn comes after the last.
  const hasStagesToGo = !hasSteps && language === 'mlir' && state.run?.stages[selectedStage(state) + 1] !== undefined;
  if (distance > 0 && isResultCovered(state) && !hasStagesToGo) reveal();
  else if (hasSteps) moveInLesson(distance);
  else stepStage(distance);
}

export function moveInLesson(distance: number): void {
  void import('../lessons/navigation.ts').then(({ moveStep }) => moveStep(distance));
}

export function coverEachNewResult(): () => void {
  return useStore.subscribe((state, previous) => {
    const { language, stage } = state.workspace;
    const isNew = state.draft.id !== previous.draft.id || (language === 'llvm' && stage !== previous.workspace.stage);
    if (isNew && state.isRevealed) useStore.setState({ isRevealed: false });
  });
}
