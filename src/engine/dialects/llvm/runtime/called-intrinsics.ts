// The intrinsics that have no operation of their own.
import { semanticsOf, type Semantics } from '../../../interpreter/interfaces.ts';
import * as float from '../../../interpreter/scalars/float-ops.ts';
import { fractionAndWhole } from '../../../interpreter/scalars/float-parts.ts';
import { unsupported } from '../../../interpreter/stops.ts';
import { lanewise } from '../../../interpreter/toolkit/lanewise.ts';
import { Poison, type Scalar } from '../../../interpreter/values/datum.ts';
import type { Model } from '../../../ir/interfaces/op-interface.ts';
import { CallIntrinsic } from '../intrinsics/call-intrinsic.ts';
import { emitResultChecks } from '../semantics/calls.ts';
import { nothing } from '../semantics/hints.ts';
import { loadRelative } from '../semantics/relative-tables.ts';
import { emitIntrinsicCall } from './intrinsic-calls.ts';

/** Always answers that the size is unknown: 0 where a lower bound is asked for, and -1 for an upper one. */
const objectSize: Semantics = ({ operation: { operands, results } }, code) =>
  code.compute(results[0], [operands[1]], (wantsLeast) => (wantsLeast === 0 ? -1 : 0));

const modf: Semantics = ({ operation: { operands, results } }, code) => {
  const [{ type }] = operands;
  if (type.kind !== 'float') throw unsupported("'llvm.modf' on a vector");
  code.compute(results[0], [operands[0]], (lane) =>
    lane instanceof Poison ? [lane, lane] : fractionAndWhole(type.format, lane as Scalar),
  );
};

/** By their names without the mangled types. */
const CALLED: Readonly<Record<string, Semantics>> = {
  'llvm.fptosi.sat': lanewise(float.toInteger('signed', 'saturate')),
  'llvm.fptoui.sat': lanewise(float.toInteger('unsigned', 'saturate')),
  'llvm.minimumnum': lanewise(float.minimumNumber),
  'llvm.maximumnum': lanewise(float.maximumNumber),
  'llvm.modf': modf,
  'llvm.objectsize': objectSize,
  'llvm.load.relative': loadRelative,
  'llvm.donothing': nothing,
  'llvm.sideeffect': nothing,
  'llvm.fake.use': nothing,
};

export const CALL_INTRINSIC_SEMANTICS: Model = semanticsOf(CallIntrinsic, (op, code) => {
  const name = Object.keys(CALLED).find((known) => `${op.intrin}.`.startsWith(`${known}.`));
  if (name === undefined) emitIntrinsicCall(op.operation, code, op.intrin, op.inputs);
  else CALLED[name](op, code);
  emitResultChecks(op.operation, code);
});
