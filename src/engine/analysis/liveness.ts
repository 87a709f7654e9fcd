import type { Block } from '../ir/block.ts';
import { RegionBranch } from '../ir/interfaces/region-branch.ts';
import type { Operation } from '../ir/operation.ts';
import type { Value } from '../ir/value.ts';
import { reversedEdges, reversePostorderOfAll } from '../support/flow-order.ts';
import type { AnalysisManager } from './analysis-manager.ts';

/** Sees the sets of the root's own blocks grow. */
export interface LivenessObserver {
  /** Each block has only what it uses itself. */
  started(liveness: Liveness): void;
  visited(block: Block, liveness: Liveness): void;
}

/**
 * A value is live where some path leads on to a use of it without passing its definition. Paths go into regions, around
 * their loops and out again. A block's arguments are not live into it: what a branch passes is used by that branch.
 */
export class Liveness {
  private readonly ins = new Map<Block, Set<Value>>();
  private readonly outs = new Map<Block, Set<Value>>();
  private readonly captures = new Map<Operation, Set<Value>>();

  constructor(root: Operation, _analyses?: AnalysisManager, observer?: LivenessObserver) {
    this.solveInside(root, new Set(), observer);
  }

  liveIn(block: Block): ReadonlySet<Value> {
    return this.ins.get(block)!;
  }

  liveOut(block: Block): ReadonlySet<Value> {
    return this.outs.get(block)!;
  }

  /** With those of its results that are used. */
  liveAfter(op: Operation): Set<Value> {
    const live = new Set(this.liveOut(op.block!));
    for (let later = op.block!.last!; later !== op; later = later.previous!) this.stepBack(later, live);
    return live;
  }

  /** The blocks of all of `parent`'s regions are one graph. `afterwards` is live where control leaves them. */
  private solveInside(parent: Operation, afterwards: ReadonlySet<Value>, observer?: LivenessObserver): void {
    const blocks = parent.regions.flatMap((region) => region.blocks());
    const exits = new Map(blocks.map((block) => [block, exitsOf(block, parent)]));
    const successorsOf = (block: Block): readonly Block[] => exits.get(block)!.blocks;
    const predecessorsOf = reversedEdges(blocks, successorsOf);
    for (const block of blocks) {
      this.ins.set(block, this.usedFromOutside(block));
      this.outs.set(block, new Set());
    }
    observer?.started(this);

    const pending = new Set(reversePostorderOfAll(blocks, successorsOf).reverse());
    for (const block of pending) {
      pending.delete(block);
      const [liveIn, liveOut] = [this.ins.get(block)!, this.outs.get(block)!];
      const sizeBefore = liveIn.size;
      if (exits.get(block)!.leavesParent) for (const value of afterwards) liveOut.add(value);
      for (const successor of successorsOf(block)) for (const value of this.liveIn(successor)) liveOut.add(value);
      for (const value of liveOut) if (value.block !== block) liveIn.add(value);
      if (liveIn.size > sizeBefore) for (const predecessor of predecessorsOf(block)) pending.add(predecessor);
      observer?.visited(block, this);
    }
    for (const block of blocks) this.solveNested(block);
  }

  private solveNested(block: Block): void {
    const live = new Set(this.liveOut(block));
    for (let op = block.last; op; op = op.previous) {
      for (const result of op.results) live.delete(result);
      if (op.regions.length > 0) this.solveInside(op, op.has('isolatedFromAbove') ? new Set() : live);
      this.stepBack(op, live);
    }
  }

  /** Turns what is live after `op` into what is live before it. */
  private stepBack(op: Operation, live: Set<Value>): void {
    for (const result of op.results) live.delete(result);
    for (const value of this.usedBy(op)) live.add(value);
  }

  private usedFromOutside(block: Block): Set<Value> {
    const used = new Set<Value>();
    for (let op = block.first; op; op = op.next) {
      for (const value of this.usedBy(op)) if (value.block !== block) used.add(value);
    }
    return used;
  }

  /** Its operands, and what its regions capture from around it. */
  private usedBy(op: Operation): Iterable<Value> {
    if (op.regions.length === 0) return op.operands;
    if (!this.captures.has(op)) {
      const used = new Set(op.operands);
      op.forEachChild((child) => {
        for (const value of this.usedBy(child)) if (value.block?.parentOp !== op) used.add(value);
      });
      this.captures.set(op, used);
    }
    return this.captures.get(op)!;
  }
}

/** An operation that does not say how it runs its regions may run them in any order, again and again. */
function exitsOf({ successors, last }: Block, parent: Operation): { blocks: readonly Block[]; leavesParent: boolean } {
  if (successors.length > 0) return { blocks: successors, leavesParent: false };
  const known = last && RegionBranch.of(parent, last, () => undefined);
  const regions = known ? known.map(({ region }) => region) : [...parent.regions, undefined];
  return { blocks: regions.flatMap((region) => region?.first ?? []), leavesParent: regions.includes(undefined) };
}
