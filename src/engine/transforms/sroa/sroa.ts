import { CONTROL_FLOW_ANALYSES } from '../../analysis/control-flow.ts';
import { remarkOnDeparture } from '../../ir/departures.ts';
import { DestructurableAllocation, DestructurableUser, StaysWithin } from '../../ir/interfaces/destructurable.ts';
import type { Aggregate, Extent, MemberUse } from '../../ir/interfaces/destructurable.ts';
import { PromotableUser, type Slot, type SlotUse } from '../../ir/interfaces/promotable.ts';
import type { Operation } from '../../ir/operation.ts';
import { Rewriter } from '../../ir/rewriter.ts';
import type { Value } from '../../ir/value.ts';
import { definePass } from '../../passes/pass.ts';

export const sroa = definePass({
  name: 'sroa',
  className: 'SROA',
  summary: 'Replaces a stack slot of a struct or a small array with one for each member that is used.',
  isFunctionLocal: true,
  preserves: CONTROL_FLOW_ANALYSES,
  run(root) {
    const rewriter = new Rewriter(root.context);
    const made: [member: Value, from: Aggregate][] = [];
    let pending = root.findAll((op) => DestructurableAllocation.isImplementedBy(op));
    // Splitting one slot splits its copies, which can clear the way for the slots at their other ends.
    for (let isDue = true; isDue;) {
      isDue = false;
      pending = pending.flatMap((op) => {
        const aggregate = op.isUsed ? DestructurableAllocation.of(op) : undefined;
        const users = aggregate && usersOf({ pointer: op.results[0], type: aggregate.type });
        if (!users) return aggregate ? op : [];
        isDue = true;
        const members = destructure(op, aggregate, users, rewriter);
        for (const member of members) made.push([member, aggregate]);
        return members.map((member) => member.definingOp!);
      });
    }
    for (const [member, from] of made) if (member.block) from.settle?.(member);
    return rewriter.hasChanged;
  },
});

interface Users {
  readonly accessors: ReadonlyMap<Operation, MemberUse>;
  /** Those that can do without the slot, as a lifetime marker can. Each comes after what forwards to it. */
  readonly dispensable: ReadonlyMap<Operation, SlotUse>;
}

/** Nothing where one of them needs the slot in one piece. */
function usersOf(slot: Slot): Users | undefined {
  const accessors = new Map<Operation, MemberUse>();
  const extents: Extent[] = [];
  const others: [user: Operation, via: Value][] = [];
  for (const { owner, index } of slot.pointer.uses()) {
    const use = DestructurableUser.of(owner, slot, index);
    if (use) accessors.set(owner, use);
    else others.push([owner, slot.pointer]);
    if (use?.derives) extents.push(use.derives);
  }
  for (const extent of extents) {
    for (const { owner, index } of extent.pointer.uses()) {
      const derived = StaysWithin.of(owner, extent, index);
      if (derived) extents.push(...derived);
      else others.push([owner, extent.pointer]);
    }
  }
  const dispensable = new Map<Operation, SlotUse>();
  for (const [op, via] of others) {
    const use = PromotableUser.of(op, slot, via);
    if (!use || use.read || use.write) return undefined;
    dispensable.set(op, use);
    if (use.forwards) for (const result of op.results) for (const user of result.users()) others.push([user, result]);
  }
  return passesPaddingThrough(accessors) ? undefined : { accessors, dispensable };
}

function passesPaddingThrough(accessors: ReadonlyMap<Operation, MemberUse>): boolean {
  const moving = (way: 'in' | 'out'): Operation | undefined =>
    [...accessors].find(([, { movesPadding }]) => movesPadding === way)?.[0];
  const outward = moving('in') && moving('out');
  if (outward)
    remarkOnDeparture(outward, 'copied-padding', 'splits the slot, and so loses the bytes copied into its padding');
  return outward !== undefined;
}

/** Gives the members' slots. */
function destructure(
  op: Operation,
  aggregate: Aggregate,
  { accessors, dispensable }: Users,
  rewriter: Rewriter,
): Value[] {
  const members = new Map<number, Value>();
  const { name } = op.results[0];
  rewriter.startAt(op).after(op);
  for (const index of new Set([...accessors.values()].flatMap(({ needs }) => needs))) {
    const member = aggregate.allocateMember(rewriter, index);
    member.name = name && `${name}.${index}`;
    members.set(index, member);
  }
  for (const [user, use] of [...dispensable].reverse()) {
    if (use.detach) use.detach(rewriter.startAt(user));
    else rewriter.erase(user);
  }
  for (const [user, use] of accessors) use.rewire(members, rewriter.startAt(user).after(user));
  rewriter.explain(op, members.size > 0 ? 'split into its members' : 'never read');
  rewriter.erase(op);
  return [...members.values()];
}
