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
