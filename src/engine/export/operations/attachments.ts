// The attributes that become an instruction's `!name !node`, whichever operation has them.
import { keptText } from '../../dialects/llvm/kept.ts';
import { Dereferenceable } from '../../dialects/llvm/metadata/memory.ts';
import type { Attribute } from '../../ir/attributes/attributes.ts';
import type { Operation } from '../../ir/operation.ts';
import { I32, I64 } from '../../ir/types/builtin-types.ts';
import type { Instruction } from '../../llvm-ir/model/instructions.ts';
import {
  FIXED_ATTACHMENT_KINDS,
  makeTuple,
  metadataString,
  type Attachment,
  type MetadataNode,
} from '../../llvm-ir/model/metadata.ts';
import type { Exporter } from '../exporter.ts';
import { integerMetadata } from '../metadata/tuples.ts';

type Attach = (
  exporter: Exporter,
  value: Attribute,
  op: Operation,
) => readonly [kind: string, node: MetadataNode] | undefined;

function list(kind: string): Attach {
  return ({ tuples }, value) =>
    value.kind === 'array' && value.elements.length === 0 ? undefined : [kind, tuples.nodeOf(value)];
}

/** A list of one is that node itself. */
function oneOrList(kind: string): Attach {
  return (exporter, value, op) =>
    list(kind)(exporter, value.kind === 'array' && value.elements.length === 1 ? value.elements[0] : value, op);
}

const tbaa: Attach = (exporter, tags, op) => {
  if (tags.kind !== 'array' || tags.elements.length <= 1) return oneOrList('tbaa')(exporter, tags, op);
  const message = 'TBAA access tags were not translated, because LLVM IR only supports a single tag per instruction';
  exporter.diagnostics.warning('dropped-hint', op.span, message);
  return undefined;
};

const branchWeights: Attach = ({ pool }, weights, op) => {
  if (weights.kind !== 'dense-array' || weights.values.length === 0) return undefined;
  return [
    'prof',
    makeTuple([
      metadataString('branch_weights'),
      ...(keptText(op, 'expected') === undefined ? [] : [metadataString('expected')]),
      ...weights.values.map((weight) => integerMetadata(pool, I32, weight)),
    ]),
  ];
};

const dereferenceable: Attach = ({ pool }, value) => {
  const { bytes, mayBeNull } = Dereferenceable.match(value)!;
  return [mayBeNull ? 'dereferenceable_or_null' : 'dereferenceable', makeTuple([integerMetadata(pool, I64, bytes)])];
};

const BY_PROPERTY: ReadonlyMap<string, Attach> = new Map<string, Attach>([
  ['tbaa', tbaa],
  ['access_groups', oneOrList('llvm.access.group')],
  ['alias_scopes', list('alias.scope')],
  ['noalias_scopes', list('noalias')],
  ['loop_annotation', list('llvm.loop')],
  ['branch_weights', branchWeights],
  ['dereferenceable', dereferenceable],
  ['nontemporal', ({ pool }) => ['nontemporal', makeTuple([integerMetadata(pool, I32, 1)])]],
  ['invariant', () => ['invariant.load', makeTuple([])]],
  ['invariantGroup', () => ['invariant.group', makeTuple([])]],
]);

const BY_DISCARDABLE_NAME: ReadonlyMap<string, Attach> = new Map([['llvm.mmra', oneOrList('mmra')]]);

export function attachMetadata(exporter: Exporter, op: Operation, instruction: Instruction): void {
  let attachments: Attachment[] | undefined;
  for (const [name, value] of op.attributes) {
    const attach = (op.definition.properties.has(name) ? BY_PROPERTY : BY_DISCARDABLE_NAME).get(name);
    const made = attach?.(exporter, value, op);
    if (made) (attachments ??= []).push({ name: made[0], node: made[1], span: op.span });
  }
  const rank = ({ name }: Attachment): number => FIXED_ATTACHMENT_KINDS.indexOf(name);
  if (attachments) instruction.attachments = attachments.sort((left, right) => rank(left) - rank(right));
}
