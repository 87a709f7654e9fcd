// The operations by which a script shows what it has found.
import { optional } from '../../../ir/definition/constraints.ts';
import { defineOp } from '../../../ir/definition/op-definition.ts';
import { omittable } from '../../../ir/definition/property.ts';
import { flag, stringProperty } from '../../../syntax/declare/properties.ts';
import { AnyHandle, OpHandle, Param } from '../types.ts';

export const EmitRemarkAt = defineOp({
  name: 'transform.debug.emit_remark_at',
  summary: 'Puts a remark at each operation or value of a handle.',
  operands: { at: AnyHandle },
  properties: { message: stringProperty },
  format: `$at ',' $message attr-dict ':' type($at)`,
});

export const EmitParamAsRemark = defineOp({
  name: 'transform.debug.emit_param_as_remark',
  summary: 'Shows what a parameter holds in a remark, here or at the operations of a handle.',
  operands: { param: Param, anchor: optional(OpHandle) },
  properties: { message: omittable(stringProperty) },
  format: `$param (',' $message^)? ('at' $anchor^)? attr-dict ':' type($param) (',' type($anchor)^)?`,
});

export const Print = defineOp({
  name: 'transform.print',
  summary: 'Shows the operations of a handle as they are now, or the whole payload, in a remark.',
  operands: { target: optional(OpHandle) },
  properties: { name: omittable(stringProperty), assume_verified: flag, use_local_scope: flag, skip_regions: flag },
  format: `$target attr-dict (':' type($target)^)?`,
});

export const Verify = defineOp({
  name: 'transform.verify',
  summary: 'Runs the verifier on the operations of a handle.',
  operands: { target: OpHandle },
  format: `$target attr-dict ':' type($target)`,
});
