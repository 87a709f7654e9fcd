// A conflict is a write that could come between the definition of a tensor and a read of it, were all in one buffer.
import type { Oversight } from '../../../ir/interfaces/bufferizable.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Value } from '../../../ir/value.ts';
import type { Interval } from '../../../support/interval-tree.ts';
import { blocksBetween, canReach } from './block-order.ts';
import { ancestorIn, type ProgramOrder } from './program-order.ts';
import type { TensorGraph, TensorOperand } from './tensor-graph.ts';

export interface Conflict {
  readonly kind: 'conflict';
  readonly definition: Value;
  readonly write: TensorOperand;
  readonly read: TensorOperand;
  /** Whether the read meets the write of an earlier iteration only. */
  readonly isAcrossIterations: boolean;
  readonly oversight: Oversight | undefined;
}

const IN_LOOP: Oversight = {
  kind: 'bufferize-in-loop',
  fault: 'overlooks the loop around this write, so that the next iteration reads a tensor that is overwritten',
};
const ACROSS_BLOCKS: Oversight = {
  kind: 'bufferize-across-blocks',
  fault: "writes in place to a block's argument in any later block, even where the argument is read afterwards",
};

export class ConflictFinder {
  private readonly graph: TensorGraph;
  private readonly order: ProgramOrder;

  constructor(graph: TensorGraph, order: ProgramOrder) {
    this.graph = graph;
    this.order = order;
  }

  /** Only a write within this stretch of the program can conflict with `read`. This keeps the analysis linear. */
  exposureOf({ owner, value }: TensorOperand): Interval {
    const { order } = this;
    let { start, end } = order.extentOf(owner);
    const cover = (extent: Interval): void => {
      start = Math.min(start, extent.start);
      end = Math.max(end, extent.end);
    };
    for (const definition of this.graph.definitionsOf(value)) {
      start = Math.min(start, order.positionOf(definition));
      for (const loop of order.loopsBetween(definition, owner)) cover(order.extentOf(loop));
      for (let block = owner.block; block && block !== definition.block; block = block.parentOp!.block) {
        const isHome = block.region === definition.block!.region;
        const between = isHome && definition.argumentOf ? blocksBetween(definition.argumentOf, block) : undefined;
        if (between) for (const each of [definition.block!, ...between]) cover(order.extentOf(each));
        else if (!block.region!.hasOneBlock) cover(order.detoursAround(block));
        if (isHome) break;
      }
    }
    return { start, end };
  }

  between(read: TensorOperand, write: TensorOperand): Conflict | undefined {
    const definitions = this.graph.definitionsOf(read.value);
    const definition = definitions.find((each) => this.canFollow(write, each, read));
    if (!definition) return undefined;
    const isAcrossIterations = this.isHarmlessInOneIteration(read, write);
    const cycle = isAcrossIterations ? this.cycleThrough(read.owner, write.owner, definitions) : undefined;
    if ((isAcrossIterations && !cycle) || this.areDisjoint(read, write)) return undefined;
    const isInLaterBlock = !definition.definingOp && !this.order.holds(definition.block!, write.owner);
    const oversight =
      read.access.overlookedRead ?? (isInLaterBlock ? ACROSS_BLOCKS : cycle === 'overlooked' ? IN_LOOP : undefined);
    return { kind: 'conflict', definition, write, read, isAcrossIterations, oversight };
  }

  /** The parallel loop whose iterations would all write to one buffer. */
  loopSharing({ owner, value }: TensorOperand): Operation | undefined {
    const { graph, order } = this;
    const loop = order.parallelLoopAround(owner.block!);
    const isShared = (origin: Value): boolean => order.parallelLoopAround(origin.block!) !== loop;
    return loop && graph.endsOfChain(value, (each) => graph.isDefinition(each)).some(isShared) ? loop : undefined;
  }

  /** Whether the write can come after the definition, and is not a part of it. */
  private canFollow({ owner, aliases }: TensorOperand, definition: Value, read: TensorOperand): boolean {
    if (aliases.length === 1 && aliases[0].value === definition) return false;
    const { order } = this;
    const op = definition.definingOp;
    if (op) return !order.happensBefore(owner, op) && (op === owner || !order.holds(op, owner));
    const block = definition.argumentOf!;
    if (order.holds(block, owner)) return true;
    const [writing, reading] = [owner, read.owner].map((user) => ancestorIn(block.region!, user)?.block);
    if (!writing || !reading || reading === block) return false;
    const leadsToRead =
      writing === reading || (blocksBetween(block, reading)?.has(writing) ?? canReach(writing, reading, block));
    return leadsToRead && canReach(block, writing, undefined);
  }

  private isHarmlessInOneIteration(read: TensorOperand, write: TensorOperand): boolean {
    const { order } = this;
    if (read === write) return true;
    if (read.owner !== write.owner)
      return order.happensBefore(read.owner, write.owner) || order.areExclusive(read.owner, write.owner);
    return (
      !!this.graph.modelOf(read.owner)?.isElementwise?.(read.index, write.index) &&
      (this.isUpdateOf(read.value, write.value) || this.isUpdateOf(write.value, read.value))
    );
  }

  /** Whether the read can run again after the write, with no new definition between. */
  private cycleThrough(
    read: Operation,
    write: Operation,
    definitions: readonly Value[],
  ): 'known' | 'overlooked' | undefined {
    const { order } = this;
    const loops = definitions.flatMap((each) => order.loopsBetween(each, read)).filter((op) => order.holds(op, write));
    if (loops.some((loop) => !order.isOverlookedLoop(loop))) return 'known';
    for (let reading = read.block; reading; reading = reading.parentOp!.block) {
      const region = reading.region!;
      const writing =
        !region.hasOneBlock && order.blockOrderOf(region).branchesBack ? ancestorIn(region, write)?.block : undefined;
      const [from, to] = [reading, writing];
      const isOnCycle = ({ block }: Value): boolean =>
        !order.holds(from, block!) && canReach(from, to!, block) && canReach(to!, from, block);
      if (writing && definitions.some(isOnCycle))
        return reading === read.block && writing === write.block ? 'known' : 'overlooked';
    }
    return loops.length > 0 ? 'overlooked' : undefined;
  }

  /** The usual round of extracting a slice, updating it and inserting it again reads nothing that it has overwritten. */
  private areDisjoint(read: TensorOperand, write: TensorOperand): boolean {
    const reading = this.graph.modelOf(read.owner)?.insertion;
    if (read.index === reading?.destination && this.liesInSubset(write.value, read.owner)) return true;
    const writing = this.graph.modelOf(write.owner)?.insertion;
    if (write.index !== writing?.destination) return false;
    // The write puts back what is there already.
    return read.value === write.owner.operand(writing.source) && this.liesInSubset(read.value, write.owner);
  }

  /** Whether all buffers that `value` may have are the part that `insertion` overwrites. */
  private liesInSubset(value: Value, insertion: Operation): boolean {
    const { graph, order } = this;
    const subset = graph.modelOf(insertion)!.insertion!;
    const earliest = order.positionOf(insertion.operand(subset.destination));
    const isSubset = (each: Value): boolean => !!each.definingOp && subset.isSubset(each);
    return graph.endsOfChain(value, (each) => order.positionOf(each) < earliest || isSubset(each)).every(isSubset);
  }

  /** Whether `value` comes from `origin` by steps that leave each element in its place. */
  private isUpdateOf(value: Value, origin: Value): boolean {
    const earliest = this.order.positionOf(origin);
    const reached = new Set([value]);
    for (const each of reached) {
      if (each === origin) return true;
      if (this.order.positionOf(each) < earliest) continue;
      const isCast = each.definingOp?.name === 'tensor.cast';
      for (const { operand, relation } of this.graph.followedSources(each))
        if (relation !== 'unknown' && (isCast || operand.value.type === each.type)) reached.add(operand.value);
    }
    return false;
  }
}
