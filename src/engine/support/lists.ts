export function isSameList<T>(left: readonly T[], right: readonly T[]): boolean {
  return left.length === right.length && left.every((item, i) => item === right[i]);
}

/** Nothing where one of them is missing. */
export function allPresent<T>(items: (T | undefined)[]): T[] | undefined {
  return items.every((item) => item !== undefined) ? items : undefined;
}

/** 0, 1, and so on. */
export function positionsUpTo(count: number): number[] {
  return Array.from({ length: count }, (_, position) => position);
}

export function sumOf(terms: readonly number[]): number {
  return terms.reduce((sum, term) => sum + term, 0);
}

export function productOf(factors: readonly number[]): number {
  return factors.reduce((product, factor) => product * factor, 1);
}

/** A copy to keep. An array that has been pushed to has room for sixteen more, which the collector would move too. */
export function trimmed<T>(items: readonly T[]): T[] {
  return items.slice();
}
