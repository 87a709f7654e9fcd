// An operation's operands by their declared names, where other values are to take their places.
import type { Value } from '../value.ts';
import type { AnyView } from './op-spec.ts';
import { groupBounds, inLists } from './value-groups.ts';

type ValueGroup = Value | readonly Value[] | readonly (readonly Value[])[] | undefined;
type Widened<T> = T extends Value ? Value : T;

export type Adaptor<View> = {
  readonly [Name in keyof View as View[Name] extends ValueGroup ? Name : never]: Widened<View[Name]>;
} & { readonly allOperands: readonly Value[] };

/** `operands` has a value for each operand of `op`. */
export function adaptorOf<View extends AnyView>({ operation: op }: View, operands: readonly Value[]): Adaptor<View> {
  const groups: Record<string, ValueGroup> = { allOperands: operands };
  for (const slot of op.definition.operandSlots) {
    if (op.definition.hasFixedPosition[slot.id]) {
      groups[slot.name] = operands[slot.position];
      continue;
    }
    const values = operands.slice(...groupBounds(op, slot));
    const { arity } = slot.constraint;
    groups[slot.name] = arity === 'nested' ? inLists(op, slot, values) : arity === 'variadic' ? values : values[0];
  }
  return groups as Adaptor<View>;
}
