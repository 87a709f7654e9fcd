import * as v from 'valibot';
import { store } from '../store/store.ts';
import { type Draft, type StoredDraft, storedDraftSchema } from './draft.ts';

/** One key a draft, so that two tabs never write over each other's list. The 1 is the format's version. */
const DRAFT_PREFIX = 'lowerdeck.draft.1.';
const MAX_UNEDITED = 20;

export function draftKey(id: string): string {
  return DRAFT_PREFIX + id;
}

/** The drafts in the browser's storage. Those that it refuses are held for as long as the page lives. */
export class Shelf {
  private readonly storage: () => Storage;
  private readonly unsaved = new Map<string, StoredDraft>();

  /** Takes a function because, where storage is blocked, merely naming `localStorage` throws. */
  constructor(storage: () => Storage) {
    this.storage = storage;
  }

  get holdsUnsavedEdits(): boolean {
    return [...this.unsaved.values()].some(({ status }) => status === 'edited');
  }

  get(id: string): StoredDraft | undefined {
    return this.unsaved.get(id) ?? this.read(draftKey(id));
  }

  /** The newest first. */
  list(): StoredDraft[] {
    const keys = this.attempt((storage) => Array.from({ length: storage.length }, (_, at) => storage.key(at)!)) ?? [];
    const stored = keys.filter((key) => key.startsWith(DRAFT_PREFIX)).flatMap((key) => this.read(key) ?? []);
    const current = stored.filter(({ id }) => !this.unsaved.has(id));
    return [...current, ...this.unsaved.values()].sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Says whether the draft reached storage. */
  save(draft: Draft, savedAt: number = Date.now()): boolean {
    const stored = { ...draft, savedAt };
    const json = JSON.stringify(stored);
    const write = (storage: Storage): true => {
      storage.setItem(draftKey(draft.id), json);
      return true;
    };
    // A draft that did not fit last time has had all the room that there is to make.
    const mayMakeRoom = !this.unsaved.delete(draft.id);
    if (this.attempt(write)) return true;
    if (mayMakeRoom) {
      for (const other of this.dropUnedited(0)) this.unsaved.set(other.id, other);
      this.unsaved.delete(draft.id);
      if (this.attempt(write)) return true;
    }
    this.unsaved.set(draft.id, stored);
    return false;
  }

  remove(id: string): void {
    this.unsaved.delete(id);
    this.attempt((storage) => storage.removeItem(draftKey(id)));
  }

  /** Removes all but the newest of the drafts that a link, a file or the Examples menu can give again. */
  dropUnedited(keep: number = MAX_UNEDITED): StoredDraft[] {
    const dropped = this.list()
      .filter(({ status }) => status !== 'edited')
      .slice(keep);
    for (const { id } of dropped) this.remove(id);
    return dropped;
  }

  private read(key: string): StoredDraft | undefined {
    return this.attempt((storage) => v.parse(storedDraftSchema, JSON.parse(storage.getItem(key) ?? '')));
  }

  private attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return use(this.storage());
    } catch {
      return undefined;
    }
  }
}

export const shelf = new Shelf(() => {
  if (store().embed) throw new Error("an embed leaves the visitor's drafts alone");
  return localStorage;
});
