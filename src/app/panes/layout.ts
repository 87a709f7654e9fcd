// How the panes share the screen with a lesson and the drawer.
import { type State, useStore } from '../store/store.ts';
import { useIsPhone, useIsPhoneOnItsSide } from '../ui/screen.ts';

/** A lesson on a phone, where everything else has to make way for the code. */
export function useIsCramped(): boolean {
  const hasLesson = useStore(({ workspace, isPresenting }) => workspace.lesson !== undefined && !isPresenting);
  const [isUpright, isOnItsSide] = [useIsPhone(), useIsPhoneOnItsSide()];
  return hasLesson && (isUpright || isOnItsSide);
}

/** A graph is tall and a projector is wide. */
export function showsGraphBeside({ isPresenting, workspace }: State): boolean {
  return isPresenting && workspace.tab === 'graph';
}

export function useShowsOnePane(): boolean {
  return [useIsPhone(), useIsCramped(), useStore(showsGraphBeside)].includes(true);
}
