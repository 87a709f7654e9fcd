// A parser proposes a fix from the little that it has seen. Here it is tried out, before anyone is offered it.
import type { Diagnostic, Fix } from '../../support/diagnostics.ts';
import { groupBy } from '../../support/group-by.ts';
import { applyEdits, spanContains, type Span, type TextEdit } from '../../support/span.ts';
import { errorsIn } from '../errors-in.ts';
import type { PaneText } from '../parsed-text.ts';
import { lineAround } from '../tokens.ts';

/** What may be read anew after one key press. Later errors get their fixes once the earlier ones are gone. */
const MOST_CHARACTERS = 1_000_000;
const MOST_TRIALS = 100;
/** In a longer text even a few trials would hold up the editor. */
const LONGEST_TRIED = MOST_CHARACTERS / 4;

export function withSoundFixes(pane: PaneText, diagnostics: readonly Diagnostic[]): Diagnostic[] {
  if (pane.text.length > LONGEST_TRIED) return [...diagnostics];
  let trials = Math.min(MOST_CHARACTERS / pane.text.length, MOST_TRIALS);
  return diagnostics.map((diagnostic) => {
    const isKept = (fix: Fix): boolean =>
      fix.edits.length === 0 || (trials-- >= 1 && isSound(pane, diagnostics, diagnostic, fix));
    return diagnostic.severity === 'error' ? { ...diagnostic, fixes: diagnostic.fixes.filter(isKept) } : diagnostic;
  });
}

/**
 * One error can hide others, which a right fix then brings to light. So a fix that respells or declares a name answers
 * only for the lines that it edits and those that have the name. One that changes the structure answers for all.
 */
function isSound(pane: PaneText, known: readonly Diagnostic[], cured: Diagnostic, { edits }: Fix): boolean {
  const text = applyEdits(pane.text, edits);
  const fresh = without(
    errorsIn({ ...pane, text }),
    known.filter((other) => other !== cured),
  );
  const name = cured.code.startsWith('undefined-') ? pane.text.slice(cured.span.start, cured.span.end) : undefined;
  const respells = cured.code !== 'numbering' && edits.every((edit) => edit.span.start < edit.span.end && edit.text);
  if (name === undefined && !respells) return fresh.length === 0;
  const edited = linesOf(text, edits);
  const isConcerned = ({ span }: { span?: Span }): boolean => {
    if (!span) return false;
    const { start, end } = lineAround(text, span.start);
    return (
      edited.some((lines) => spanContains(lines, start)) ||
      (name !== undefined && text.slice(start, end).includes(name))
    );
  };
  return !fresh.some((error) => [error, ...error.notes].some(isConcerned));
}

/** Each of `known` cancels one error. Value numbers in messages are ignored, since a fix may have changed them. */
function without(errors: readonly Diagnostic[], known: readonly Diagnostic[]): Diagnostic[] {
  const keyOf = ({ message }: Diagnostic): string => message.replace(/%\d+/g, '%');
  const left = groupBy(known, keyOf);
  return errors.filter((error) => !left.get(keyOf(error))?.pop());
}

/** The lines of `edited` that the edits have touched. */
function linesOf(edited: string, edits: readonly TextEdit[]): Span[] {
  let growth = 0;
  return edits
    .toSorted((a, b) => a.span.start - b.span.start)
    .map(({ span, text }) => {
      const start = span.start + growth;
      growth += text.length - (span.end - span.start);
      // A line that is put in leaves its neighbours as they were.
      const [first, last] = [start + Math.max(0, text.search(/\S/)), start + text.trimEnd().length];
      return { start: lineAround(edited, first).start, end: lineAround(edited, last).end };
    });
}
