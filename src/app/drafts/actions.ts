import { store } from '../store/store.ts';
import { worthRestoring } from '../store/workspace-slice.ts';
import { saveNow } from './autosave.ts';
import { describeDraft, type StoredDraft } from './draft.ts';
import { shelf } from './shelf.ts';

/** The work to offer in the Drafts list, the newest first. */
export function recentDrafts(): StoredDraft[] {
  saveNow();
  const currentId = store().draft.id;
  return shelf.list().filter(({ id, status, workspace: { text, lesson } }) => {
    return id === currentId || (status !== 'example' && (text.trim() !== '' || lesson?.markdown !== undefined));
  });
}

export function openDraft(id: string): void {
  const current = store().draft;
  if (id === current.id) return;
  const draft = shelf.get(id);
  const replaced = worthRestoring(current);
  if (draft) store().resume({ ...draft, replaced: replaced === id ? undefined : replaced });
  else store().notify({ tone: 'problem', message: 'That draft is no longer in this browser.' });
}

export function deleteDraft(draft: StoredDraft): void {
  shelf.remove(draft.id);
  store().notify({
    tone: 'done',
    message: `Deleted ${describeDraft(draft)}.`,
    action: { label: 'Undo', run: () => shelf.save(draft, draft.savedAt) },
  });
}
