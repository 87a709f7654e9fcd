import { typeOfKind } from '../../../ir/definition/constraints.ts';
import type { DerivedType, Problem } from '../../../ir/definition/op-spec.ts';
import { quotedType } from '../../../ir/text/style.ts';
import { DYNAMIC, type TensorType } from '../../../ir/types/types.ts';
import type { Value } from '../../../ir/value.ts';
import { sizeText } from '../../shared/sizes.ts';

export const AnyTensor = typeOfKind('tensor of any type values', 'tensor');
export const AnyRankedTensor = typeOfKind('ranked tensor of any type values', 'tensor', (type) => type.isRanked);

export function tensorTypeOf(value: Value): TensorType {
  return value.type as TensorType;
}

export function elementOf(name: string, summary: string): DerivedType {
  return { from: name, derive: (type) => (type.kind === 'tensor' ? type.element : undefined), summary };
}

export function verifyDynamicSizes(type: TensorType, sizes: readonly Value[]): Problem | undefined {
  const open = type.shape.filter((size) => size === DYNAMIC).length;
  if (sizes.length === open) return undefined;
  return {
    message: `incorrect number of dynamic sizes, has ${sizes.length}, expected ${open}`,
    notes: [{ message: `each ? in ${quotedType(type)} takes an operand for its size` }],
  };
}

export function verifySameElement(source: TensorType, result: TensorType): Problem | undefined {
  return source.element === result.element
    ? undefined
    : `cannot change the element type, from ${quotedType(source.element)} to ${quotedType(result.element)}`;
}

/** Where the ranks or two known sizes differ. The nouns are such as "the source". */
export function whyIncompatible(
  [left, leftNoun]: readonly [readonly number[], string],
  [right, rightNoun]: readonly [readonly number[], string],
  agree: (left: number, right: number) => boolean = (a, b) => a === b || a === DYNAMIC || b === DYNAMIC,
): string | undefined {
  if (left.length !== right.length)
    return `${leftNoun} has rank ${left.length}, but ${rightNoun} has rank ${right.length}`;
  const wrong = left.findIndex((size, i) => !agree(size, right[i]));
  if (wrong < 0) return undefined;
  return `dimension ${wrong} of ${leftNoun} is ${sizeText(left[wrong])}, but dimension ${wrong} of ${rightNoun} is ${sizeText(right[wrong])}`;
}
