// What the predicates of comparisons mean.
import { RELATIONS } from '../../support/float/predicates.ts';
import { toUnsigned } from '../../support/integers.ts';
import type { IntegerPredicate } from './attributes.ts';

type Table = Readonly<Record<IntegerPredicate, IntegerPredicate>>;

/** The predicate that says the same of the operands in the other order. */
// prettier-ignore
export const SWAPPED: Table = {
  eq: 'eq', ne: 'ne', slt: 'sgt', sle: 'sge', sgt: 'slt', sge: 'sle', ult: 'ugt', ule: 'uge', ugt: 'ult', uge: 'ule',
};

// prettier-ignore
export const NEGATED: Table = {
  eq: 'ne', ne: 'eq', slt: 'sge', sle: 'sgt', sgt: 'sle', sge: 'slt', ult: 'uge', ule: 'ugt', ugt: 'ule', uge: 'ult',
};

/** The operands are given as signed. */
export function integersSatisfy(predicate: IntegerPredicate, left: bigint, right: bigint, width: number): boolean {
  const difference = predicate.startsWith('u') ? toUnsigned(left, width) - toUnsigned(right, width) : left - right;
  return RELATIONS[predicate.slice(-2)].includes(difference === 0n ? 'equal' : difference < 0n ? 'less' : 'greater');
}

export function holdsForEqual(predicate: IntegerPredicate): boolean {
  return integersSatisfy(predicate, 0n, 0n, 1);
}
