import { distance } from 'fastest-levenshtein';
import { replacementFix, type Details } from './diagnostics.ts';
import type { Span } from './span.ts';

/** The candidate that `word` is most likely a slip for, if any is close enough. */
export function nearestName(word: string, candidates: Iterable<string>): string | undefined {
  let best: string | undefined;
  let bestDistance = word.length <= 4 ? 2 : 3;
  for (const candidate of candidates) {
    if (candidate === word || Math.abs(candidate.length - word.length) >= bestDistance) continue;
    const steps = distance(word, candidate);
    if (steps < bestDistance) [best, bestDistance] = [candidate, steps];
  }
  return best;
}

/** A note and a fix that offer the nearest name. `span` covers the word with its `sigil`. */
export function suggestName(span: Span, word: string, candidates: Iterable<string>, sigil: string = ''): Details {
  const name = nearestName(word, candidates);
  if (name === undefined) return {};
  return { notes: [{ message: `did you mean '${sigil}${name}'?` }], fixes: [replacementFix(span, sigil + name)] };
}
