// What a dialect has to say for a stack slot to be replaced with one for each of its members.
import type { Builder } from '../builder.ts';
import type { Rewriter } from '../rewriter.ts';
import type { Type } from '../types/types.ts';
import type { Value } from '../value.ts';
import { OpInterface } from './op-interface.ts';
import type { Slot } from './promotable.ts';

/** What an operation that makes a slot with members says of it. */
export interface Aggregate {
  readonly type: Type;
  allocateMember(builder: Builder, index: number): Value;
  /** Is shown each member's slot that is not split in its turn. */
  settle?(member: Value): void;
}

/** The bytes from a pointer to the end of the member that it points into. */
export interface Extent {
  readonly pointer: Value;
  readonly size: number;
}

/** How a user of the whole slot can use its members instead. */
export interface MemberUse {
  /** Only a member that some user needs gets a slot. */
  readonly needs: readonly number[];
  /** Its result, whose users have to stay inside one member. */
  readonly derives?: Extent;
  /** It copies bytes into or out of the slot, and among them some that are in no member. */
  readonly movesPadding?: 'in' | 'out';
  /** The rewriter stands right after the operation. */
  rewire(members: ReadonlyMap<number, Value>, rewriter: Rewriter): void;
}

export const DestructurableAllocation = new OpInterface<Aggregate>();

export const DestructurableUser = new OpInterface<MemberUse, [slot: Slot, operand: number]>();

/** The pointers that it derives from the extent's. Nothing where it may reach outside. */
export const StaysWithin = new OpInterface<readonly Extent[], [extent: Extent, operand: number]>();
