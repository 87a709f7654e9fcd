// From an `llvm.func` to a function without its body.
import { CallingConventions } from '../dialects/llvm/enums.ts';
import type { FuncView } from '../dialects/llvm/operations.ts';
import { I32, I64 } from '../ir/types/builtin-types.ts';
import { UNWIND_TABLE, packPair } from '../llvm-ir/model/attribute-values.ts';
import type { Attribute } from '../llvm-ir/model/attributes.ts';
import {
  makeTuple,
  metadataString,
  valueMetadata,
  type Attachment,
  type MetadataNode,
} from '../llvm-ir/model/metadata.ts';
import { makeFunction, type LlvmFunction } from '../llvm-ir/model/module.ts';
import { OLD_MEMORY_ATTRIBUTES } from '../llvm-ir/parser/attributes.ts';
import { attributeList, behaviourAttributes, passthroughAttributes } from './attributes.ts';
import type { Exporter } from './exporter.ts';
import { keptAddressSpace } from './kept/restore-module.ts';
import { subprogramIn } from './metadata/debug-locations.ts';
import { integerMetadata } from './metadata/tuples.ts';
import { globalBaseOf } from './symbols.ts';

export function declareFunction(exporter: Exporter, op: FuncView): LlvmFunction {
  const addressSpace = keptAddressSpace(op.operation) ?? exporter.module.layout.specification.programAddressSpace;
  const declared = makeFunction(globalBaseOf(exporter, op, op.function_type, addressSpace), op.function_type);
  declared.callingConvention = CallingConventions.numbers.get(op.CConv)!;
  declared.garbageCollector = op.garbageCollector;
  declared.attributes = attributeList(exporter, op, [
    ...behaviourAttributes(op),
    ...interfaceAttributes(op),
    ...passthroughAttributes(op.passthrough, op.operation).map((attribute) =>
      exporter.version === 15 ? asOldKeyword(attribute) : attribute,
    ),
    ...(op.body.isEmpty ? [] : codeAttributes(op)),
  ]);
  declared.attachments = attachmentsOf(exporter, op);
  exporter.module.functions.push(declared);
  return declared;
}

/** `argmemonly` and its kin were keywords until LLVM 16. */
function asOldKeyword(attribute: Attribute): Attribute {
  return OLD_MEMORY_ATTRIBUTES.has(attribute.name) ? { kind: 'flag', name: attribute.name } : attribute;
}

const STREAMING_MODES = {
  arm_streaming: 'aarch64_pstate_sm_enabled',
  arm_locally_streaming: 'aarch64_pstate_sm_body',
  arm_streaming_compatible: 'aarch64_pstate_sm_compatible',
  arm_new_za: 'aarch64_new_za',
  arm_in_za: 'aarch64_in_za',
  arm_out_za: 'aarch64_out_za',
  arm_inout_za: 'aarch64_inout_za',
  arm_preserves_za: 'aarch64_preserves_za',
};

/** Each has the name of its attribute, with underscores for hyphens. */
const CODE_SETTINGS = [
  'target_cpu',
  'tune_cpu',
  'reciprocal_estimates',
  'prefer_vector_width',
  'no_infs_fp_math',
  'no_nans_fp_math',
  'no_signed_zeros_fp_math',
  'denormal_fp_math',
  'denormal_fp_math_f32',
  'fp_contract',
  'instrument_function_entry',
  'instrument_function_exit',
] as const;

function setting(name: string, value: string | boolean | undefined): Attribute[] {
  return value === undefined ? [] : [{ kind: 'string', name, value: `${value}` }];
}

/** Those that a declaration has too. */
function interfaceAttributes(op: FuncView): Attribute[] {
  const { uwtable_kind: tables = 'none' } = op;
  return [
    ...setting('target-features', op.target_features?.join(',')),
    ...setting('frame-pointer', op.frame_pointer),
    ...Object.entries(STREAMING_MODES).flatMap(([property, name]) =>
      setting(name, op.operation.attribute(property) && ''),
    ),
    ...(tables === 'none' ? [] : [{ kind: 'integer', name: 'uwtable', value: UNWIND_TABLE[tables] } as const]),
  ];
}

/** Those that only say how the body is to be compiled. */
function codeAttributes(op: FuncView): Attribute[] {
  const attributes = CODE_SETTINGS.flatMap((property) => setting(property.replaceAll('_', '-'), op[property]));
  const [least, most] = [op.vscale_range?.minRange, op.vscale_range?.maxRange].map(
    (bound) => Number(bound?.value ?? 0) >>> 0,
  );
  if (least > 0) attributes.push({ kind: 'integer', name: 'vscale_range', value: packPair(least, most) });
  return attributes;
}

function attachmentsOf({ pool, debugNodes, types }: Exporter, op: FuncView): Attachment[] {
  const { span, loc } = op.operation;
  const { function_entry_count: entries, vec_type_hint: hint, intel_reqd_sub_group_size: subGroup } = op;
  const subprogram = subprogramIn(loc);
  const sizes = (values: readonly number[] | undefined): MetadataNode | undefined =>
    values && makeTuple(values.map((size) => integerMetadata(pool, I32, size)));
  const nodes = {
    dbg: subprogram && debugNodes.nodeOf(subprogram, span),
    prof: entries && makeTuple([metadataString('function_entry_count'), integerMetadata(pool, I64, entries.value)]),
    vec_type_hint:
      hint &&
      makeTuple([
        valueMetadata(pool.undef(types.check(hint.hint))),
        integerMetadata(pool, I32, Number(hint.is_signed)),
      ]),
    work_group_size_hint: sizes(op.work_group_size_hint),
    reqd_work_group_size: sizes(op.reqd_work_group_size),
    intel_reqd_sub_group_size: sizes(subGroup === undefined ? undefined : [subGroup]),
  };
  return Object.entries(nodes).flatMap(([name, node]) => (node ? { name, node, span } : []));
}
