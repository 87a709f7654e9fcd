import type { Operation } from '../../ir/operation.ts';
import { typeText } from '../../ir/text/style.ts';
import type { Type } from '../../ir/types/types.ts';

export function resultTypesOf(func: Operation): readonly Type[] {
  const signature = func.attribute('function_type');
  const type = signature?.kind === 'type' ? signature.value : undefined;
  if (type?.kind === 'llvm-function') return type.result.kind === 'void' ? [] : [type.result];
  return type?.kind === 'function' ? type.results : [];
}

/** Whether a value of one type can be passed as the other. Each module has types of its own, and names its structs itself. */
export function areAlike(left: Type, right: Type | undefined): boolean {
  if (left === right || !right) return left === right;
  if (left.kind === 'struct' && right.kind === 'struct')
    return (
      left.fields.length === right.fields.length && left.fields.every((field, i) => areAlike(field, right.fields[i]))
    );
  if (left.kind === 'array' && right.kind === 'array')
    return left.length === right.length && areAlike(left.element, right.element);
  const spelled = (type: Type): string => (type.kind === 'index' ? 'i64' : typeText(type));
  return spelled(left) === spelled(right);
}
