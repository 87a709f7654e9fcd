import type { Operation } from './operation.ts';

/** One operand or successor of an operation, linked into the list of uses of what it refers to. */
export class Use<Target extends Used<Target>> {
  readonly owner: Operation;
  readonly index: number;
  previous: Use<Target> | undefined = undefined;
  next: Use<Target> | undefined = undefined;

  constructor(owner: Operation, index: number, target: Target) {
    this.owner = owner;
    this.index = index;
    this.link(target);
  }

  /** The newest use comes first, as upstream: some passes visit users in this order, and their output shows it. */
  link(target: Target): void {
    this.previous = undefined;
    this.next = target.firstUse;
    if (this.next) this.next.previous = this;
    target.firstUse = this;
  }

  unlink(target: Target): void {
    if (this.previous) this.previous.next = this.next;
    else target.firstUse = this.next;
    if (this.next) this.next.previous = this.previous;
  }
}

/** What operations refer to: values and blocks. */
export abstract class Used<Self extends Used<Self>> {
  firstUse: Use<Self> | undefined = undefined;

  get isUsed(): boolean {
    return this.firstUse !== undefined;
  }

  get hasOneUse(): boolean {
    return this.firstUse !== undefined && this.firstUse.next === undefined;
  }

  /** A snapshot, so the uses may be changed while it is read. */
  uses(): Use<Self>[] {
    const uses: Use<Self>[] = [];
    for (let use = this.firstUse; use; use = use.next) uses.push(use);
    return uses;
  }

  /** One for each use, so an operation can occur twice. */
  users(): Operation[] {
    return this.uses().map((use) => use.owner);
  }
}
