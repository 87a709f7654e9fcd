// The instructions that work lane by lane.
import { semanticsOf } from '../../../interpreter/interfaces.ts';
import * as float from '../../../interpreter/scalars/float-ops.ts';
import * as integer from '../../../interpreter/scalars/integer-ops.ts';
import type { ScalarOp } from '../../../interpreter/scalars/scalar-op.ts';
import { bitcast, division, lanewise, select } from '../../../interpreter/toolkit/lanewise.ts';
import { Poison } from '../../../interpreter/values/datum.ts';
import { mapScalars } from '../../../interpreter/values/parts.ts';
import type { OpDefinition } from '../../../ir/definition/op-definition.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import * as llvm from '../operations.ts';
import { restoredPromises } from './promises.ts';

type Table = readonly (readonly [OpDefinition, ScalarOp])[];

/** The optimizer evaluates constants by these too. */
export const LANE_ARITHMETIC: Table = [
  [llvm.Add, integer.add],
  [llvm.Sub, integer.subtract],
  [llvm.Mul, integer.multiply],
  [llvm.And, integer.and],
  [llvm.Or, integer.or],
  [llvm.Xor, integer.xor],
  [llvm.Shl, integer.shiftLeft],
  [llvm.AShr, integer.shiftRight('signed')],
  [llvm.LShr, integer.shiftRight('unsigned')],
  [llvm.SExt, integer.resize('signed')],
  [llvm.ZExt, integer.resize('unsigned')],
  [llvm.Trunc, integer.resize('unsigned')],
  [llvm.PtrToInt, integer.resize('unsigned')],
  [llvm.IntToPtr, integer.resize('unsigned')],
  [llvm.AddrSpaceCast, integer.resize('unsigned')],
  [llvm.FAdd, float.add],
  [llvm.FSub, float.subtract],
  [llvm.FMul, float.multiply],
  [llvm.FDiv, float.divide],
  [llvm.FRem, float.remainder],
  [llvm.FNeg, float.negate],
  [llvm.FCmp, float.compare],
  [llvm.FPExt, float.convert],
  [llvm.FPTrunc, float.convert],
  [llvm.SIToFP, float.fromInteger('signed')],
  [llvm.UIToFP, float.fromInteger('unsigned')],
  [llvm.FPToSI, float.toInteger('signed', 'poison')],
  [llvm.FPToUI, float.toInteger('unsigned', 'poison')],
];

export const DIVISIONS: Table = [
  [llvm.SDiv, integer.divide('signed')],
  [llvm.UDiv, integer.divide('unsigned')],
  [llvm.SRem, integer.remainder('signed')],
  [llvm.URem, integer.remainder('unsigned')],
];

export const ARITHMETIC_SEMANTICS: readonly Model[] = [
  ...LANE_ARITHMETIC.map(([definition, arithmetic]) => semanticsOf(definition, lanewise(arithmetic))),
  ...DIVISIONS.map(([definition, arithmetic]) => semanticsOf(definition, division(arithmetic))),
  semanticsOf(llvm.ICmp, (op, code) =>
    lanewise(restoredPromises(op.operation).has('llvm.samesign') ? integer.compareSameSign : integer.compare)(op, code),
  ),
  semanticsOf(llvm.Select, select),
  semanticsOf(llvm.Bitcast, bitcast),
  semanticsOf(llvm.Freeze, ({ operation, result }, code) =>
    code.compute(result, operation.operands, (datum) =>
      mapScalars(datum, result.type, (lane, type) =>
        lane instanceof Poison ? (code.machine.freeze?.(lane, type) ?? lane.bits) : lane,
      ),
    ),
  ),
];
