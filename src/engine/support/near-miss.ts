import { distance } from 'fastest-levenshtein';
import { replacementFix, type Details } from './diagnostics.ts';
import type { Span } from './span.ts';

/** Each search goes through all names, so only this many errors of a text get one. */
export const MOST_SUGGESTIONS = 50;

/** The candidate that `word` is most likely a slip for, if any is close enough. */
export function nearestName(word: string, candidates: Iterable<string>): string | undefined {
  let best: string | undefined;
  const limit = word.length <= 4 ? 1 : 2;
  let bestCost = Infinity;
  for (const candidate of candidates) {
    if (candidate === word || Math.abs(candidate.length - word.length) > limit) continue;
    const edits = distance(word, candidate);
    if (edits > 2) continue;
    let agreed = 0;
    while (word[agreed] === candidate[agreed]) agreed++;
    const swapped = word.slice(0, agreed) + word.charAt(agreed + 1) + word.charAt(agreed) + word.slice(agreed + 2);
    const steps = swapped === candidate ? 1 : edits;
    // Of two that are equally near, the one that starts more like the word.
    const cost = steps - agreed / (word.length + 1);
    if (steps <= limit && cost < bestCost) [best, bestCost] = [candidate, cost];
  }
  return best;
}

/** A note and a fix that offer the nearest name. `span` covers the word with its `sigil`. */
export function suggestName(span: Span, word: string, candidates: Iterable<string>, sigil: string = ''): Details {
  const name = nearestName(word, candidates);
  if (name === undefined) return {};
  return { notes: [{ message: `did you mean '${sigil}${name}'?` }], fixes: [replacementFix(span, sigil + name)] };
}

/** Of a text's own names, those that `name` can be a slip for. `@.str.1` is another thing than `@.str` or `@.str.2`. */
export function numberedAlike(name: string, candidates: Iterable<string>): string[] {
  const numbersIn = (text: string): string => text.match(/\d+/g)?.join() ?? '';
  const numbers = numbersIn(name);
  // The first test is much the cheaper, and leaves few of a long function's names.
  const [first] = numbers.split(',');
  return [...candidates].filter((candidate) => candidate.includes(first) && numbersIn(candidate) === numbers);
}
