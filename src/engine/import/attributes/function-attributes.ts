// A function's own attributes. Some have a property of `llvm.func`, and the others go into `passthrough`.
import * as llvm from '../../dialects/llvm/attributes.ts';
import { CallingConventions, FramePointerKinds } from '../../dialects/llvm/enums.ts';
import { keep } from '../../dialects/llvm/kept.ts';
import type { ArrayAttr, Attribute } from '../../ir/attributes/attributes.ts';
import { UNIT, arrayAttr, boolAttr, integerAttr, stringAttr } from '../../ir/attributes/builtin-attributes.ts';
import type { Context } from '../../ir/context.ts';
import type { Operation } from '../../ir/operation.ts';
import { I32 } from '../../ir/types/builtin-types.ts';
import { UNWIND_TABLE, memoryAccess, packMemoryEffects, unpackPair } from '../../llvm-ir/model/attribute-values.ts';
import { ATTRIBUTE_RULES, type Attribute as LlvmAttribute, type AttributeSet } from '../../llvm-ir/model/attributes.ts';
import { callingConventionText } from '../../llvm-ir/model/calling-conventions.ts';
import { CALL_FLAGS } from '../fates/attributes.ts';
import type { ModuleImporter } from '../module-importer.ts';

export const ANY_MEMORY_EFFECT = packMemoryEffects(() => 'readwrite');

interface Rule {
  readonly property: string;
  /** Nothing where the property cannot hold this value. */
  convert(context: Context, attribute: LlvmAttribute): Attribute | undefined;
  /** Upstream repeats a few in `passthrough`. */
  readonly isRepeated?: boolean;
  /** A function can have only one property of each group. */
  readonly group?: string;
}

function flag(property: string, group?: string): Rule {
  return { property, convert: () => UNIT, group };
}

function ofInteger(property: string, convert: (context: Context, value: bigint) => Attribute | undefined): Rule {
  return {
    property,
    convert: (context, attribute) => (attribute.kind === 'integer' ? convert(context, attribute.value) : undefined),
  };
}

function ofString(
  property: string,
  convert: (context: Context, value: string) => Attribute | undefined = stringAttr,
): Rule {
  return {
    property,
    convert: (context, attribute) => (attribute.kind === 'string' ? convert(context, attribute.value) : undefined),
  };
}

const asBoolean = (_: Context, value: string): Attribute => boolAttr(value === 'true');

const KEYWORD_RULES = new Map<string, Rule>([
  ...Object.entries(CALL_FLAGS).map(([name, property]) => [name, flag(property)] as const),
  ['optnone', flag('optimize_none')],
  ['memory', ofInteger('memory_effects', memoryEffects)],
  [
    'uwtable',
    ofInteger('uwtable_kind', (context, kind) =>
      llvm.UnwindTableKind.create(context, kind === UNWIND_TABLE.sync ? 'sync' : 'async'),
    ),
  ],
  ['vscale_range', ofInteger('vscale_range', vscaleRange)],
]);

const STRING_RULES = new Map<string, Rule>([
  ['aarch64_pstate_sm_enabled', flag('arm_streaming', 'streaming')],
  ['aarch64_pstate_sm_body', flag('arm_locally_streaming', 'streaming')],
  ['aarch64_pstate_sm_compatible', flag('arm_streaming_compatible', 'streaming')],
  ['aarch64_new_za', flag('arm_new_za', 'za')],
  ['aarch64_in_za', flag('arm_in_za', 'za')],
  ['aarch64_out_za', flag('arm_out_za', 'za')],
  ['aarch64_inout_za', flag('arm_inout_za', 'za')],
  ['aarch64_preserves_za', flag('arm_preserves_za', 'za')],
  ['denormal-fp-math', ofString('denormal_fp_math')],
  ['denormal-fp-math-f32', ofString('denormal_fp_math_f32')],
  ['fp-contract', ofString('fp_contract')],
  ['frame-pointer', ofString('frame_pointer', framePointer)],
  ['instrument-function-entry', ofString('instrument_function_entry')],
  ['instrument-function-exit', ofString('instrument_function_exit')],
  ['no-infs-fp-math', ofString('no_infs_fp_math', asBoolean)],
  ['no-nans-fp-math', ofString('no_nans_fp_math', asBoolean)],
  ['no-signed-zeros-fp-math', ofString('no_signed_zeros_fp_math', asBoolean)],
  ['prefer-vector-width', { ...ofString('prefer_vector_width'), isRepeated: true }],
  ['reciprocal-estimates', { ...ofString('reciprocal_estimates'), isRepeated: true }],
  ['target-cpu', { ...ofString('target_cpu'), isRepeated: true }],
  ['target-features', ofString('target_features', targetFeatures)],
  ['tune-cpu', ofString('tune_cpu')],
]);

/** The function attributes that have a property of `llvm.func`, each with its name. */
export const FUNCTION_PROPERTIES: ReadonlyMap<string, string> = new Map(
  [...KEYWORD_RULES, ...STRING_RULES].map(([name, { property }]) => [name, property]),
);

/** Nothing where the function may do anything. */
export function memoryEffects(context: Context, effects: bigint): Attribute | undefined {
  if (effects === ANY_MEMORY_EFFECT) return undefined;
  return llvm.MemoryEffects.create(context, {
    other: memoryAccess(effects, 'other'),
    argMem: memoryAccess(effects, 'argmem'),
    inaccessibleMem: memoryAccess(effects, 'inaccessiblemem'),
    errnoMem: memoryAccess(effects, 'errnomem'),
    targetMem0: memoryAccess(effects, 'target_mem0'),
    targetMem1: memoryAccess(effects, 'target_mem1'),
  });
}

function vscaleRange(context: Context, range: bigint): Attribute {
  const [minRange, maxRange] = unpackPair(range).map((bound) => integerAttr(context, I32, bound));
  return llvm.VScaleRange.create(context, { minRange, maxRange });
}

function framePointer(context: Context, value: string): Attribute | undefined {
  const kind = [...FramePointerKinds.numbers.keys()].find((known) => known === value);
  return kind && llvm.FramePointerKind.create(context, kind);
}

function targetFeatures(context: Context, value: string): Attribute | undefined {
  const features = value.split(',').filter((feature) => feature !== '');
  return features.every((feature) => /^[+-]/.test(feature)) ? llvm.TargetFeatures.create(context, features) : undefined;
}

function ruleFor({ kind, name }: LlvmAttribute): Rule | undefined {
  return (kind === 'string' ? STRING_RULES : KEYWORD_RULES).get(name);
}

export interface SortedAttributes {
  readonly properties: ReadonlyMap<string, Attribute | undefined>;
  readonly kept: AttributeSet;
}

export function importFunctionAttributes(importer: ModuleImporter, op: Operation, set: AttributeSet): void {
  let sorted = importer.functionAttributes.get(set);
  if (!sorted) importer.functionAttributes.set(set, (sorted = sortFunctionAttributes(importer.context, set)));
  for (const [property, value] of sorted.properties) op.setAttribute(property, value);
  importer.keeper.attributes(op, 'attributes', sorted.kept);
}

export function sortFunctionAttributes(context: Context, set: AttributeSet): SortedAttributes {
  const properties = new Map<string, Attribute | undefined>();
  const kept: LlvmAttribute[] = [];
  const passed: LlvmAttribute[] = [];
  const func = context.registry.operations.get('llvm.func')!;
  for (const attribute of set) {
    // In `passthrough`, the string "noreturn" would turn into the keyword.
    if (attribute.kind === 'string' && ATTRIBUTE_RULES.has(attribute.name)) {
      kept.push(attribute);
      if (func.owns(KEYWORD_RULES.get(attribute.name)?.property ?? '')) continue;
    }
    const found = ruleFor(attribute);
    const rule = found && func.owns(found.property) ? found : undefined;
    if (!rule || rule.isRepeated) (attribute.kind === 'type' ? kept : passed).push(attribute);
    if (!rule) continue;
    const value = rule.group && firstOfGroup(set, rule.group) !== rule ? undefined : rule.convert(context, attribute);
    if (value) properties.set(rule.property, value);
    else if (attribute.name !== 'memory') kept.push(attribute);
  }
  return { properties: properties.set('passthrough', passthroughOf(context, passed)), kept };
}

function firstOfGroup(set: AttributeSet, group: string): Rule | undefined {
  const present = set.map(ruleFor);
  return [...STRING_RULES.values()].find((rule) => rule.group === group && present.includes(rule));
}

/** Each as its name, or as a pair of its name and its value. */
export function passthroughOf(context: Context, set: AttributeSet): ArrayAttr | undefined {
  const entries = set.map((attribute) => {
    const name = stringAttr(context, attribute.name);
    const value = 'value' in attribute ? String(attribute.value) : '';
    return value === '' ? name : arrayAttr(context, [name, stringAttr(context, value)]);
  });
  return entries.length > 0 ? arrayAttr(context, entries) : undefined;
}

export function importCallingConvention(op: Operation, code: number): void {
  if (code === 0) return;
  const convention = op.definition.owns('CConv') ? CallingConventions.byNumber.get(code) : undefined;
  if (convention) op.setAttribute('CConv', llvm.CallingConvention.create(op.context, convention));
  else keep(op, 'calling_convention', callingConventionText(code));
}
