import type { Operation } from '../../ir/operation.ts';

/** A stack that holds an operation at most once. */
export class Worklist {
  private readonly stack: Operation[] = [];
  private readonly members = new Set<Operation>();

  push(op: Operation): void {
    if (this.members.size < this.members.add(op).size) this.stack.push(op);
  }

  /** Passes over those that have been erased. */
  pop(): Operation | undefined {
    for (let op; (op = this.stack.pop());) {
      this.members.delete(op);
      if (!op.isErased) return op;
    }
    return undefined;
  }

  reverse(): void {
    this.stack.reverse();
  }

  clear(): void {
    this.stack.length = 0;
    this.members.clear();
  }
}
