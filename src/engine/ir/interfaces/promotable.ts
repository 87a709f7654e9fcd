// What a dialect has to say for its stack memory to be promoted to values.
import type { Builder } from '../builder.ts';
import type { Rewriter } from '../rewriter.ts';
import type { Type } from '../types/types.ts';
import type { Value } from '../value.ts';
import { OpInterface } from './op-interface.ts';

/** Memory that holds one value. */
export interface Slot {
  readonly pointer: Value;
  readonly type: Type;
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

/** Nothing where its memory cannot be promoted. */
export const PromotableAllocation = new OpInterface<Allocation>();

/** Nothing where it prevents the promotion. `via` is its operand that leads to the slot: the pointer, or what forwards it. */
export const PromotableUser = new OpInterface<SlotUse, [slot: Slot, via: Value]>();
