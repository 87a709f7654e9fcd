// The presenter's keys scroll all that is on view at once, so that nothing has to be clicked first.
import { store } from '../store/store.ts';

/** In pixels. */
type Scroller = (right: number, down: number) => void;

/** More than any text has. */
export const ALL_LINES = 10_000_000;
export const LINE_SPACING = 1.35;

const scrollers = new Set<Scroller>();

/** For what the browser cannot scroll: the editors and the graph. Returns the way to stop. */
export function onScrollKey(scroller: Scroller): () => void {
  scrollers.add(scroller);
  return () => void scrollers.delete(scroller);
}

export function scrollByLines(right: number, down: number): void {
  const line = Math.round(store().typeSize * LINE_SPACING);
  for (const scroller of scrollers) scroller(right * line, down * line);
  for (const element of document.querySelectorAll('.lesson-body, .drawer-content, .bench > *'))
    element.scrollBy(right * line, down * line);
}
