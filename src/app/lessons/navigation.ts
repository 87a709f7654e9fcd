// Each step opens as a draft of its own. So Back and Forward step through a lesson, and moving on loses nothing.
import { hasSameSideFiles, type LessonPlace, type Workspace } from '../../link/index.ts';
import { saveNow } from '../drafts/autosave.ts';
import { newDraftId, type StoredDraft } from '../drafts/draft.ts';
import { shelf } from '../drafts/shelf.ts';
import { store } from '../store/store.ts';
import { worthRestoring } from '../store/workspace-slice.ts';
import { lessonAt, markdownAt } from './catalogue.ts';

/** Goes on with what the person last did in that step, if they did anything. */
export function openStep(place: LessonPlace): void {
  const { workspace, draft } = store();
  // Within a lesson, the way back to one's work is the step's own number.
  const replaced = isSameLesson(workspace.lesson, place) ? draft.replaced : worthRestoring(draft);
  const own = ownWork(place);
  if (own) store().resume({ ...own, replaced: replaced === own.id ? undefined : replaced, replacedPart: undefined });
  else show(place, lessonAt(place)!.steps[place.step].workspace, replaced);
}

/** The person's last edit of a step, unless they have started it again since. A look at the solution changes nothing. */
function ownWork(place: LessonPlace): StoredDraft | undefined {
  const start = lessonAt(place)!.steps[place.step].workspace;
  const drafts = draftsAt((other) => isSameLesson(other, place) && other.step === place.step && !other.editing);
  const index = drafts.findIndex(({ status }) => status === 'edited');
  if (index < 0) return undefined;
  const isFreshStart = ({ replaced, workspace }: StoredDraft): boolean =>
    replaced === drafts[index].id && isSameAnswer(workspace, start);
  return drafts.slice(0, index).some(isFreshStart) ? undefined : drafts[index];
}

/** Whether they have the same texts and passes, which is all that a person edits. */
export function isSameAnswer(a: Workspace, b: Workspace): boolean {
  return a.text === b.text && hasSameSideFiles(a, b) && JSON.stringify(a.pipeline) === JSON.stringify(b.pipeline);
}

/** Puts the step's start or its solution in the panes. What was there is one click away. */
export function replaceWork(place: LessonPlace, workspace: Workspace): void {
  show(place, workspace, worthRestoring(store().draft));
}

export function moveStep(distance: number): void {
  const place = store().workspace.lesson;
  if (!place || place.editing) return;
  const step = place.step + distance;
  if (lessonAt(place)?.steps[step]) openStep({ ...place, step });
}

/** A lesson with faults opens in the editor, which lists them. */
export function openLessonFile(markdown: string, name: string): void {
  const place = { markdown, step: 0 };
  const { steps, faults } = lessonAt(place)!;
  if (faults.length > 0) editLesson(place);
  else store().open({ ...steps[0].workspace, lesson: place }, name);
}

export function editLesson(place: LessonPlace): void {
  const markdown = markdownAt(place);
  const earlier = draftsAt((other) => other.editing === true && other.markdown === markdown).at(0);
  if (earlier) store().resume(earlier);
  else store().open({ ...store().workspace, lesson: { markdown, editing: true } }, '');
}

/** In a new draft, because the old one may be the only copy of the lesson. */
export function closeLesson(): void {
  store().open({ ...store().workspace, lesson: undefined }, '', 'example');
}

/** What students should get from a link to a lesson that is being written. */
export function firstStepOf({ markdown }: LessonPlace): Workspace | undefined {
  const lesson = { markdown, step: 0 };
  const first = lessonAt(lesson)?.steps.at(0);
  return first && { ...first.workspace, lesson };
}

function show(place: LessonPlace, workspace: Workspace, replaced: string | undefined): void {
  const { title } = lessonAt(place)!;
  const info = { id: newDraftId(), title: `${title}, step ${place.step + 1}`, status: 'example' as const, replaced };
  store().resume({ ...info, workspace: { ...workspace, lesson: place } });
}

function isSameLesson(a: LessonPlace | undefined, b: LessonPlace): boolean {
  return a !== undefined && a.id === b.id && a.markdown === b.markdown;
}

/** The newest first. */
function draftsAt(isWanted: (place: LessonPlace) => boolean): StoredDraft[] {
  saveNow();
  return shelf.list().filter(({ workspace: { lesson } }) => lesson && isWanted(lesson));
}
