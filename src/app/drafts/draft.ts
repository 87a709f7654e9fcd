import * as v from 'valibot';
import { hasSameSideFiles, type Workspace, workspaceSchema } from '../../link/index.ts';

/** The latest time that a Date can hold. */
const LAST_DATE = 8.64e15;

export const storedDraftSchema = v.object({
  id: v.string(),
  /** Where it came from, such as a file's name. Empty for text that was typed or pasted. */
  title: v.string(),
  /** An `example` is one that a menu can give again. It is the only kind that is not listed, and that gets dropped. */
  status: v.picklist(['example', 'opened', 'edited']),
  /** The id of the draft that this one took the place of. */
  replaced: v.optional(v.string()),
  /** While a lesson is being written, whether the panes or its Markdown were replaced. Absent where both were. */
  replacedPart: v.optional(v.picklist(['panes', 'lesson'])),
  /** Set on a copy of a draft as it was before much of its text was taken away. */
  isEarlierVersion: v.optional(v.boolean()),
  savedAt: v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_DATE)),
  workspace: workspaceSchema,
});

export type StoredDraft = Readonly<v.InferOutput<typeof storedDraftSchema>>;
export type Draft = Omit<StoredDraft, 'savedAt'>;
export type DraftInfo = Omit<Draft, 'workspace' | 'isEarlierVersion'>;

/** The title of a draft that came from a link. */
export const SHARED_LINK = 'Shared link';

/** crypto.randomUUID is missing on pages served over plain HTTP, as in many classrooms. */
export function newDraftId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/** Whether two workspaces differ only in where the person is looking. */
export function isSameWork(a: Workspace, b: Workspace): boolean {
  const settings = ({ language, version, pipeline, lesson }: Workspace): string =>
    JSON.stringify([language, version, pipeline, lesson?.id, lesson?.step, lesson?.editing ?? false]);
  return (
    a.text === b.text &&
    hasSameSideFiles(a, b) &&
    a.lesson?.markdown === b.lesson?.markdown &&
    settings(a) === settings(b)
  );
}
