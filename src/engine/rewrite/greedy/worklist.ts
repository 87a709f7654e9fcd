import type { Operation } from '../../ir/operation.ts';

/** A stack that holds an operation at most once. */
export class Worklist {
  private readonly stack: Operation[] = [];
  /** Not a set: one that loses and regains the same key leaves a longer chain to search each time. */
  private readonly isWaiting = new Map<Operation, boolean>();

  /** Says whether it is new. */
  push(op: Operation): boolean {
    if (this.isWaiting.get(op)) return false;
    this.isWaiting.set(op, true);
    this.stack.push(op);
    return true;
  }

  /** Passes over those that have been erased. */
  pop(): Operation | undefined {
    for (let op; (op = this.stack.pop());) {
      this.isWaiting.set(op, false);
      if (!op.isErased) return op;
    }
    return undefined;
  }

  reverse(): void {
    this.stack.reverse();
  }

  clear(): void {
    this.stack.length = 0;
    this.isWaiting.clear();
  }
}
