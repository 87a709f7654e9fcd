import type { Operation } from './operation.ts';

/** One operand or successor of an operation, linked into the list of uses of what it refers to. */
export class Use<Target extends Used<Target>> {
  readonly owner: Operation;
  readonly index: number;
  /** Change it through the owner. */
  target: Target;
  previous: Use<Target> | undefined = undefined;
  next: Use<Target> | undefined = undefined;

  constructor(owner: Operation, index: number, target: Target) {
    this.owner = owner;
    this.index = index;
    this.target = target;
    this.link();
  }

  moveTo(target: Target): void {
    this.unlink();
    this.target = target;
    this.previous = undefined;
    this.link();
  }

  unlink(): void {
    if (this.previous) this.previous.next = this.next;
    else this.target.firstUse = this.next;
    if (this.next) this.next.previous = this.previous;
  }

  /** The newest use comes first, as upstream: some passes visit users in this order, and their output shows it. */
  private link(): void {
    this.next = this.target.firstUse;
    if (this.next) this.next.previous = this;
    this.target.firstUse = this;
  }
}

/** An operation's successors, or its operands where it has many. */
export class UseList<Target extends Used<Target>> {
  readonly targets: Target[];
  private readonly uses: readonly Use<Target>[];

  constructor(owner: Operation, targets: readonly Target[]) {
    this.targets = targets.slice();
    this.uses = targets.map((target, index) => new Use(owner, index, target));
  }

  set(index: number, target: Target): void {
    this.uses[index].moveTo(target);
    this.targets[index] = target;
  }

  unlink(): void {
    for (const use of this.uses) use.unlink();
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

  isUsedOutside(operations: ReadonlySet<Operation>): boolean {
    for (let use = this.firstUse; use; use = use.next) if (!operations.has(use.owner)) return true;
    return false;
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
