// The intrinsics that work lane by lane.
import { semanticsOf, semanticsOfEach, type Semantics } from '../../../interpreter/interfaces.ts';
import { isX86 } from '../../../interpreter/machine/target.ts';
import * as float from '../../../interpreter/scalars/float-ops.ts';
import * as integer from '../../../interpreter/scalars/integer-ops.ts';
import { LIBM } from '../../../interpreter/scalars/libm.ts';
import { lanewise, lanewiseFields } from '../../../interpreter/toolkit/lanewise.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import * as floats from '../intrinsics/floats.ts';
import * as integers from '../intrinsics/integers.ts';
import { PtrMask } from '../intrinsics/memory.ts';
import * as llvm from '../operations.ts';
import { familySemantics } from './family.ts';

const { EXACT } = integer;

export const INTEGER_ARITHMETIC = {
  bitreverse: integer.reverseBits,
  bswap: integer.reverseBytes,
  ctpop: integer.ones,
  ctlz: integer.leadingZeros,
  cttz: integer.trailingZeros,
  smin: integer.minimum('signed'),
  umin: integer.minimum('unsigned'),
  smax: integer.maximum('signed'),
  umax: integer.maximum('unsigned'),
  scmp: integer.threeWay('signed'),
  ucmp: integer.threeWay('unsigned'),
  fshl: integer.funnelShift('left'),
  fshr: integer.funnelShift('right'),
  'sadd.sat': integer.saturating('signed', EXACT.add),
  'uadd.sat': integer.saturating('unsigned', EXACT.add),
  'ssub.sat': integer.saturating('signed', EXACT.sub),
  'usub.sat': integer.saturating('unsigned', EXACT.sub),
  'sshl.sat': integer.saturatingShift('signed'),
  'ushl.sat': integer.saturatingShift('unsigned'),
};

const WITH_OVERFLOW = {
  'sadd.with.overflow': lanewiseFields(integer.add, integer.overflows('signed', EXACT.add)),
  'uadd.with.overflow': lanewiseFields(integer.add, integer.overflows('unsigned', EXACT.add)),
  'ssub.with.overflow': lanewiseFields(integer.subtract, integer.overflows('signed', EXACT.sub)),
  'usub.with.overflow': lanewiseFields(integer.subtract, integer.overflows('unsigned', EXACT.sub)),
  'smul.with.overflow': lanewiseFields(integer.multiply, integer.overflows('signed', EXACT.mul)),
  'umul.with.overflow': lanewiseFields(integer.multiply, integer.overflows('unsigned', EXACT.mul)),
};

/** Most have their names in C. */
const FLOAT_ARITHMETIC = {
  ...LIBM,
  minimum: float.minimum,
  maximum: float.maximum,
  minnum: float.minimumNumber,
  maxnum: float.maximumNumber,
  powi: float.integerPower,
};

/** LLVM may round once or twice. It rounds once, unless the function is compiled for an x86 without the instruction. */
const multiplyAdd: Semantics = (op, code) => {
  const func = llvm.Func.match(op.operation.parentOp);
  const lacksFma = isX86(code.machine.target) && func?.target_cpu && !func.target_features?.includes('+fma');
  lanewise(lacksFma ? float.multiplyAdd : LIBM.fma)(op, code);
};

export const INTRINSIC_SEMANTICS: readonly Model[] = [
  ...familySemantics(
    {
      ...integers.UnaryIntegerIntrinsics,
      ...integers.BinaryIntegerIntrinsics,
      ...integers.FunnelShifts,
      ...integers.ZeroCounts,
      ...integers.ThreeWayComparisons,
    },
    (name) => lanewise(INTEGER_ARITHMETIC[name]),
  ),
  ...familySemantics(integers.OverflowIntrinsics, (name) => WITH_OVERFLOW[name]),
  semanticsOf(integers.Abs, lanewise(integer.absolute)),
  semanticsOf(PtrMask, lanewise(integer.and)),

  ...familySemantics(
    {
      ...floats.UnaryFloatIntrinsics,
      ...floats.BinaryFloatIntrinsics,
      ...floats.IntegerPowers,
      ...floats.IntegerRoundings,
    },
    (name) => lanewise(FLOAT_ARITHMETIC[name]),
  ),
  semanticsOf(floats.MultiplyAdds.fma, lanewise(LIBM.fma)),
  semanticsOf(floats.MultiplyAdds.fmuladd, multiplyAdd),
  semanticsOf(floats.Sincos, lanewiseFields(LIBM.sin, LIBM.cos)),
  semanticsOf(floats.IsFpClass, lanewise(float.isInClassMask)),
  ...semanticsOfEach([floats.ConstrainedFpExt, floats.ConstrainedConversions.fptrunc], lanewise(float.convert)),
];
