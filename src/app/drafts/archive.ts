// All drafts as one file, to keep them safe or take them to another browser.
import * as v from 'valibot';
import { isSameWork, newDraftId, type StoredDraft, storedDraftSchema } from './draft.ts';
import type { Shelf } from './shelf.ts';

export const ARCHIVE_NAME = 'lowerdeck-drafts.json';
const FORMAT_VERSION = 1;

export function encodeArchive(drafts: readonly StoredDraft[]): string {
  return `${JSON.stringify({ lowerdeckDrafts: FORMAT_VERSION, drafts }, undefined, 2)}\n`;
}

/** Undefined for text of another kind. Throws for an archive that cannot be read. */
export function decodeArchive(text: string): StoredDraft[] | undefined {
  const version = /^\s*\{\s*"lowerdeckDrafts":\s*(\d+)/.exec(text)?.[1];
  if (version === undefined) return undefined;
  if (Number(version) > FORMAT_VERSION) throw new Error('it was made by a newer version of Lowerdeck');
  try {
    return v.parse(v.object({ drafts: v.array(storedDraftSchema) }), JSON.parse(text)).drafts;
  } catch {
    throw new Error('it is damaged or was cut off');
  }
}

/** Adds those whose work the shelf lacks, and says how many they were. It never writes over a draft. */
export function addMissing(drafts: readonly StoredDraft[], shelf: Shelf): number {
  const present = shelf.list().filter(({ status }) => status !== 'example');
  const missing = drafts.filter(({ workspace }) => !present.some((other) => isSameWork(other.workspace, workspace)));
  for (const draft of missing) shelf.save(shelf.get(draft.id) ? { ...draft, id: newDraftId() } : draft, draft.savedAt);
  return missing.length;
}
