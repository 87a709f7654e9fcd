import { NO_SPAN, type Span } from '../support/span.ts';
import type { Block } from './block.ts';
import type { Operation } from './operation.ts';

/** A list of blocks inside an operation. The first is its entry. */
export class Region {
  first: Block | undefined = undefined;
  last: Block | undefined = undefined;
  parentOp: Operation | undefined = undefined;
  /** From brace to brace. */
  span: Span = NO_SPAN;

  get isEmpty(): boolean {
    return this.first === undefined;
  }

  get hasOneBlock(): boolean {
    return this.first !== undefined && this.first === this.last;
  }

  get parentRegion(): Region | undefined {
    return this.parentOp?.block?.region;
  }

  /** A snapshot, so the region may be changed while it is read. */
  blocks(): Block[] {
    const blocks: Block[] = [];
    for (let block = this.first; block; block = block.next) blocks.push(block);
    return blocks;
  }

  /** Puts `block` before `anchor`, or at the end. It leaves the region that it was in. */
  insert(block: Block, anchor?: Block): Block {
    if (block === anchor) return block;
    block.region?.remove(block);
    this.parentOp?.noteChange();
    block.region = this;
    block.previous = anchor ? anchor.previous : this.last;
    block.next = anchor;
    if (block.previous) block.previous.next = block;
    else this.first = block;
    if (anchor) anchor.previous = block;
    else this.last = block;
    return block;
  }

  remove(block: Block): void {
    this.parentOp?.noteChange();
    if (block.previous) block.previous.next = block.next;
    else this.first = block.next;
    if (block.next) block.next.previous = block.previous;
    else this.last = block.previous;
    block.region = block.previous = block.next = undefined;
  }

  /** Whether `other` is this region or lies inside it, at any depth. */
  contains(other: Region | undefined): boolean {
    while (other && other !== this) other = other.parentRegion;
    return other !== undefined;
  }
}
