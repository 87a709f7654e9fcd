import { semanticsOf } from '../../interpreter/interfaces.ts';
import * as integer from '../../interpreter/scalars/integer-ops.ts';
import { constant } from '../../interpreter/toolkit/constants.ts';
import { division, lanewise } from '../../interpreter/toolkit/lanewise.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import * as index from './operations.ts';

export const INDEX_SEMANTICS: readonly Model[] = [
  semanticsOf(index.Add, lanewise(integer.add)),
  semanticsOf(index.Sub, lanewise(integer.subtract)),
  semanticsOf(index.Mul, lanewise(integer.multiply)),
  semanticsOf(index.And, lanewise(integer.and)),
  semanticsOf(index.Or, lanewise(integer.or)),
  semanticsOf(index.XOr, lanewise(integer.xor)),
  semanticsOf(index.Shl, lanewise(integer.shiftLeft)),
  semanticsOf(index.ShrS, lanewise(integer.shiftRight('signed'))),
  semanticsOf(index.ShrU, lanewise(integer.shiftRight('unsigned'))),
  semanticsOf(index.Cmp, lanewise(integer.compare)),
  semanticsOf(index.MinS, lanewise(integer.minimum('signed'))),
  semanticsOf(index.MinU, lanewise(integer.minimum('unsigned'))),
  semanticsOf(index.MaxS, lanewise(integer.maximum('signed'))),
  semanticsOf(index.MaxU, lanewise(integer.maximum('unsigned'))),
  semanticsOf(index.CastS, lanewise(integer.resize('signed'))),
  semanticsOf(index.CastU, lanewise(integer.resize('unsigned'))),

  semanticsOf(index.DivS, division(integer.divide('signed'))),
  semanticsOf(index.DivU, division(integer.divide('unsigned'))),
  semanticsOf(index.RemS, division(integer.remainder('signed'))),
  semanticsOf(index.RemU, division(integer.remainder('unsigned'))),
  semanticsOf(index.FloorDivS, division(integer.divideDown)),
  semanticsOf(index.CeilDivS, division(integer.divideUp('signed'))),
  semanticsOf(index.CeilDivU, division(integer.divideUp('unsigned'))),

  semanticsOf(index.IndexConstant, constant),
  semanticsOf(index.BoolConstant, constant),
  semanticsOf(index.SizeOf, ({ result }, code) => code.constant(result, 64)),
];
