// What a dialect has to say for its stack memory to be promoted to values.
import type { Builder } from '../builder.ts';
import type { DataLayout } from '../data-layout/data-layout.ts';
import type { OpDefinition } from '../definition/op-definition.ts';
import type { AnyView } from '../definition/op-spec.ts';
import type { Operation } from '../operation.ts';
import type { Rewriter } from '../rewriter.ts';
import type { Type } from '../types/types.ts';
import type { Value } from '../value.ts';

/** Memory that holds one value. */
export interface Slot {
  readonly pointer: Value;
  readonly type: Type;
  readonly layout: DataLayout;
}

/** What an operation that makes a slot says of it. */
export interface Allocation {
  readonly type: Type;
  /** What it holds before the first store. */
  initial(builder: Builder): Value;
}

/** How an operation can do without the slot. Each hook's builder stands right after the operation, which then goes. */
export interface SlotUse {
  /** Takes the slot's content from `current`. */
  read?(current: Value, rewriter: Rewriter): void;
  /** Gives the slot's new content. */
  write?(builder: Builder, current: () => Value): Value;
  /** It copies bytes, also those that are no part of a value of the slot's type. */
  readonly movesPadding?: boolean;
  /** Its results lead to the slot, so their users have to do without it as well. */
  readonly forwards?: boolean;
  /** Is told of every new content, where that arises. */
  track?(content: Value, builder: Builder): void;
  /** Makes it let go of the pointer, after which it stays. */
  detach?(rewriter: Rewriter): void;
}

/** Gives nothing where the operation prevents the promotion. */
export type AllocationRule = (op: Operation) => Allocation | undefined;
/** Likewise. `via` is the operand that leads to the slot: its pointer, or something forwarded from that. */
export type UseRule = (op: Operation, slot: Slot, via: Value) => SlotUse | undefined;

export interface SlotRules {
  readonly allocations: readonly [OpDefinition, AllocationRule][];
  readonly uses: readonly [OpDefinition, UseRule][];
}

export function allocation<View extends AnyView>(
  definition: OpDefinition<View>,
  rule: (op: View) => Allocation | undefined,
): [OpDefinition, AllocationRule] {
  return [definition, (op) => rule(definition.view(op))];
}

export function use<View extends AnyView>(
  definition: OpDefinition<View>,
  rule: (op: View, slot: Slot, via: Value) => SlotUse | undefined,
): [OpDefinition, UseRule] {
  return [definition, (op, slot, via) => rule(definition.view(op), slot, via)];
}
