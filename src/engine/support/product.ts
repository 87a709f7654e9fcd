export function productOf(factors: readonly number[]): number {
  return factors.reduce((product, factor) => product * factor, 1);
}
