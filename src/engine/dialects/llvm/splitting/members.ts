// MLIR's scalar replacement, which goes by the members of an alloca's type.
import type { OpDefinition } from '../../../ir/definition/op-definition.ts';
import { remarkOnDeparture } from '../../../ir/departures.ts';
import { DestructurableAllocation, DestructurableUser, StaysWithin } from '../../../ir/interfaces/destructurable.ts';
import type { Extent, MemberUse } from '../../../ir/interfaces/destructurable.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import type { Slot } from '../../../ir/interfaces/promotable.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Value } from '../../../ir/value.ts';
import { targetLayoutAround } from '../../dlti/layout-around.ts';
import * as llvm from '../operations.ts';
import {
  accessThrough,
  alignmentAt,
  COPIES,
  distanceOf,
  FILLS,
  limitAlignment,
  memberCountOf,
  memberHolding,
  memberOf,
  membersOf,
  pointerAt,
  repeatBulkAccess,
  type Access,
} from './accesses.ts';

const LONGEST_ARRAY = 16;
const ACCESSES: readonly OpDefinition[] = [llvm.Load, llvm.Store, ...FILLS, ...COPIES];

function memberUse(op: Operation, slot: Slot, operand: number): MemberUse | undefined {
  const access = accessThrough(op, operand);
  if (!access?.isPlain) return undefined;
  if (!access.type) return bulkUse(access, slot);
  if (access.size > memberOf(slot.type, 0, targetLayoutAround(op)).size) return undefined;
  return {
    needs: [0],
    rewire: (members, rewriter) => rewriter.modify(op, () => op.setOperand(operand, members.get(0)!)),
  };
}

/** A fill from the start, or a copy of the whole, becomes one for each member. */
function bulkUse(access: Access, { type }: Slot): MemberUse | undefined {
  const { op, operand, kind, size } = access;
  const layout = targetLayoutAround(op);
  const whole = Number(layout.storeSize(type));
  if (kind === 'fill' ? size > whole : size !== whole || op.operand(0) === op.operand(1)) return undefined;
  const all = membersOf(type, layout);
  const hasPadding = all.reduce((sum, member) => sum + member.size, 0) < whole;
  return {
    needs: kind === 'copy-out' ? all.map(({ index }) => index) : [],
    movesPadding: hasPadding ? (kind === 'copy-out' ? 'out' : 'in') : undefined,
    rewire(members, rewriter) {
      const base = op.operand(1 - operand);
      for (const { index, start, size: memberSize } of all) {
        const here = members.get(index);
        if (!here || start >= size) continue;
        const there =
          kind === 'fill'
            ? base
            : rewriter.value(
                llvm.GetElementPtr,
                { base, elem_type: type, ...llvm.storedIndices([0, index]) },
                base.type,
              );
        repeatBulkAccess(rewriter, access, Math.min(memberSize, size - start), here, there);
      }
      rewriter.erase(op);
    },
  };
}

function staysWithin(op: Operation, { size }: Extent, operand: number): readonly Extent[] | undefined {
  const access = accessThrough(op, operand);
  if (op.definition === llvm.Store && operand === 0)
    remarkOnDeparture(
      op,
      'stored-member-address',
      'splits the slot, although other members can be reached from the address stored here',
    );
  return access && access.kind !== 'copy-out' && access.size <= size ? [] : undefined;
}

/** A member's slot has only the alignment of its type, whatever it had inside the whole. */
function settle(member: Value): void {
  const { operation, elem_type } = llvm.Alloca.view(member.definingOp!);
  const pointers: [Value, number][] = [[member, targetLayoutAround(operation).abiAlignment(elem_type)]];
  for (const [pointer, alignment] of pointers) {
    for (const { owner, index } of pointer.uses()) {
      const [access, distance] = [accessThrough(owner, index), distanceOf(owner)];
      if (distance !== undefined) pointers.push([owner.results[0], alignmentAt(alignment, distance)]);
      else if (access && limitAlignment(access, alignment))
        remarkOnDeparture(
          owner,
          'member-alignment',
          `keeps this alignment, although the member's own slot is aligned to ${alignment} bytes only`,
        );
    }
  }
}

export const MEMBER_MODELS: readonly Model[] = [
  DestructurableAllocation.attach(llvm.Alloca, ({ operation, count, elem_type: type, result, inalloca }) => {
    const layout = targetLayoutAround(operation);
    const memberCount = layout.isSized(type) && !layout.isScalable(type) && !inalloca ? memberCountOf(type) : 0;
    if (memberCount === 0 || (type.kind === 'array' && memberCount > LONGEST_ARRAY)) return undefined;
    return {
      type,
      allocateMember: (builder, index) =>
        builder.value(llvm.Alloca, { count, elem_type: memberOf(type, index, layout).type }, result.type),
      settle,
    };
  }),
  ...ACCESSES.flatMap((definition) => [
    DestructurableUser.attach(definition, ({ operation }, ...question) => memberUse(operation, ...question)),
    StaysWithin.attach(definition, ({ operation }, ...question) => staysWithin(operation, ...question)),
  ]),
  DestructurableUser.attach(llvm.GetElementPtr, ({ operation, result, noWrapFlags }, { type }) => {
    const offset = distanceOf(operation) ?? -1;
    const member = memberHolding(type, offset, targetLayoutAround(operation));
    if (!member) return undefined;
    const inside = offset - member.start;
    return {
      needs: [member.index],
      derives: { pointer: result, size: member.size - inside },
      rewire: (members, rewriter) =>
        rewriter.replace(operation, [pointerAt(rewriter, members.get(member.index)!, inside, noWrapFlags)]),
    };
  }),
  StaysWithin.attach(llvm.GetElementPtr, ({ operation, result }, { size }) => {
    const offset = distanceOf(operation) ?? -1;
    return offset >= 0 && offset < size ? [{ pointer: result, size: size - offset }] : undefined;
  }),
];
