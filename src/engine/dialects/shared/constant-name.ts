import type { Attribute } from '../../ir/attributes/attributes.ts';
import { typeText } from '../../ir/text/style.ts';
import { I1 } from '../../ir/types/builtin-types.ts';

/** What to call the value of a constant: `c0`, `c1_i32`, `true`, `cst`. */
export function constantName(value: Attribute): string {
  if (value.kind !== 'integer') return 'cst';
  if (value.type === I1) return String(value.value !== 0n);
  return value.type.kind === 'index' ? `c${value.value}` : `c${value.value}_${typeText(value.type)}`;
}
