// Turns one slot into values, by the usual construction of SSA form.
import type { FrontierTable } from '../../analysis/frontier-table.ts';
import type { Block } from '../../ir/block.ts';
import { remarkOnDeparture } from '../../ir/departures.ts';
import { hasSsaDominance } from '../../ir/dominance.ts';
import { constantOf } from '../../ir/folding.ts';
import { PromotableUser, type Allocation, type Slot, type SlotUse } from '../../ir/interfaces/promotable.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Rewriter } from '../../ir/rewriter.ts';
import type { Value } from '../../ir/value.ts';
import { changePassedValues, hasKnownBranches } from '../../rewrite/block-arguments.ts';
import { groupBy } from '../../support/group-by.ts';
import { always, sameAs } from '../reason-texts.ts';
import { mergePointsOf } from './merge-points.ts';

interface User {
  readonly op: Operation;
  readonly use: SlotUse;
}

/** All that uses the slot, each after what forwards to it. Nothing where one of them cannot do without it. */
export function usersOf(slot: Slot): User[] | undefined {
  const region = slot.pointer.block!.region!;
  if (!hasSsaDominance(region)) return undefined;
  const users = new Map<Operation, User>();
  const pointers = [slot.pointer];
  for (const pointer of pointers) {
    for (const op of pointer.users()) {
      const use = users.has(op) ? undefined : PromotableUser.of(op, slot, pointer);
      if (!use || ((use.read || use.write) && op.block!.region !== region)) return undefined;
      users.set(op, { op, use });
      if (use.forwards) pointers.push(...op.results);
    }
  }
  return passesPaddingThrough([...users.values()]) ? undefined : [...users.values()];
}

/** Bytes that are copied in and out again would be lost in a value. */
function passesPaddingThrough(users: readonly User[]): boolean {
  const copies = users.filter(({ use }) => use.movesPadding);
  const outward = copies.some(({ use }) => use.write) ? copies.find(({ use }) => use.read) : undefined;
  if (outward)
    remarkOnDeparture(
      outward.op,
      'copied-padding',
      'makes a value of the slot, and so loses the bytes copied into its padding',
    );
  return outward !== undefined;
}

export class Promotion {
  private readonly slot: Slot;
  private readonly allocation: Allocation;
  private readonly users: readonly User[];
  private readonly rewriter: Rewriter;
  /** The readers and writers of each block, in order. */
  private readonly accesses: Map<Block, User[]>;
  private readonly trackers: readonly User[];
  /** Each reader with what it reads, after those that dominate it. */
  private readonly reads: [reader: User, content: Value][] = [];
  private initialContent: Value | undefined;

  constructor(slot: Slot, allocation: Allocation, users: readonly User[], rewriter: Rewriter) {
    this.slot = slot;
    this.allocation = allocation;
    this.users = users;
    this.rewriter = rewriter;
    this.trackers = users.filter(({ use }) => use.track);
    this.accesses = groupBy(
      users.filter(({ use }) => use.read || use.write),
      ({ op }) => op.block!,
    );
    for (const [block, list] of this.accesses) list.sort((left, right) => (block.isBefore(left.op, right.op) ? -1 : 1));
  }

  /** False, with nothing changed, where an unknown kind of branch would have to pass the content. */
  run(frontiers: FrontierTable<Block>): boolean {
    const { rewriter } = this;
    const blocksWhere = (test: (list: User[]) => boolean): Set<Block> =>
      new Set([...this.accesses].filter(([, list]) => test(list)).map(([block]) => block));
    const mergePoints = mergePointsOf(
      frontiers,
      blocksWhere((list) => list.some(({ use }) => use.write)),
      blocksWhere(([first]) => first.use.read !== undefined),
    );
    if (![...mergePoints].every(hasKnownBranches)) return false;

    this.threadContent(frontiers, mergePoints);
    // Last first, since what one load reads can be the result of an earlier one.
    for (const [{ op, use }, content] of this.reads.toReversed()) {
      const constant = constantOf(content);
      rewriter.explain(op, constant ? always(constant) : sameAs(content), content.definingOp ?? content);
      use.read!(content, this.after(op));
    }
    for (const { op, use } of this.users.toReversed()) {
      if (!use.read) rewriter.explain(op, use.write ? 'its value goes straight to the loads' : 'its slot is gone');
      if (use.detach) use.detach(rewriter.startAt(op));
      else rewriter.erase(op);
    }
    if (this.initialContent?.isUsed === false) rewriter.erase(this.initialContent.definingOp!);
    rewriter.explain(this.slot.pointer.definingOp!, 'only loaded and stored, so it needs no memory');
    rewriter.erase(this.slot.pointer.definingOp!);
    return true;
  }

  /** Goes down the dominator tree, through only those blocks in which the slot matters. */
  private threadContent({ tree }: FrontierTable<Block>, mergePoints: ReadonlySet<Block>): void {
    const feeders = new Set([...mergePoints].flatMap((block) => block.predecessors()));
    const blocks = tree.inPreorder(new Set([...this.accesses.keys(), ...mergePoints, ...feeders]));
    const dominators: { block: Block; content: Value | undefined }[] = [];
    for (const block of blocks) {
      if (!tree.isReachable(block)) dominators.length = 0;
      while (dominators.length > 0 && !tree.dominates(dominators.at(-1)!.block, block)) dominators.pop();
      const content = this.visit(
        block,
        mergePoints.has(block) ? this.addArgument(block) : dominators.at(-1)?.content,
        tree.isReachable(block),
      );
      dominators.push({ block, content });
      if (!feeders.has(block)) continue;
      changePassedValues(block.last!, this.rewriter, (values, target) =>
        mergePoints.has(target) ? [...values, content ?? this.initial()] : values,
      );
    }
  }

  /** Gives the content at the block's end. An absent content is the initial one. */
  private visit(block: Block, entering: Value | undefined, isReachable: boolean): Value | undefined {
    let content = entering;
    const current = (): Value => content ?? this.initial();
    for (const user of this.accesses.get(block) ?? []) {
      if (user.use.read) this.reads.push([user, current()]);
      if (!user.use.write || !isReachable) continue;
      content = user.use.write(this.after(user.op), current);
      this.announce(content);
    }
    return content;
  }

  private addArgument(block: Block): Value {
    const { pointer, type } = this.slot;
    const argument = block.addArgument(type, pointer.definingOp!);
    argument.name = pointer.name;
    this.rewriter.atStart(block);
    this.announce(argument);
    return argument;
  }

  private announce(content: Value): void {
    for (const { op, use } of this.trackers) {
      this.rewriter.origin = op;
      use.track!(content, this.rewriter);
    }
  }

  private initial(): Value {
    const { rewriter, slot } = this;
    return (this.initialContent ??= rewriter.aside(() =>
      this.allocation.initial(rewriter.startAt(slot.pointer.definingOp!).atStart(slot.pointer.block!)),
    ));
  }

  private after(op: Operation): Rewriter {
    return this.rewriter.startAt(op).after(op);
  }
}
