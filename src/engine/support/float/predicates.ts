import type { Ordering } from './arithmetic.ts';

/** By the last two letters of a predicate, which integers and floats share. */
export const RELATIONS: Readonly<Record<string, readonly Ordering[]>> = {
  eq: ['equal'],
  ne: ['less', 'greater'],
  lt: ['less'],
  le: ['less', 'equal'],
  gt: ['greater'],
  ge: ['greater', 'equal'],
};

/** `predicate` is such as `oeq`, `ult` or `ord`. */
export function orderingSatisfies(predicate: string, ordering: Ordering): boolean {
  if (predicate === 'true' || predicate === 'false') return predicate === 'true';
  if (ordering === 'unordered') return predicate.startsWith('u');
  return predicate === 'ord' || (predicate !== 'uno' && RELATIONS[predicate.slice(1)].includes(ordering));
}
