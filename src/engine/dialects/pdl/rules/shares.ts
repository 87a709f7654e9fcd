// Which of an operation's operands or results each term of a list stands for.
import { flatValues, groupValues, slotsOf, type ValueSlot } from '../../../ir/definition/value-groups.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Value } from '../../../ir/value.ts';
import { allPresent } from '../../../support/lists.ts';
import type { Term } from './rule.ts';

export type Share = Value | readonly Value[];

/** Whether it stands for any number. All results of an operation, as PDLL makes of a nested one, are as many as it has. */
export function isOpen(term: Term): boolean {
  return term.isRange && !(term.kind === 'results' && term.index === undefined);
}

/** Of a term that is not open, where `value` is among those that it stands for. */
export function lengthOf({ isRange }: Term, value: Value | undefined): number {
  return (isRange && value?.definingOp?.resultCount) || 1;
}

/** One open range takes what the others leave, and several follow the declared groups. Nothing where they do not fit. */
export function sharesOf(terms: readonly Term[], op: Operation, side: ValueSlot['side']): readonly Share[] | undefined {
  const values = flatValues(op, side);
  if (!terms.some(({ isRange }) => isRange)) return values.length === terms.length ? values : undefined;
  const slots = slotsOf(op, side);
  const open = terms.filter(isOpen).length;
  const hasStoredGroups = side === 'operand' && op.definition.storesSegmentSizes;
  const groups =
    slots.length === terms.length && (open > 1 || (open > 0 && hasStoredGroups))
      ? slots.map((slot) => groupValues(op, slot))
      : cut(values, terms);
  return groups && allPresent(groups.map((group, index) => shareFor(terms[index], group)));
}

export function shareFor({ isRange }: Term, group: readonly Value[]): Share | undefined {
  if (isRange) return group;
  return group.length === 1 ? group[0] : undefined;
}

/** From both ends towards the open range, if there is one. */
function cut(values: readonly Value[], terms: readonly Term[]): (readonly Value[])[] | undefined {
  const middle = terms.findIndex(isOpen);
  if (middle !== terms.findLastIndex(isOpen)) return undefined;
  let [start, end] = [0, values.length];
  const leading = (middle < 0 ? terms : terms.slice(0, middle)).map((term) =>
    values.slice(start, (start += lengthOf(term, values[start]))),
  );
  if (middle < 0) return start === end ? leading : undefined;
  const trailing = terms
    .slice(middle + 1)
    .reverse()
    .map((term) => {
      const length = lengthOf(term, values[end - 1]);
      end -= length;
      return values.slice(end, end + length);
    });
  return start <= end ? [...leading, values.slice(start, end), ...trailing.reverse()] : undefined;
}
