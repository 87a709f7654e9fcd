import { semanticsOf } from '../../interpreter/interfaces.ts';
import { unsupported } from '../../interpreter/stops.ts';
import { bitsOf, mapLanes } from '../../interpreter/values/datum.ts';
import { scalarFromBits, scalarToBits } from '../../interpreter/values/typed.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import { scalarOf } from '../../ir/types/queries.ts';
import { UnrealizedCast } from '../../ir/unrealized-cast.ts';

/** A value has one form before and after lowering, except where a small float becomes an integer. */
export const CAST_SEMANTICS: Model = semanticsOf(UnrealizedCast, ({ inputs, outputs }, code) => {
  if (inputs.length !== 1 || outputs.length !== 1) throw unsupported('a cast between several values');
  if ((inputs[0].type.kind === 'tensor') !== (outputs[0].type.kind === 'tensor'))
    throw unsupported('a cast between a tensor and another kind of value');
  const [from, to] = [inputs[0], outputs[0]].map(({ type }) => {
    while (type.kind === 'array') type = type.element;
    return scalarOf(type);
  });
  const changesForm = (from.kind === 'float') !== (to.kind === 'float');
  code.compute(outputs[0], inputs, (datum) =>
    changesForm ? mapLanes(datum, (lane) => scalarFromBits(to, scalarToBits(from, bitsOf(lane)))) : datum,
  );
});
