// The older forms of metadata and module-wide settings that LLVM 22 rewrites as it reads them.
import { I32, I64, I8 } from '../../ir/types/builtin-types.ts';
import type { IntegerType } from '../../ir/types/types.ts';
import type { ByteString } from '../../support/byte-string.ts';
import { attributeSet, stringAttribute } from '../model/attributes.ts';
import { CALLING_CONVENTIONS } from '../model/calling-conventions.ts';
import {
  integerIn,
  isNode,
  makeTuple,
  metadataString,
  operandsOf,
  stringIn,
  valueMetadata,
  type Attachment,
  type Metadata,
  type MetadataTuple,
} from '../model/metadata.ts';
import { FlagBehavior, moduleFlags, moduleFlagValue } from '../model/module-flags.ts';
import type { LlvmFunction, LlvmModule } from '../model/module.ts';

export function upgradeModule(module: LlvmModule): void {
  upgradeModuleFlags(module);
  upgradeGpuAnnotations(module);
  if (/^(arm|thumb|aarch64)/.test(module.triple?.text ?? '')) upgradeBranchProtection(module);
  for (const variable of module.variables) {
    if (variable.section.startsWith('__DATA, __objc_catlist'))
      variable.section = variable.section.replace(/\s*,\s*/g, ',').trim();
  }
}

function integer(module: LlvmModule, value: number | bigint, type: IntegerType = I32): Metadata {
  return valueMetadata(module.constants.integer(type, value));
}

/** A TBAA tag once was just a scalar type, and now names a base type, an access type and an offset. True if any was old. */
export function upgradeAccessTags(module: LlvmModule, attachments: readonly Attachment[]): boolean {
  let hasChanged = false;
  for (const attachment of attachments) {
    const { node } = attachment;
    const operands = operandsOf(node);
    if (operands.length === 0 || (operands.length >= 3 && isNode(operands[0]))) continue;
    const immutability = operands.length === 3 ? [operands[2]] : [];
    const scalar = operands.length === 3 ? makeTuple(operands.slice(0, 2), false, node.span) : node;
    attachment.node = makeTuple([scalar, scalar, integer(module, 0, I64), ...immutability], false, node.span);
    hasChanged = true;
  }
  return hasChanged;
}

function replaceFlag(module: LlvmModule, flag: MetadataTuple, position: number, operand: Metadata): void {
  const { operands: flags } = module.namedMetadata.get('llvm.module.flags')!;
  flags[flags.indexOf(flag)] = makeTuple(flag.operands.with(position, operand), false, flag.span);
}

function upgradedBehavior(key: ByteString, behavior: number): number {
  if (key === 'PIC Level' && behavior === FlagBehavior.Max) return FlagBehavior.Min;
  if (behavior !== FlagBehavior.Error) return behavior;
  if (key === 'PIE Level') return FlagBehavior.Max;
  return /^(PIC Level$|branch-target-enforcement$|sign-return-address)/.test(key) ? FlagBehavior.Min : behavior;
}

function upgradeModuleFlags(module: LlvmModule): void {
  const added: [behavior: number, key: string, value: Metadata][] = [];
  if (
    moduleFlagValue(module, 'Objective-C Image Info Version') &&
    !moduleFlagValue(module, 'Objective-C Class Properties')
  ) {
    added.push([FlagBehavior.Override, 'Objective-C Class Properties', integer(module, 0)]);
  }
  for (const flag of moduleFlags(module)) {
    const [written, name, value] = flag.operands;
    const key = stringIn(name)!;
    const behavior = Number(integerIn(written) ?? 0);
    if (upgradedBehavior(key, behavior) !== behavior) {
      replaceFlag(module, flag, 0, integer(module, upgradedBehavior(key, behavior)));
    } else if (key === 'amdgpu_code_object_version') {
      replaceFlag(module, flag, 1, metadataString('amdhsa_code_object_version'));
    } else if (key === 'Objective-C Image Info Section' && value?.kind === 'string') {
      replaceFlag(module, flag, 2, metadataString(value.value.replaceAll(' ', '')));
    } else if (key === 'Objective-C Garbage Collection' && value?.kind === 'value' && value.value.type !== I8) {
      // The upper three bytes held Swift's versions.
      const packed = integerIn(value) ?? 0n;
      flag.operands = [integer(module, FlagBehavior.Error), name, integer(module, packed, I8)];
      if (packed >> 8n === 0n) continue;
      added.push(
        [FlagBehavior.Error, 'Swift ABI Version', integer(module, (packed >> 8n) & 0xffn)],
        [FlagBehavior.Error, 'Swift Major Version', integer(module, packed >> 24n, I8)],
        [FlagBehavior.Error, 'Swift Minor Version', integer(module, packed >> 16n, I8)],
      );
    }
  }
  for (const [behavior, key, value] of added) {
    const flags = module.namedMetadata.get('llvm.module.flags')!;
    flags.operands.push(makeTuple([integer(module, behavior), metadataString(key), value], false, flags.span));
  }
}

/** An absent `value` removes the attribute. */
function setStringAttribute(owner: LlvmFunction, name: ByteString, value: ByteString | undefined): void {
  const others = owner.attributes.function.filter(
    (attribute) => attribute.kind !== 'string' || attribute.name !== name,
  );
  const set = attributeSet(value === undefined ? others : [...others, { kind: 'string', name, value }]);
  owner.attributes = { ...owner.attributes, function: set };
}

const PROTECTION_SWITCHES = ['branch-target-enforcement', 'branch-protection-pauth-lr', 'guarded-control-stack'];
const SIGNING = 'sign-return-address';

/** Arm's branch protection was set for a whole module, and is now set on each function. A flag of 2 says it has moved. */
function upgradeBranchProtection(module: LlvmModule): void {
  const keys = [...PROTECTION_SWITCHES, SIGNING, `${SIGNING}-all`, `${SIGNING}-with-bkey`];
  const settings = new Map(keys.map((key) => [key, integerIn(moduleFlagValue(module, key))]));
  if ([...settings.values()].includes(2n)) return;
  const isOn = (key: string): boolean =>
    settings.get(key) === 1n && (!key.startsWith(SIGNING) || settings.get(SIGNING) === 1n);
  for (const owner of module.functions.filter(({ blocks }) => blocks.length > 0)) {
    const written = (name: string): ByteString | undefined => stringAttribute(owner.attributes.function, name);
    if (isOn(SIGNING)) {
      setStringAttribute(owner, SIGNING, written(SIGNING) ?? (isOn(`${SIGNING}-all`) ? 'all' : 'non-leaf'));
      setStringAttribute(
        owner,
        `${SIGNING}-key`,
        written(`${SIGNING}-key`) ?? (isOn(`${SIGNING}-with-bkey`) ? 'b_key' : 'a_key'),
      );
    } else if (written(SIGNING) === 'none') {
      for (const name of [SIGNING, `${SIGNING}-key`]) setStringAttribute(owner, name, undefined);
    }
    for (const name of PROTECTION_SWITCHES) {
      if (written(name) === 'false') setStringAttribute(owner, name, undefined);
      else if (written(name) === 'true' || (written(name) === undefined && isOn(name)))
        setStringAttribute(owner, name, '');
    }
  }
  for (const flag of moduleFlags(module)) {
    if (isOn(stringIn(flag.operands[1])!))
      flag.operands = [integer(module, FlagBehavior.Min), flag.operands[1], integer(module, 2)];
  }
}

/** False for an annotation that stays one. */
function applyGpuAnnotation(owner: LlvmFunction, key: ByteString, value: bigint): boolean {
  const axis = /^(maxntid|reqntid|cluster_dim)_?([xyz])$/.exec(key);
  if (axis) {
    const name = `nvvm.${axis[1]}`;
    const position = 'xyz'.indexOf(axis[2]);
    const sizes = stringAttribute(owner.attributes.function, name)?.split(',') ?? [];
    while (sizes.length <= position) sizes.push('1');
    setStringAttribute(owner, name, sizes.with(position, String(value)).join());
  } else if (['maxclusterrank', 'cluster_max_blocks', 'minctasm', 'maxnreg'].includes(key)) {
    setStringAttribute(owner, `nvvm.${key === 'cluster_max_blocks' ? 'maxclusterrank' : key}`, String(value));
  } else if (key === 'kernel') {
    if (value !== 0n) owner.callingConvention = CALLING_CONVENTIONS.get('ptx_kernel')!;
  } else {
    return false;
  }
  return true;
}

/** NVPTX kernels and their launch bounds were listed in `!nvvm.annotations`, as a function and pairs of key and value. */
function upgradeGpuAnnotations(module: LlvmModule): void {
  const annotations = module.namedMetadata.get('nvvm.annotations');
  if (!annotations) return;
  annotations.operands = [...new Set(annotations.operands)].flatMap((entry) => {
    if (entry.kind !== 'tuple' || entry.operands[0]?.kind !== 'value') return [];
    const [subject, ...pairs] = entry.operands;
    const kept: MetadataTuple['operands'] = [];
    for (let index = 0; index + 1 < pairs.length; index += 2) {
      const [key, value] = [stringIn(pairs[index]) ?? '', integerIn(pairs[index + 1])];
      const isApplied =
        subject.value.kind === 'function' && value !== undefined && applyGpuAnnotation(subject.value, key, value);
      if (!isApplied) kept.push(pairs[index], pairs[index + 1]);
    }
    return kept.length > 0 ? [makeTuple([subject, ...kept], false, entry.span)] : [];
  });
}
