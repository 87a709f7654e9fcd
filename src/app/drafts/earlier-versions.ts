// Undo does not outlast a reload. So before much of a text goes, a copy of its draft is kept, and Restore leads there.
import type { Workspace } from '../../link/index.ts';
import { store, useStore } from '../store/store.ts';
import { type Draft, type DraftInfo, newDraftId } from './draft.ts';
import { isMuch, type Removal, removalBetween } from './removal.ts';
import { shelf } from './shelf.ts';

type Part = NonNullable<DraftInfo['replacedPart']>;

/** Deletions that follow one another, as from a key that is held down, count as one. */
interface Series {
  readonly start: Draft;
  readonly part: Part;
  removed: string;
  isKept: boolean;
}

let series: Series | undefined;

export function startKeepingLessons(): void {
  useStore.subscribe(({ draft, workspace: { lesson } }, previous) => {
    if (draft.id !== previous.draft.id) {
      series = undefined;
      return;
    }
    const before = previous.workspace.lesson?.markdown;
    if (!lesson?.editing || before === undefined || lesson.markdown === before) return;
    const removal = removalBetween(before, lesson.markdown ?? '');
    keepIfMuch({ ...previous.draft, workspace: previous.workspace }, 'lesson', removal);
  });
}

/** Changes the open draft in a way that takes `removal` out of its source. */
export function editSource(changes: Partial<Workspace>, removal: Removal): void {
  const { draft, workspace } = store();
  store().update(changes);
  if (store().workspace.text !== workspace.text) keepIfMuch({ ...draft, workspace }, 'panes', removal);
}

/** Whether the source is being deleted bit by bit, and has been kept as it was before that. */
export function isSourceKept(): boolean {
  return series?.part === 'panes' && series.isKept;
}

/** `sideFile` is the text that has lost something, where that is not the source or the lesson. */
export function keepIfMuch(draft: Draft, part: Part, { text, inserts }: Removal, sideFile?: string): void {
  // Writing over something is a loss of its own, also right after a deletion that was kept.
  if (series?.part !== part || (series.isKept && inserts)) series = { start: draft, part, removed: '', isKept: false };
  const current = series;
  if (inserts) series = undefined;
  if (current.isKept || text === '') return;
  current.removed += text;
  const { text: source, lesson } = current.start.workspace;
  current.isKept = isMuch(current.removed, sideFile ?? (part === 'lesson' ? lesson!.markdown! : source));
  if (current.isKept)
    useStore.setState({ draft: { ...store().draft, replaced: keep(current.start), replacedPart: part } });
}

/** Gives the id of the copy. Undo and Redo come by the same text again and again, and one copy of it is enough. */
function keep(draft: Draft): string {
  const earlier = shelf.holding(draft.workspace).find(({ isEarlierVersion }) => isEarlierVersion);
  const id = earlier?.id ?? newDraftId();
  // Dated before the draft that goes on, which is the one for the next visit to open.
  shelf.save({ ...draft, id, isEarlierVersion: true }, Date.now() - 1);
  return id;
}
