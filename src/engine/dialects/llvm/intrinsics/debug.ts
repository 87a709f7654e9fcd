// These have no `intrinsic`: LLVM holds them as `#dbg_` records instead of calls.
import type { ValueConstraint } from '../../../ir/definition/constraints.ts';
import { defineOp, type DefinitionOf, type OpDefinition } from '../../../ir/definition/op-definition.ts';
import { storedDefault } from '../../../ir/definition/property.ts';
import { describeIntrinsic } from '../../../support/intrinsics/all.ts';
import { dialectProperty, paramsProperty } from '../../../syntax/declare/properties.ts';
import { AnyLlvmType, AnyPointer } from '../constraints.ts';
import { DIExpression } from '../metadata/debug-expression.ts';
import { DILabel, DILocalVariable } from '../metadata/debug-info.ts';

const VARIABLE_PROPERTIES = {
  varInfo: dialectProperty(DILocalVariable),
  locationExpr: storedDefault(paramsProperty(DIExpression), []),
};

function defineVariableRecord(
  mnemonic: string,
  value: ValueConstraint,
): DefinitionOf<{ value: ValueConstraint }, Record<never, never>, typeof VARIABLE_PROPERTIES> {
  return defineOp({
    name: `llvm.intr.${mnemonic}`,
    summary: describeIntrinsic(mnemonic)!,
    operands: { value },
    properties: VARIABLE_PROPERTIES,
    format: `qualified($varInfo) (qualified($locationExpr)^)? '=' $value ':' type($value) attr-dict`,
  });
}

export const DbgDeclare = defineVariableRecord('dbg.declare', AnyPointer);
export const DbgValue = defineVariableRecord('dbg.value', AnyLlvmType);

export const DbgLabel = defineOp({
  name: 'llvm.intr.dbg.label',
  summary: describeIntrinsic('dbg.label')!,
  properties: { label: dialectProperty(DILabel) },
  format: '$label attr-dict',
});

export const DEBUG_INTRINSICS: readonly OpDefinition[] = [DbgDeclare, DbgValue, DbgLabel];
