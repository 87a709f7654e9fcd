import { keptText } from '../../dialects/llvm/kept.ts';
import { CallIntrinsic } from '../../dialects/llvm/intrinsics/call-intrinsic.ts';
import { DbgDeclare, DbgLabel, DbgValue } from '../../dialects/llvm/intrinsics/debug.ts';
import type { IntrinsicArgument, IntrinsicCall } from '../../dialects/llvm/intrinsics/define-intrinsic.ts';
import type { ParameterAttributes } from '../../dialects/shared/function-signature.ts';
import type { FloatAttr, IntegerAttr } from '../../ir/attributes/attributes.ts';
import type { ViewOf } from '../../ir/definition/op-definition.ts';
import { groupValues } from '../../ir/definition/value-groups.ts';
import { scalarOf } from '../../ir/types/queries.ts';
import { llvmFunctionType, METADATA, VOID } from '../../ir/types/llvm-types.ts';
import type { LlvmFunctionType } from '../../ir/types/types.ts';
import { findIntrinsic, isTargetIntrinsic } from '../../llvm-ir/intrinsics/lookup.ts';
import { matchIntrinsic } from '../../llvm-ir/intrinsics/match.ts';
import { attributeSet, NO_ATTRIBUTES, type AttributeList } from '../../llvm-ir/model/attributes.ts';
import {
  makeTuple,
  metadataString,
  valueMetadata,
  type DebugRecord,
  type Metadata,
} from '../../llvm-ir/model/metadata.ts';
import type { LlvmFunction } from '../../llvm-ir/model/module.ts';
import type { Value as LlvmValue } from '../../llvm-ir/model/values.ts';
import { quotedType } from '../../llvm-ir/type-text.ts';
import { quote, type ByteString } from '../../support/byte-string.ts';
import { attributeList, checkAlignment } from '../attributes.ts';
import { constantOf } from '../constants.ts';
import type { Emitter, Exported } from '../emitter.ts';
import { emitKeptInstruction, keptMetadataArguments } from '../kept/restore-instructions.ts';
import { debugExpression } from '../metadata/debug-nodes.ts';
import { Refusal } from '../refusal.ts';
import { emitCall, signatureOf, type CallView } from './call-sites.ts';
import { exporting, type Handler } from './handler.ts';

type IntrinsicView = CallView & {
  readonly arg_attrs?: ParameterAttributes;
  readonly res_attrs?: ParameterAttributes;
  readonly alignment?: number;
};

/** Exports any operation that declares which call it stands for. */
export function exportIntrinsic(op: IntrinsicView, emitter: Emitter): Exported {
  const call = op.operation.definition.spec.intrinsic!;
  const inputs = call.arguments.map((argument) => argumentValue(op, emitter, argument));
  const written = signatureOf(op, inputs);
  const hasLostResult = call.name === 'llvm.coro.end' && emitter.exporter.version === 22;
  const callee = declareIntrinsic(
    emitter,
    call.name,
    hasLostResult ? llvmFunctionType(op.context, VOID, written.parameters) : written,
  );
  const attributes = callAttributes(op, emitter, call, inputs);
  const instruction = emitCall(op, emitter, { callee, functionType: callee.valueType, inputs, attributes });
  const result = op.operation.results.at(0);
  if (!result || result.type === instruction.type) return instruction;
  if (result.isUsed)
    throw new Refusal(`the result of '${op.operation.name}' is used, but '${call.name}' no longer gives one`);
  return emitter.pool.poison(result.type);
}

function argumentValue(op: IntrinsicView, emitter: Emitter, argument: IntrinsicArgument): LlvmValue {
  const { operation } = op;
  const { definition } = operation;
  const wrap = (metadata: Metadata): LlvmValue => ({ kind: 'metadata', type: METADATA, metadata });
  if (argument.kind === 'operand') {
    const value = groupValues(operation, definition.slots.get(argument.name)!).at(0);
    return value ? emitter.lookUp(value) : emitter.pool.poison(operation.results[0].type);
  }
  const attribute = operation.attribute(argument.name)!;
  switch (argument.kind) {
    case 'immediate':
      return constantOf(
        emitter.exporter,
        attribute,
        emitter.exporter.types.check((attribute as IntegerAttr | FloatAttr).type),
      );
    case 'keyword':
      return wrap(
        metadataString(argument.prefix + (definition.properties.get(argument.name)!.read(attribute) as string)),
      );
    case 'scope-list':
      return wrap(makeTuple([emitter.exporter.tuples.nodeOf(attribute)]));
  }
}

function callAttributes(
  op: IntrinsicView,
  emitter: Emitter,
  call: IntrinsicCall,
  inputs: readonly LlvmValue[],
): AttributeList {
  const isStrict = call.name.startsWith('llvm.experimental.constrained.');
  const written = attributeList(emitter.exporter, op, isStrict ? [{ kind: 'flag', name: 'strictfp' }] : NO_ATTRIBUTES);
  let operand = 0;
  const parameters = call.arguments.map(
    ({ kind }) => (kind === 'operand' && written.parameters[operand++]) || NO_ATTRIBUTES,
  );
  if (call.alignedArgument !== undefined) {
    const accessed = op.operation.results.at(0) ?? inputs[0];
    const alignment = op.alignment ?? emitter.exporter.module.layout.abiAlignment(scalarOf(accessed.type));
    parameters[call.alignedArgument] = attributeSet([
      { kind: 'integer', name: 'align', value: BigInt(checkAlignment(alignment || 1)) },
    ]);
  }
  return { ...written, parameters };
}

/** The declaration at the type of a call, which may pass more than the fixed parameters. */
function declareIntrinsic({ exporter, origin }: Emitter, name: ByteString, called: LlvmFunctionType): LlvmFunction {
  const { context, intrinsics, version } = exporter;
  const intrinsic = findIntrinsic(name, version);
  // LLVM takes a name that it does not know for that of an ordinary function, if the module declares it.
  const declaration = intrinsic ? undefined : intrinsics.find(name);
  if (declaration?.valueType.isVariadic) return declaration;
  if (!intrinsic && !declaration && !isTargetIntrinsic(name))
    throw new Refusal(`could not find LLVM intrinsic: ${quote(name)}`);
  if (!intrinsic) {
    const earlier = declaration?.valueType ?? called;
    if (earlier === called) return intrinsics.declareAs(name, called, origin.span);
    throw new Refusal(
      `${quote(name)} is called as ${quotedType(earlier)} elsewhere, so each name needs its types as a suffix`,
    );
  }
  const { parameters, isVariadic } = intrinsic.signature;
  const fixed = isVariadic ? called.parameters.slice(0, parameters.length) : called.parameters;
  const type = llvmFunctionType(context, called.result, fixed, isVariadic);
  const declared = intrinsics.declare(name, type, origin.span);
  if (!declared) throw new Refusal(matchIntrinsic(context, intrinsic, type).mismatch!.message);
  return declared;
}

/** Upstream leaves out a record that has no debug location. */
function record(emitter: Emitter, kind: DebugRecord['kind'], operandsOf: () => Metadata[]): undefined {
  const { debugLocation, origin } = emitter;
  if (debugLocation) emitter.record({ kind, operands: operandsOf(), debugLocation, span: origin.span });
}

function variableRecord(kind: DebugRecord['kind']): (op: ViewOf<typeof DbgValue>, emitter: Emitter) => undefined {
  return ({ value, varInfo, locationExpr }, emitter) =>
    record(emitter, kind, () => [
      valueMetadata(emitter.lookUp(value)),
      emitter.exporter.debugNodes.nodeOf(varInfo, emitter.origin.span)!,
      debugExpression(locationExpr),
    ]);
}

export const INTRINSIC_HANDLERS: readonly Handler[] = [
  exporting(CallIntrinsic, (op, emitter) => {
    if (keptText(op.operation, 'instruction') !== undefined) return emitKeptInstruction(emitter, op.operation);
    const inputs = op.inputs.map(emitter.lookUp);
    const written = attributeList(emitter.exporter, op, NO_ATTRIBUTES);
    const attributes = { ...written, parameters: [...written.parameters] };
    for (const [position, argument] of keptMetadataArguments(emitter.exporter, op.operation, inputs.length)) {
      inputs.splice(position, 0, argument);
      attributes.parameters.splice(position, 0, NO_ATTRIBUTES);
    }
    const callee = declareIntrinsic(emitter, op.intrin, signatureOf(op, inputs));
    return emitCall(op, emitter, { callee, functionType: callee.valueType, inputs, attributes });
  }),
  exporting(DbgValue, variableRecord('value')),
  exporting(DbgDeclare, variableRecord('declare')),
  exporting(DbgLabel, ({ label }, emitter) =>
    record(emitter, 'label', () => [emitter.exporter.debugNodes.nodeOf(label, emitter.origin.span)!]),
  ),
];
