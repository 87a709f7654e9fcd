// An operation holds its operands and results flat. These functions find the declared groups in them.
import type { Operation } from '../operation.ts';
import type { Value } from '../value.ts';
import type { Arity, ValueConstraint } from './constraints.ts';
import type { Attribute } from '../attributes/attributes.ts';

export const SEGMENT_SIZES = 'operandSegmentSizes';

/** A declared operand or result. */
export interface ValueSlot {
  readonly name: string;
  readonly side: 'operand' | 'result';
  readonly constraint: ValueConstraint<Arity>;
  /** Its index among the operand slots, or among the result slots. */
  readonly position: number;
  /** Its index among all the slots of its operation, operands first. */
  readonly id: number;
}

export function slotsOf(op: Operation, side: ValueSlot['side']): readonly ValueSlot[] {
  return side === 'operand' ? op.definition.operandSlots : op.definition.resultSlots;
}

export function flatValues(op: Operation, side: ValueSlot['side']): readonly Value[] {
  return side === 'operand' ? op.operands : op.results;
}

const sizesAsNumbers = new WeakMap<Attribute, readonly number[]>();

export function storedSizes(op: Operation, property: string): readonly number[] | undefined {
  const sizes = op.attribute(property);
  if (sizes?.kind !== 'dense-array') return undefined;
  let numbers = sizesAsNumbers.get(sizes);
  if (!numbers) sizesAsNumbers.set(sizes, (numbers = sizes.values.map(Number)));
  return numbers;
}

/** How many values each slot of one side has. */
export function groupSizes(op: Operation, side: ValueSlot['side']): readonly number[] {
  if (side === 'operand' && op.definition.storesSegmentSizes)
    return (op.attributes.segmentSizes ??= storedSizes(op, SEGMENT_SIZES) ?? []);
  const slots = slotsOf(op, side);
  let singles = 0;
  for (const slot of slots) if (slot.constraint.arity === 'single') singles++;
  const each = ((side === 'operand' ? op.operandCount : op.resultCount) - singles) / (slots.length - singles);
  return slots.map((slot) => (slot.constraint.arity === 'single' ? 1 : each));
}

/** Where the slot's values start, and where they end. */
export function groupBounds(op: Operation, slot: ValueSlot): [start: number, end: number] {
  const sizes = groupSizes(op, slot.side);
  let start = 0;
  for (let position = 0; position < slot.position; position++) start += sizes[position];
  return [start, start + sizes[slot.position]];
}

export function groupValues(op: Operation, slot: ValueSlot): readonly Value[] {
  const values = flatValues(op, slot.side);
  if (values.length === 0 || slotsOf(op, slot.side).length === 1) return values;
  if (op.definition.hasFixedPosition[slot.id]) return [values[slot.position]];
  const bounds = groupBounds(op, slot);
  return values.slice(bounds[0], bounds[1]);
}

export function nestedValues(op: Operation, slot: ValueSlot): Value[][] {
  return inLists(op, slot, groupValues(op, slot));
}

/** Cuts the values of a nested group into its lists. */
export function inLists(op: Operation, slot: ValueSlot, values: readonly Value[]): Value[][] {
  let end = 0;
  return (storedSizes(op, slot.constraint.sizesProperty!) ?? []).map((size) => values.slice(end, (end += size)));
}
