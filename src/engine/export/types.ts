// Both languages share their types, so there is nothing to convert: only those that LLVM IR lacks to refuse.
import { quotedType } from '../ir/text/style.ts';
import { partsOf } from '../ir/types/queries.ts';
import { checkIntegerWidth, checkPosition, type TypePosition } from '../ir/types/rules.ts';
import type { Type } from '../ir/types/types.ts';
import { isLlvmDialectType } from '../ir/text/llvm-type-text.ts';
import { FLOAT_SPELLINGS } from '../llvm-ir/type-text.ts';
import { Refusal } from './refusal.ts';

export class TypeChecker {
  private readonly sound = new Set<Type>();

  /** Gives the type back, unless it or a part of it has no place in LLVM IR. */
  check<T extends Type>(root: T): T {
    if (this.sound.has(root)) return root;
    const reached = new Set<Type>([root]);
    for (const type of reached) {
      const objection = objectionTo(type);
      if (objection) throw new Refusal(`${quotedType(type)} cannot be exported: ${objection}`);
      for (const part of partsOf(type)) if (!this.sound.has(part)) reached.add(part);
    }
    for (const type of reached) this.sound.add(type);
    return root;
  }
}

function objectionTo(type: Type): string | undefined {
  const misplaced = (position: TypePosition, parts: readonly Type[]): string | undefined =>
    parts.map((part) => checkPosition(position, part, 'llvm-ir')?.message).find(Boolean);
  switch (type.kind) {
    case 'integer':
      return type.signedness === 'signless'
        ? checkIntegerWidth(type.width, 'llvm-ir')?.message
        : "LLVM IR's integers have no sign";
    case 'float':
      return FLOAT_SPELLINGS.some((spelling) => spelling.type === type) ? undefined : 'LLVM IR has no such float';
    case 'vector':
      return type.shape.length === 1
        ? misplaced('llvm-vector-element', [type.element])
        : "LLVM IR's vectors have one dimension";
    case 'array':
      return misplaced('array-element', [type.element]);
    case 'struct':
      return misplaced('struct-field', type.fields);
    default:
      return isLlvmDialectType(type) ? undefined : 'LLVM IR has no such type';
  }
}
