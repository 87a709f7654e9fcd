import type { Workspace } from '../../link/index.ts';
import { type State, store, useStore } from '../store/store.ts';
import { openAnnex } from './annex.ts';
import { isSameWork, newDraftId, type StoredDraft } from './draft.ts';
import { startKeepingLessons } from './earlier-versions.ts';
import { replaceHistoryEntry } from './history.ts';
import { askToPersist } from './persistence.ts';
import { draftKey, shelf } from './shelf.ts';

const SAVE_DELAY_MS = 400;

let pending: State | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
/** The open draft as this tab last read or wrote it. Anything else in storage is another tab's doing. */
let lastKnown: Workspace;
let hasWarned = false;

export function startAutosave(): void {
  lastKnown = store().workspace;
  useStore.subscribe((state, previous) => {
    if (state.workspace === previous.workspace && state.draft === previous.draft) return;
    if (state.draft.id !== previous.draft.id) {
      saveNow();
      lastKnown = state.workspace;
    }
    pending = state;
    clearTimeout(timer);
    timer = setTimeout(saveNow, SAVE_DELAY_MS);
  });
  startKeepingLessons();

  // An embed's drafts are never in storage, so nothing outside it concerns them.
  if (store().embed) return;
  // Leaving for another tab or window must save first, because that one may be about to read the drafts.
  addEventListener('blur', saveNow);
  document.addEventListener('visibilitychange', saveNow);
  addEventListener('beforeunload', (event) => {
    saveNow();
    if ([...shelf.atRisk, ...shelf.underWay].some(({ status }) => status === 'edited')) event.preventDefault();
  });
  addEventListener('storage', ({ key, newValue }) => {
    const { id, status } = store().draft;
    if (key !== draftKey(id)) return;
    // Work that is on view here stays a draft, even if another tab deletes it.
    if (newValue === null ? status !== 'example' : rivalOf(store())) save(store());
  });
}

/** Where the browser has no database to give, a large draft is one that storage is too full for. */
export async function loadLargeDrafts(): Promise<void> {
  await openAnnex()
    .then((annex) => shelf.extend(annex, warnOfUnsavedDrafts))
    .catch(() => undefined);
}

export function saveNow(): void {
  if (pending) save(pending);
}

function save(state: State): void {
  const { draft, workspace } = state;
  const wasIdle = pending === undefined;
  pending = undefined;
  const rival = rivalOf(state);
  const ours = rival ? { ...draft, id: newDraftId() } : draft;
  // An idle tab dates its copy just before the other's, so that the next visit still opens what was changed last.
  shelf.save({ ...ours, workspace }, rival && wasIdle ? rival.savedAt - 1 : undefined);
  lastKnown = workspace;
  if (rival && draft.id === store().draft.id) {
    replaceHistoryEntry(ours.id);
    useStore.setState({ draft: ours });
    pending = undefined;
  }
  if (store().embed) return;
  if (draft.status !== 'example') askToPersist();
  warnOfUnsavedDrafts();
}

/** Other work that another tab has put in this draft. This tab's work then has to become a draft of its own. */
function rivalOf({ draft, workspace }: State): StoredDraft | undefined {
  const stored = shelf.get(draft.id);
  const isKnown = stored && [lastKnown, workspace].some((known) => isSameWork(stored.workspace, known));
  return isKnown ? undefined : stored;
}

/** Once, until all drafts are safe again. */
export function warnOfUnsavedDrafts(): void {
  const isAtRisk = shelf.atRisk.length > 0;
  if (isAtRisk && !hasWarned) {
    store().notify({
      tone: 'problem',
      message:
        "The browser's storage is full or blocked, so some drafts last only until the page closes. " +
        'Under Drafts, see which they are and save them as a file.',
    });
  }
  hasWarned = isAtRisk;
}
