import type { Operation } from '../../ir/operation.ts';
import { keptText } from './kept.ts';

/** Whether a function or a call has this attribute of LLVM IR, for which the dialect has no property. */
export function hasFunctionAttribute(op: Operation, keyword: string): boolean {
  const passthrough = op.attribute('passthrough');
  const isPassed =
    passthrough?.kind === 'array' &&
    passthrough.elements.some((entry) => entry.kind === 'string' && entry.value === keyword);
  return isPassed || (keptText(op, 'attributes')?.split(' ').includes(keyword) ?? false);
}
