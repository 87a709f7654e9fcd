import * as v from 'valibot';
import { workspaceSchema } from '../../link/index.ts';

export const storedDraftSchema = v.object({
  id: v.string(),
  /** Where it came from, such as a file's name. Empty for text that was typed or pasted. */
  title: v.string(),
  /** Only drafts that are not `edited` are ever dropped to make room. */
  status: v.picklist(['example', 'opened', 'edited']),
  /** The id of the draft that this one took the place of. */
  replaced: v.optional(v.string()),
  savedAt: v.number(),
  workspace: workspaceSchema,
});

export type StoredDraft = Readonly<v.InferOutput<typeof storedDraftSchema>>;
export type Draft = Omit<StoredDraft, 'savedAt'>;
export type DraftInfo = Omit<Draft, 'workspace'>;

/** crypto.randomUUID is missing on pages served over plain HTTP, as in many classrooms. */
export function newDraftId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/** The lesson being written, or else the draft's title, the first symbol in it, or its first words. */
export function describeDraft({ title, workspace: { text, lesson } }: Draft): string {
  if (lesson?.editing) return `Lesson: ${/^# +(.{1,60})/m.exec(lesson.markdown ?? '')?.[1] ?? 'untitled'}`;
  return title || /@[\w$.]{1,60}/.exec(text)?.[0] || /\S.{0,59}/.exec(text)?.[0] || 'Empty';
}
