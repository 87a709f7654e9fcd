import type { Operation } from '../../ir/operation.ts';
import type { Type } from '../../ir/types/types.ts';

/** For each argument of a function or a call, the type of the copy that `byval` asks for. */
export function byValueTypes(op: Operation): (Type | undefined)[] {
  const attributes = op.attribute('arg_attrs');
  return (attributes?.kind === 'array' ? attributes.elements : []).map((dictionary) => {
    const type = dictionary.kind === 'dictionary' ? dictionary.entries.get('llvm.byval') : undefined;
    return type?.kind === 'type' ? type.value : undefined;
  });
}

export function resultTypesOf(func: Operation): readonly Type[] {
  const signature = func.attribute('function_type');
  const type = signature?.kind === 'type' ? signature.value : undefined;
  if (type?.kind === 'llvm-function') return type.result.kind === 'void' ? [] : [type.result];
  return type?.kind === 'function' ? type.results : [];
}
