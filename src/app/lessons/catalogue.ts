import type { Lesson } from '../../lesson/lesson.ts';
import { parseLesson } from '../../lesson/parse.ts';
import type { LessonPlace } from '../../link/index.ts';

const FILES = import.meta.glob<string>('../../../lessons/*.md', { query: '?raw', import: 'default', eager: true });

/** Markdown by id, in teaching order. A file is NUMBER-ID.md, and only the id goes into links. */
export const BUILT_IN = new Map(
  Object.entries(FILES).map(([path, markdown]) => [/\d+-([\w-]+)\.md$/.exec(path)![1], markdown]),
);

const parsed = new Map<string, Lesson>();

export function markdownAt({ id, markdown }: LessonPlace): string | undefined {
  return markdown ?? BUILT_IN.get(id ?? '');
}

/** The same object each time. Undefined for an id that this release does not have. */
export function lessonAt(place: LessonPlace): Lesson | undefined {
  const markdown = markdownAt(place);
  if (markdown === undefined) return undefined;
  if (!parsed.has(markdown)) parsed.set(markdown, parseLesson(markdown));
  return parsed.get(markdown);
}
