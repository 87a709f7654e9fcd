// Completing the source as a fragment: by itself after a paste, and otherwise as a quick fix.
import {
  environmentOf,
  type CompletedFragment,
  completeFragment,
  type Diagnostic,
  type TextEdit,
} from '../engine/index.ts';
import type { Session } from './session.ts';
import { editsBetween } from './text-edits.ts';

export interface FragmentCompletion {
  readonly edits: readonly TextEdit[];
  readonly assumptions: readonly string[];
}

/** Completion parses the text several times, and the fix is worked out while one types. */
const LONGEST_WITH_FIX = 20_000;

/** Of a source of one module that has errors. */
function attempt({ request, pieces, shown }: Session): CompletedFragment | undefined {
  if (pieces.length > 0 || shown.summary.stages.length > 0) return undefined;
  const { text, language: from, version } = request;
  return completeFragment(text, { ...environmentOf(request), from, version, allowUnregistered: true });
}

/** Only where missing context is all that is wrong. */
function completion(text: string, completed: CompletedFragment | undefined): FragmentCompletion | undefined {
  if (!completed?.isWhole || completed.text === text) return undefined;
  return {
    edits: editsBetween(text, completed.text) ?? [{ span: { start: 0, end: text.length }, text: completed.text }],
    assumptions: completed.assumptions.map(({ message }) => message),
  };
}

/**
 * Gives the first error the fix, unless it is the only one and its own fix declares what is missing.
 * Where a missing alias stands in the way of that, the errors that completion would mend are left out.
 */
export function withCompletionFix(session: Session, diagnostics: Diagnostic[]): readonly Diagnostic[] {
  const [first, second] = diagnostics.filter(({ severity }) => severity === 'error');
  if (!first || session.wholeText.length > LONGEST_WITH_FIX) return diagnostics;
  if (!second && first.fixes.some(({ title }) => title.startsWith('Declare'))) return diagnostics;
  const completed = attempt(session);
  if (completed?.obstacles && completed.text !== session.wholeText) return completed.obstacles;
  const edits = completion(session.wholeText, completed)?.edits;
  if (!edits) return diagnostics;
  const fixes = [...first.fixes, { title: 'Complete the fragment', edits }];
  return diagnostics.with(diagnostics.indexOf(first), { ...first, fixes });
}

export const fragmentQueries = {
  completeFragment: (session: Session, _input: undefined) => completion(session.wholeText, attempt(session)),
};
