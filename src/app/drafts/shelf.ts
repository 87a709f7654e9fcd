import * as v from 'valibot';
import type { Workspace } from '../../link/index.ts';
import { store } from '../store/store.ts';
import type { Annex } from './annex.ts';
import { type Draft, isSameWork, newDraftId, type StoredDraft, storedDraftSchema } from './draft.ts';

/** One key a draft, so that two tabs never write over each other's list. The 1 is the format's version. */
const DRAFT_PREFIX = 'lowerdeck.draft.1.';
const MAX_EXAMPLES = 20;
/** Where a text of this length does not fit, it goes to the annex and leaves the other drafts their room. */
const LARGE = 2 ** 20;

export function draftKey(id: string): string {
  return DRAFT_PREFIX + id;
}

/** The drafts in the browser's storage. Those that it has no room for are held for as long as the page lives. */
export class Shelf {
  private readonly storage: () => Storage;
  private readonly unsaved = new Map<string, StoredDraft>();
  private annex: Annex | undefined;
  /** Those in the annex or on their way there, each with the form in which it last arrived. */
  private readonly annexed = new Map<string, { readonly draft: StoredDraft; readonly arrived?: StoredDraft }>();
  private onRefused: (() => void) | undefined;

  /** Takes a function because, where storage is blocked, merely naming `localStorage` throws. */
  constructor(storage: () => Storage) {
    this.storage = storage;
  }

  /** Those that will be lost when the page closes. */
  get atRisk(): StoredDraft[] {
    return [...this.unsaved.values()].filter(({ status }) => status !== 'example');
  }

  /** Those that would be lost if the page closed just now. */
  get underWay(): StoredDraft[] {
    return [...this.annexed.values()]
      .filter(({ draft, arrived }) => !arrived || !isSameWork(draft.workspace, arrived.workspace))
      .map(({ draft }) => draft);
  }

  /** `onRefused` is called when the annex turns out to have no room for a draft. */
  async extend(annex: Annex, onRefused: () => void): Promise<void> {
    const drafts = await annex.list();
    [this.annex, this.onRefused] = [annex, onRefused];
    for (const draft of drafts) {
      this.annexed.set(draft.id, { draft, arrived: draft });
      // Another tab went on with the draft as it was before it grew, and both are to be kept.
      const small = this.read(draftKey(draft.id));
      if (!small) continue;
      this.erase(small.id);
      this.save({ ...small, id: newDraftId() }, small.savedAt);
    }
  }

  get(id: string): StoredDraft | undefined {
    return this.unsaved.get(id) ?? this.annexed.get(id)?.draft ?? this.read(draftKey(id));
  }

  /** The newest first. */
  list(): StoredDraft[] {
    const keys = this.attempt((storage) => Array.from({ length: storage.length }, (_, at) => storage.key(at)!)) ?? [];
    const stored = keys.filter((key) => key.startsWith(DRAFT_PREFIX)).flatMap((key) => this.read(key) ?? []);
    const annexed = Array.from(this.annexed.values(), ({ draft }) => draft);
    const current = new Map([...stored, ...annexed, ...this.unsaved.values()].map((draft) => [draft.id, draft]));
    return [...current.values()].sort((a, b) => b.savedAt - a.savedAt);
  }

  /** Those that hold this work already. */
  holding(workspace: Workspace): StoredDraft[] {
    return this.list().filter((draft) => isSameWork(draft.workspace, workspace));
  }

  save(draft: Draft, savedAt: number = Date.now()): void {
    const stored = { ...draft, savedAt };
    // A draft that did not fit last time has had all the room that there is to make.
    const mayMakeRoom = !this.unsaved.delete(draft.id);
    // One that is in the annex stays there, so that no older copy can be left behind in the other place.
    if (!this.annexed.has(draft.id) && this.write(stored)) return;
    if (this.annex && (this.annexed.has(draft.id) || lengthOf(draft.workspace) >= LARGE))
      void this.sendTo(this.annex, stored);
    else if (!(mayMakeRoom && this.makeRoomFor(stored))) this.unsaved.set(draft.id, stored);
  }

  remove(id: string): void {
    this.erase(id);
    this.unsaved.delete(id);
    if (this.annexed.delete(id)) this.annex!.replace(id, undefined).catch(() => undefined);
    const waitingForRoom = this.atRisk
      .filter((draft) => !this.annexed.has(draft.id))
      .sort((a, b) => worthOf(b) - worthOf(a));
    for (const waiting of waitingForRoom) if (this.write(waiting)) this.unsaved.delete(waiting.id);
  }

  /** Keeps the newest, and those that Restore leads to from a draft that stays. */
  dropOldExamples(): void {
    const drafts = this.list();
    const wanted = new Set(drafts.filter(({ status }) => status !== 'example').map(({ replaced }) => replaced));
    const examples = drafts.filter(({ id, status }) => status === 'example' && !wanted.has(id));
    for (const { id } of examples.slice(MAX_EXAMPLES)) this.remove(id);
  }

  private async sendTo(annex: Annex, draft: StoredDraft): Promise<void> {
    const { id } = draft;
    this.annexed.set(id, { ...this.annexed.get(id), draft });
    try {
      await annex.replace(id, draft);
      const entry = this.annexed.get(id);
      if (!entry) return;
      if (!entry.arrived) this.erase(id);
      this.annexed.set(id, { ...entry, arrived: draft });
    } catch {
      if (this.annexed.get(id)?.draft !== draft) return;
      this.unsaved.set(id, draft);
      this.onRefused?.();
    }
  }

  /** Moves drafts that are easier to do without into memory until this one fits, or else leaves all as it was. */
  private makeRoomFor(draft: StoredDraft): boolean {
    const lesser = this.list()
      .filter((other) => other.id !== draft.id && !this.unsaved.has(other.id) && !this.annexed.has(other.id))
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

function lengthOf({ text, sideFiles = {} }: Workspace): number {
  return Object.values(sideFiles).reduce((sum, each) => sum + (each?.length ?? 0), text.length);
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
