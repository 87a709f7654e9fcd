// Drafts that are too large for localStorage are kept in IndexedDB.
import * as v from 'valibot';
import { isSameWork, newDraftId, type StoredDraft, storedDraftSchema } from './draft.ts';

const DATABASE = 'lowerdeck';
/** The 1 is the format's version. */
const STORE = 'drafts.1';

export interface Annex {
  list(): Promise<StoredDraft[]>;
  /** Without a draft, it deletes. Settles once that has been committed. */
  replace(id: string, draft: StoredDraft | undefined): Promise<void>;
}

function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export async function openAnnex(): Promise<Annex> {
  const opening = indexedDB.open(DATABASE);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: 'id' });
  const database = await resultOf(opening);
  /** When each draft was saved, as this tab last read or wrote it. */
  const known = new Map<string, number>();
  return {
    async list() {
      const items: unknown[] = await resultOf(database.transaction(STORE).objectStore(STORE).getAll());
      const drafts = items.flatMap((item) => (v.is(storedDraftSchema, item) ? v.parse(storedDraftSchema, item) : []));
      for (const { id, savedAt } of drafts) known.set(id, savedAt);
      return drafts;
    },
    replace(id, draft) {
      const transaction = database.transaction(STORE, 'readwrite');
      const store = transaction.objectStore(STORE);
      const reading: IDBRequest<StoredDraft | undefined> = store.get(id);
      reading.onsuccess = () => {
        // What another tab has written there since becomes a draft of its own.
        const rival = reading.result?.savedAt === known.get(id) ? undefined : reading.result;
        if (rival && !(draft && isSameWork(rival.workspace, draft.workspace)))
          store.put({ ...rival, id: newDraftId() });
        if (draft) store.put(draft);
        else store.delete(id);
      };
      return new Promise((resolve, reject) => {
        transaction.oncomplete = () => {
          if (draft) known.set(id, draft.savedAt);
          resolve();
        };
        transaction.onabort = () => reject(transaction.error);
      });
    },
  };
}
