import { type State, store, useStore } from '../store/store.ts';
import { newDraftId } from './draft.ts';
import { replaceHistoryEntry } from './history.ts';
import { draftKey, shelf } from './shelf.ts';

const SAVE_DELAY_MS = 400;

let pending: State | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let lastSaveWorked = true;

export function startAutosave(): void {
  useStore.subscribe((state, previous) => {
    if (state.workspace === previous.workspace && state.draft === previous.draft) return;
    if (state.draft.id !== previous.draft.id) saveNow();
    pending = state;
    clearTimeout(timer);
    timer = setTimeout(saveNow, SAVE_DELAY_MS);
  });

  // An embed's drafts are never in storage, so nothing outside it concerns them.
  if (store().embed) return;
  // Leaving for another tab or window must save first, because that one may be about to read the drafts.
  addEventListener('blur', saveNow);
  document.addEventListener('visibilitychange', saveNow);
  addEventListener('beforeunload', (event) => {
    saveNow();
    if (shelf.holdsUnsavedEdits) event.preventDefault();
  });
  addEventListener('storage', ({ key }) => {
    if (key === draftKey(store().draft.id)) partFromOtherTab();
  });
}

export function saveNow(): void {
  save(Date.now());
}

function save(savedAt: number): void {
  if (!pending) return;
  const { draft, workspace } = pending;
  pending = undefined;
  const worked = shelf.save({ ...draft, workspace }, savedAt);
  if (!worked && lastSaveWorked && !store().embed) {
    store().notify({
      tone: 'problem',
      message:
        "The browser's storage is full or blocked, so this draft lasts only until the page closes. " +
        'Download it or share it as a link to keep it.',
    });
  }
  lastSaveWorked = worked;
}

/** Another tab has written to the draft shown here. If their texts now differ, this tab's becomes a draft of its own. */
function partFromOtherTab(): void {
  const { draft, workspace } = store();
  const theirs = shelf.get(draft.id);
  if (!theirs) return;
  const { text, lesson } = theirs.workspace;
  if (text === workspace.text && lesson?.markdown === workspace.lesson?.markdown) return;
  const ours = { ...draft, id: newDraftId() };
  // What was waiting to be saved would land on their draft.
  pending = undefined;
  replaceHistoryEntry(ours.id);
  useStore.setState({ draft: ours });
  // Dated just before theirs, so that the next visit still opens what was typed last.
  save(theirs.savedAt - 1);
}
