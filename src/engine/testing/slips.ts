// Texts with one typing slip each, and what becomes of their quick fixes.
import fc from 'fast-check';
import { errorsIn } from '../language/errors-in.ts';
import { completeFixes } from '../language/fixes/fixes.ts';
import type { PaneText } from '../language/parsed-text.ts';
import type { Diagnostic } from '../support/diagnostics.ts';
import { applyEdits } from '../support/span.ts';

type Slip = readonly [where: RegExp, mistype: (found: string, at: number) => string];

const WORD = /[A-Za-z_][\w.]{2,}/g;
const NAME = /(?<=[%@^!#$])[\w.]+/g;
const dropLetter = (word: string, at: number): string => word.slice(0, at) + word.slice(at + 1);
const doubleLetter = (word: string, at: number): string => word.slice(0, at + 1) + word.slice(at);

const SLIPS: readonly Slip[] = [
  [WORD, dropLetter],
  [WORD, doubleLetter],
  [NAME, dropLetter],
  [NAME, doubleLetter],
  [/[,=:(){}]/g, () => ''],
  [/^.+\n/gm, () => ''],
  [/^.+\n/gm, (line) => line + line],
  [/^ *(}|(ret|br|return|\w+\.(br|return|yield))\b.*)\n/gm, () => ''],
  [/^ *(declare|@|\$|func\.func private|llvm\.mlir\.global).*\n/gm, () => ''],
  [/}/g, () => '}}'],
  [/\b(i\d+|float|double|f32|f64|ptr)\b/g, (_, at) => ['i8', 'i64', 'i16'][at % 3]],
  [/\b\d+\.\d+(e[-+]\d+)?/g, (_, at) => ['1', '0.1', '0x3FC00000', '16777217'][at % 4]],
  [/\b(zext|sext|trunc|bitcast|sitofp|fpext)\b/g, (_, at) => ['zext', 'trunc', 'fptosi'][at % 3]],
  [/!llvm\.ptr(?!<)/g, () => '!llvm.ptr<i8>'],
  [/\barith\./g, () => ''],
];

export function slipsOf(text: string, seed: number, count: number): string[] {
  const possible = SLIPS.map(([where, mistype]) => ({ places: [...text.matchAll(where)], mistype })).filter(
    ({ places }) => places.length > 0,
  );
  const slips = fc.tuple(fc.constantFrom(...possible), fc.nat(), fc.nat()).map(([{ places, mistype }, which, at]) => {
    const { index, 0: found } = places[which % places.length];
    return text.slice(0, index) + mistype(found, at % found.length) + text.slice(index + found.length);
  });
  return possible.length === 0 ? [] : fc.sample(slips, { seed, numRuns: count, unbiased: true });
}

export interface FixOutcome {
  readonly title: string;
  /** The error that it is offered for. */
  readonly error: Diagnostic;
  readonly text: string;
  /** Anywhere in the text. The error itself counts, if it has stayed. */
  readonly newErrors: readonly Diagnostic[];
}

export function applyEachFix(pane: PaneText): FixOutcome[] {
  const errors = completeFixes(pane, errorsIn(pane));
  return errors.flatMap((error) =>
    error.fixes.map(({ title, edits }) => {
      const text = applyEdits(pane.text, edits);
      const known = new Set(errors.flatMap((other) => (other === error ? [] : other.message)));
      const newErrors = errorsIn({ ...pane, text }).filter(({ message }) => !known.has(message));
      return { title, error, text, newErrors };
    }),
  );
}
