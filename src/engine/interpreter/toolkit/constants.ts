import { isElementsAttr } from '../../ir/attributes/elements.ts';
import { constantOf } from '../../ir/folding.ts';
import type { Type } from '../../ir/types/types.ts';
import type { Semantics } from '../interfaces.ts';
import { Poison, shaped } from '../values/datum.ts';
import { constantDatum, constantTensor, filled, scalarFromBits } from '../values/typed.ts';

/** For an operation that folds to its value. */
export const constant: Semantics = ({ operation }, code) => {
  const [result] = operation.results;
  const value = constantOf(result)!;
  if (!isElementsAttr(value) || (value.kind === 'dense' && result.type.kind !== 'tensor'))
    return code.constant(result, constantDatum(value, result.type));
  const tensor = constantTensor(operation.context, value);
  const isTensor = result.type.kind === 'tensor';
  code.constant(result, isTensor ? tensor : shaped(tensor.sizes, (position) => tensor.at(position)));
};

export const poison: Semantics = ({ operation }, code) => {
  const [result] = operation.results;
  const lane = (scalar: Type): Poison =>
    new Poison(scalarFromBits(scalar, 0n), 'it is the constant poison', operation.span);
  code.constant(result, filled(code.machine.codecs.lowered(result.type), lane));
};
