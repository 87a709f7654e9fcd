import { partsOf } from '../../ir/types/queries.ts';
import type { Type } from '../../ir/types/types.ts';

/** A `zeroinitializer`, the type of a global variable, and the type of an `alloca`. */
export type TargetTypeUse = 'zero' | 'global' | 'local';

/** The first row whose pattern matches the name counts. A type that has none allows nothing. */
const ALLOWED_USES: readonly (readonly [RegExp, readonly TargetTypeUse[]])[] = [
  [/^spirv\.(Image|SignedImage)$/, ['global', 'local']],
  [/^spirv\.(IntegralConstant|Literal)$/, []],
  [/^(spirv\.Padding|dx\.Padding|amdgcn\.named\.barrier)$/, ['global']],
  [/^spirv\./, ['zero', 'global', 'local']],
  [/^(aarch64\.svcount|riscv\.vector\.tuple)$/, ['zero', 'local']],
  [/^dx\./, ['global', 'local']],
  [/^llvm\.test\.vectorelement$/, ['local']],
];

/** True of every type that is not a target's. */
export function targetTypeAllows(type: Type, use: TargetTypeUse): boolean {
  if (type.kind !== 'target') return true;
  return ALLOWED_USES.find(([pattern]) => pattern.test(type.name))?.[1].includes(use) ?? false;
}

/** Whether the type is, or holds by value, one that `matches`. */
export function holdsType(root: Type, matches: (type: Type) => boolean): boolean {
  if (root.kind !== 'struct' && root.kind !== 'array') return matches(root);
  const types = new Set<Type>([root]);
  for (const type of types) {
    if (matches(type)) return true;
    if (type.kind === 'struct' || type.kind === 'array') for (const part of partsOf(type)) types.add(part);
  }
  return false;
}

export function holdsTargetTypeWithout(root: Type, use: TargetTypeUse): boolean {
  return holdsType(root, (type) => !targetTypeAllows(type, use));
}
