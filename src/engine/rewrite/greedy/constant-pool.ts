import { UNKNOWN_LOCATION } from '../../ir/attributes/locations.ts';
import { constantOf } from '../../ir/folding.ts';
import type { Operation } from '../../ir/operation.ts';
import type { Region } from '../../ir/region.ts';
import type { Rewriter } from '../../ir/rewriter.ts';

/** Keeps one of each constant, at the top of its function. */
export class ConstantPool {
  private readonly rewriter: Rewriter;
  private readonly pools = new Map<Region, Map<string, Operation>>();
  private readonly members = new Set<Operation>();

  constructor(rewriter: Rewriter) {
    this.rewriter = rewriter;
  }

  /** Hoists a constant, or replaces it with its equal. Other operations stay as they are. */
  add(op: Operation): void {
    const constant = op.has('constant') ? constantOf(op.results[0]) : undefined;
    if (!constant) return;
    const home = homeOf(op);
    let pool = this.pools.get(home);
    if (!pool) this.pools.set(home, (pool = new Map()));
    const key = `${op.definition.dialect} ${constant.id} ${op.results[0].type.id}`;
    const equal = pool.get(key);
    // A constant that is shared or has moved belongs to no line, or a debugger would jump about.
    if (equal) {
      this.rewriter.replace(op, equal.results);
      equal.loc = UNKNOWN_LOCATION;
      return;
    }
    const entry = home.first!;
    if (op.block !== entry || (op.previous && !this.members.has(op.previous))) {
      entry.insert(op, entry.first);
      op.loc = UNKNOWN_LOCATION;
      this.rewriter.hasChanged = true;
    }
    pool.set(key, op);
    this.members.add(op);
  }
}

/** The outermost region to which a constant can rise. */
export function homeOf(constant: Operation): Region {
  for (let op = constant; ; op = op.parentOp!) {
    const parent = op.parentOp!;
    if (parent.has('isolatedFromAbove') || parent.has('unregistered') || !parent.block) return op.block!.region!;
  }
}
