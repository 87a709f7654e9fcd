// The instructions that work lane by lane.
import { semanticsOf } from '../../../interpreter/interfaces.ts';
import * as float from '../../../interpreter/scalars/float-ops.ts';
import * as integer from '../../../interpreter/scalars/integer-ops.ts';
import { bitcast, division, lanewise, select } from '../../../interpreter/toolkit/lanewise.ts';
import { bitsOf, mapLanes } from '../../../interpreter/values/datum.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import * as llvm from '../operations.ts';
import { restoredPromises } from './promises.ts';

export const ARITHMETIC_SEMANTICS: readonly Model[] = [
  semanticsOf(llvm.Add, lanewise(integer.add)),
  semanticsOf(llvm.Sub, lanewise(integer.subtract)),
  semanticsOf(llvm.Mul, lanewise(integer.multiply)),
  semanticsOf(llvm.And, lanewise(integer.and)),
  semanticsOf(llvm.Or, lanewise(integer.or)),
  semanticsOf(llvm.Xor, lanewise(integer.xor)),
  semanticsOf(llvm.Shl, lanewise(integer.shiftLeft)),
  semanticsOf(llvm.AShr, lanewise(integer.shiftRight('signed'))),
  semanticsOf(llvm.LShr, lanewise(integer.shiftRight('unsigned'))),
  semanticsOf(llvm.SExt, lanewise(integer.resize('signed'))),
  semanticsOf(llvm.ZExt, lanewise(integer.resize('unsigned'))),
  semanticsOf(llvm.Trunc, lanewise(integer.resize('unsigned'))),
  semanticsOf(llvm.PtrToInt, lanewise(integer.resize('unsigned'))),
  semanticsOf(llvm.IntToPtr, lanewise(integer.resize('unsigned'))),
  semanticsOf(llvm.AddrSpaceCast, lanewise(integer.resize('unsigned'))),

  semanticsOf(llvm.SDiv, division(integer.divide('signed'))),
  semanticsOf(llvm.UDiv, division(integer.divide('unsigned'))),
  semanticsOf(llvm.SRem, division(integer.remainder('signed'))),
  semanticsOf(llvm.URem, division(integer.remainder('unsigned'))),

  semanticsOf(llvm.FAdd, lanewise(float.add)),
  semanticsOf(llvm.FSub, lanewise(float.subtract)),
  semanticsOf(llvm.FMul, lanewise(float.multiply)),
  semanticsOf(llvm.FDiv, lanewise(float.divide)),
  semanticsOf(llvm.FRem, lanewise(float.remainder)),
  semanticsOf(llvm.FNeg, lanewise(float.negate)),
  semanticsOf(llvm.FCmp, lanewise(float.compare)),
  semanticsOf(llvm.FPExt, lanewise(float.convert)),
  semanticsOf(llvm.FPTrunc, lanewise(float.convert)),
  semanticsOf(llvm.SIToFP, lanewise(float.fromInteger('signed'))),
  semanticsOf(llvm.UIToFP, lanewise(float.fromInteger('unsigned'))),
  semanticsOf(llvm.FPToSI, lanewise(float.toInteger('signed', 'poison'))),
  semanticsOf(llvm.FPToUI, lanewise(float.toInteger('unsigned', 'poison'))),

  semanticsOf(llvm.ICmp, (op, code) =>
    lanewise(restoredPromises(op.operation).has('llvm.samesign') ? integer.compareSameSign : integer.compare)(op, code),
  ),
  semanticsOf(llvm.Select, select),
  semanticsOf(llvm.Bitcast, bitcast),
  semanticsOf(llvm.Freeze, ({ operation, result }, code) =>
    code.compute(result, operation.operands, (datum) => mapLanes(datum, bitsOf)),
  ),
];
