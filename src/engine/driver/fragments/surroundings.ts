// Removes what a mail, a review, a terminal or a web page has put around the code.
import type { Language } from '../request.ts';
import { linesOf, type Line } from './lines.ts';
import type { Revision } from './revision.ts';

const FENCE = /^(```|~~~)/;
const PROMPT = /^(\$ |% |>>> |In \[\d+\]:|\((gdb|lldb)\) |[a-z]+> |[\w.-]+@[\w.-]+[: ][^$#%]*[$#%] )/;
const RULE = /^(-{3,}|={3,}|\.{3}|…)$/;
const LOOKS_LIKE_CODE =
  /[{,(]$|^[%@!#^$"}\])]|(^\S+| \(\.[\w.]+\)):$|^[a-z_]\w*\.[a-z_]|^\S+ (\S+ ){0,6}@[\w.]+\(.*\)( #\d+)?$/;
const WORD_OF_IR = /[%@^=]|\b([if]\d+|ptr|void|float|double|index|label|cleanup)\b/;

export function stripSurroundings(revision: Revision, language: Language): void {
  if (shareOfLines(revision.text, /^[ \t]*>/) > 1 / 3)
    revision.replace(/^[ \t]*>(?: ?>)* ?/gm, () => '', 'removed the quoting marks');
  keepFenced(revision, language);
  keepNewSide(revision);
  // At most every other line can be a numbered label.
  if (shareOfLines(revision.text, /^[ \t]*\d+[:.|]?(\s|$)/) > 0.6)
    revision.replace(/^[ \t]*\d+(?:[:.]| *[|│])?(?:[ \t]|$)/gm, () => '', 'removed the line numbers');
  const lines = linesOf(revision.text, language);
  remove(revision, lines.filter(isProse), 'removed the prompts and prose around the code');
}

function remove(revision: Revision, lines: readonly Line[], assumption: string): void {
  revision.edit(
    lines.map((span) => ({ span, text: '' })),
    assumption,
  );
}

function shareOfLines(text: string, pattern: RegExp): number {
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  return lines.filter((line) => pattern.test(line)).length / lines.length;
}

function keepFenced(revision: Revision, language: Language): void {
  const lines = linesOf(revision.text, language);
  const fences = new Set(lines.filter(({ code }) => FENCE.test(code)));
  // With an odd number, the copy began or ended inside a block, and only the fences are sure to be no code.
  const isPaired = fences.size > 0 && fences.size % 2 === 0;
  let isInside = false;
  const outside = lines.filter((line) => {
    if (fences.has(line)) isInside = !isInside;
    return fences.has(line) || (isPaired && !isInside);
  });
  remove(revision, outside, 'kept the code between the Markdown fences');
}

function keepNewSide(revision: Revision): void {
  const { text } = revision;
  const isDiff = /^@@ -\d/m.test(text) || (/^(\+|-(?!-))/m.test(text) && shareOfLines(text, /^[-+ ]/) === 1);
  if (!isDiff) return;
  const oldSide = /^(?:(?:-|\+\+\+ |@@ |diff |index \w+\.\.|new file |\\ No newline)[^\n]*\n?|[+ ])/gm;
  revision.replace(oldSide, () => '', 'took the new side of the diff');
}

/** In doubt it is code, so that a misspelled line stays and gets its error. */
function isProse({ code, depth }: Line): boolean {
  if (depth > 0 || code === '') return false;
  if (PROMPT.test(code) || RULE.test(code) || /^[A-Z][a-z]+[,!]$/.test(code)) return true;
  if (LOOKS_LIKE_CODE.test(code) || !/^\p{L}/u.test(code)) return false;
  const isSentence = /^\p{Lu}\S* /u.test(code) || /[\p{L})][.:?!]$/u.test(code);
  return isSentence || (code.split(' ').length > 2 && !WORD_OF_IR.test(code));
}
