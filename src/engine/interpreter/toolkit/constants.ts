import { constantOf } from '../../ir/folding.ts';
import type { Type } from '../../ir/types/types.ts';
import type { Semantics } from '../interfaces.ts';
import { Poison } from '../values/datum.ts';
import { constantDatum, filled, scalarFromBits } from '../values/typed.ts';

/** For an operation that folds to its value. */
export const constant: Semantics = ({ operation }, code) => {
  const [result] = operation.results;
  code.constant(result, constantDatum(constantOf(result)!, result.type));
};

export const poison: Semantics = ({ operation }, code) => {
  const [result] = operation.results;
  const lane = (scalar: Type): Poison =>
    new Poison(scalarFromBits(scalar, 0n), 'it is the constant poison', operation.span);
  code.constant(result, filled(code.machine.codecs.lowered(result.type), lane));
};
