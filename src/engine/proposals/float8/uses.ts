// Finding Float8 in types, attributes and operations.
import type { Attribute } from '../../ir/attributes/attributes.ts';
import type { Operation } from '../../ir/operation.ts';
import { partsOf } from '../../ir/types/queries.ts';
import type { FloatType, Type } from '../../ir/types/types.ts';
import type { Value } from '../../ir/value.ts';
import { FLOAT_FORMATS } from '../../support/float/formats.ts';

/** Whether it is one of the two types that the Float8 proposal adds to LLVM IR. */
export function isNativeFloat8(type: Type): type is FloatType & { readonly format: { readonly width: 8 } } {
  return type.kind === 'float' && (type.format === FLOAT_FORMATS.f8E4M3FN || type.format === FLOAT_FORMATS.f8E5M2);
}

const answers = new WeakMap<Type, boolean>();

export function holdsFloat8(type: Type): boolean {
  if (type.kind === 'integer' || type.kind === 'float') return isNativeFloat8(type);
  let answer = answers.get(type);
  if (answer === undefined) {
    // This entry ends the recursion in a struct that points to itself.
    answers.set(type, false);
    answers.set(type, (answer = partsOf(type).some(holdsFloat8)));
  }
  return answer;
}

export const valueHoldsFloat8 = ({ type }: Value): boolean => holdsFloat8(type);

/** A Float8 number does not count: stock MLIR takes one as the value of an `i8`. */
function namesFloat8(attribute: Attribute): boolean {
  if (attribute.kind === 'type') return holdsFloat8(attribute.value);
  if (attribute.kind === 'array') return attribute.elements.some(namesFloat8);
  return attribute.kind === 'dictionary' && [...attribute.entries.values()].some(namesFloat8);
}

/** Other dialects have Float8 in stock MLIR too. */
export function isLlvmOpOnFloat8(op: Operation): boolean {
  if (op.definition.dialect !== 'llvm') return false;
  if (op.results.some(valueHoldsFloat8) || op.operands.some(valueHoldsFloat8)) return true;
  for (const attribute of op.attributes.values()) if (namesFloat8(attribute)) return true;
  return false;
}
