import { semanticsOf } from '../../interpreter/interfaces.ts';
import * as float from '../../interpreter/scalars/float-ops.ts';
import * as integer from '../../interpreter/scalars/integer-ops.ts';
import { LIBM } from '../../interpreter/scalars/libm.ts';
import type { ScalarOp } from '../../interpreter/scalars/scalar-op.ts';
import { lanewise } from '../../interpreter/toolkit/lanewise.ts';
import type { Scalar } from '../../interpreter/values/datum.ts';
import { operationsIn } from '../../ir/definition/op-definition.ts';
import { fastMathModels } from '../../ir/interfaces/fast-math.ts';
import type { Model } from '../../ir/interfaces/op-interface.ts';
import { FastMath } from '../arith/attributes.ts';
import * as math from './operations.ts';

const clamp: ScalarOp = (site) => {
  const [least, most] = [float.minimum(site), float.maximum(site)];
  return (value, low, high) => most(least(value, high) as Scalar, low);
};

export const MATH_SEMANTICS: readonly Model[] = [
  semanticsOf(math.AbsI, lanewise(integer.absolute)),
  semanticsOf(math.CtLz, lanewise(integer.leadingZeros)),
  semanticsOf(math.CtTz, lanewise(integer.trailingZeros)),
  semanticsOf(math.CtPop, lanewise(integer.ones)),
  semanticsOf(math.IPowI, lanewise(integer.power)),

  semanticsOf(math.SinCos, lanewise(LIBM.sin, LIBM.cos)),

  semanticsOf(math.FPowI, lanewise(float.integerPower)),
  semanticsOf(math.AbsF, lanewise(LIBM.fabs)),
  semanticsOf(math.PowF, lanewise(LIBM.pow)),
  semanticsOf(math.ClampF, lanewise(clamp)),
  semanticsOf(math.IsNaN, lanewise(float.isOfClass('nan'))),
  semanticsOf(math.IsInf, lanewise(float.isOfClass('infinity'))),
  semanticsOf(math.IsNormal, lanewise(float.isOfClass('normal'))),
  semanticsOf(math.IsFinite, lanewise(float.isOfClass('zero', 'subnormal', 'normal'))),

  semanticsOf(math.Sin, lanewise(LIBM.sin)),
  semanticsOf(math.Cos, lanewise(LIBM.cos)),
  semanticsOf(math.Tan, lanewise(LIBM.tan)),
  semanticsOf(math.Asin, lanewise(LIBM.asin)),
  semanticsOf(math.Acos, lanewise(LIBM.acos)),
  semanticsOf(math.Atan, lanewise(LIBM.atan)),
  semanticsOf(math.Sinh, lanewise(LIBM.sinh)),
  semanticsOf(math.Cosh, lanewise(LIBM.cosh)),
  semanticsOf(math.Tanh, lanewise(LIBM.tanh)),
  semanticsOf(math.Asinh, lanewise(LIBM.asinh)),
  semanticsOf(math.Acosh, lanewise(LIBM.acosh)),
  semanticsOf(math.Atanh, lanewise(LIBM.atanh)),
  semanticsOf(math.Exp, lanewise(LIBM.exp)),
  semanticsOf(math.Exp2, lanewise(LIBM.exp2)),
  semanticsOf(math.ExpM1, lanewise(LIBM.expm1)),
  semanticsOf(math.Log, lanewise(LIBM.log)),
  semanticsOf(math.Log2, lanewise(LIBM.log2)),
  semanticsOf(math.Log10, lanewise(LIBM.log10)),
  semanticsOf(math.Log1p, lanewise(LIBM.log1p)),
  semanticsOf(math.Sqrt, lanewise(LIBM.sqrt)),
  semanticsOf(math.Erf, lanewise(LIBM.erf)),
  semanticsOf(math.Erfc, lanewise(LIBM.erfc)),
  semanticsOf(math.Cbrt, lanewise(LIBM.cbrt)),
  semanticsOf(math.Rsqrt, lanewise(LIBM.rsqrt)),
  semanticsOf(math.Atan2, lanewise(LIBM.atan2)),
  semanticsOf(math.CopySign, lanewise(LIBM.copysign)),
  semanticsOf(math.Ceil, lanewise(LIBM.ceil)),
  semanticsOf(math.Floor, lanewise(LIBM.floor)),
  semanticsOf(math.Trunc, lanewise(LIBM.trunc)),
  semanticsOf(math.Round, lanewise(LIBM.round)),
  semanticsOf(math.RoundEven, lanewise(LIBM.roundeven)),
  semanticsOf(math.Fma, lanewise(LIBM.fma)),

  ...fastMathModels(operationsIn(math), 'fastmath', FastMath.bits),
];
