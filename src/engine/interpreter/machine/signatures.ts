import type { Operation } from '../../ir/operation.ts';
import type { Type } from '../../ir/types/types.ts';

export function resultTypesOf(func: Operation): readonly Type[] {
  const signature = func.attribute('function_type');
  const type = signature?.kind === 'type' ? signature.value : undefined;
  if (type?.kind === 'llvm-function') return type.result.kind === 'void' ? [] : [type.result];
  return type?.kind === 'function' ? type.results : [];
}
