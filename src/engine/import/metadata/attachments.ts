// The `!name !node` pairs after an instruction or a global.
import { VectorTypeHint } from '../../dialects/llvm/attributes.ts';
import { keep } from '../../dialects/llvm/kept.ts';
import { Dereferenceable, MmraTag } from '../../dialects/llvm/metadata/memory.ts';
import type { Attribute } from '../../ir/attributes/attributes.ts';
import { arrayAttr, denseArrayAttr, integerAttr, UNIT } from '../../ir/attributes/builtin-attributes.ts';
import type { Operation } from '../../ir/operation.ts';
import { I32, I64 } from '../../ir/types/builtin-types.ts';
import {
  integerIn,
  operandsOf,
  stringIn,
  type Attachment,
  type Metadata,
  type MetadataNode,
} from '../../llvm-ir/model/metadata.ts';
import { fromByteString } from '../../support/byte-string.ts';
import { allPresent } from '../../support/lists.ts';
import { ATTACHMENT_HINTS } from '../fates/attributes.ts';
import type { ModuleImporter } from '../module-importer.ts';
import { unsignedIn } from './operands.ts';

/** Nothing where the node is of a shape that the property cannot hold. */
type Conversion = (importer: ModuleImporter, node: MetadataNode, op: Operation) => Attribute | undefined;

/** For each kind of attachment, the properties that it can become. A name with a dot fits any operation. */
export const ATTACHMENT_PROPERTIES = new Map<string, Readonly<Record<string, Conversion>>>([
  ['tbaa', { tbaa: tbaaTags }],
  ['alias.scope', { alias_scopes: aliasScopes }],
  ['noalias', { noalias_scopes: aliasScopes }],
  ['llvm.access.group', { access_groups: (importer, node) => listOf(importer, importer.aliasing.accessGroups(node)) }],
  ['llvm.loop', { loop_annotation: ({ loops }, node) => loops.of(node) }],
  ['prof', { branch_weights: branchWeights, function_entry_count: entryCount }],
  ['nontemporal', { nontemporal: () => UNIT }],
  ['invariant.load', { invariant: () => UNIT }],
  ['invariant.group', { invariantGroup: () => UNIT }],
  ['dereferenceable', { dereferenceable: dereferenceable(false) }],
  ['dereferenceable_or_null', { dereferenceable: dereferenceable(true) }],
  ['mmra', { 'llvm.mmra': relaxationTags }],
  ['vec_type_hint', { vec_type_hint: vectorTypeHint }],
  ['work_group_size_hint', { work_group_size_hint: workGroupSize }],
  ['reqd_work_group_size', { reqd_work_group_size: workGroupSize }],
  ['intel_reqd_sub_group_size', { intel_reqd_sub_group_size: subGroupSize }],
]);

const PROPERTY_LISTS = new Map(
  [...ATTACHMENT_PROPERTIES].map(([name, properties]) => [name, Object.entries(properties)]),
);

export function importAttachments(importer: ModuleImporter, op: Operation, attachments: readonly Attachment[]): void {
  let kept: Attachment[] | undefined;
  for (const attachment of attachments) {
    const { name, span } = attachment;
    if (name === 'dbg' || place(importer, op, attachment)) continue;
    if (ATTACHMENT_HINTS.has(name)) importer.dropped.add(`'!${fromByteString(name)}'`, span);
    else (kept ??= []).push(attachment);
  }
  if (kept) importer.keeper.attachments(op, kept);
}

function place(importer: ModuleImporter, op: Operation, { name, node }: Attachment): boolean {
  for (const [property, convert] of PROPERTY_LISTS.get(name) ?? []) {
    if (!op.definition.properties.has(property) && !property.includes('.')) continue;
    const value = convert(importer, node, op);
    if (value) op.setAttribute(property, value);
    return value !== undefined;
  }
  return false;
}

function listOf({ context }: ModuleImporter, items: readonly Attribute[] | undefined): Attribute | undefined {
  return items && arrayAttr(context, items);
}

function tbaaTags(importer: ModuleImporter, node: MetadataNode): Attribute | undefined {
  const tag = importer.aliasing.tbaaTag(node);
  return listOf(importer, tag && [tag]);
}

function aliasScopes(importer: ModuleImporter, node: MetadataNode): Attribute | undefined {
  return listOf(importer, importer.aliasing.scopes(node));
}

function integersIn(operands: readonly (Metadata | undefined)[]): bigint[] | undefined {
  return allPresent(operands.map(unsignedIn));
}

function branchWeights({ context }: ModuleImporter, node: MetadataNode, op: Operation): Attribute | undefined {
  const [kind, ...rest] = operandsOf(node);
  const isExpected = stringIn(rest[0]) === 'expected';
  const weights = integersIn(isExpected ? rest.slice(1) : rest);
  if (stringIn(kind) !== 'branch_weights' || weights?.length !== op.successors.length) return undefined;
  if (isExpected) keep(op, 'expected');
  return denseArrayAttr(context, I32, weights);
}

function entryCount({ context }: ModuleImporter, node: MetadataNode): Attribute | undefined {
  const [kind, count, ...importedFunctions] = operandsOf(node);
  const value =
    stringIn(kind) === 'function_entry_count' && importedFunctions.length === 0 ? integerIn(count) : undefined;
  return value === undefined ? undefined : integerAttr(context, I64, value);
}

function dereferenceable(mayBeNull: boolean): Conversion {
  return ({ context }, node) => {
    const bytes = unsignedIn(operandsOf(node)[0]);
    return bytes === undefined ? undefined : Dereferenceable.create(context, { bytes, mayBeNull });
  };
}

/** The node is one pair of strings, or a list of pairs. */
function relaxationTags({ context }: ModuleImporter, node: MetadataNode): Attribute | undefined {
  const pairs = operandsOf(node)[0]?.kind === 'string' ? [node] : operandsOf(node);
  const tags = pairs.map((pair) => {
    const [prefix = '', suffix = ''] = operandsOf(pair).map(stringIn);
    return MmraTag.create(context, { prefix, suffix });
  });
  return tags.length > 1 ? arrayAttr(context, tags) : tags[0];
}

function vectorTypeHint(importer: ModuleImporter, node: MetadataNode): Attribute | undefined {
  const [sample, signedness] = operandsOf(node);
  const isSigned = integerIn(signedness);
  if (sample?.kind !== 'value' || isSigned === undefined) return undefined;
  return VectorTypeHint.create(importer.context, {
    hint: importer.type(sample.value.type),
    is_signed: isSigned !== 0n,
  });
}

function workGroupSize({ context }: ModuleImporter, node: MetadataNode): Attribute | undefined {
  const sizes = integersIn(operandsOf(node));
  return sizes && denseArrayAttr(context, I32, sizes);
}

function subGroupSize({ context }: ModuleImporter, node: MetadataNode): Attribute | undefined {
  const sizes = integersIn(operandsOf(node));
  return sizes?.length === 1 ? integerAttr(context, I32, sizes[0]) : undefined;
}
