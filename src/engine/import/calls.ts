// `call`, and what `invoke` and the intrinsics share with it.
import { keep } from '../dialects/llvm/kept.ts';
import * as llvm from '../dialects/llvm/operations.ts';
import { UNIT, arrayAttr, dictionaryAttr, typeAttr } from '../ir/attributes/builtin-attributes.ts';
import type { Operation } from '../ir/operation.ts';
import { VOID } from '../ir/types/llvm-types.ts';
import type { LlvmFunctionType, Type } from '../ir/types/types.ts';
import type { Value } from '../ir/value.ts';
import { packMemoryEffects } from '../llvm-ir/model/attribute-values.ts';
import {
  integerAttribute,
  parameterAttributes,
  typeAttribute,
  type Attribute,
  type AttributeSet,
} from '../llvm-ir/model/attributes.ts';
import { argumentCount, calleeOf, type CallInstruction } from '../llvm-ir/model/instructions.ts';
import type { InlineAsm } from '../llvm-ir/model/values.ts';
import type { ByteString } from '../support/byte-string.ts';
import { ANY_MEMORY_EFFECT, importCallingConvention, memoryEffects } from './attributes/function-attributes.ts';
import { CALL_FLAGS, CALL_HINTS, isAmong } from './fates/attributes.ts';
import type { ModuleImporter } from './module-importer.ts';
import type { RegionImporter } from './region-importer.ts';

interface Bundles {
  readonly bundles: readonly (readonly Value[])[];
  readonly op_bundle_tags: readonly ByteString[] | undefined;
}

export interface PreparedCall extends Bundles {
  readonly callee: ByteString | undefined;
  /** The callee comes first where it has no symbol. */
  readonly calleeOperands: readonly Value[];
  readonly var_callee_type: LlvmFunctionType | undefined;
  readonly resultTypes: readonly Type[];
  /** The type that the operation implies. */
  readonly functionType: LlvmFunctionType;
  /** Whether it calls a function through its address, because their types do not agree. */
  readonly isMismatched: boolean;
}

const NO_BUNDLES: Bundles = { bundles: [], op_bundle_tags: undefined };

export function bundlesOf(region: RegionImporter, call: CallInstruction): Bundles {
  const { bundles } = call.details;
  if (bundles.length === 0) return NO_BUNDLES;
  return {
    bundles: bundles.map(({ start, end }) => region.operands(call, start, end)),
    op_bundle_tags: bundles.map(({ tag }) => tag),
  };
}

export function resultTypesOf(module: ModuleImporter, { type }: CallInstruction): Type[] {
  return type === VOID ? [] : [module.type(type)];
}

/** Whether a call of this type can name a function of that one. */
function agrees(call: LlvmFunctionType, callee: Type, count: number): callee is LlvmFunctionType {
  if (call === callee) return true;
  if (callee.kind !== 'llvm-function' || call.result !== callee.result) return false;
  const { parameters } = callee;
  return (
    (callee.isVariadic || count === parameters.length) && parameters.every((type, i) => type === call.parameters[i])
  );
}

export function prepareCall(region: RegionImporter, call: CallInstruction): PreparedCall {
  const { module, builder } = region;
  const callee = calleeOf(call);
  const count = argumentCount(call);
  const symbol = callee.kind === 'function' || callee.kind === 'ifunc' ? callee : undefined;
  const address = symbol ? undefined : region.operand(call, call.operands.length - 1);
  const inputs = region.operands(call, 0, count);
  if (address) inputs.unshift(address);

  let { functionType } = call.details;
  let isMismatched = false;
  if (symbol && agrees(functionType, symbol.valueType, count)) functionType = symbol.valueType;
  else if (symbol) {
    isMismatched = true;
    inputs.unshift(builder.value(llvm.AddressOf, { global_name: module.symbolOf(symbol) }, module.type(symbol.type)));
  }
  const { bundles, op_bundle_tags } = bundlesOf(region, call);
  return {
    callee: symbol && !isMismatched ? module.symbolOf(symbol) : undefined,
    calleeOperands: inputs,
    var_callee_type: functionType.isVariadic ? (module.type(functionType) as LlvmFunctionType) : undefined,
    bundles,
    op_bundle_tags,
    resultTypes: resultTypesOf(module, call),
    functionType,
    isMismatched,
  };
}

export function finishCall(module: ModuleImporter, op: Operation, call: CallInstruction, prepared: PreparedCall): void {
  const { attributes, callingConvention, functionType } = call.details;
  importCallingConvention(op, callingConvention);
  settleCallAttributes(module, op, attributes.function);
  if (prepared.functionType !== functionType) module.keeper.type(op, 'function_type', functionType);
  if (prepared.isMismatched) module.valueAttributes.settleRest(op, attributes, () => false);
  else
    module.valueAttributes.attachToCall(
      op,
      attributes,
      call.operands.slice(0, argumentCount(call)).map((_, position) => position),
    );
}

export function importCall(region: RegionImporter, call: CallInstruction): Operation {
  const { module, builder } = region;
  const prepared = prepareCall(region, call);
  const { callee, calleeOperands, var_callee_type, bundles, op_bundle_tags } = prepared;
  const op = builder.create(
    llvm.Call,
    { TailCallKind: call.details.tail, callee, calleeOperands, var_callee_type, bundles, op_bundle_tags },
    prepared.resultTypes,
  );
  const effects = memoryEffects(module.context, effectsOf(call));
  if (effects) op.setAttribute('memory_effects', effects);
  finishCall(module, op, call, prepared);
  return op;
}

const READING = packMemoryEffects(() => 'read');
const INERT_BUNDLES = ['ptrauth', 'kcfi', 'convergencectrl', 'deactivation-symbol'];
const READING_BUNDLES = ['deopt', 'funclet'];

/** What both the call and its callee allow. Operand bundles can add to what the callee does. */
function effectsOf(call: CallInstruction): bigint {
  const own = integerAttribute(call.details.attributes.function, 'memory');
  const callee = calleeOf(call);
  let declared = callee.kind === 'function' ? integerAttribute(callee.attributes.function, 'memory') : undefined;
  if (declared === undefined) return own ?? ANY_MEMORY_EFFECT;
  for (const { tag } of call.details.bundles)
    if (!INERT_BUNDLES.includes(tag)) declared |= READING_BUNDLES.includes(tag) ? READING : ANY_MEMORY_EFFECT;
  return declared & (own ?? ANY_MEMORY_EFFECT);
}

const FLAG_PROPERTIES: ReadonlyMap<string, string> = new Map(Object.entries(CALL_FLAGS));

/** The function attributes written at the call. */
export function settleCallAttributes(module: ModuleImporter, op: Operation, set: AttributeSet): void {
  let kept: Attribute[] | undefined;
  for (const attribute of set) {
    const property = attribute.kind === 'flag' ? FLAG_PROPERTIES.get(attribute.name) : undefined;
    if (property && op.definition.owns(property)) op.setAttribute(property, UNIT);
    else if (!isAmong(CALL_HINTS, attribute)) (kept ??= []).push(attribute);
    else if (attribute.name !== 'memory' || !op.definition.owns('memory_effects'))
      module.dropped.add(`'${attribute.name}' on a call`, op.span);
  }
  if (kept) module.keeper.attributes(op, 'attributes', kept);
}

export function importInlineAsm(region: RegionImporter, call: CallInstruction, asm: InlineAsm): Operation {
  const { module, builder } = region;
  const { context } = module;
  const { attributes, callingConvention, tail } = call.details;
  const inputs = region.operands(call, 0, argumentCount(call));
  const elementTypes = inputs.map((_, position) =>
    typeAttribute(parameterAttributes(attributes, position), 'elementtype'),
  );
  const dictionaries = elementTypes.map((type) =>
    dictionaryAttr(context, type ? [['elementtype', typeAttr(context, module.type(type))]] : []),
  );
  const op = builder.create(
    llvm.InlineAsm,
    {
      inputs,
      asm_string: asm.assembly,
      constraints: asm.constraints,
      has_side_effects: asm.hasSideEffects,
      is_align_stack: asm.alignsStack,
      tail_call_kind: tail,
      asm_dialect: asm.isIntelDialect ? 'intel' : 'att',
      operand_attrs: elementTypes.some(Boolean) ? arrayAttr(context, dictionaries) : undefined,
    },
    [module.type(call.type)],
  );
  if (asm.canUnwind) keep(op, 'unwind');
  importCallingConvention(op, callingConvention);
  settleCallAttributes(module, op, attributes.function);
  module.valueAttributes.settleRest(op, attributes, ({ name }) => name === 'elementtype');
  return op;
}
