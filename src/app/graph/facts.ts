// What an analysis knows at one of its steps.
import type { AnalysisStep, Fact } from '../../worker/protocol.ts';

export interface KnownFact extends Fact {
  /** Whether the step on view has changed it. */
  readonly isNew: boolean;
}

/** By `idOf`. */
export type KnownFacts = ReadonlyMap<string, KnownFact>;

export function idOf({ block, key }: Fact): string {
  return `${block} ${key}`;
}

/** After the first `count` steps. With `marksNew`, what the last of them changed stands out. */
export function factsAfter(steps: readonly AnalysisStep[], count: number, marksNew: boolean): KnownFacts {
  const known = new Map<string, KnownFact>();
  for (const [index, { facts }] of steps.slice(0, count).entries()) {
    for (const fact of facts) {
      const isNew = marksNew && index === count - 1 && known.get(idOf(fact))?.text !== fact.text;
      known.set(idOf(fact), { ...fact, isNew });
    }
  }
  return known;
}

/** Each fact in the longest form that it ever takes. Room is left for that, so the drawing stands still through the steps. */
export function longestFacts(steps: readonly AnalysisStep[]): Fact[] {
  const longest = new Map<string, Fact>();
  for (const fact of steps.flatMap(({ facts }) => facts)) {
    if (fact.text.length >= (longest.get(idOf(fact))?.text.length ?? 0)) longest.set(idOf(fact), fact);
  }
  return [...longest.values()];
}
