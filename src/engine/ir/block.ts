import type { Positioned } from '../support/flow-order.ts';
import { NO_SPAN, type Span } from '../support/span.ts';
import type { Operation } from './operation.ts';
import type { Origin } from './origin.ts';
import type { Region } from './region.ts';
import type { Type } from './types/types.ts';
import { Used } from './uses.ts';
import { Value } from './value.ts';

/** Room between the order numbers of neighbours, so that most insertions renumber nothing. */
const ORDER_STRIDE = 64;

/** A list of operations, entered at the top. Its uses are the branches to it. */
export class Block extends Used<Block> implements Positioned {
  readonly arguments: Value[] = [];
  first: Operation | undefined = undefined;
  last: Operation | undefined = undefined;
  region: Region | undefined = undefined;
  previous: Block | undefined = undefined;
  next: Block | undefined = undefined;
  /** What the source called it, without the sigil. The Readable view prints it. */
  name: string | undefined = undefined;
  /** Of its label. */
  span: Span;
  /** Scratch for the printer. */
  printedName = '';
  printedNumber = 0;
  /** Scratch for walks over the control flow. */
  positionedBy = 0;
  position = 0;
  private isOrdered = true;

  constructor(span: Span = NO_SPAN) {
    super();
    this.span = span;
  }

  get parentOp(): Operation | undefined {
    return this.region?.parentOp;
  }

  get isEntry(): boolean {
    return this.region?.first === this;
  }

  get successors(): readonly Block[] {
    return this.last ? this.last.successors : [];
  }

  /** One for each edge, so a block can occur twice. */
  predecessors(): Block[] {
    const blocks: Block[] = [];
    for (let use = this.firstUse; use; use = use.next) if (use.owner.block) blocks.push(use.owner.block);
    return blocks;
  }

  /** A snapshot, so the block may be changed while it is read. */
  operations(): Operation[] {
    const operations: Operation[] = [];
    for (let op = this.first; op; op = op.next) operations.push(op);
    return operations;
  }

  addArgument(type: Type, origin: Origin): Value {
    this.parentOp?.noteChange();
    const argument = new Value(type, origin, undefined, this, this.arguments.length);
    this.arguments.push(argument);
    return argument;
  }

  eraseArguments(shouldErase: (argument: Value) => boolean): void {
    this.parentOp?.noteChange();
    const kept = this.arguments.filter((argument) => !shouldErase(argument));
    this.arguments.length = 0;
    for (const argument of kept) argument.index = this.arguments.push(argument) - 1;
  }

  /** Puts `op` before `anchor`, or at the end. It leaves the block that it was in. */
  insert(op: Operation, anchor?: Operation): void {
    if (op === anchor) return;
    op.block?.remove(op);
    const previous = anchor ? anchor.previous : this.last;
    op.block = this;
    op.noteChange();
    op.previous = previous;
    op.next = anchor;
    if (previous) previous.next = op;
    else this.first = op;
    if (anchor) anchor.previous = op;
    else this.last = op;

    const floor = previous?.order ?? 0;
    op.order = anchor ? (floor + anchor.order) >> 1 : floor + ORDER_STRIDE;
    if (op.order === floor) this.isOrdered = false;
  }

  /** Unlinks `op`, which keeps its operands and uses. */
  remove(op: Operation): void {
    op.noteChange();
    if (op.previous) op.previous.next = op.next;
    else this.first = op.next;
    if (op.next) op.next.previous = op.previous;
    else this.last = op.previous;
    op.block = op.previous = op.next = undefined;
  }

  /** Of two operations in this block. */
  isBefore(earlier: Operation, later: Operation): boolean {
    if (!this.isOrdered) {
      let order = 0;
      for (let op = this.first; op; op = op.next) op.order = order += ORDER_STRIDE;
      this.isOrdered = true;
    }
    return earlier.order < later.order;
  }

  replaceAllUsesWith(replacement: Block): void {
    if (replacement === this) return;
    while (this.firstUse) this.firstUse.owner.setSuccessor(this.firstUse.index, replacement);
  }
}
