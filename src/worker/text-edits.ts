import type { TextEdit } from '../engine/index.ts';

/** Past either of these, an editor takes a whole new text faster than it takes the edits. */
const MAX_EDITS = 500;
const MAX_EDITED_LENGTH = 500_000;
/** How far ahead to look for the place where the two texts agree again. */
const LOOKAHEAD_LINES = 100;

/**
 * Edits of whole lines that turn one text into the other, or undefined where that would take too many.
 * They are found in linear time and need not be the fewest: they only spare the editor work.
 */
export function editsBetween(before: string, after: string): TextEdit[] | undefined {
  if (before === after) return [];
  const { start, end } = differenceOf(before, after).span;
  const first = start === 0 ? 0 : before.lastIndexOf('\n', start - 1) + 1;
  const tail = before.length - (before.indexOf('\n', end) + 1 || before.length);
  const oldLines = splitLines(before.slice(first, before.length - tail));
  const newLines = splitLines(after.slice(first, after.length - tail));
  let oldEnd = oldLines.length;
  let newEnd = newLines.length;
  while (oldEnd > 0 && newEnd > 0 && oldLines[oldEnd - 1] === newLines[newEnd - 1]) {
    oldEnd--;
    newEnd--;
  }
  oldLines.length = oldEnd;
  newLines.length = newEnd;

  const edits: TextEdit[] = [];
  let editedLength = 0;
  let offset = first;
  for (let oldAt = 0, newAt = 0; oldAt < oldEnd || newAt < newEnd;) {
    if (oldLines[oldAt] === newLines[newAt]) {
      offset += oldLines[oldAt++].length;
      newAt++;
      continue;
    }
    const [oldNext, newNext] = nextAgreement(oldLines, oldAt, newLines, newAt);
    const removedLength = oldLines.slice(oldAt, oldNext).join('').length;
    const text = newLines.slice(newAt, newNext).join('');
    edits.push({ span: { start: offset, end: offset + removedLength }, text });
    editedLength += removedLength + text.length;
    if (edits.length > MAX_EDITS || editedLength > MAX_EDITED_LENGTH) return undefined;
    offset += removedLength;
    oldAt = oldNext;
    newAt = newNext;
  }
  return edits;
}

/** One edit, of all that lies between what the texts have in common at their start and at their end. */
export function differenceOf(before: string, after: string): TextEdit {
  const most = Math.min(before.length, after.length);
  const head = longestRun(most, (from, to) => before.slice(from, to) === after.slice(from, to));
  const fromEnd = (text: string, from: number, to: number): string => text.slice(text.length - to, text.length - from);
  const tail = longestRun(most - head, (from, to) => fromEnd(before, from, to) === fromEnd(after, from, to));
  return { span: { start: head, end: before.length - tail }, text: after.slice(head, after.length - tail) };
}

/** By halving, as whole strings compare many times faster than their characters do one by one. */
function longestRun(most: number, isSame: (from: number, to: number) => boolean): number {
  let length = 0;
  for (let step = most; step > 0;) {
    if (length + step <= most && isSame(length, length + step)) length += step;
    else step >>= 1;
  }
  return length;
}

/** Each line keeps its line break. */
function splitLines(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}

/** The nearest places from which two lines in a row are equal, or else the ends. */
function nextAgreement(oldLines: string[], oldAt: number, newLines: string[], newAt: number): [number, number] {
  for (let distance = 1; distance <= 2 * LOOKAHEAD_LINES; distance++) {
    for (let skipped = 0; skipped <= distance && oldAt + skipped < oldLines.length; skipped++) {
      const oldNext = oldAt + skipped;
      const newNext = newAt + distance - skipped;
      if (oldLines[oldNext] === newLines[newNext] && oldLines[oldNext + 1] === newLines[newNext + 1]) {
        return [oldNext, newNext];
      }
    }
  }
  return [oldLines.length, newLines.length];
}
