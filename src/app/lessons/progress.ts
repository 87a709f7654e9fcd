import { readPreference, writePreference } from '../store/preferences.ts';

/** The ids of the built-in lessons whose task was solved in this browser. */
export function solvedLessons(): Set<string> {
  return new Set(readPreference('solved-lessons')?.split(' '));
}

export function markSolved(id: string): void {
  writePreference('solved-lessons', [...solvedLessons().add(id)].join(' '));
}
