// The operands that a terminator passes to the arguments of its successors.
import type { DenseArrayAttr } from './attributes/attributes.ts';
import { setOperandGroup } from './definition/assemble.ts';
import { groupBounds, groupValues, nestedValues, type ValueSlot } from './definition/value-groups.ts';
import type { Operation } from './operation.ts';
import type { Value } from './value.ts';

/** The group that feeds a successor, and which of its lists where it is nested. Only the last slot is variadic. */
function passingGroup(op: Operation, successor: number): { slot: ValueSlot; list: number | undefined } | undefined {
  const slots = op.definition.successorSlots;
  const position = Math.min(successor, slots.length - 1);
  const spec = slots[position]?.[1];
  if (!spec?.passing) return undefined;
  return { slot: op.definition.slots.get(spec.passing)!, list: spec.isVariadic ? successor - position : undefined };
}

/** False for an operation that has successors but does not say what it passes them, such as an unregistered one. */
export function isKnownBranch(op: Operation): boolean {
  const slots = op.definition.successorSlots;
  return slots.length > 0 && slots.every(([, spec]) => spec.passing !== undefined);
}

/** The operands of every successor, in one pass: a switch can have thousands. */
export function allSuccessorOperands(op: Operation): (readonly Value[])[] {
  const lists: (readonly Value[])[] = [];
  for (const [, { passing, isVariadic }] of op.definition.successorSlots) {
    const slot = op.definition.slots.get(passing!)!;
    if (isVariadic) for (const list of nestedValues(op, slot)) lists.push(list);
    else lists.push(groupValues(op, slot));
  }
  return lists;
}

/** Where the successor's operands start and end among all of the operation's. */
export function successorOperandBounds(op: Operation, successor: number): [start: number, end: number] {
  const group = passingGroup(op, successor);
  if (!group) return [0, 0];
  const bounds = groupBounds(op, group.slot);
  const sizes = op.attribute(group.slot.constraint.sizesProperty ?? '');
  if (group.list === undefined || sizes?.kind !== 'dense-array' || bounds[0] === bounds[1]) return bounds;
  const starts = runningSums(sizes);
  return [bounds[0] + starts[group.list], bounds[0] + starts[group.list + 1]];
}

const knownSums = new WeakMap<DenseArrayAttr, number[]>();

/** From zero on. They are kept, since a pass may ask about each of a switch's thousands of edges. */
function runningSums(sizes: DenseArrayAttr): readonly number[] {
  let sums = knownSums.get(sizes);
  if (sums) return sums;
  knownSums.set(sizes, (sums = [0]));
  for (const size of sizes.values) sums.push(sums.at(-1)! + Number(size));
  return sums;
}

/** One list for each successor, in one pass. */
export function setAllSuccessorOperands(op: Operation, lists: readonly (readonly Value[])[]): void {
  op.definition.successorSlots.forEach(([, { passing, isVariadic }], position) => {
    setOperandGroup(op, op.definition.slots.get(passing!)!, isVariadic ? lists.slice(position) : lists[position]);
  });
}
