import { store } from '../store/store.ts';
import { worthRestoring } from '../store/workspace-slice.ts';
import { counted } from '../ui/counted.ts';
import { addMissing } from './archive.ts';
import { saveNow, warnOfUnsavedDrafts } from './autosave.ts';
import { isBlank, nameOf } from './describe.ts';
import { type Draft, isSameWork, newDraftId, type StoredDraft } from './draft.ts';
import { shelf } from './shelf.ts';

/** The work to offer in the Drafts list, the newest first. */
export function recentDrafts(): StoredDraft[] {
  saveNow();
  const currentId = store().draft.id;
  return shelf
    .list()
    .filter(({ id, status, workspace }) => id === currentId || (status !== 'example' && !isBlank(workspace)));
}

export function openDraft(id: string): void {
  const draft = id === store().draft.id ? undefined : draftToOpen(id);
  if (!draft) return;
  const replaced = worthRestoring(store().draft);
  store().resume({ ...draft, replaced: replaced === id ? undefined : replaced, replacedPart: undefined });
}

/** Goes back to what the open draft replaced. Restoring once more comes back here. */
export function restore(): void {
  const { replaced, replacedPart, id } = store().draft;
  const earlier = replaced === undefined ? undefined : draftToOpen(replaced);
  if (!earlier) return;
  const isWorthKeeping = worthRestoring(store().draft) === id;
  store().resume({ ...withOnly(replacedPart, earlier), replaced: isWorthKeeping ? id : undefined, replacedPart });
}

/** Whoever writes a lesson works on its Markdown and on the panes. Going back in one must not roll back the other. */
export function withOnly(part: Draft['replacedPart'], earlier: Draft): Draft {
  const now = store().workspace;
  if (part === undefined || !now.lesson?.editing) return earlier;
  const then = earlier.workspace;
  const workspace = part === 'panes' ? { ...then, lesson: now.lesson } : { ...now, lesson: then.lesson };
  return isSameWork(workspace, then) ? earlier : { ...earlier, id: newDraftId(), status: 'edited', workspace };
}

export function deleteDraft(draft: StoredDraft): void {
  shelf.remove(draft.id);
  store().notify({
    tone: 'done',
    message: `Deleted ${nameOf(draft.workspace)}.`,
    action: { label: 'Undo', run: () => shelf.save(draft, draft.savedAt) },
  });
}

/** Takes in what an archive holds. What is open stays open. */
export function addDrafts(drafts: readonly StoredDraft[]): void {
  if (store().embed) throw new Error('an embed keeps no drafts');
  saveNow();
  const added = addMissing(drafts, shelf);
  const message = added > 0 ? `Added ${counted(added, 'draft')} to Drafts.` : 'Drafts has all of these already.';
  warnOfUnsavedDrafts();
  store().notify({ tone: 'done', message });
}

function draftToOpen(id: string): StoredDraft | undefined {
  const draft = shelf.get(id);
  if (!draft) store().notify({ tone: 'problem', message: 'That draft is no longer in this browser.' });
  return draft;
}
