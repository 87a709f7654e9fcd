import { semanticsOf, type Semantics } from '../../interpreter/interfaces.ts';
import * as float from '../../interpreter/scalars/float-ops.ts';
import * as integer from '../../interpreter/scalars/integer-ops.ts';
import type { ScalarOp } from '../../interpreter/scalars/scalar-op.ts';
import { constant } from '../../interpreter/toolkit/constants.ts';
import { bitcast, division, lanewise, select } from '../../interpreter/toolkit/lanewise.ts';
import { operationsIn } from '../../ir/definition/op-definition.ts';
import { fastMathModels } from '../../ir/interfaces/fast-math.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import { scalarOf } from '../../ir/types/queries.ts';
import type { Type } from '../../ir/types/types.ts';
import { FastMath } from './attributes.ts';
import * as arith from './operations.ts';

function scaling(withScale: (scaleType: Type) => ScalarOp): Semantics {
  return (op, code) => lanewise(withScale(scalarOf(op.operation.operands[1].type)))(op, code);
}

export const ARITH_SEMANTICS: readonly Model[] = [
  semanticsOf(arith.AddI, lanewise(integer.add)),
  semanticsOf(arith.SubI, lanewise(integer.subtract)),
  semanticsOf(arith.MulI, lanewise(integer.multiply)),
  semanticsOf(arith.AndI, lanewise(integer.and)),
  semanticsOf(arith.OrI, lanewise(integer.or)),
  semanticsOf(arith.XOrI, lanewise(integer.xor)),
  semanticsOf(arith.ShLI, lanewise(integer.shiftLeft)),
  semanticsOf(arith.ShRSI, lanewise(integer.shiftRight('signed'))),
  semanticsOf(arith.ShRUI, lanewise(integer.shiftRight('unsigned'))),
  semanticsOf(arith.CmpI, lanewise(integer.compare)),
  semanticsOf(arith.MinSI, lanewise(integer.minimum('signed'))),
  semanticsOf(arith.MinUI, lanewise(integer.minimum('unsigned'))),
  semanticsOf(arith.MaxSI, lanewise(integer.maximum('signed'))),
  semanticsOf(arith.MaxUI, lanewise(integer.maximum('unsigned'))),
  semanticsOf(arith.ExtSI, lanewise(integer.resize('signed'))),
  semanticsOf(arith.IndexCast, lanewise(integer.resize('signed'))),
  semanticsOf(arith.ExtUI, lanewise(integer.resize('unsigned'))),
  semanticsOf(arith.TruncI, lanewise(integer.resize('unsigned'))),
  semanticsOf(arith.IndexCastUI, lanewise(integer.resize('unsigned'))),

  semanticsOf(arith.DivSI, division(integer.divide('signed'))),
  semanticsOf(arith.DivUI, division(integer.divide('unsigned'))),
  semanticsOf(arith.RemSI, division(integer.remainder('signed'))),
  semanticsOf(arith.RemUI, division(integer.remainder('unsigned'))),
  semanticsOf(arith.FloorDivSI, division(integer.divideDown)),
  semanticsOf(arith.CeilDivSI, division(integer.divideUp('signed'))),
  semanticsOf(arith.CeilDivUI, division(integer.divideUp('unsigned'))),

  semanticsOf(arith.AddUIExtended, lanewise(integer.add, integer.overflows('unsigned', integer.EXACT.add))),
  semanticsOf(arith.MulSIExtended, lanewise(integer.multiply, integer.highHalfOfProduct('signed'))),
  semanticsOf(arith.MulUIExtended, lanewise(integer.multiply, integer.highHalfOfProduct('unsigned'))),

  semanticsOf(arith.AddF, lanewise(float.add)),
  semanticsOf(arith.SubF, lanewise(float.subtract)),
  semanticsOf(arith.MulF, lanewise(float.multiply)),
  semanticsOf(arith.DivF, lanewise(float.divide)),
  semanticsOf(arith.RemF, lanewise(float.remainder)),
  semanticsOf(arith.NegF, lanewise(float.negate)),
  semanticsOf(arith.CmpF, lanewise(float.compare)),
  semanticsOf(arith.MinimumF, lanewise(float.minimum)),
  semanticsOf(arith.MaximumF, lanewise(float.maximum)),
  semanticsOf(arith.MinNumF, lanewise(float.minimumNumber)),
  semanticsOf(arith.MaxNumF, lanewise(float.maximumNumber)),
  semanticsOf(arith.ExtF, lanewise(float.convert)),
  semanticsOf(arith.TruncF, lanewise(float.convert)),
  semanticsOf(arith.SIToFP, lanewise(float.fromInteger('signed'))),
  semanticsOf(arith.UIToFP, lanewise(float.fromInteger('unsigned'))),
  semanticsOf(arith.FPToSI, lanewise(float.toInteger('signed', 'poison'))),
  semanticsOf(arith.FPToUI, lanewise(float.toInteger('unsigned', 'poison'))),

  semanticsOf(arith.ScalingExtF, scaling(float.scaledBy(float.multiply, 'resultType'))),
  semanticsOf(arith.ScalingTruncF, scaling(float.scaledBy(float.divide, 'type'))),
  semanticsOf(arith.Select, select),
  semanticsOf(arith.Bitcast, bitcast),
  semanticsOf(arith.Constant, constant),
  ...fastMathModels(operationsIn(arith), 'fastmath', FastMath.bits),
];
