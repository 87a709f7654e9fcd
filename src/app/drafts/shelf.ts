import * as v from 'valibot';
import type { Workspace } from '../../link/index.ts';
import { store } from '../store/store.ts';
import { type Draft, isSameWork, type StoredDraft, storedDraftSchema } from './draft.ts';

/** One key a draft, so that two tabs never write over each other's list. The 1 is the format's version. */
const DRAFT_PREFIX = 'lowerdeck.draft.1.';
const MAX_EXAMPLES = 20;

export function draftKey(id: string): string {
  return DRAFT_PREFIX + id;
}

/** The drafts in the browser's storage. Those that it has no room for are held for as long as the page lives. */
export class Shelf {
  private readonly storage: () => Storage;
  private readonly unsaved = new Map<string, StoredDraft>();

  /** Takes a function because, where storage is blocked, merely naming `localStorage` throws. */
  constructor(storage: () => Storage) {
    this.storage = storage;
  }

  /** Those that will be lost when the page closes. */
  get atRisk(): StoredDraft[] {
    return [...this.unsaved.values()].filter(({ status }) => status !== 'example');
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

  /** Those that hold this work already. */
  holding(workspace: Workspace): StoredDraft[] {
    return this.list().filter((draft) => isSameWork(draft.workspace, workspace));
  }

  save(draft: Draft, savedAt: number = Date.now()): void {
    const stored = { ...draft, savedAt };
    // A draft that did not fit last time has had all the room that there is to make.
    const mayMakeRoom = !this.unsaved.delete(draft.id);
    if (!this.write(stored) && !(mayMakeRoom && this.makeRoomFor(stored))) this.unsaved.set(draft.id, stored);
  }

  remove(id: string): void {
    this.erase(id);
    this.unsaved.delete(id);
    const waitingForRoom = this.atRisk.sort((a, b) => worthOf(b) - worthOf(a));
    for (const waiting of waitingForRoom) if (this.write(waiting)) this.unsaved.delete(waiting.id);
  }

  /** Keeps the newest, and those that Restore leads to from a draft that stays. */
  dropOldExamples(): void {
    const drafts = this.list();
    const wanted = new Set(drafts.filter(({ status }) => status !== 'example').map(({ replaced }) => replaced));
    const examples = drafts.filter(({ id, status }) => status === 'example' && !wanted.has(id));
    for (const { id } of examples.slice(MAX_EXAMPLES)) this.remove(id);
  }

  /** Moves drafts that are easier to do without into memory until this one fits, or else leaves all as it was. */
  private makeRoomFor(draft: StoredDraft): boolean {
    const lesser = this.list()
      .filter((other) => other.id !== draft.id && !this.unsaved.has(other.id))
      .filter((other) => other.status === 'example' || worthOf(other) < worthOf(draft))
      .sort((a, b) => worthOf(a) - worthOf(b) || a.savedAt - b.savedAt);
    const needed = lesser.findIndex(({ id }) => {
      this.erase(id);
      return this.write(draft);
    });
    const moved = needed < 0 ? lesser : lesser.slice(0, needed + 1);
    for (const other of moved.toReversed()) if (!this.write(other)) this.unsaved.set(other.id, other);
    return needed >= 0;
  }

  private write(draft: StoredDraft): boolean {
    const wrote = this.attempt((storage) => {
      storage.setItem(draftKey(draft.id), JSON.stringify(draft));
      return true;
    });
    return wrote ?? false;
  }

  private erase(id: string): void {
    this.attempt((storage) => storage.removeItem(draftKey(id)));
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

/** A menu can give an example again, and perhaps a link or a file what was opened. Nothing can give what was typed. */
function worthOf({ status, isEarlierVersion }: Draft): number {
  if (status === 'edited') return isEarlierVersion ? 2 : 3;
  return status === 'opened' ? 1 : 0;
}

export const shelf = new Shelf(() => {
  if (store().embed) throw new Error("an embed leaves the visitor's drafts alone");
  return localStorage;
});
