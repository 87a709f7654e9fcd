import type { Oversight, ReadOnly } from '../../../ir/interfaces/bufferizable.ts';
import type { Operation } from '../../../ir/operation.ts';
import type { Value } from '../../../ir/value.ts';
import { IntervalTree } from '../../../support/interval-tree.ts';
import type { TensorOperand } from './tensor-graph.ts';

export interface ReadOnlyTensor extends ReadOnly {
  readonly value: Value;
}

/** A write that every iteration of a parallel loop makes to one buffer. */
export interface SharedWrite {
  readonly write: TensorOperand;
  readonly loop: Operation;
}

/** Tensors that may share a buffer, with the accesses to it. No two of those conflict. */
export class AliasSet {
  readonly members: Value[] = [];
  /** By the stretch of the program in which a write would spoil them. */
  readonly reads = new IntervalTree<TensorOperand>();
  /** Those that are in place, by their position. */
  readonly writes = new IntervalTree<TensorOperand>();
  readonly readOnly: ReadOnlyTensor[] = [];
  /** Reads of undefined contents count here, though they cannot conflict. */
  isRead = false;
  firstWrite: TensorOperand | undefined = undefined;
  sharedWrite: SharedWrite | undefined = undefined;
  /** Where upstream would take its members for several sets. */
  oversight: Oversight | undefined = undefined;

  get size(): number {
    return this.members.length + this.reads.size + this.writes.size;
  }

  absorb(other: AliasSet): void {
    for (const member of other.members) this.members.push(member);
    for (const tensor of other.readOnly) this.readOnly.push(tensor);
    other.reads.forEach((read, exposure) => this.reads.add(exposure, read));
    other.writes.forEach((write, extent) => this.writes.add(extent, write));
    this.isRead ||= other.isRead;
    this.firstWrite ??= other.firstWrite;
    this.sharedWrite ??= other.sharedWrite;
    this.oversight ??= other.oversight;
  }
}
