import { typeText } from '../../ir/text/style.ts';
import type { Type } from '../../ir/types/types.ts';

/** What follows the name in the declaration of a function. */
export function signatureText(inputs: readonly Type[], results: readonly Type[], isVariadic: boolean = false): string {
  const parameters = [...inputs.map(typeText), ...(isVariadic ? ['...'] : [])].join(', ');
  const list = results.map(typeText).join(', ');
  const isBare = results.length === 1 && results[0].kind !== 'function';
  return `(${parameters})${results.length === 0 ? '' : ` -> ${isBare ? list : `(${list})`}`}`;
}
