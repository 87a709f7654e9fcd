// How much an edit takes away from a text, and whether that is enough to keep the text as it was.
import type { TextEdit } from '../../worker/protocol.ts';

export interface Removal {
  /** What was deleted or written over. */
  readonly text: string;
  /** Whether the edit put anything in its place. */
  readonly inserts: boolean;
}

const MANY_LINES = 3;
const SHORT_FUNCTION = /@.*\{.*\}/s;
const MANY_CHARACTERS = 160;
/** Less than this is typed again at once, however short the text was. */
const FEW_CHARACTERS = 12;

export function isMuch(removed: string, whole: string): boolean {
  const { length } = removed.replace(/\s+/g, ' ').trim();
  if (length < FEW_CHARACTERS) return false;
  if (length >= MANY_CHARACTERS || 3 * length >= whole.length) return true;
  const lines = removed.split('\n').filter((line) => line.trim() !== '');
  return lines.length >= MANY_LINES || SHORT_FUNCTION.test(removed);
}

export function removalBy(edits: readonly TextEdit[], before: string): Removal {
  return {
    text: edits.map(({ span }) => before.slice(span.start, span.end)).join(''),
    inserts: edits.some(({ text }) => text !== ''),
  };
}

/** For an edit in one place, of which only the outcome is known. */
export function removalBetween(before: string, after: string): Removal {
  const shortest = Math.min(before.length, after.length);
  let head = 0;
  while (head < shortest && before[head] === after[head]) head++;
  let tail = 0;
  while (head + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { text: before.slice(head, before.length - tail), inserts: head + tail < after.length };
}
