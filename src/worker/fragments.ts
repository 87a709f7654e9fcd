// Completing the source as a fragment: by itself after a paste, and otherwise as a quick fix.
import { completeFragment, type Diagnostic, guessedStructs, type TextEdit } from '../engine/index.ts';
import type { Session } from './session.ts';
import { editsBetween } from './text-edits.ts';

export interface FragmentCompletion {
  readonly edits: readonly TextEdit[];
  readonly assumptions: readonly string[];
}

/** Completion parses the text several times, and the fix is worked out while one types. */
const LONGEST_WITH_FIX = 20_000;

/** Only where missing context is all that is wrong with a source of one module. */
function completion({ request, pieces, conversion }: Session): FragmentCompletion | undefined {
  if (pieces.length > 0 || conversion.summary.stages.length > 0) return undefined;
  const { text, language: from, version } = request;
  const completed = completeFragment(text, { from, version, allowUnregistered: true });
  if (!completed.isWhole || completed.text === text) return undefined;
  return {
    edits: editsBetween(text, completed.text) ?? [{ span: { start: 0, end: text.length }, text: completed.text }],
    assumptions: completed.assumptions.map(({ message }) => message),
  };
}

/** Gives the first error the fix, unless it is the only one and its own fix declares what is missing. */
export function withCompletionFix(session: Session, diagnostics: Diagnostic[]): Diagnostic[] {
  const [first, second] = diagnostics.filter(({ severity }) => severity === 'error');
  if (!first || session.wholeText.length > LONGEST_WITH_FIX) return diagnostics;
  if (!second && first.fixes.some(({ title }) => title.startsWith('Declare'))) return diagnostics;
  const edits = completion(session)?.edits;
  if (!edits) return diagnostics;
  const fixes = [...first.fixes, { title: 'Complete the fragment', edits }];
  return diagnostics.with(diagnostics.indexOf(first), { ...first, fixes });
}

export const fragmentQueries = {
  completeFragment: (session: Session, _input: undefined) => completion(session),
  guessedStructs: (_session: Session, text: string) => guessedStructs(text).map(({ name }) => name),
};
