// Which operation can run after which, for the search for conflicts.
import type { Block } from '../../../ir/block.ts';
import { Dominance } from '../../../ir/dominance.ts';
import type { Repetition } from '../../../ir/interfaces/bufferizable.ts';
import { LoopLike } from '../../../ir/interfaces/loop-like.ts';
import { RegionBranch } from '../../../ir/interfaces/region-branch.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Region } from '../../../ir/region.ts';
import type { Value } from '../../../ir/value.ts';
import type { Interval } from '../../../support/interval-tree.ts';
import { blockOrderOf, type BlockOrder } from './block-order.ts';
import type { Settings } from './settings.ts';

export class ProgramOrder {
  /** Operations and blocks are numbered as they are written. Each covers the numbers of what it holds. */
  private readonly extents = new Map<Operation | Block, Interval>();
  private readonly repetitions = new Map<Operation, Repetition>();
  private readonly blockOrders = new Map<Region, BlockOrder>();
  private readonly dominance = new Dominance();
  private readonly root: Operation;

  constructor(root: Operation, settings: Settings) {
    this.root = root;
    let count = 0;
    const number = (op: Operation): void => {
      const start = count++;
      for (const region of op.regions) {
        for (let block = region.first; block; block = block.next) {
          const blockStart = count++;
          for (let inner = block.first; inner; inner = inner.next) number(inner);
          this.extents.set(block, { start: blockStart, end: count - 1 });
        }
      }
      this.extents.set(op, { start, end: count - 1 });
      const repetition = op.regions.length > 0 && repetitionOf(op, settings);
      if (repetition) this.repetitions.set(op, repetition);
    };
    number(root);
  }

  extentOf(item: Operation | Block): Interval {
    return this.extents.get(item)!;
  }

  positionOf(value: Value): number {
    return this.extentOf(value.definingOp ?? value.argumentOf!).start;
  }

  /** An operation holds itself. */
  holds(outer: Operation | Block, inner: Operation | Block): boolean {
    const [{ start, end }, position] = [this.extentOf(outer), this.extentOf(inner).start];
    return start <= position && position <= end;
  }

  /** Whether `first`, or an operation around it, is over before `second` starts. Loops are left aside. */
  happensBefore(first: Operation, second: Operation): boolean {
    for (let op = first; !this.holds(op, second); op = op.parentOp!) {
      const other = ancestorIn(op.block!.region!, second);
      if (!other) continue;
      const [block, otherBlock] = [op.block!, other.block!];
      if (block === otherBlock) return this.extentOf(op).start < this.extentOf(other).start;
      return this.dominance.treeOf(block.region!).dominates(block, otherBlock);
    }
    return false;
  }

  /** Whether they lie in different branches of a conditional. */
  areExclusive(first: Operation, second: Operation): boolean {
    for (let op = first; !this.holds(op, second); op = op.parentOp!) {
      const parent = op.parentOp!;
      if (parent === second || !this.holds(parent, second)) continue;
      const isConditional = RegionBranch.isImplementedBy(parent) && !this.repetitions.has(parent);
      return isConditional && !ancestorIn(op.block!.region!, second);
    }
    return false;
  }

  /** The loops that can run `op` again while `definition` stays what it is, from the innermost. */
  loopsBetween(definition: Value, op: Operation): Operation[] {
    const loops: Operation[] = [];
    for (let inner = op; inner !== this.root; inner = inner.parentOp!) {
      const parent = inner.parentOp!;
      if (this.holds(parent, definition.block!)) break;
      if (this.repetitions.has(parent)) loops.push(parent);
    }
    return loops;
  }

  blockOrderOf(region: Region): BlockOrder {
    let order = this.blockOrders.get(region);
    if (!order) this.blockOrders.set(region, (order = blockOrderOf(region, this.dominance.treeOf(region))));
    return order;
  }

  /** The stretch that holds the blocks which can run between an earlier one and `block`, wherever they are written. */
  detoursAround(block: Block): Interval {
    const region = block.region!;
    const { gates, firstOther, branchesBack } = this.blockOrderOf(region);
    const { start } = this.extentOf(block);
    return {
      start: Math.min(start, this.extentOf(firstOther ?? block).start),
      end: gates.has(block) && !branchesBack ? start : this.extentOf(region.last!).end,
    };
  }

  isOverlookedLoop(loop: Operation): boolean {
    return this.repetitions.get(loop) === 'overlooked-loop';
  }

  parallelLoopAround(block: Block): Operation | undefined {
    let op = block.parentOp;
    while (op && this.repetitions.get(op) !== 'parallel') op = op.parentOp;
    return op;
  }
}

function repetitionOf(op: Operation, settings: Settings): Repetition | undefined {
  const model = settings.modelOf(op);
  if (!model) return LoopLike.isImplementedBy(op) ? 'overlooked-loop' : undefined;
  return model.repetition;
}

/** `op` itself, or the operation around it that stands directly in `region`. */
export function ancestorIn(region: Region, op: Operation | undefined): Operation | undefined {
  while (op && op.block?.region !== region) op = op.parentOp;
  return op;
}
