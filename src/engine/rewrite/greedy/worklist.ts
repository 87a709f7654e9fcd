import type { Operation } from '../../ir/operation.ts';

/** A stack that holds an operation at most once. */
export class Worklist {
  private readonly stack: Operation[] = [];

  push(op: Operation): boolean {
    if (op.waitingIn === this) return false;
    op.waitingIn = this;
    this.stack.push(op);
    return true;
  }

  /** Passes over those that have been erased. */
  pop(): Operation | undefined {
    for (let op; (op = this.stack.pop());) {
      op.waitingIn = undefined;
      if (!op.isErased) return op;
    }
    return undefined;
  }

  reverse(): void {
    this.stack.reverse();
  }

  clear(): void {
    while (this.pop());
  }
}
