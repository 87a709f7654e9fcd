import type { Type } from '../../ir/types/types.ts';
import type { ConstantPool } from '../../llvm-ir/model/constant-pool.ts';
import { isScalable, lanesOf } from '../../llvm-ir/model/operand-rules.ts';
import type { Constant } from '../../llvm-ir/model/values.ts';

/** Inserting into a longer aggregate is not folded, since every member would have to be held. */
const MOST_MEMBERS = 1 << 22;

function memberCount(type: Type): number {
  if (type.kind === 'struct') return type.fields.length;
  return type.kind === 'array' ? Number(type.length) : lanesOf(type);
}

/**
 * A constant aggregate that is being filled by a chain of insertions. Making a constant after each of them would
 * take time and memory quadratic in the length of the chain.
 */
export class AggregateDraft {
  private readonly pool: ConstantPool;
  private readonly base: Constant;
  private readonly changes = new Map<number, Constant | AggregateDraft>();

  constructor(pool: ConstantPool, base: Constant) {
    this.pool = pool;
    this.base = base;
  }

  /** False, and nothing has changed, where the result would not be a plain constant. */
  insert(position: readonly number[], value: Constant): boolean {
    const [index, ...inner] = position;
    const { type } = this.base;
    if (isScalable(type) || memberCount(type) > MOST_MEMBERS || index < 0 || index >= memberCount(type)) return false;
    const member = this.changes.get(index) ?? this.pool.element(this.base, index);
    if (!member) return false;
    if (inner.length === 0) {
      this.changes.set(index, value);
      return true;
    }
    const draft = member instanceof AggregateDraft ? member : new AggregateDraft(this.pool, member);
    this.changes.set(index, draft);
    return draft.insert(inner, value);
  }

  finish(): Constant {
    const { pool, base, changes } = this;
    if (changes.size === 0) return base;
    const members = Array.from({ length: memberCount(base.type) }, (_, index) => {
      const member = changes.get(index) ?? pool.element(base, index)!;
      return member instanceof AggregateDraft ? member.finish() : member;
    });
    return pool.aggregate(base.type, members);
  }
}
